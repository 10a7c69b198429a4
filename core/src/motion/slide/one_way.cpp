// Which edges of one-way shapes are obstacles in a mover's surroundings.

#include <algorithm>

#include <vecgon/query.hpp>

#include "motion/slide/surroundings.hpp"
#include "polygon/has_area.hpp"
#include "polygon/sectors.hpp"

namespace vecgon::detail {
namespace {

Wide outward_normal(const Piece& piece) noexcept {
    const Wide up = widened(piece.one_way);
    const Wide along = displacement(piece.one_way_edge.a, piece.one_way_edge.b);
    if (along.x == 0 && along.y == 0) return wide_unit(up);
    return wide_unit(Wide{-along.y, along.x}) * std::copysign(1.0, wide_cross(along, up));
}

bool share_an_end(Capsule a, Capsule b, double tolerance) noexcept {
    const auto is_near = [&](Vec2 p, Vec2 q) { return span_of(displacement(p, q)) <= tolerance; };
    return is_near(a.a, b.a) || is_near(a.a, b.b) || is_near(a.b, b.a) || is_near(a.b, b.b);
}

}  // namespace

void Surroundings::add_one_way(Piece piece, const Wall& wall, Segment edge) {
    if (edge.a != edge.b) {
        const int side = cross_sign(edge, {{}, wall.one_way});
        const Segment with_top_on_left = side > 0 ? edge : Segment{edge.b, edge.a};
        if (side == 0 || is_filled_after(EdgeView(*wall.core), with_top_on_left)) return;
    }
    piece.one_way_edge = {edge.a, edge.b, wall.radius};
    if (is_between_tiles(wall, piece)) return;
    piece = with_faces(piece);
    if (admit(piece, {}, 4 * float_step(magnitude_ + mover_.radius))) return;
    if (over_ && admit(piece, *over_, piece.hairline)) return;
    if (raised_ && level_of(faces(piece), {}).height >= piece.rest - piece.hairline &&
        admit(piece, *raised_, piece.hairline)) {
        return;
    }
    passable_.push_back(piece);
}

void Surroundings::stand_on(Wide normal, Wide up) noexcept {
    const Wide lowest = parts_.negated_support(up) + up * mover_.radius;
    const Wide touch = parts_.negated_support(normal) + normal * mover_.radius;
    raised_ = up * wide_dot(lowest - touch, up);
}

/// In a slanted row of boxes, the side that each has against its neighbour faces a little upward.
/// Level edges always count, so that each of a stack of boxes is a platform.
bool Surroundings::is_between_tiles(const Wall& wall, const Piece& piece) const noexcept {
    const auto [a, b, radius] = piece.one_way_edge;
    const Wide along = displacement(a, b);
    const double depth = 2 * piece.hairline;
    if (std::abs(wide_dot(along, wide_unit(widened(piece.one_way)))) <= depth) return false;
    const Wide beyond = widened(a) + outward_normal(piece) * (radius + depth);
    const auto is_covered = [&](double share) {
        const Vec2 point = saturated(beyond + along * share);
        return std::ranges::any_of(walls_, [&](const Wall& other) {
            return &other != &wall && other.one_way == wall.one_way &&
                   contains(other.view().core_box(), point) && contains(*other.core, point);
        });
    };
    return is_covered(1.0 / 16) && is_covered(15.0 / 16);
}

bool Surroundings::admit(Piece piece, Wide place, double tolerance) {
    const auto is_outside_along = [&](Wide way) {
        const Capsule& edge = piece.one_way_edge;
        const double furthest = wide_dot(way, parts_.negated_support(way));
        const double reach =
            std::max(wide_dot(way, widened(edge.a)), wide_dot(way, widened(edge.b)));
        return reach + furthest + piece.radius - wide_dot(way, place) <= tolerance;
    };
    const Wide outward = outward_normal(piece);
    if (!is_outside_along(outward)) {
        // Over a crest, a wide mover is on the outer side though a corner of it is past the edge's
        // line. So any direction from the edge's normal to `up` will do, for all the parts at once.
        const Wide up = wide_unit(widened(piece.one_way));
        const Wide nearest = level_of(faces(piece), place).normal;
        // The round end of a shape with a radius has every normal.
        const bool is_between =
            piece.one_way_edge.radius > 0
                ? wide_dot(nearest, up) > 0
                : wide_dot(nearest, outward + up) > 0 &&
                      wide_cross(outward, nearest) * wide_cross(nearest, up) >= 0;
        if (!is_outside_along(up) && !(is_between && is_outside_along(nearest))) return false;
        piece.is_past_line = true;
    }
    pieces_.push_back(piece);
    return true;
}

void Surroundings::admit_edges_under(Wide place) {
    over_ = place;
    std::size_t kept = 0;
    for (const Piece& piece : passable_) {
        if (!admit(piece, place, piece.hairline)) passable_[kept++] = piece;
    }
    passable_.shrink_to(kept);
}

bool Surroundings::is_inside_joint(const Piece& piece, Wide place) const noexcept {
    return std::ranges::any_of(passable_, [&](const Piece& next) {
        return share_an_end(piece.one_way_edge, next.one_way_edge, 2 * piece.hairline) &&
               level_of(faces(next), place).height < next.rest - 2 * next.hairline;
    });
}

}  // namespace vecgon::detail
