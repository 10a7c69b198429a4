#include "outline/point_grid.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace vecgon::detail {
namespace {

/// A cell is near an edge that comes within this many cells of it, on both axes.
constexpr double margin = 0.125;

/// 64 cells an edge leave about one in 30 near an edge, on a ragged outline of 1,000 vertices. A
/// grid that outgrows the cache loses more than it gains, so large outlines get as few as 8.
double cell_budget(double edges) noexcept { return std::clamp(0x1p19, 8 * edges, 64 * edges); }

/// The shift for which 32 << shift is nearest to `cells`. Beyond 4096, rounding in float grid
/// coordinates would start to use up the margin.
std::uint32_t shift_for(double cells) noexcept {
    std::uint32_t shift = 0;
    while (shift < 7 && (45U << shift) < cells) ++shift;
    return shift;
}

/// The columns and rows that leave the fewest cells near an edge. Outlines with long edges get
/// fewer, so that drawing an edge touches a few dozen cells at most, on average.
Wide grid_size(std::span<const Leaf> leaves, Wide extent) noexcept {
    double edges = 0;
    Wide travel;
    for (const Leaf& leaf : leaves) {
        edges += leaf.edge_count;
        for (std::uint32_t i = 0; i < fanout; ++i) {
            const Wide step = displacement(leaf.point(i), leaf.point(i + 1));
            travel = travel + Wide{std::abs(step.x), std::abs(step.y)};
        }
    }
    // How many times the outline runs across its box.
    const Wide traversals{std::max(travel.x / extent.x, 2.0), std::max(travel.y / extent.y, 2.0)};
    const double cells =
        std::min(cell_budget(edges), 64 * edges * edges / (traversals.x * traversals.y));
    return {square_root(cells * traversals.y / traversals.x),
            square_root(cells * traversals.x / traversals.y)};
}

Leaf extreme_vertices_of(std::span<const Leaf> leaves) noexcept {
    // The directions are short enough that no reach overflows.
    constexpr std::array<float, fanout> per_x{0.5F, 0.5F, 0, -0.5F, -0.5F, -0.5F, 0, 0.5F};
    constexpr std::array<float, fanout> per_y{0, 0.5F, 0.5F, 0.5F, 0, -0.5F, -0.5F, -0.5F};
    std::array<float, fanout> best{};
    best.fill(-std::numeric_limits<float>::infinity());
    std::array<std::uint32_t, fanout> found{};
    for (std::uint32_t at = 0; at < leaves.size(); ++at) {
        for (std::uint32_t i = 0; i < fanout; ++i) {
            const auto [x, y] = leaves[at].point(i);
            for (std::uint32_t way = 0; way < fanout; ++way) {
                const float reach = x * per_x[way] + y * per_y[way];
                found[way] = std::max(found[way], (at * fanout + i) * unsigned{reach > best[way]});
                best[way] = std::max(best[way], reach);
            }
        }
    }
    Leaf extreme_vertices;
    for (std::uint32_t way = 0; way < fanout; ++way) {
        extreme_vertices.x[way] = leaves[found[way] / fanout].x[found[way] % fanout];
        extreme_vertices.y[way] = leaves[found[way] / fanout].y[found[way] % fanout];
    }
    return extreme_vertices;
}

/// The low 16 bits tell whether either of each two neighbouring bits is set.
std::uint32_t halved(std::uint32_t bits) noexcept {
    bits = (bits | bits >> 1) & 0x5555'5555;
    bits = (bits | bits >> 1) & 0x3333'3333;
    bits = (bits | bits >> 2) & 0x0F0F'0F0F;
    bits = (bits | bits >> 4) & 0x00FF'00FF;
    return (bits | bits >> 8) & 0xFFFF;
}

std::uint32_t whole(double coordinate) noexcept { return static_cast<std::uint32_t>(coordinate); }

}  // namespace

