#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "query/push_out/trapezoids.hpp"

namespace vecgon::detail {

/// A convex set of moves that all make one piece overlap another: their Minkowski difference.
using Block = std::array<HalfPlane, 8>;

/// A binary tree of boxes over pieces.
class PieceTree {
public:
    struct Node {
        WideBox box;
        /// The first child follows its parent. This is the second, or 0 in a leaf.
        std::uint32_t second = 0;
        std::uint32_t piece = 0;
    };

    explicit PieceTree(std::vector<Piece> pieces);

    [[nodiscard]] bool empty() const noexcept { return nodes_.empty(); }
    [[nodiscard]] std::size_t size() const noexcept { return pieces_.size(); }
    [[nodiscard]] const Node& node(std::uint32_t index) const noexcept { return nodes_[index]; }
    [[nodiscard]] const Piece& piece(const Node& leaf) const noexcept {
        return pieces_[leaf.piece];
    }

private:
    struct Centre {
        Wide point;
        std::uint32_t piece = 0;
    };

    void build(Centre* begin, Centre* end);

    std::vector<Piece> pieces_;
    std::vector<Node> nodes_;
};

/// A block that holds `move` at more than `least_depth`, if there is one. It looks for the deepest,
/// but once it has any, only for a limited time.
std::optional<Block> find_block(const PieceTree& mover, const PieceTree& walls, Wide move,
                                double least_depth) noexcept;

}  // namespace vecgon::detail
