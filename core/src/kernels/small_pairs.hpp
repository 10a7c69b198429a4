#pragma once

// Pairs of polygons that are too small to have trees.

#include "kernels/edge_pairs.hpp"
#include "kernels/separating_axes.hpp"

namespace vecgon::detail::VECGON_PATH {

VECGON_INLINE float tolerance_for(const Pose& a, const Pose& b) noexcept {
    return tolerance_for(std::max(span_of(a.box), span_of(b.box)),
                         std::max(a.magnitude, b.magnitude));
}

/// Two convex rings of one leaf each are apart just if an edge of one has the other wholly outside.
VECGON_INLINE Verdict convex_verdict(const PolygonState& a, const PolygonState& b) noexcept {
    const Edges ring_a = posed_edges(a.pose.to_world, a.only_leaf);
    const Edges ring_b = posed_edges(b.pose.to_world, b.only_leaf);
    // Their error is 6 of the 32 units that `tolerance_for` allows.
    const Floats in_a = reach_inside(ring_a.a, forward_of(ring_a, a), ring_b.a, fanout);
    const Floats in_b = reach_inside(ring_b.a, forward_of(ring_b, b), ring_a.a, fanout);
    const float tolerance = tolerance_for(a.pose, b.pose);

    const unsigned separating = bits(min(in_a, in_b) < splat(-tolerance));
    const unsigned not_passed =
        (first_lanes(a.only_leaf.edge_count) & ~bits(splat(tolerance) < in_a)) |
        (first_lanes(b.only_leaf.edge_count) & ~bits(splat(tolerance) < in_b));
    // One comparison, so that the only branch is the one that is almost never taken.
    if ((separating == 0) != (not_passed == 0)) [[unlikely]]
        return Verdict::doubtful;
    return static_cast<Verdict>(separating == 0);
}

VECGON_INLINE bool flat_edges_meet(const PolygonState& a, const PolygonState& b) noexcept {
    std::array<Spans, max_flat_leaves> of_a;
    std::uint32_t near = 0;  // The edges of `a` that reach the box of `b`, eight bits a leaf.
    for (std::uint32_t i = 0; i < a.summary.leaf_count; ++i) {
        const Leaf& leaf = a.leaves()[i];
        const Edges edges = posed_edges(a.pose.to_world, leaf);
        of_a[i] = spans_of(edges);
        near |= (meeting(boxes_of(edges), b.pose.box) & first_lanes(leaf.edge_count)) << (8 * i);
    }
    if (near == 0) return false;
    std::array<Spans, max_flat_leaves> of_b;
    for (std::uint32_t j = 0; j < b.summary.leaf_count; ++j) {
        of_b[j] = spans_of(posed_edges(b.pose.to_world, b.leaves()[j]));
    }

    const float tolerance = tolerance_for(a.pose, b.pose);
    Floats deepest = splat(-std::numeric_limits<float>::infinity());
    while (near != 0) {
        const unsigned i = take_lowest(near);
        const Spans edge = splat_lane(of_a[i / fanout], i % fanout);
        for (std::uint32_t j = 0; j < b.summary.leaf_count; ++j) {
            deepest = max(deepest, crossing_depth(edge, of_b[j]));
        }
        if (bits(splat(tolerance) < deepest) != 0) return true;
    }
    if (bits(deepest < splat(-tolerance)) == all_lanes) return false;

    for (std::uint32_t i = 0; i < a.summary.leaf_count; ++i) {
        for (std::uint32_t j = 0; j < b.summary.leaf_count; ++j) {
            if (leaves_meet_exactly(a, i, b, j)) return true;
        }
    }
    return false;
}

}  // namespace vecgon::detail::VECGON_PATH
