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

/// A polygon, and how far a local point of it has advanced toward the other polygon, along the line
/// between their centres. Two parts can only meet if their advances add up to zero or more. This
/// third axis undoes much of what boxes lose by being turned.
struct Side {
    const PolygonState& polygon;
    float per_x = 0, per_y = 0, offset = 0;
};

VECGON_INLINE Side side_facing(const PolygonState& polygon, const PolygonState& other) noexcept {
    const Aabb& from = polygon.pose.box;
    const Aabb& to = other.pose.box;
    const Vec2 way = (to.min + to.max) - (from.min + from.max);
    const float span = std::abs(way.x) + std::abs(way.y);
    // Rounding costs 3 of the tolerance's 32 units in the vertices, and 6 in the advance. The added
    // terms cover underflow in `per_x` and `per_y`, and catch their overflow.
    const float tolerance =
        tolerance_for(span, polygon.pose.magnitude) + polygon.summary.reach * 0x1p-120F;
    const Affine& m = polygon.pose.to_world;
    const Side side{polygon, way.x * m.x_axis.x + way.y * m.x_axis.y,
                    way.x * m.y_axis.x + way.y * m.y_axis.y,
                    way.x * m.offset.x + way.y * m.offset.y + tolerance};
    if (std::isfinite(side.per_x + side.per_y + side.offset)) return side;
    return {polygon, 0, 0, std::numeric_limits<float>::infinity()};
}

/// A node or a leaf, with bounds on where it is.
struct Part {
    Branch branch;
    Aabb box;
    float advance = std::numeric_limits<float>::infinity();
};

/// The children of a node.
struct Parts {
    Branch parent;
    Boxes boxes;
    Floats advances;
    unsigned lanes;

    /// The lanes that may meet a part of the other polygon.
    [[nodiscard]] VECGON_INLINE unsigned near(const Part& other) const noexcept {
        return meeting(boxes, other.box) & bits(splat(-other.advance) <= advances) & lanes;
    }

    /// Removes from a set of lanes the one nearest to `target`, which is the likeliest to meet it.
    VECGON_INLINE Part take_nearest(unsigned& set, const Aabb& target) const noexcept {
        unsigned others = set;
        unsigned best = take_lowest(others);
        if (others != 0) {
            const Points offsets = (boxes.min + boxes.max) - splat(target.min + target.max);
            const Floats distances = offsets.x * offsets.x + offsets.y * offsets.y;
            while (others != 0) {
                const unsigned i = take_lowest(others);
                best = lane(distances, i) < lane(distances, best) ? i : best;
            }
        }
        set ^= 1U << best;
        return {parent.child(best), lane(boxes, best), lane(advances, best)};
    }
};

VECGON_INLINE Parts parts_of(const Side& side, Branch branch) noexcept {
    const Children children = children_of(side.polygon, branch);
    const Node& node = side.polygon.outline.get()->tree.node(branch.level, branch.index);
    return {branch, children.boxes, posed_bound(node, true, side.per_x, side.per_y, side.offset),
            children.lanes};
}

/// Tests a posed leaf of `a` against everything below a node of `b`.
inline bool leaf_meets_node(const PolygonState& a, const PosedLeaf& leaf, const PolygonState& b,
                            Branch node, const Aabb& box) noexcept {
    const Children children = children_of(b, node);
    const unsigned edges = meeting(leaf.boxes, box) & leaf.lanes;
    const float magnitude = std::max(a.pose.magnitude, b.pose.magnitude);
    for (unsigned rest = boxes_reached(leaf, edges, children.boxes, magnitude) & children.lanes;
         rest != 0;) {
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

inline bool nodes_meet(const Side& a, const Part& in_a, const Side& b, const Part& in_b) noexcept;

/// Opens the node of `a` alone.
VECGON_NOINLINE inline bool children_meet_node(const Side& a, const Part& in_a, const Side& b,
                                               const Part& in_b) noexcept {
    const Parts parts = parts_of(a, in_a.branch);
    for (unsigned rest = parts.near(in_b); rest != 0;) {
        const Part part = parts.take_nearest(rest, in_b.box);
        if (part.branch.level > 0
                ? nodes_meet(a, part, b, in_b)
                : leaf_meets_node(a.polygon, posed_leaf(a.polygon, part.branch.index), b.polygon,
                                  in_b.branch, in_b.box)) {
            return true;
        }
    }
    return false;
}

/// Tests a leaf of `a` against some leaves of `b`.
VECGON_INLINE bool leaf_meets_leaves(const PolygonState& a, const Part& in_a, const PolygonState& b,
                                     const Parts& leaves, unsigned set) noexcept {
    prefetch(b.leaves()[leaves.parent.child(static_cast<unsigned>(std::countr_zero(set))).index]);
    const PosedLeaf leaf = posed_leaf(a, in_a.branch.index);
    while (set != 0) {
        const Part other = leaves.take_nearest(set, leaf.box);
        if (leaves_meet(a, leaf, b, other.branch.index, other.box)) return true;
    }
    return false;
}

inline bool nodes_meet(const Side& a, const Part& in_a, const Side& b, const Part& in_b) noexcept {
    // Opening both pays only when they are alike: otherwise one's children all meet the same box.
    const float span_a = span_of(in_a.box);
    const float span_b = span_of(in_b.box);
    if (in_a.branch.level != in_b.branch.level || span_a > 8 * span_b || span_b > 8 * span_a) {
        return span_a > span_b ? children_meet_node(a, in_a, b, in_b)
                               : children_meet_node(b, in_b, a, in_a);
    }

    const Parts of_a = parts_of(a, in_a.branch);
    unsigned rest = of_a.near(in_b);
    if (rest == 0) return false;
    const Parts of_b = parts_of(b, in_b.branch);
    if (of_b.near(in_a) == 0) return false;
    while (rest != 0) {
        const Part part = of_a.take_nearest(rest, in_b.box);
        unsigned others = of_b.near(part);
        if (others == 0) continue;
        if (part.branch.level == 0) {
            if (leaf_meets_leaves(a.polygon, part, b.polygon, of_b, others)) return true;
            continue;
        }
        while (others != 0) {
            if (nodes_meet(a, part, b, of_b.take_nearest(others, part.box))) return true;
        }
    }
    return false;
}

/// `b` has a tree. `a` may be flat.
VECGON_INLINE bool tree_edges_meet(const PolygonState& a, const PolygonState& b) noexcept {
    if (!is_flat(a)) {
        return nodes_meet(side_facing(a, b), {root_of(a), a.pose.box}, side_facing(b, a),
                          {root_of(b), b.pose.box});
    }
    for (std::uint32_t i = 0; i < a.summary.leaf_count; ++i) {
        if (leaf_meets_node(a, posed_leaf(a, i), b, root_of(b), b.pose.box)) return true;
    }
    return false;
}

}  // namespace vecgon::detail::VECGON_PATH
