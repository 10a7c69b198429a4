#pragma once

// A world's R-tree, as the kernels that search it see it.

#include <array>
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
