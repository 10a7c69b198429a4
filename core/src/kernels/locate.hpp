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
    const FilteredCross turn = filtered_cross(edges.a - p, edges.b - p);
    const unsigned ends_above = bits(p.y < edges.b.y);
    const Crossings crossings = (bits(p.y < edges.a.y) ^ ends_above) & (turn.negative ^ ends_above);
    const Mask level = (min(edges.a.y, edges.b.y) <= p.y) & (p.y <= max(edges.a.y, edges.b.y));
    const unsigned doubtful = bits(level) & ~turn.sure;
    if (doubtful != 0) [[unlikely]]
        return settled(crossings, doubtful, m, leaf, point);
    return crossings;
}

VECGON_INLINE Crossings joined(Crossings a, Crossings b) noexcept {
    return (a ^ b) | (a & on_boundary);
}

/// The crossings of all the edges below a node with the level line at `y`, from four vertices.
VECGON_NOINLINE inline Crossings line_crossings(const PolygonState& polygon, Branch node,
                                                float y) noexcept {
    Crossings crossings = 0;
    for (const Vec2 end : polygon.outline.get()->path_ends(leaves_of(polygon, node))) {
        crossings ^= unsigned{mapped(polygon.pose.to_world, end).y > y};
    }
    return crossings;
}

/// The crossings of a level stretch, from its `min` to its `max`, which is not on the outline.
/// They are what the rays from its two ends do not have in common.
inline Crossings stretch_crossings(const PolygonState& polygon, Branch branch,
                                   const Aabb& stretch) noexcept {
    const Children children = children_of(polygon, branch);
    Crossings crossings = 0;
    for (unsigned rest = meeting(children.boxes, stretch) & children.lanes; rest != 0;) {
        const unsigned i = take_lowest(rest);
        const Branch child = branch.child(i);
        if (child.level > 0) {
            const bool is_spanned = stretch.min.x < lane(children.boxes.min.x, i) &&
                                    lane(children.boxes.max.x, i) < stretch.max.x;
            crossings = joined(crossings, is_spanned ? line_crossings(polygon, child, stretch.min.y)
                                                     : stretch_crossings(polygon, child, stretch));
            continue;
        }
        const Leaf& leaf = polygon.leaves()[child.index];
        crossings = joined(crossings, leaf_crossings(polygon.pose.to_world, leaf, stretch.min));
        if (stretch.max.x <= polygon.pose.box.max.x) {
            crossings ^= leaf_crossings(polygon.pose.to_world, leaf, stretch.max);
        }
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

VECGON_INLINE bool can_use_grid(const PolygonState& polygon) noexcept {
    return polygon.summary.grid != nullptr && polygon.summary.grid->allows(polygon.pose.slack);
}

/// Counts crossings only as far as the first point whose place the grid knows.
VECGON_NOINLINE inline Location locate_by_tree(const PolygonState& polygon, Vec2 point) noexcept {
    Vec2 end{std::numeric_limits<float>::infinity(), point.y};
    bool ends_inside = false;
    if (can_use_grid(polygon)) {
        const PointGrid& grid = *polygon.summary.grid;
        float reach = 1.25F / grid.cells_along(polygon.pose.to_local.x_axis);
        for (int tries = 0; tries < 8 && point.x + reach <= polygon.pose.box.max.x;
             ++tries, reach *= 2) {
            const Vec2 candidate{point.x + reach, point.y};
            const PointGrid::Cell cell = grid.cell(mapped(polygon.pose.to_local, candidate));
            if (cell.near_edge) continue;
            end = candidate;
            ends_inside = cell.inside;
            break;
        }
    }
    return location_of(stretch_crossings(polygon, root_of(polygon), {point, end}) ^
                       unsigned{ends_inside});
}

VECGON_NOINLINE inline Location locate_by_leaves(const PolygonState& polygon, Vec2 point) noexcept {
    Crossings crossings = 0;
    for (std::uint32_t i = 0; i < polygon.summary.leaf_count; ++i) {
        crossings =
            joined(crossings, leaf_crossings(polygon.pose.to_world, polygon.leaves()[i], point));
    }
    return location_of(crossings);
}

/// A flat polygon's crossings in its local frame, which spares posing it. They hold for the world
/// outline too, unless the point is within the pose's slack of some edge's line.
VECGON_INLINE Location locate_in_flat(const PolygonState& polygon, Vec2 point) noexcept {
    const Summary& summary = polygon.summary;
    const Vec2 local = mapped(polygon.pose.to_local, point);
    // An edge has |dx| + |dy| <= 4 * reach, and the cross product's own error is at most
    // 2^-23 * far^2. If a product could overflow, so does this, and then no lane is sure.
    const float far = 2 * (summary.reach + std::max(std::abs(local.x), std::abs(local.y)));
    const Floats tolerance =
        splat(4 * summary.reach * polygon.pose.slack + (far * far) * 0x1p-22F + 0x1p-120F);

    const Points p = splat(local);
    Crossings crossings = 0;
    unsigned doubtful = 0;
    for (const Leaf& leaf : polygon.leaves()) {
        const Points a = starts_of(leaf) - p;
        const Points b = ends_of(leaf) - p;
        const Floats turn = cross(a, b);
        const unsigned ends_below = signs(b.y);
        crossings ^= (signs(a.y) ^ ends_below) & (signs(turn) ^ ends_below);
        doubtful |= ~bits(tolerance < abs(turn)) & first_lanes(leaf.edge_count);
    }
    if (doubtful != 0) [[unlikely]]
        return locate_by_leaves(polygon, point);
    return location_of(crossings);
}

inline Location locate(const PolygonState& polygon, Vec2 point) noexcept {
    if (polygon.empty() || !box_holds(polygon.pose.box, point)) {
        return Location::outside;
    }
    if (is_flat(polygon)) return locate_in_flat(polygon, point);
    if (can_use_grid(polygon)) {
        const PointGrid::Cell cell =
            polygon.summary.grid->cell(mapped(polygon.pose.to_local, point));
        if (!cell.near_edge) return inside_if(cell.inside);
    }
    return locate_by_tree(polygon, point);
}

}  // namespace vecgon::detail::VECGON_PATH
