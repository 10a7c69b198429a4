#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "query/push_out/trapezoids.hpp"

namespace vecgon::detail {

/// A configuration-space obstacle: the convex set of moves that make one trapezoid overlap another.
using Obstacle = std::array<HalfPlane, 8>;

/// A binary bounding volume hierarchy over trapezoids.
class TrapezoidTree {
public:
    struct Node {
        WideBox box;
        /// The first child follows its parent. This is the second, or 0 in a leaf.
        std::uint32_t second = 0;
        std::uint32_t trapezoid = 0;
    };

    explicit TrapezoidTree(std::vector<Trapezoid> trapezoids);

    [[nodiscard]] bool empty() const noexcept { return nodes_.empty(); }
    [[nodiscard]] std::size_t size() const noexcept { return trapezoids_.size(); }
    [[nodiscard]] const Node& node(std::uint32_t index) const noexcept { return nodes_[index]; }
    [[nodiscard]] const Trapezoid& trapezoid(const Node& leaf) const noexcept {
        return trapezoids_[leaf.trapezoid];
    }

private:
    struct Centre {
        Wide point;
        std::uint32_t trapezoid = 0;
    };

    void build(Centre* begin, Centre* end);

    std::vector<Trapezoid> trapezoids_;
    std::vector<Node> nodes_;
};

struct TrapezoidPair {
    const Trapezoid& mover;
    const Trapezoid& wall;
};

/// A pair whose obstacle, grown by `reach`, holds `move` at more than `least_depth`. It looks for
/// the deepest, but once it has any, only for a limited time.
std::optional<TrapezoidPair> find_deep_pair(const TrapezoidTree& mover, const TrapezoidTree& walls,
                                            Wide move, double least_depth,
                                            double reach = 0) noexcept;

Obstacle minkowski_difference(const TrapezoidPair& pair) noexcept;

}  // namespace vecgon::detail
