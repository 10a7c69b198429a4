#pragma once

// Whether any edges meet, by descending two trees at once.

#include "kernels/edge_pairs.hpp"

namespace vecgon::detail::VECGON_PATH {

/// The boxes that some edge of `leaf` may pass through. Testing the edge's line as well as its box
/// keeps one long slanting edge from visiting everything beside it.
VECGON_INLINE unsigned boxes_reached(const PosedLeaf& leaf, unsigned edges, const Boxes& boxes,
                                     float magnitude) noexcept {
    const Spans spans = spans_of({boxes.min, boxes.max});
    const Floats tolerance = splat(tolerance_for(span_of(leaf.box), magnitude));
    unsigned reached = 0;
    while (edges != 0) {
        const unsigned i = take_lowest(edges);
        const Spans edge = splat_lane(leaf.spans, i);
        // The same terms as in `crossing_depth`, with the box's diagonal for the second edge.
        const Floats radius = abs(edge.along.x) * spans.along.y + abs(edge.along.y) * spans.along.x;
        const Floats gap = abs(cross(edge.along, spans.middle - edge.middle)) - radius;
        reached |= meeting(boxes, lane(leaf.boxes, i)) & ~bits(tolerance < gap);
    }
    return reached;
}

/// Tests a posed leaf of `a` against everything below a node of `b`, which lies within `box`.
inline bool leaf_meets_node(const PolygonState& a, const PosedLeaf& leaf, const PolygonState& b,
                            Branch node, const Aabb& box) noexcept {
    const Children children = children_of(b, node);
    unsigned rest =
        children.lanes & boxes_reached(leaf, meeting(leaf.boxes, box) & leaf.lanes, children.boxes,
                                       std::max(a.pose.magnitude, b.pose.magnitude));
    while (rest != 0) {
        const unsigned i = take_lowest(rest);
        const Branch child = node.child(i);
        const Aabb child_box = lane(children.boxes, i);
        if (child.level == 0 ? leaves_meet(a, leaf, b, child.index, child_box)
                             : leaf_meets_node(a, leaf, b, child, child_box)) {
            return true;
        }
    }
    return false;
}

inline bool nodes_meet(const PolygonState& a, Branch in_a, const Aabb& box_a, const PolygonState& b,
                       Branch in_b, const Aabb& box_b) noexcept;

/// Opens the node of `a` alone.
inline bool children_meet_node(const PolygonState& a, Branch in_a, const PolygonState& b,
                               Branch in_b, const Aabb& box_b) noexcept {
    const Children children = children_of(a, in_a);
    for (unsigned rest = meeting(children.boxes, box_b) & children.lanes; rest != 0;) {
        const unsigned i = take_lowest(rest);
        const Branch child = in_a.child(i);
        if (child.level == 0 ? leaf_meets_node(a, posed_leaf(a, child.index), b, in_b, box_b)
                             : nodes_meet(a, child, lane(children.boxes, i), b, in_b, box_b)) {
            return true;
        }
    }
    return false;
}

inline bool nodes_meet(const PolygonState& a, Branch in_a, const Aabb& box_a, const PolygonState& b,
                       Branch in_b, const Aabb& box_b) noexcept {
    // Opening both pays only when they are alike: otherwise one's children all meet the same box.
    const float span_a = span_of(box_a);
    const float span_b = span_of(box_b);
    if (in_a.level != in_b.level || span_a > 8 * span_b || span_b > 8 * span_a) {
        return span_a > span_b ? children_meet_node(a, in_a, b, in_b, box_b)
                               : children_meet_node(b, in_b, a, in_a, box_a);
    }

    const Children of_a = children_of(a, in_a);
    const Children of_b = children_of(b, in_b);
    std::uint64_t pairs = 0;  // Eight bits for each child of `a`.
    for (unsigned i = 0; i < fanout; ++i) {
        pairs |= std::uint64_t{meeting(of_b.boxes, lane(of_a.boxes, i)) & of_b.lanes} << (8 * i);
    }
    pairs &= ~std::uint64_t{0} >> (8 * (std::countl_zero(of_a.lanes) - 24));

    while (pairs != 0) {
        const unsigned pair = take_lowest(pairs);
        const unsigned i = pair / fanout;
        const unsigned j = pair % fanout;
        if (in_a.level == 1 ? leaves_meet(a, posed_leaf(a, in_a.child(i).index), b,
                                          in_b.child(j).index, lane(of_b.boxes, j))
                            : nodes_meet(a, in_a.child(i), lane(of_a.boxes, i), b, in_b.child(j),
                                         lane(of_b.boxes, j))) {
            return true;
        }
    }
    return false;
}

/// `b` has a tree. `a` may be flat.
VECGON_NOINLINE inline bool tree_edges_meet(const PolygonState& a, const PolygonState& b) noexcept {
    if (!is_flat(a)) return nodes_meet(a, root_of(a), a.pose.box, b, root_of(b), b.pose.box);
    for (std::uint32_t i = 0; i < a.summary.leaf_count; ++i) {
        if (leaf_meets_node(a, posed_leaf(a, i), b, root_of(b), b.pose.box)) return true;
    }
    return false;
}

}  // namespace vecgon::detail::VECGON_PATH
