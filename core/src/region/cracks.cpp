// A morphological closing: growing and then shrinking by half the width, with mitres.

#include <algorithm>
#include <cmath>
#include <utility>

#include <vecgon/region.hpp>

#include "polygon/shape_view.hpp"
#include "region/overlay/overlay.hpp"
#include "region/simplify.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// Moves each point onto one of `corners` that is within `reach` on both axes.
void snap_to(std::vector<Vec2> corners, double reach, std::span<Vec2> points) {
    // Cells twice that wide leave four to look in.
    const auto cell_of = [&](Wide point) {
        return std::pair{std::floor(point.x / (2 * reach)), std::floor(point.y / (2 * reach))};
    };
    const auto own_cell = [&](Vec2 corner) { return cell_of(widened(corner)); };
    std::ranges::stable_sort(corners, {}, own_cell);
    for (Vec2& point : points) {
        const Wide given = widened(point);
        double least = 2 * reach;
        for (const Wide way : {Wide{-1, -1}, Wide{-1, 1}, Wide{1, -1}, Wide{1, 1}}) {
            for (const Vec2 corner :
                 std::ranges::equal_range(corners, cell_of(given + way * reach), {}, own_cell)) {
                const Wide apart = widened(corner) - given;
                if (std::max(std::abs(apart.x), std::abs(apart.y)) > reach ||
                    span_of(apart) >= least)
                    continue;
                least = span_of(apart);
                point = corner;
            }
        }
    }
}

}  // namespace

std::optional<Polygon> cracks_closed(const Polygon& polygon, float width) {
    if (!all_finite({width, 0}) || width < 0) return std::nullopt;
    Polygon whole = repaired(polygon);
    const double widest = std::min<double>(width, 2 * longer_side(whole.bounds()));
    if (widest == 0) return whole;
    // The steps to spare let a crack of just that width close too.
    const double step = float_step(magnitude_of(whole.bounds()) + 2 * widest);
    const auto distance = static_cast<float>(widest / 2 + 4 * step);
    std::optional<Polygon> closed = inflated(whole, distance, distance, Corners::mitred);
    if (closed) closed = inflated(*closed, -distance, distance, Corners::mitred);
    if (!closed) return std::nullopt;

    // There and back is rounded twice, and a mitre makes up to four times as much of that.
    const FlatRings given = rings_of(whole);
    FlatRings rings = rings_of(*closed);
    snap_to(given.points, 16 * step, rings.points);
    // A mitre can also cut into what was there.
    Chains chains = chains_of(rings);
    chains.add_rings(given, {{0, 1}});
    const IsInside is_in_either = [](Winding w) { return w.a > 0 || w.b > 0; };
    return simplified_rings(overlay(std::move(chains), is_in_either), 4 * step);
}

}  // namespace vecgon
