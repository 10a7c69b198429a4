#pragma once

// The edge tree, a bounding volume hierarchy (BVH): boxes over runs of consecutive edges, eight to
// a node, in local coordinates.
// Level 0 is the leaves. Item i of any other level has items 8i to 8i + 7 of the level below.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <vecgon/aabb.hpp>
#include <vecgon/detail/polygon_state.hpp>

namespace vecgon::detail {

/// An outline with no more leaves than this is searched leaf by leaf, and has no nodes.
inline constexpr std::uint32_t max_flat_leaves = 4;

/// The boxes of up to eight children. Spare slots repeat the last child.
struct alignas(32) Node {
    /// The lower bounds, then the upper ones.
    std::array<std::array<float, fanout>, 2> x{}, y{};

    [[nodiscard]] Aabb box(std::uint32_t i) const noexcept {
        return {{x[0][i], y[0][i]}, {x[1][i], y[1][i]}};
    }
};

/// The number of items at `level` of a tree that has at least one leaf.
constexpr std::uint32_t level_size(std::uint32_t leaf_count, std::uint32_t level) noexcept {
    return static_cast<std::uint32_t>(std::uint64_t{leaf_count - 1} >> (3 * level)) + 1;
}

constexpr std::uint32_t child_count(std::uint32_t leaf_count, std::uint32_t level,
                                    std::uint32_t index) noexcept {
    return std::min(fanout, level_size(leaf_count, level - 1) - index * fanout);
}

/// The leaves below an item, both included.
struct LeafRange {
    std::uint32_t first = 0, last = 0;
};

constexpr LeafRange leaves_below(std::uint32_t leaf_count, std::uint32_t level,
                                 std::uint32_t index) noexcept {
    const std::uint64_t size = std::uint64_t{1} << (3 * level);
    const std::uint64_t end =
        std::min<std::uint64_t>((index + std::uint64_t{1}) * size, leaf_count);
    return {static_cast<std::uint32_t>(index * size), static_cast<std::uint32_t>(end - 1)};
}

Aabb local_box(const Leaf& leaf) noexcept;

class EdgeTree {
public:
    /// Builds the nodes over `leaves`, with room for `capacity` leaves.
    void build(std::span<const Leaf> leaves, std::size_t capacity);

    /// Catches up after the leaf at `index` was changed or appended.
    void update(std::span<const Leaf> leaves, std::uint32_t index);

    /// The level of the root, or 0 if there are no nodes.
    [[nodiscard]] std::uint32_t height() const noexcept { return height_; }

    [[nodiscard]] const Node& node(std::uint32_t level, std::uint32_t index) const noexcept {
        return nodes_[level_start_[level - 1] + index];
    }

    [[nodiscard]] const Node& root() const noexcept { return nodes_.front(); }

    /// The local box of any item, leaves included.
    [[nodiscard]] Aabb box(std::span<const Leaf> leaves, std::uint32_t level,
                           std::uint32_t index) const noexcept;

private:
    void refit(std::span<const Leaf> leaves, std::uint32_t level, std::uint32_t index) noexcept;

    std::vector<Node> nodes_;
    std::uint32_t height_ = 0;
    std::uint32_t capacity_ = 0;
    std::array<std::uint32_t, 11> level_start_{};  // 8^11 is more leaves than can be indexed.
};

}  // namespace vecgon::detail
