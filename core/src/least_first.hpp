#pragma once

// Searches of the edge tree for the least of some cost, such as a distance or a time. A `Search`
// has `bound`, a cost that nothing in the given boxes can beat; `limit()`, the least cost so far;
// and `visit`, which is shown the leaves' edges. Nothing here allocates.

#include <array>
#include <cstdint>

#include "edge_view.hpp"

namespace vecgon::detail {

/// Calls `enter(child)` on the children of `node`, in rising order of `bound(box)`, for as long as
/// that is within the search's limit.
template <class Search, class Bound, class Enter>
void enter_least_first(const EdgeView& view, const TreeNode& node, const Search& search,
                       const Bound& bound, const Enter& enter) {
    Few<TreeNode> children = view.children(node);
    std::array<double, fanout> bounds{};
    for (std::uint32_t i = 0; i < children.count; ++i) bounds[i] = bound(children.items[i].box);
    for (std::uint32_t left = children.count; left > 0; --left) {
        std::uint32_t least = 0;
        for (std::uint32_t i = 1; i < left; ++i) least = bounds[i] < bounds[least] ? i : least;
        if (bounds[least] > search.limit()) return;
        enter(children.items[least]);
        bounds[least] = bounds[left - 1];
        children.items[least] = children.items[left - 1];
    }
}

template <class Search>
void search_edges(const EdgeView& view, const TreeNode& node, Search& search) {
    if (node.is_leaf()) {
        for (const WorldEdge& edge : view.edges(node)) search.visit(edge);
        return;
    }
    enter_least_first(
        view, node, search, [&](const Aabb& box) { return search.bound(box); },
        [&](const TreeNode& child) { search_edges(view, child, search); });
}

template <class Search>
void search_edge_pairs(const EdgeView& a, const TreeNode& in_a, const EdgeView& b,
                       const TreeNode& in_b, Search& search) {
    if (in_a.is_leaf() && in_b.is_leaf()) {
        const Few<WorldEdge> others = b.edges(in_b);
        for (const WorldEdge& edge : a.edges(in_a)) {
            const Aabb box = box_of(edge.segment);
            if (search.bound(box, in_b.box) > search.limit()) continue;
            for (const WorldEdge& other : others) {
                if (search.bound(box, box_of(other.segment)) <= search.limit()) {
                    search.visit(edge.segment, other.segment);
                }
            }
        }
    } else if (in_a.level >= in_b.level) {
        enter_least_first(
            a, in_a, search, [&](const Aabb& box) { return search.bound(box, in_b.box); },
            [&](const TreeNode& child) { search_edge_pairs(a, child, b, in_b, search); });
    } else {
        enter_least_first(
            b, in_b, search, [&](const Aabb& box) { return search.bound(in_a.box, box); },
            [&](const TreeNode& child) { search_edge_pairs(a, in_a, b, child, search); });
    }
}

}  // namespace vecgon::detail
