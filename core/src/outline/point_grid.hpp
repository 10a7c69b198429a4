#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "exact/wide.hpp"
#include "outline/edge_tree.hpp"

namespace vecgon::detail {

/// The point index: a grid over a local outline that knows which cells are wholly inside or wholly
/// outside. Only points in the remaining few cells need the edge tree. Its border cells are
/// outside, and stand for everything beyond.
class PointGrid {
public:
    struct Cell {
        bool near_edge = false;
        bool inside = false;
    };

    /// The box must have area. Takes time and memory in proportion to the number of edges, however
    /// long they are.
    PointGrid(std::span<const Leaf> leaves, const Aabb& box);

    /// Whether the cells can be trusted for a point that is only known to within `Pose::slack`.
    [[nodiscard]] bool allows(float slack) const noexcept { return slack < max_slack_; }

    [[nodiscard]] Cell cell(Vec2 local) const noexcept {
        const auto [column, row] = place_of(local);
        const Run run = runs_[(row << column_shift_) + column / run_length];
        const std::uint32_t bit = column % run_length;
        return {((run.near_edge >> bit) & 1) != 0, ((run.inside >> bit) & 1) != 0};
    }

    /// Whether the point is in a block of cells that are all inside. It asks a 32 by 32 summary,
    /// which stays in the cache when many polygons take turns.
    [[nodiscard]] bool is_deep_inside(Vec2 local) const noexcept {
        const auto [column, row] = place_of(local);
        return ((solid_blocks_[row >> row_shift_] >> (column >> column_shift_)) & 1) != 0;
    }

    /// About how many cells a local displacement spans.
    [[nodiscard]] float cells_along(Vec2 way) const noexcept {
        return std::max(std::abs(way.x * cells_per_unit_.x), std::abs(way.y * cells_per_unit_.y));
    }

    /// Vertices that stick out in eight directions: the likeliest to be inside another polygon.
    [[nodiscard]] const Leaf& extreme_vertices() const noexcept { return extreme_vertices_; }

private:
    static constexpr std::uint32_t run_length = 32;

    /// The cells left free around the outline, so that the outermost ones are never near an edge.
    static constexpr float border = 1.5F;

    /// Consecutive cells of a row, one bit each.
    struct Run {
        std::uint32_t near_edge = 0;
        std::uint32_t inside = 0;
    };

    [[nodiscard]] std::array<std::uint32_t, 2> place_of(Vec2 local) const noexcept {
        const Vec2 at = (local - corner_) * cells_per_unit_ + Vec2{border, border};
        return {static_cast<std::uint32_t>(std::min(last_.x, std::max(0.0F, at.x))),
                static_cast<std::uint32_t>(std::min(last_.y, std::max(0.0F, at.y)))};
    }

    void draw_edge(Wide from, Wide to) noexcept;
    void fill_rows() noexcept;
    void find_solid_blocks() noexcept;

    std::vector<Run> runs_;
    std::uint32_t column_shift_ = 0, row_shift_ = 0;  // There are 32 << shift columns or rows.
    Vec2 last_;                                       // The last column and row.
    Vec2 corner_;                                     // The local box's lower corner.
    Vec2 cells_per_unit_;
    float max_slack_ = 0;
    Leaf extreme_vertices_;
    std::array<std::uint32_t, run_length> solid_blocks_{};
};

}  // namespace vecgon::detail
