#include "motion/slide/in_world.hpp"

#include <algorithm>
#include <vector>

#include <vecgon/query.hpp>
#include <vecgon/world.hpp>

#include "motion/slide/slide.hpp"
#include "polygon/has_area.hpp"
#include "query/edge_hit.hpp"
#include "query/relate.hpp"
#include "query/round/distance.hpp"
#include "world/world_state.hpp"

namespace vecgon {
namespace detail {
namespace {

/// A point well inside the shape, if that is easy to find.
Vec2 inner_point(ShapeView shape) noexcept {
    Wide sum;
    for (const Vec2 vertex : shape.core.vertices()) sum = sum + widened(vertex);
    const Vec2 middle = narrowed(sum / static_cast<double>(shape.core.vertex_count()));
    return shape.is_small_and_convex() || contains(shape.core, middle) ? middle
                                                                       : shape.core.vertex(0);
}

/// A move of a few float steps is too short to show its own direction.
Vec2 normal_out_of(ShapeView mover, ShapeView wall) {
    if (const auto way = least_penetration(mover, wall)) return narrowed(way->normal + Wide{});
    const Vec2 push = shortest_push_out({mover, {&wall, 1}, is_caught}).value_or(Vec2{});
    Polygon moved = mover.core;
    moved.translate(push);
    const std::optional<EdgeHit> back = sweep_at({moved, mover.radius}, push * -2, wall);
    const bool is_short = length(push) < 0x1p12 * float_step(magnitude_of(mover.core_box()));
    return is_short && back && back->normal != Vec2{} ? back->normal : normalized(push);
}

/// Those that could stop a move of up to `limit`.
std::vector<Shape> one_way_edges(ShapeView mover, const WallSource& source, const WallList& near,
                                 double limit) {
    std::vector<Shape> edges;
    if (std::ranges::all_of(near, &Wall::is_solid)) return edges;
    Surroundings space(mover, source);
    space.cover({-limit, -limit}, {limit, limit});
    for (const Piece& piece : space.pieces()) {
        if (piece.one_way != Vec2{}) edges.emplace_back(piece.one_way_edge);
    }
    return edges;
}

}  // namespace

bool is_caught(ShapeView mover, ShapeView wall) {
    if (shapes_overlap(mover, wall)) return true;
    return mover.radius == 0 && wall.radius == 0 && !has_area(mover.core) && has_area(wall.core) &&
           intersects(mover.core, wall.core);
}

std::optional<Vec2> way_out(ShapeView mover, const WallSource& source, WorldContacts& contacts) {
    const double step = float_step(magnitude_of(loose_box(mover)));
    const double limit = std::max(least_width(mover), 16 * step);
    WallList near;
    source.gather(mover, padded(mover.core_box(), mover.radius + limit + 4 * step), near);
    std::vector<ShapeView> walls;
    SmallVector<const Wall*, 8> pressing;
    for (const Wall& wall : near) {
        if (!wall.is_solid()) continue;
        walls.push_back(wall.view());
        if (is_caught(mover, wall.view())) pressing.push_back(&wall);
    }
    const std::vector<Shape> edges = one_way_edges(mover, source, near, limit);
    for (const Shape& edge : edges) walls.emplace_back(edge);
    std::optional<Vec2> push = shortest_push_out({mover, walls, is_caught}, limit + step);
    const Vec2 inner = inner_point(mover);
    const auto is_in_the_way = [&](ShapeView wall) {
        const std::optional<EdgeHit> hit = cast_at({inner, inner + *push}, wall);
        return hit && hit->t > 0;
    };
    if (push && std::ranges::any_of(walls, is_in_the_way)) push.reset();

    for (const Wall* wall : pressing) {
        WorldAccess::add(contacts, {ShapeId{wall->name}, normal_out_of(mover, wall->view())});
    }
    return push;
}

void WorldAccess::add(WorldContacts& contacts, WorldContact contact) noexcept {
    if (std::ranges::find(contacts, contact) != contacts.end()) return;
    if (contacts.size_ == WorldContacts::capacity) {
        std::shift_left(contacts.items_.begin(), contacts.items_.end(), 1);
        --contacts.size_;
    }
    contacts.items_[contacts.size_++] = contact;
}

}  // namespace detail

using namespace detail;

WorldSlide move_and_slide(Shape& mover, Vec2 move, const World& world, Filter filter) {
    if (!is_finite(move)) move = {};
    WorldSlide result;
    MetList met;
    const WallSource source{.world = &world, .filter = filter, .collides = is_caught};
    std::optional<Vec2> way = mover.empty() ? move : slide(mover, move, source, met);
    if (!way) {
        const std::optional<Vec2> push = way_out(mover, source, result.contacts);
        result.crushed = !push;
        if (!push) return result;
        mover.translate(*push);
        way = slide(mover, move, source, met);
    }
    mover.translate(way.value_or(Vec2{}));
    for (const auto [name, normal] : met)
        WorldAccess::add(result.contacts, {ShapeId{name}, normal});
    return result;
}

}  // namespace vecgon
