#pragma once

// Two polygons meet if edges meet. If none do, each ring is wholly inside or outside the other
// polygon, and one of its vertices tells which.

#include "kernels/locate.hpp"
#include "kernels/small_pairs.hpp"
#include "kernels/tree_pairs.hpp"

namespace vecgon::detail::VECGON_PATH {

VECGON_INLINE bool holds_leaf(const PolygonState& holder, const PolygonState& other,
                              std::uint32_t leaf) noexcept {
    const Vec2 start = mapped(other.pose.to_world, other.summary.leaves[leaf].point(0));
    return locate(holder, start) != Location::outside;
}

/// Tests the rings that start below `branch`, skipping those that are clear of the holder's box.
inline bool holds_a_ring_below(const PolygonState& holder, const PolygonState& other,
                               Branch branch) noexcept {
    if (branch.level == 0) {
        const Outline& outline = *other.outline.get();
        const Ring& ring =
            outline.rings[outline.ring_of(outline.leaves[branch.index].first_vertex)];
        return ring.first_leaf == branch.index && holds_leaf(holder, other, branch.index);
    }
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

/// False if `other` is one ring that pokes out of the holder's box. Only a tight box can show that.
VECGON_INLINE bool may_hold_a_ring(const PolygonState& holder, const PolygonState& other) noexcept {
    if (!is_flat(other) || other.summary.ring_count > 1) return true;
    const Aabb& outer = holder.pose.box;
    const Aabb& inner = other.pose.box;
    return std::max(std::max(outer.min.x - inner.min.x, outer.min.y - inner.min.y),
                    std::max(inner.max.x - outer.max.x, inner.max.y - outer.max.y)) <= 0;
}

VECGON_NOINLINE inline bool any_shapes_meet(const PolygonState& a, const PolygonState& b) noexcept {
    const bool edges_meet = !is_flat(b)   ? tree_edges_meet(a, b)
                            : !is_flat(a) ? tree_edges_meet(b, a)
                                          : flat_edges_meet(a, b);
    // Nesting is rare and so asked first: whether the edges met is a branch that cannot be
    // foreseen.
    if (may_hold_a_ring(a, b) && !edges_meet && holds_a_ring(a, b)) return true;
    if (may_hold_a_ring(b, a) && !edges_meet && holds_a_ring(b, a)) return true;
    return edges_meet;
}

inline bool intersects(const PolygonState& a, const PolygonState& b) noexcept {
    if (!boxes_meet(a.pose.box, b.pose.box)) return false;
    if (a.outline.get() == nullptr || b.outline.get() == nullptr) return false;
    if (a.pose.convex_winding != 0 && b.pose.convex_winding != 0) {
        const Verdict verdict = convex_verdict(a, b);
        if (verdict != Verdict::doubtful) return verdict == Verdict::meeting;
    }
    return any_shapes_meet(a, b);
}

}  // namespace vecgon::detail::VECGON_PATH
