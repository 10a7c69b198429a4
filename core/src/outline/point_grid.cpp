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
    Leaf extreme_vertices;
    std::array<double, fanout> best{};
    best.fill(-std::numeric_limits<double>::infinity());
    for (const Leaf& leaf : leaves) {
        for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
            const auto [x, y] = widened(leaf.point(i));
            const std::array reach{x, x + y, y, y - x, -x, -x - y, -y, x - y};
            for (std::uint32_t way = 0; way < fanout; ++way) {
                if (reach[way] <= best[way]) continue;
                best[way] = reach[way];
                extreme_vertices.x[way] = leaf.x[i];
                extreme_vertices.y[way] = leaf.y[i];
            }
        }
    }
    return extreme_vertices;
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

    for (std::uint32_t row = whole(from.y - margin); row <= whole(to.y + margin); ++row) {
        Run* const runs = &runs_[row << column_shift_];
        const double enters = row - margin <= from.y ? from.x : x_at(row - margin);
        const double leaves = row + 1 + margin >= to.y ? to.x : x_at(row + 1 + margin);
        const std::uint32_t first = whole(std::min(enters, leaves) - margin);
        const std::uint32_t last = whole(std::max(enters, leaves) + margin);
        for (std::uint32_t run = first / run_length; run <= last / run_length; ++run) {
            std::uint32_t cells = ~0U;
            if (run == first / run_length) cells &= ~0U << (first % run_length);
            if (run == last / run_length) cells &= ~0U >> (run_length - 1 - last % run_length);
            runs[run].near_edge |= cells;
        }
        if (const double middle = row + 0.5; from.y <= middle && middle < to.y) {
            const std::uint32_t column = whole(x_at(middle));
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
            for (std::uint32_t bit = 0; bit < run_length; ++bit) {
                broken |= ((gaps >> bit) & 1) << ((run * run_length + bit) >> column_shift_);
            }
        }
        solid_blocks_[block_row] = ~broken;
    }
}

}  // namespace vecgon::detail
