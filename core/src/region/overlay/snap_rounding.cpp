// Hobby's snap rounding. A cell of the grid is hot if it holds a vertex or a crossing, and each
// edge is bent through the centre of every hot cell that it enters. More hot cells than that do no
// harm. Cells are convex, so a fragment passes through no centre but those at its ends.
//
// Coordinates are whole numbers of steps, up to 2^24, held in floats. So a cross product is below
// 2^52, and exact in double.

#include "region/overlay/snap_rounding.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "exact/float_step.hpp"
#include "exact/predicates.hpp"
#include "region/overlay/box_pairs.hpp"

namespace vecgon::detail {
namespace {

struct GridEdge {
    Segment segment;
    Label label;
};

/// A cell has its lower sides, but not its upper ones.
Vec2 cell_of(Wide point) noexcept {
    return narrowed({std::floor(point.x + 0.5), std::floor(point.y + 0.5)}) + Vec2{};
}

void add_crossing_cells(Segment e, Segment f, std::vector<Vec2>& hot) {
    const Wide along = displacement(e.a, e.b);
    const Wide other = displacement(f.a, f.b);
    const double start = wide_cross(other, displacement(f.a, e.a));
    const double end = wide_cross(other, displacement(f.a, e.b));
    if (sign_of(start) * sign_of(end) >= 0 ||
        sign_of(wide_cross(along, displacement(e.a, f.a))) *
                sign_of(wide_cross(along, displacement(e.a, f.b))) >=
            0) {
        return;
    }
    // Three roundings leave this within 2^-26 of the crossing.
    const Wide point = widened(e.a) + along * (start / (start - end));
    constexpr double doubt = 0x1p-24;
    const Vec2 low = cell_of(point - Wide{doubt, doubt});
    const Vec2 high = cell_of(point + Wide{doubt, doubt});
    hot.push_back(low);
    if (high != low) hot.insert(hot.end(), {high, {low.x, high.y}, {high.x, low.y}});
}

/// For a cell whose centre is in the edge's box.
bool enters(Segment edge, Vec2 cell) noexcept {
    const Wide along = displacement(edge.a, edge.b);
    const double off = wide_cross(along, displacement(edge.a, cell));
    // Through a corner, it enters if it would once the cell is moved a very little toward -x, and
    // less still toward -y.
    const double spare = span_of(along) - 2 * std::abs(off);
    return spare != 0 ? spare > 0 : off * along.y < 0;
}

}  // namespace

Chains snap_rounded(const Chains& chains) {
    double step = 0;
    for (const Chain& chain : chains.list) {
        for (const Vec2 point : chains.points_of(chain))
            step = std::max(step, float_step(widened(point)));
    }
    std::vector<GridEdge> edges;
    std::vector<Aabb> boxes;
    std::vector<Vec2> hot;
    for (const Chain& chain : chains.list) {
        for (std::uint32_t i = chain.first; i < chain.last; ++i) {
            const Segment edge{cell_of(widened(chains.points[i]) / step),
                               cell_of(widened(chains.points[i + 1]) / step)};
            if (edge.a == edge.b) continue;
            edges.push_back({edge, chain.label});
            boxes.push_back(box_of(edge));
            hot.insert(hot.end(), {edge.a, edge.b});
        }
    }
    for_each_box_pair(boxes, [&](std::size_t i, std::size_t j) {
        add_crossing_cells(edges[i].segment, edges[j].segment, hot);
        return false;
    });
    std::ranges::sort(hot, {}, order_of);
    hot.erase(std::unique(hot.begin(), hot.end()), hot.end());

    // An edge, how far along it a cell is, and that cell.
    std::vector<std::tuple<std::size_t, double, std::size_t>> visits;
    for (const Vec2 cell : hot) boxes.push_back({cell, cell});
    for_each_box_pair(boxes, [&](std::size_t i, std::size_t j) {
        const auto [edge, box] = std::minmax(i, j);
        if (box < edges.size()) return false;
        const Segment segment = edges[edge].segment;
        const Vec2 cell = hot[box - edges.size()];
        if (!enters(segment, cell)) return false;
        visits.emplace_back(edge, span_of(displacement(segment.a, cell)), box - edges.size());
        return false;
    });
    std::ranges::sort(visits);

    Chains snapped;
    snapped.expect(visits.size());
    const auto point_of = [&](std::size_t i) {
        return narrowed(widened(hot[std::get<2>(visits[i])]) * step);
    };
    for (std::size_t i = 1; i < visits.size(); ++i) {
        const std::size_t edge = std::get<0>(visits[i]);
        if (std::get<0>(visits[i - 1]) != edge) continue;
        snapped.add_path(std::array{point_of(i - 1), point_of(i)}, edges[edge].label, false);
    }
    return snapped;
}

}  // namespace vecgon::detail
