#pragma once

// Whether any edge of one leaf meets any edge of another.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

/// Edges as twice their midpoints, and the way from start to end.
struct Spans {
    Points middle, along;
};

VECGON_INLINE Spans spans_of(const Edges& e) noexcept { return {e.a + e.b, e.b - e.a}; }

VECGON_INLINE Spans splat_lane(const Spans& spans, std::size_t i) noexcept {
    return {splat(lane(spans.middle, i)), splat(lane(spans.along, i))};
}

/// Positive where two edges cross and negative where they are apart. Each edge's ends are on
/// opposite sides of the other just if the offset between the middles is the smaller cross product.
VECGON_INLINE Floats crossing_depth(const Spans& e, const Spans& f) noexcept {
    const Points offset = f.middle - e.middle;
    return abs(cross(e.along, f.along)) -
           max(abs(cross(e.along, offset)), abs(cross(f.along, offset)));
}

/// A bound on the error of `crossing_depth`, for edges with |dx| + |dy| up to `span` and
/// coordinates up to `magnitude`. In units of 2^-24 * span * magnitude, the rounding of `offset`
/// adds 8 to a cross product with it, that product's own three roundings 12, and the other
/// product's four 8: 28 in all, and this allows 32. The last term covers underflow. If a product
/// could overflow, so does this one first, and no comparison with the result then decides anything.
VECGON_INLINE float tolerance_for(float span, float magnitude) noexcept {
    return ((16 * magnitude) * span) * 0x1p-23F + 0x1p-120F;
}

enum class Verdict { apart, meeting, doubtful };

VECGON_INLINE Verdict verdict_of(Floats deepest, float tolerance) noexcept {
    const bool crossing = bits(splat(tolerance) < deepest) != 0;
    const bool apart = bits(deepest < splat(-tolerance)) == all_lanes;
    if (!crossing && !apart) [[unlikely]]
        return Verdict::doubtful;
    return static_cast<Verdict>(crossing);
}

/// For when the float test cannot tell. Only edges whose boxes meet reach the exact predicate.
VECGON_NOINLINE inline bool leaves_meet_exactly(const PolygonState& a, std::uint32_t leaf_of_a,
                                                const PolygonState& b,
                                                std::uint32_t leaf_of_b) noexcept {
    const Leaf& first = a.leaves()[leaf_of_a];
    const Leaf& second = b.leaves()[leaf_of_b];
    const Edges edges = posed_edges(a.pose.to_world, first);
    const Edges others = posed_edges(b.pose.to_world, second);
    const Boxes other_boxes = boxes_of(others);
    for (std::uint32_t i = 0; i < first.edge_count; ++i) {
        const Segment edge = lane(edges, i);
        unsigned near = meeting(other_boxes, box_of(edge)) & first_lanes(second.edge_count);
        while (near != 0) {
            if (segments_meet(edge, lane(others, take_lowest(near)))) return true;
        }
    }
    return false;
}

/// A leaf in world coordinates, ready to be tested against many others.
struct PosedLeaf {
    Spans spans;
    Boxes boxes;
    Aabb box;
    std::uint32_t index;
    unsigned lanes;
};

VECGON_INLINE PosedLeaf posed_leaf(const PolygonState& polygon, std::uint32_t index) noexcept {
    const Leaf& leaf = polygon.leaves()[index];
    const Edges edges = posed_edges(polygon.pose.to_world, leaf);
    const Boxes boxes = boxes_of(edges);
    return {spans_of(edges), boxes, enclosing(boxes), index, first_lanes(leaf.edge_count)};
}

/// Tests a posed leaf of `a` against the leaf of `b` that lies within `box`.
VECGON_INLINE bool leaves_meet(const PolygonState& a, const PosedLeaf& leaf, const PolygonState& b,
                               std::uint32_t index, const Aabb& box) noexcept {
    const Spans others = spans_of(posed_edges(b.pose.to_world, b.leaves()[index]));
    Floats deepest = splat(-std::numeric_limits<float>::infinity());
    for (unsigned rest = meeting(leaf.boxes, box) & leaf.lanes; rest != 0;) {
        deepest = max(deepest, crossing_depth(splat_lane(leaf.spans, take_lowest(rest)), others));
    }
    const Verdict verdict =
        verdict_of(deepest, tolerance_for(std::max(span_of(leaf.box), span_of(box)),
                                          std::max(a.pose.magnitude, b.pose.magnitude)));
    if (verdict == Verdict::doubtful) return leaves_meet_exactly(a, leaf.index, b, index);
    return verdict == Verdict::meeting;
}

}  // namespace vecgon::detail::VECGON_PATH
