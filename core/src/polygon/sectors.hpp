#pragma once

// What a polygon looks like right around one point: the rays along which its edges leave the point,
// and which of the sectors between them are filled. Exact, and free of any assumption on winding.

#include <vecgon/polygon.hpp>

#include "exact/predicates.hpp"
#include "polygon/edge_view.hpp"

namespace vecgon::detail {

/// `orientation`, but quick for the edge's own ends, which would otherwise take exact arithmetic.
inline int side_of(Segment edge, Vec2 point) noexcept {
    return point == edge.a || point == edge.b ? 0 : orientation(edge.a, edge.b, point);
}

/// Calls `visit(Vec2 tip)` with the far end of each ray. An edge that passes through has two.
template <class Visit>
void for_each_ray(const EdgeView& view, Vec2 point, const Visit& visit) {
    if (view.empty()) return;
    any_edge(
        view, view.root(), [point](const Aabb& box) { return box_holds(box, point); },
        [&](const WorldEdge& edge) {
            const auto [a, b] = edge.segment;
            if (side_of(edge.segment, point) == 0) {
                if (a != point) visit(a);
                if (b != point) visit(b);
            }
            return false;
        });
}

/// Orders the rays from `point` by their angle, taken in (0, 360] degrees.
bool has_smaller_angle(Vec2 point, Vec2 tip, Vec2 other_tip) noexcept;

inline bool same_ray(Vec2 point, Vec2 tip, Vec2 other_tip) noexcept {
    return tip == other_tip || (orientation(point, tip, other_tip) == 0 &&
                                dot_sign({point, tip}, {point, other_tip}) > 0);
}

/// Whether the sector that comes before every ray in that order is filled.
bool first_sector_is_filled(const EdgeView& view, Vec2 point) noexcept;

/// Whether the sector that starts at `ray`, and goes on in the positive direction, is filled.
bool is_filled_after(const EdgeView& view, Segment ray) noexcept;

}  // namespace vecgon::detail