PointGrid::PointGrid(std::span<const Leaf> leaves, const Aabb& box)
    : corner_(box.min), extreme_vertices_(extreme_vertices_of(leaves)) {
    const Wide extent = displacement(box.min, box.max);
    const Wide size = grid_size(leaves, extent);
    column_shift_ = shift_for(size.x);
    row_shift_ = shift_for(size.y);
    const std::uint32_t columns = run_length << column_shift_;
    const std::uint32_t rows = run_length << row_shift_;
    runs_.resize(rows << column_shift_);
    last_ = narrowed({columns - 1.0, rows - 1.0});
    const Wide scale{(columns - 2.0 * border) / extent.x, (rows - 2.0 * border) / extent.y};
    // Beyond these limits `cell` could overflow or underflow, and so no slack is allowed.
    if (std::min(scale.x, scale.y) < 0x1p-100 || std::max(scale.x, scale.y) > 0x1p100) return;
    cells_per_unit_ = narrowed(scale);
    // The three roundings in `cell` add up to 3 * 2^-24 * 4096 of a cell, which is less than 0.001.
    max_slack_ = static_cast<float>((margin - 0.001) / std::max(scale.x, scale.y));

    const auto in_cells = [this](Vec2 local) {
        const Wide offset = displacement(corner_, local);
        return Wide{offset.x * cells_per_unit_.x + border, offset.y * cells_per_unit_.y + border};
    };
    for (const Leaf& leaf : leaves) {
        for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
            draw_edge(in_cells(leaf.point(i)), in_cells(leaf.point(i + 1)));
        }
    }
    fill_rows();
    find_solid_blocks();
}

/// Marks the cells near the edge, and toggles `inside` where it crosses the middle of a row.
void PointGrid::draw_edge(Wide from, Wide to) noexcept {
    if (from.y > to.y) std::swap(from, to);
    const double slope = from.y < to.y ? (to.x - from.x) / (to.y - from.y) : 0;
    const auto x_at = [&](double y) { return from.x + (y - from.y) * slope; };
    const double left = std::min(from.x, to.x);
    const double right = std::max(from.x, to.x);
    // How far the edge runs to each side of the middle of a row, within that row and its margins.
    // The factor covers the rounding of x, which is large for an edge that is all but level.
    const double spread =
        from.y < to.y ? std::abs(slope) * (0.5 + margin) * (1 + 0x1p-30) : right - left;

    const std::uint32_t last_row = whole(to.y + margin);
    for (std::uint32_t row = whole(from.y - margin); row <= last_row; ++row) {
        Run* const runs = &runs_[row << column_shift_];
        const double middle = row + 0.5;
        const double x = x_at(middle);
        const std::uint32_t first = whole(std::clamp(x - spread, left, right) - margin);
        const std::uint32_t last = whole(std::clamp(x + spread, left, right) + margin);
        std::uint32_t cells = ~0U << (first % run_length);
        for (std::uint32_t run = first / run_length; run < last / run_length; ++run) {
            runs[run].near_edge |= std::exchange(cells, ~0U);
        }
        runs[last / run_length].near_edge |= cells & ~0U >> (run_length - 1 - last % run_length);
        if (from.y <= middle && middle < to.y) {
            const std::uint32_t column = whole(x);
            runs[column / run_length].inside ^= 1U << (column % run_length);
        }
    }
}

/// Turns the toggles into the parity of all toggles so far. Every row has an even number.
void PointGrid::fill_rows() noexcept {
    bool inside = false;
    for (Run& run : runs_) {
        for (std::uint32_t shift = 1; shift < run_length; shift *= 2) {
            run.inside ^= run.inside << shift;
        }
        if (inside) run.inside = ~run.inside;
        inside = (run.inside >> (run_length - 1)) != 0;
    }
}

void PointGrid::find_solid_blocks() noexcept {
    const std::uint32_t runs_per_row = 1U << column_shift_;
    for (std::uint32_t block_row = 0; block_row < run_length; ++block_row) {
        std::uint32_t broken = 0;
        for (std::uint32_t run = 0; run < runs_per_row; ++run) {
            std::uint32_t gaps = 0;
            for (std::uint32_t row = block_row << row_shift_; row >> row_shift_ == block_row;
                 ++row) {
                const Run cells = runs_[(row << column_shift_) + run];
                gaps |= cells.near_edge | ~cells.inside;
            }
            for (std::uint32_t i = 0; i < column_shift_; ++i) gaps = halved(gaps);
            broken |= gaps << (run * run_length >> column_shift_);
        }
        solid_blocks_[block_row] = ~broken;
    }
}

}  // namespace vecgon::detail
