#include "polygon/edge_view.hpp"

#include "math/affine.hpp"
#include "outline/outline.hpp"

namespace vecgon::detail {

UpToEight<TreeNode> EdgeView::children(const TreeNode& node) const noexcept {
    const Outline& outline = *state_->outline.get();
    UpToEight<TreeNode> found;
    found.count = child_count(state_->summary.leaf_count, node.level, node.index);
    for (std::uint32_t i = 0; i < found.count; ++i) {
        const Aabb local = outline.tree.height() == 0
                               ? local_box(outline.leaves[i])
                               : outline.tree.node(node.level, node.index).box(i);
        found.items[i] = {box_overlap(mapped(state_->pose.to_world, local), state_->pose.box),
                          node.level - 1, node.index * fanout + i};
    }
    return found;
}

UpToEight<WorldEdge> EdgeView::edges(const TreeNode& leaf) const noexcept {
    const Leaf& local = state_->leaves()[leaf.index];
    UpToEight<WorldEdge> found;
    found.count = local.edge_count;
    Vec2 start = mapped(state_->pose.to_world, local.point(0));
    for (std::uint32_t i = 0; i < found.count; ++i) {
        const Vec2 end = mapped(state_->pose.to_world, local.point(i + 1));
        found.items[i] = {{start, end}, local.first_vertex + i};
        start = end;
    }
    return found;
}

bool EdgeView::starts_a_ring(const TreeNode& node) const noexcept {
    return ring_count() == 1 ? leaves(node).first == 0
                             : state_->outline.get()->starts_a_ring(leaves(node));
}

std::array<Vec2, 4> EdgeView::path_ends(const TreeNode& node) const noexcept {
    if (state_->summary.leaf_count == 1) return {};
    std::array<Vec2, 4> ends = state_->outline.get()->path_ends(leaves(node));
    for (Vec2& end : ends) end = mapped(state_->pose.to_world, end);
    return ends;
}

Vec2 EdgeView::vertex(std::uint32_t index) const noexcept {
    return mapped(state_->pose.to_world, local_edge(*state_, index).a);
}

std::uint32_t EdgeView::ring_of(std::uint32_t index) const noexcept {
    return ring_count() == 1 ? 0 : state_->outline.get()->ring_of(index);
}

std::uint32_t EdgeView::next(std::uint32_t index) const noexcept {
    const Ring ring = ring_at(*state_, ring_of(index));
    return index + 1 == ring.end ? ring.begin : index + 1;
}

std::uint32_t EdgeView::previous(std::uint32_t index) const noexcept {
    const Ring ring = ring_at(*state_, ring_of(index));
    return (index == ring.begin ? ring.end : index) - 1;
}

std::uint32_t EdgeView::next_distinct(std::uint32_t index) const noexcept {
    const Vec2 here = vertex(index);
    std::uint32_t other = next(index);
    while (other != index && vertex(other) == here) other = next(other);
    return other;
}

std::uint32_t EdgeView::previous_distinct(std::uint32_t index) const noexcept {
    const Vec2 here = vertex(index);
    std::uint32_t other = previous(index);
    while (other != index && vertex(other) == here) other = previous(other);
    return other;
}

}  // namespace vecgon::detail
