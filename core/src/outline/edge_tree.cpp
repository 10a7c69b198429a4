#include "outline/edge_tree.hpp"

#include "math/boxes.hpp"

namespace vecgon::detail {
namespace {

std::uint32_t height_for(std::size_t leaf_count) noexcept {
    if (leaf_count <= max_flat_leaves) return 0;
    std::uint32_t height = 1;
    while (level_size(static_cast<std::uint32_t>(leaf_count), height) > 1) ++height;
    return height;
}

}  // namespace

Aabb local_box(const Leaf& leaf) noexcept {
    Aabb box{leaf.point(0), leaf.point(0)};
    for (std::uint32_t i = 1; i <= fanout; ++i)
        box = box_union(box, {leaf.point(i), leaf.point(i)});
    return box;
}

void EdgeTree::build(std::span<const Leaf> leaves, std::size_t capacity) {
    height_ = height_for(leaves.size());
    capacity_ = static_cast<std::uint32_t>(std::min<std::size_t>(capacity, UINT32_MAX));
    std::uint32_t total = 0;
    for (std::uint32_t level = height_; level > 0; --level) {
        level_start_[level - 1] = total;
        total += level_size(capacity_, level);
    }
    nodes_.resize(total);
    for (std::uint32_t level = 1; level <= height_; ++level) {
        const std::uint32_t size = level_size(static_cast<std::uint32_t>(leaves.size()), level);
        for (std::uint32_t index = 0; index < size; ++index) refit(leaves, level, index);
    }
}

void EdgeTree::update(std::span<const Leaf> leaves, std::uint32_t index) {
    if (leaves.size() > capacity_ || height_for(leaves.size()) != height_) {
        build(leaves, 2 * leaves.size());
        return;
    }
    for (std::uint32_t level = 1; level <= height_; ++level) {
        index /= fanout;
        refit(leaves, level, index);
    }
}

Aabb EdgeTree::box(std::span<const Leaf> leaves, std::uint32_t level,
                   std::uint32_t index) const noexcept {
    if (level == 0) return local_box(leaves[index]);
    const Node& parent = node(level, index);
    Aabb all = parent.box(0);
    for (std::uint32_t i = 1; i < fanout; ++i) all = box_union(all, parent.box(i));
    return all;
}

void EdgeTree::refit(std::span<const Leaf> leaves, std::uint32_t level,
                     std::uint32_t index) noexcept {
    Node& parent = nodes_[level_start_[level - 1] + index];
    const std::uint32_t count =
        child_count(static_cast<std::uint32_t>(leaves.size()), level, index);
    Aabb child;
    for (std::uint32_t i = 0; i < fanout; ++i) {
        if (i < count) child = box(leaves, level - 1, index * fanout + i);
        parent.set_box(i, child);
    }
}

}  // namespace vecgon::detail
