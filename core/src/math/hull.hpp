#pragma once

#include <cstddef>
#include <span>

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

}  // namespace vecgon::detail
