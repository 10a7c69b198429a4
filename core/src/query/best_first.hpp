#pragma once

// Best-first searches of the edge tree for the least of some cost, such as a distance or a time. A
// `Search` has `bound`, a cost that nothing in the given boxes can beat; `limit()`, the least cost
// so far; and `visit`, which is shown edges or pairs of leaves. Nothing here allocates.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "polygon/edge_view.hpp"

namespace vecgon::detail {

/// Up to `Capacity` numbered choices, each with a bound on its cost.
template <std::size_t Capacity>
class BestFirstQueue {
public:
    void add(std::uint32_t number, double bound) noexcept { items_[count_++] = {bound, number}; }

    /// Calls `enter(number)` in rising order of bound, while that is within the search's limit.
    template <class Search, class Enter>
    void enter_best_first(const Search& search, const Enter& enter) {
        for (;;) {
            const double limit = search.limit();
            std::size_t kept = 0;
            std::size_t least = 0;
            double least_bound = limit;
            for (std::size_t i = 0; i < count_; ++i) {
                const Item item = items_[i];
                items_[kept] = item;
                least = item.bound <= least_bound ? kept : least;
                least_bound = std::min(least_bound, item.bound);
                kept += std::size_t{item.bound <= limit};
            }
            if (kept == 0) return;
            const std::uint32_t number = items_[least].number;
            count_ = kept - 1;
            items_[least] = items_[count_];
            enter(number);
        }
    }

private:
    struct Item {
        double bound;
        std::uint32_t number;
    };

    std::array<Item, Capacity> items_;
    std::size_t count_ = 0;
};

template <class Search>
void best_first_edges(const EdgeView& view, const TreeNode& node, Search& search) {
    if (node.is_leaf()) {
        for (const WorldEdge& edge : view.edges(node)) search.visit(edge);
        return;
    }
    const UpToEight<TreeNode> children = view.children(node);
    BestFirstQueue<fanout> queue;
    for (std::uint32_t i = 0; i < children.count; ++i) {
        queue.add(i, search.bound(children.items[i].box));
    }
    queue.enter_best_first(
        search, [&](std::uint32_t i) { best_first_edges(view, children.items[i], search); });
}

/// The children of `node`, or else `node` alone if it is already below `level`.
inline UpToEight<TreeNode> opened_to(const EdgeView& view, const TreeNode& node,
                                     std::uint32_t level) noexcept {
    return node.level >= level ? view.children(node) : UpToEight<TreeNode>{{node}, 1};
}

template <class Search>
void best_first_leaf_pairs(const EdgeView& a, const TreeNode& in_a, const EdgeView& b,
                           const TreeNode& in_b, Search& search) {
    if (in_a.is_leaf() && in_b.is_leaf()) return search.visit(in_a, in_b);
    const UpToEight<TreeNode> of_a = opened_to(a, in_a, in_b.level);
    const UpToEight<TreeNode> of_b = opened_to(b, in_b, in_a.level);
    BestFirstQueue<std::size_t{fanout} * fanout> queue;
    for (std::uint32_t i = 0; i < of_a.count; ++i) {
        if (search.bound(of_a.items[i].box, in_b.box) > search.limit()) continue;
        for (std::uint32_t j = 0; j < of_b.count; ++j) {
            queue.add(i * fanout + j, search.bound(of_a.items[i].box, of_b.items[j].box));
        }
    }
    queue.enter_best_first(search, [&](std::uint32_t pair) {
        best_first_leaf_pairs(a, of_a.items[pair / fanout], b, of_b.items[pair % fanout], search);
    });
}

}  // namespace vecgon::detail
