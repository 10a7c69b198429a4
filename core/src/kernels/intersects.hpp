#pragma once

// Two polygons meet if edges meet. If none do, each ring is wholly inside or outside the other
// polygon, and one of its vertices tells which.

#include "kernels/locate.hpp"
#include "kernels/small_pairs.hpp"
#include "kernels/tree_pairs.hpp"

namespace vecgon::detail::VECGON_PATH {

VECGON_INLINE bool holds_leaf(const PolygonState& holder, const PolygonState& other,
                              std::uint32_t leaf) noexcept {
    const Vec2 start = mapped(other.pose.to_world, other.leaves()[leaf].point(0));
    return locate(holder, start) != Location::outside;
}

/// Tests the rings that start below `branch`, skipping those that are clear of the holder's box.
inline bool holds_a_ring_below(const PolygonState& holder, const PolygonState& other,
                               Branch branch) noexcept {
    if (!other.outline.get()->starts_a_ring(leaves_of(other, branch))) return false;
    if (branch.level == 0) return holds_leaf(holder, other, branch.index);
    const Children children = children_of(other, branch);
    for (unsigned rest = meeting(children.boxes, holder.pose.box) & children.lanes; rest != 0;) {
        if (holds_a_ring_below(holder, other, branch.child(take_lowest(rest)))) return true;
    }
    return false;
}

VECGON_NOINLINE inline bool holds_a_ring(const PolygonState& holder,
                                         const PolygonState& other) noexcept {
    if (other.summary.ring_count == 1) return holds_leaf(holder, other, 0);
    if (other.summary.ring_count > 2 * fanout) {
        return holds_a_ring_below(holder, other, root_of(other));
    }
    for (const Ring& ring : other.outline.get()->rings) {
        if (holds_leaf(holder, other, ring.first_leaf)) return true;
    }
    return false;
}

/// False if `other` is one ring that pokes out of the holder's box. Its own box must be tight.
VECGON_INLINE bool may_hold_a_ring(const PolygonState& holder, const PolygonState& other) noexcept {
    const Aabb& outer = holder.pose.box;
    const Aabb& inner = other.pose.box;
    return other.summary.ring_count > 1 ||
           std::max(std::max(outer.min.x - inner.min.x, outer.min.y - inner.min.y),
                    std::max(inner.max.x - outer.max.x, inner.max.y - outer.max.y)) <= 0;
}

VECGON_NOINLINE inline bool flat_shapes_meet(const PolygonState& a,
                                             const PolygonState& b) noexcept {
    // The larger one's edges are the ones to sift by the other's box.
    const bool a_is_larger = span_of(a.pose.box) > span_of(b.pose.box);
    return flat_edges_meet(a_is_larger ? a : b, a_is_larger ? b : a) ||
           (may_hold_a_ring(a, b) && holds_a_ring(a, b)) ||
           (may_hold_a_ring(b, a) && holds_a_ring(b, a));
}

/// What eight of one polygon's vertices show about its place in another.
struct Sample {
    /// The holder's grid knows one of them to be inside.
    bool inside = false;
    /// They do not rule out that the holder has a whole ring.
    bool may_hold_a_ring = false;
};

VECGON_INLINE Sample sample_of(const PolygonState& other, const PolygonState& holder) noexcept {
    const PointGrid* const grid = other.summary.grid;
    const Leaf& vertices = grid != nullptr ? grid->extreme_vertices() : other.leaves()[0];
    const Points world = posed_points(other.pose.to_world, starts_of(vertices));
    unsigned in_box = meeting({world, world}, holder.pose.box);
    Sample sample{false, in_box == all_lanes || other.summary.ring_count > 1};
    if (!can_use_grid(holder)) return sample;

    const Points local = posed_points(holder.pose.to_local, world);
    while (in_box != 0) {
        sample.inside |= holder.summary.grid->is_deep_inside(lane(local, take_lowest(in_box)));
    }
    return sample;
}

/// `b` has a tree. `a` may be flat.
VECGON_NOINLINE inline bool large_shapes_meet(const PolygonState& a,
                                              const PolygonState& b) noexcept {
    prefetch(b.outline.get()->tree.root());
    if (!is_flat(a)) prefetch(a.outline.get()->tree.root());
    // The samples settle most deep overlaps, in which finding two edges that cross takes longest.
    const Sample of_a = sample_of(a, b);
    const Sample of_b = sample_of(b, a);
    return of_a.inside || of_b.inside || tree_edges_meet(a, b) ||
           (of_a.may_hold_a_ring && holds_a_ring(b, a)) ||
           (of_b.may_hold_a_ring && holds_a_ring(a, b));
}

inline bool intersects(const PolygonState& a, const PolygonState& b) noexcept {
    if (!boxes_meet(a.pose.box, b.pose.box)) return false;
    if (a.empty() || b.empty()) return false;
    if (a.pose.convex_winding != 0 && b.pose.convex_winding != 0) {
        const Verdict verdict = convex_verdict(a, b);
        if (verdict != Verdict::doubtful) return verdict == Verdict::meeting;
    }
    if (!is_flat(b)) return large_shapes_meet(a, b);
    return is_flat(a) ? flat_shapes_meet(a, b) : large_shapes_meet(b, a);
}

}  // namespace vecgon::detail::VECGON_PATH
