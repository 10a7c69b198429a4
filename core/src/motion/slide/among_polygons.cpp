#include <vector>

#include <vecgon/query.hpp>
#include <vecgon/slide.hpp>

#include "motion/slide/slide.hpp"
#include "polygon/has_area.hpp"
#include "query/relate.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// Whether `sweep` would refuse every move. For a shape with no area, mere contact does that.
bool is_caught(ShapeView a, ShapeView b) {
    if (!boxes_meet(a.core_box(), b.core_box())) return false;
    return has_area(a.core) && has_area(b.core) ? shapes_overlap(a, b) : intersects(a.core, b.core);
}

std::optional<Vec2> push_out_of_all(const Polygon& mover, std::span<const Polygon> obstacles) {
    std::vector<ShapeView> walls;
    for (const Polygon& obstacle : obstacles) {
        if (&obstacle != &mover && obstacle.vertex_count() > 0) walls.emplace_back(obstacle);
    }
    return sharp_push_out({mover, walls, is_caught}, longest_move);
}

}  // namespace

Slide move_and_slide(Polygon& mover, Vec2 move, std::span<const Polygon> obstacles) {
    if (!is_finite(move)) move = {};
    Slide result;
    MetList met;
    const WallSource source{.list = obstacles, .collides = is_caught};
    std::optional<Vec2> way = mover.vertex_count() == 0 ? move : slide(mover, move, source, met);
    if (!way) {
        const std::optional<Vec2> push = push_out_of_all(mover, obstacles);
        if (!push) return {.touched = true, .stuck = true};
        mover.translate(*push);
        result = {.touched = true, .normal = normalized(*push)};
        way = slide(mover, move, source, met);
    }
    mover.translate(way.value_or(Vec2{}));
    for (const auto [index, normal] : met) {
        result.touched = true;
        result.normal = normal;
        result.contacts.push_back({static_cast<std::size_t>(index), normal});
    }
    return result;
}

}  // namespace vecgon
