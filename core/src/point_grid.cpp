#include "point_grid.hpp"

#include <cmath>
#include <utility>

namespace vecgon::detail {
namespace {

/// A cell is near an edge that comes within this many cells of it, on both axes.
constexpr double margin = 0.125;

/// The cells left free around the outline, so that the outermost ones are never near an edge.
constexpr double border = 1.5;

/// 16 bytes a vertex, which leaves about one cell in 30 near an edge on a ragged outline of 1,000.
constexpr double cells_per_edge = 64;

/// Beyond this, rounding in float grid coordinates would use up the margin.
constexpr double max_cells_across = 4096;

/// The columns and rows that leave the fewest cells near an edge. Outlines with long edges get
/// fewer, so that drawing an edge touches about 16 cells on average, at most.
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
    const Wide sweeps{std::max(travel.x / extent.x, 2.0), std::max(travel.y / extent.y, 2.0)};
    const double cells = cells_per_edge * edges * std::min(1.0, edges / (sweeps.x * sweeps.y));
    return {std::clamp(std::sqrt(cells * sweeps.y / sweeps.x), 8.0, max_cells_across),
            std::clamp(std::sqrt(cells * sweeps.x / sweeps.y), 8.0, max_cells_across)};
}

std::uint32_t whole(double coordinate) noexcept { return static_cast<std::uint32_t>(coordinate); }

}  // namespace

PointGrid::PointGrid(std::span<const Leaf> leaves, const Aabb& box) : corner_(box.min) {
    const Wide extent = displacement(box.min, box.max);
    if (extent.x == 0 || extent.y == 0) return;

    const Wide size = grid_size(leaves, extent);
    runs_per_row_ = (whole(size.x) + run_length - 1) / run_length;
    const std::uint32_t columns = runs_per_row_ * run_length;
    const std::uint32_t rows = whole(size.y);
    runs_.resize(std::size_t{rows} * runs_per_row_);
    last_ = narrowed({columns - 1.0, rows - 1.0});
    cells_per_unit_ = {(columns - 2 * border) / extent.x, (rows - 2 * border) / extent.y};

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
}

/// Marks the cells near the edge, and toggles `inside` where it crosses the middle of a row.
void PointGrid::draw_edge(Wide from, Wide to) noexcept {
    if (from.y > to.y) std::swap(from, to);
    const double slope = from.y < to.y ? (to.x - from.x) / (to.y - from.y) : 0;
    const auto x_at = [&](double y) { return from.x + (y - from.y) * slope; };

    for (std::uint32_t row = whole(from.y - margin); row <= whole(to.y + margin); ++row) {
        Run* const runs = &runs_[std::size_t{row} * runs_per_row_];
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

void PointGrid::fit(Pose& pose) const noexcept {
    pose.uses_grid = false;
    const Wide x_axis = widened(pose.to_world.x_axis);
    const Wide y_axis = widened(pose.to_world.y_axis);
    const double determinant = wide_cross(x_axis, y_axis);
    if (runs_.empty() || determinant == 0) return;

    const Wide scale = cells_per_unit_ * (1 / determinant);
    const Wide per_column = Wide{y_axis.y, -y_axis.x} * scale.x;
    const Wide per_row = Wide{-x_axis.y, x_axis.x} * scale.y;
    const double gain = std::max(std::abs(per_column.x) + std::abs(per_column.y),
                                 std::abs(per_row.x) + std::abs(per_row.y));

    // In units of 2^-24 * gain * magnitude, rounding moves a world vertex by at most 3 and a
    // point's grid coordinates by at most 8. While 16 units fit in the margin, no edge can be
    // carried into a cell that is not near one. The limits of 2^100 keep underflow out of it.
    const double drift = 0x1p-20 * gain * (pose.magnitude + 0x1p-100);
    if (!(drift < margin && pose.magnitude < 0x1p100F)) return;

    const Wide offset = widened(pose.to_world.offset);
    pose.to_grid = {narrowed({per_column.x, per_row.x}), narrowed({per_column.y, per_row.y}),
                    narrowed({border - corner_.x * cells_per_unit_.x - wide_dot(per_column, offset),
                              border - corner_.y * cells_per_unit_.y - wide_dot(per_row, offset)})};
    pose.uses_grid = true;
}

}  // namespace vecgon::detail
