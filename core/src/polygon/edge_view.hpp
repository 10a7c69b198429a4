#pragma once

// Lets scalar code walk a polygon's edge tree in world coordinates. Nothing here allocates.

#include <algorithm>
#include <array>
#include <cstdint>

#include <vecgon/polygon.hpp>

#include "kernels/kernels.hpp"
#include "math/boxes.hpp"
#include "outline/edge_tree.hpp"
#include "outline/outline.hpp"

namespace vecgon::detail {

/// A node or a leaf of the tree.
struct TreeNode {
    /// Holds every world edge below, but may be larger than they need. Finite.
    Aabb box;
    std::uint32_t level = 0;
    std::uint32_t index = 0;

    [[nodiscard]] bool is_leaf() const noexcept { return level == 0; }
};

/// An edge between two exact world vertices. It has no length where a vertex is repeated.
struct WorldEdge {
    Segment segment;
    /// The index of the vertex that it starts at.
    std::uint32_t index = 0;
};

/// Up to eight items.
template <class Item>
struct UpToEight {
    std::array<Item, fanout> items;
    std::uint32_t count = 0;

    [[nodiscard]] Item* begin() noexcept { return items.data(); }
    [[nodiscard]] Item* end() noexcept { return items.data() + count; }
    [[nodiscard]] const Item* begin() const noexcept { return items.data(); }
    [[nodiscard]] const Item* end() const noexcept { return items.data() + count; }
};

/// Valid while its polygon lives and is not changed. Only `empty` may be asked of an empty one.
class EdgeView {
public:
    explicit EdgeView(const Polygon& polygon) noexcept : state_(&PolygonAccess::state(polygon)) {}

    [[nodiscard]] bool empty() const noexcept { return state_->empty(); }

    /// It may be a leaf. All leaves are equally deep, and at most 11 levels down.
    [[nodiscard]] TreeNode root() const noexcept {
        if (state_->summary.leaf_count == 1) return {state_->pose.box, 0, 0};
        // A few leaves have no node over them, so the view supplies one.
        return {state_->pose.box, std::max(state_->outline.get()->tree.height(), std::uint32_t{1}),
                0};
    }

    /// The children of a node that is not a leaf.
    [[nodiscard]] UpToEight<TreeNode> children(const TreeNode& node) const noexcept;

    /// A leaf's edges: consecutive ones of one ring. Leaves are not in the order of their rings.
    [[nodiscard]] UpToEight<WorldEdge> edges(const TreeNode& leaf) const noexcept;

    [[nodiscard]] LeafRange leaves(const TreeNode& node) const noexcept {
        return leaves_below(state_->summary.leaf_count, node.level, node.index);
    }

    /// Whether the first edge of some ring is below `node`.
    [[nodiscard]] bool starts_a_ring(const TreeNode& node) const noexcept;

    /// `Outline::path_ends` of the edges below `node`, in world coordinates.
    [[nodiscard]] std::array<Vec2, 4> path_ends(const TreeNode& node) const noexcept;

    [[nodiscard]] std::uint32_t ring_count() const noexcept { return state_->summary.ring_count; }

    [[nodiscard]] Vec2 vertex(std::uint32_t index) const noexcept;

    /// The ring of a vertex, or of the edge that starts at it.
    [[nodiscard]] std::uint32_t ring_of(std::uint32_t index) const noexcept;

    /// A vertex's neighbours in its ring.
    [[nodiscard]] std::uint32_t next(std::uint32_t index) const noexcept;
    [[nodiscard]] std::uint32_t previous(std::uint32_t index) const noexcept;

    /// The nearest neighbours that are at another world position; `index` if the ring has none.
    [[nodiscard]] std::uint32_t next_distinct(std::uint32_t index) const noexcept;
    [[nodiscard]] std::uint32_t previous_distinct(std::uint32_t index) const noexcept;

private:
    const PolygonState* state_;
};

inline PlacedLeaf placed_leaf(const Polygon& polygon, const TreeNode& leaf) noexcept {
    const PolygonState& state = PolygonAccess::state(polygon);
    return {state.leaves()[leaf.index], state.pose.to_world, leaf.box};
}

/// Calls `visit(WorldEdge)` on the edges below `node` whose boxes, and whose ancestors' boxes, pass
/// `wanted(Aabb)`. Stops and returns true as soon as a call does.
template <class Wanted, class Visit>
bool any_edge(const EdgeView& view, const TreeNode& node, const Wanted& wanted,
              const Visit& visit) {
    if (!wanted(node.box)) return false;
    if (node.is_leaf()) {
        for (const WorldEdge& edge : view.edges(node)) {
            if (wanted(box_of(edge.segment)) && visit(edge)) return true;
        }
        return false;
    }
    for (const TreeNode& child : view.children(node)) {
        if (any_edge(view, child, wanted, visit)) return true;
    }
    return false;
}

template <class Visit>
bool any_later_ring_below(const EdgeView& view, const TreeNode& node, const Aabb& box,
                          const Visit& visit) {
    if (!boxes_meet(node.box, box) || !view.starts_a_ring(node)) return false;
    if (node.is_leaf()) {
        const WorldEdge first = view.edges(node).items[0];
        return first.index != 0 && visit(first.index, first.segment.a);
    }
    for (const TreeNode& child : view.children(node)) {
        if (any_later_ring_below(view, child, box, visit)) return true;
    }
    return false;
}

/// Calls `visit(index, Vec2)` on the first vertex of the first ring, and then in any order on that
/// of each other ring that may start in `box`. Stops and returns true as soon as a call does.
template <class Visit>
bool any_ring_start(const EdgeView& view, const Aabb& box, const Visit& visit) {
    return visit(0U, view.vertex(0)) ||
           (view.ring_count() > 1 && any_later_ring_below(view, view.root(), box, visit));
}

/// Calls `visit(edge of a, edge of b)` on the pairs of edges below two nodes whose boxes meet.
/// Stops and returns true as soon as a call does.
template <class Visit>
bool any_edge_pair(const EdgeView& a, const TreeNode& in_a, const EdgeView& b, const TreeNode& in_b,
                   const Visit& visit) {
    if (!boxes_meet(in_a.box, in_b.box)) return false;
    if (in_a.is_leaf() && in_b.is_leaf()) {
        const UpToEight<WorldEdge> others = b.edges(in_b);
        for (const WorldEdge& edge : a.edges(in_a)) {
            const Aabb box = box_of(edge.segment);
            if (!boxes_meet(box, in_b.box)) continue;
            for (const WorldEdge& other : others) {
                if (boxes_meet(box, box_of(other.segment)) && visit(edge, other)) return true;
            }
        }
        return false;
    }
    const bool split_a = in_a.level >= in_b.level;
    for (const TreeNode& child : split_a ? a.children(in_a) : b.children(in_b)) {
        if (any_edge_pair(a, split_a ? child : in_a, b, split_a ? in_b : child, visit)) return true;
    }
    return false;
}

}  // namespace vecgon::detail
