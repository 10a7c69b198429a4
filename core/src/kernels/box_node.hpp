#pragma once

// A world's R-tree, as the kernels that search it see it.

#include <array>
#include <cstddef>
#include <cstdint>

#include <vecgon/aabb.hpp>

#include "outline/edge_tree.hpp"

namespace vecgon::detail {

/// No node has fewer children, but the root. So this many levels hold more than 2^26 items.
inline constexpr std::uint32_t min_children = 3;
inline constexpr std::uint32_t max_box_levels = 18;

/// Up to eight children: items at level 0, and otherwise nodes of the level below.
struct alignas(64) BoxNode {
    Node boxes;
    std::array<std::uint32_t, fanout> children{};
    /// Of everything below each child.
    std::array<std::uint32_t, fanout> layers{};
    std::uint32_t count = 0;
    std::uint32_t level = 0;
    std::uint32_t parent = 0;
};

struct BoxTreeView {
    const BoxNode* nodes;
    std::uint32_t root;
};

inline constexpr std::size_t max_waiting = std::size_t{max_box_levels + 1} * fanout;

/// A search for the items whose boxes meet `box`, and that have a layer in `mask`.
struct BoxSearch {
    static constexpr std::size_t batch = 24;
    /// This many nodes are taken breadth first, so that none waits for the one before to be tested.
    /// The rest go depth first, which needs little room.
    static constexpr std::size_t breadth = 64;

    BoxSearch(const BoxTreeView& tree, const Aabb& wanted, std::uint32_t layers) noexcept
        : box(wanted), mask(layers) {
        waiting[0] = tree.root;
    }

    Aabb box;
    std::uint32_t mask;
    /// The nodes that are still to be opened are `first` to `end` of `waiting`.
    std::size_t first = 0, end = 1;
    std::array<std::uint32_t, breadth + max_waiting> waiting;
    std::array<std::uint32_t, batch + fanout> items;
};

/// A box that travels by `move`. No coordinate of either is beyond 2^100.
struct SweptBox {
    Aabb box;
    Vec2 move;
};

/// A reference to something that is called with an item, and returns whether to stop.
class ItemVisitor {
public:
    template <class Visit>
    explicit ItemVisitor(const Visit& visit) noexcept
        : object_(&visit), call_([](const void* object, std::uint32_t item) -> bool {
              return (*static_cast<const Visit*>(object))(item);
          }) {}

    bool operator()(std::uint32_t item) const { return call_(object_, item); }

private:
    const void* object_;
    bool (*call_)(const void*, std::uint32_t);
};

}  // namespace vecgon::detail
