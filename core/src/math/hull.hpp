#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "exact/predicates.hpp"
#include "math/boxes.hpp"

namespace vecgon::detail {

/// Andrew's monotone chain, for points that are sorted by x and then y. The hull starts at the
/// first, is positively wound, and is the front of `room`, which is twice as long as `points`.
template <class Point, class TurnsLeft>
std::span<Point> hull_of_sorted(std::span<const Point> points, std::span<Point> room,
                                const TurnsLeft& turns_left) {
    std::size_t count = 0;
    for (const bool is_upper : {false, true}) {
        const std::size_t base = count;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Point point = points[is_upper ? points.size() - 1 - i : i];
            while (count >= base + 2 && !turns_left(room[count - 2], room[count - 1], point))
                --count;
            room[count++] = point;
        }
        --count;
    }
    return room.first(count);
}

/// Exact, for finite points. With no area, it has fewer than three.
inline std::vector<Vec2> hull_of(std::vector<Vec2> points) {
    if (points.empty()) return points;
    std::ranges::sort(points, is_left_of);
    std::vector<Vec2> hull(2 * points.size());
    const auto turns_left = [](Vec2 a, Vec2 b, Vec2 c) { return orientation(a, b, c) > 0; };
    hull.resize(hull_of_sorted<Vec2>(points, hull, turns_left).size());
    return hull;
}

}  // namespace vecgon::detail
