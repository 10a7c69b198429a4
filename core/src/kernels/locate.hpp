#pragma once

// Point in polygon: the parity of the edges that cross a ray from the point toward +x.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

/// The low eight bits hold each lane's parity of crossings so far.
using Crossings = unsigned;
inline constexpr Crossings on_boundary = 0x100;

/// Redoes the doubtful lanes of a leaf's crossings exactly.
VECGON_NOINLINE inline Crossings settled(Crossings crossings, unsigned doubtful, const Affine& m,
                                         const Leaf& leaf, Vec2 point) noexcept {
    crossings &= ~doubtful;
    while (doubtful != 0) {
        const unsigned i = take_lowest(doubtful);
        const Segment edge{mapped(m, leaf.point(i)), mapped(m, leaf.point(i + 1))};
        const int turn = orientation(edge.a, edge.b, point);
        if (turn == 0 && box_holds(box_of(edge), point)) return on_boundary;
        const bool ends_above = edge.b.y > point.y;
        if ((edge.a.y > point.y) != ends_above && (turn > 0) == ends_above) crossings |= 1U << i;
    }
    return crossings;
}

VECGON_INLINE Crossings leaf_crossings(const Affine& m, const Leaf& leaf, Vec2 point) noexcept {
    const Edges edges = posed_edges(m, leaf);
    const Points p = splat(point);
    const Points a = edges.a - p;
    const Points b = edges.b - p;
    const Floats left = a.x * b.y;
    const Floats right = a.y * b.x;
    const Mask ends_above = p.y < edges.b.y;
    const Crossings crossings =
        bits(((p.y < edges.a.y) ^ ends_above) & ((left < right) ^ ends_above));

    // Each side carries three roundings of 2^-24, and this allows four. The last term covers
    // underflow. Overflow makes the bound infinite or NaN, and the test fails.
    const Mask sure =
        (abs(left) + abs(right)) * splat(0x1p-22F) + splat(0x1p-120F) < abs(left - right);
    const Mask level = (min(edges.a.y, edges.b.y) <= p.y) & (p.y <= max(edges.a.y, edges.b.y));
    const unsigned doubtful = bits(level ^ (level & sure));
    if (doubtful != 0) [[unlikely]]
        return settled(crossings, doubtful, m, leaf, point);
    return crossings;
}

VECGON_INLINE Crossings joined(Crossings a, Crossings b) noexcept {
    return (a ^ b) | (a & on_boundary);
}

inline Crossings branch_crossings(const PolygonState& polygon, Branch branch, Vec2 point) noexcept {
    const Children children = children_of(polygon, branch);
    const Aabb ray{point, {polygon.pose.box.max.x, point.y}};
    Crossings crossings = 0;
    for (unsigned rest = meeting(children.boxes, ray) & children.lanes; rest != 0;) {
        const Branch child = branch.child(take_lowest(rest));
        crossings =
            joined(crossings, child.level > 0
                                  ? branch_crossings(polygon, child, point)
                                  : leaf_crossings(polygon.pose.to_world,
                                                   polygon.summary.leaves[child.index], point));
    }
    return crossings;
}

VECGON_INLINE Location inside_if(bool inside) noexcept {
    static_assert(Location::outside == Location{0} && Location::inside == Location{2});
    return static_cast<Location>(2 * int{inside});  // Arithmetic, so that there is no branch.
}

VECGON_INLINE Location location_of(Crossings crossings) noexcept {
    if (crossings >= on_boundary) return Location::boundary;
    constexpr unsigned parities = 0x6996;  // Bit n is the parity of n.
    return inside_if(((parities >> ((crossings ^ (crossings >> 4)) & 15)) & 1) != 0);
}

VECGON_NOINLINE inline Location locate_by_edges(const PolygonState& polygon, Vec2 point) noexcept {
    if (!is_flat(polygon)) return location_of(branch_crossings(polygon, root_of(polygon), point));
    Crossings crossings = 0;
    for (std::uint32_t i = 0; i < polygon.summary.leaf_count; ++i) {
        crossings = joined(crossings,
                           leaf_crossings(polygon.pose.to_world, polygon.summary.leaves[i], point));
    }
    return location_of(crossings);
}

inline Location locate(const PolygonState& polygon, Vec2 point) noexcept {
    const Outline* outline = polygon.outline.get();
    if (outline == nullptr || !box_holds(polygon.pose.box, point)) return Location::outside;
    if (polygon.pose.uses_grid) {
        const PointGrid::Cell cell = outline->grid.cell(mapped(polygon.pose.to_grid, point));
        if (!cell.near_edge) return inside_if(cell.inside);
    }
    return locate_by_edges(polygon, point);
}

}  // namespace vecgon::detail::VECGON_PATH
