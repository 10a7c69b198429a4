#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <vecgon/detail/polygon_state.hpp>

#include "edge_tree.hpp"
#include "wide.hpp"

namespace vecgon::detail {

/// The point index: a grid over a local outline that knows which cells are wholly inside or wholly
/// outside. Only points in the remaining few cells need the edge tree.
class PointGrid {
public:
    struct Cell {
        bool near_edge = false;
        bool inside = false;
    };

    /// No grid.
    PointGrid() = default;

    /// Takes time and memory in proportion to the number of edges, however long they are.
    PointGrid(std::span<const Leaf> leaves, const Aabb& box);

    /// Sets `pose.uses_grid` and `pose.to_grid` from the rest of `pose`.
    void fit(Pose& pose) const noexcept;

    /// Takes grid coordinates. Those beyond the grid get a border cell, which is outside.
    [[nodiscard]] Cell cell(Vec2 at) const noexcept {
        const auto column = static_cast<std::uint32_t>(std::min(std::max(at.x, 0.0F), last_.x));
        const auto row = static_cast<std::uint32_t>(std::min(std::max(at.y, 0.0F), last_.y));
        const Run run = runs_[row * runs_per_row_ + column / run_length];
        const std::uint32_t bit = column % run_length;
        return {((run.near_edge >> bit) & 1) != 0, ((run.inside >> bit) & 1) != 0};
    }

private:
    static constexpr std::uint32_t run_length = 32;

    /// Consecutive cells of a row, one bit each.
    struct Run {
        std::uint32_t near_edge = 0;
        std::uint32_t inside = 0;
    };

    void draw_edge(Wide from, Wide to) noexcept;
    void fill_rows() noexcept;

    std::vector<Run> runs_;
    std::uint32_t runs_per_row_ = 0;
    Vec2 last_;    // The last column and row.
    Vec2 corner_;  // The local box's lower corner.
    Wide cells_per_unit_;
};

}  // namespace vecgon::detail
