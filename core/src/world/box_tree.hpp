#pragma once

#include <cstdint>
#include <vector>

#include <vecgon/aabb.hpp>

#include "kernels/box_node.hpp"

namespace vecgon::detail {

/// An R-tree of numbered items. All its leaves are equally deep, and nodes split and dissolve as
/// items come and go, so no order of edits makes it lopsided. Its cost is the boxes' perimeter,
/// which is in proportion to the chance that a line meets them.
class BoxTree {
public:
    struct Child {
        Aabb box;
        /// An item's number, or a node's.
        std::uint32_t number = 0;
        std::uint32_t layers = 0;
    };

    /// Numbers should be small: there is a table of them.
    void insert(const Child& item);
    void remove(std::uint32_t item);
    /// Gives an item of the tree another box or other layers.
    void update(const Child& item);

    /// Valid until the next edit.
    [[nodiscard]] BoxTreeView view() const noexcept { return {nodes_.data(), root_}; }

private:
    [[nodiscard]] Child summary_of(std::uint32_t node) const noexcept;
    [[nodiscard]] std::uint32_t new_node(std::uint32_t level);
    void append(std::uint32_t node, const Child& child) noexcept;
    void insert_at(std::uint32_t level, const Child& child, bool may_evict);
    void overflow(std::uint32_t node, const Child& extra, bool may_evict);
    void remove_from(std::uint32_t node, std::uint32_t number);
    void refit_above(std::uint32_t node) noexcept;

    std::vector<BoxNode> nodes_{1};
    std::vector<std::uint32_t> spare_nodes_;
    /// For each item, the node that has it.
    std::vector<std::uint32_t> homes_;
    std::uint32_t root_ = 0;
};

}  // namespace vecgon::detail
