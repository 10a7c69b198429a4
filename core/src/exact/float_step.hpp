#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include <vecgon/polygon.hpp>

#include "exact/wide.hpp"
#include "polygon/edge_view.hpp"

namespace vecgon::detail {

/// The distance between neighbouring floats around a finite `value`: a power of two.
inline double float_step(double value) noexcept {
    constexpr double least_normal = std::numeric_limits<float>::min();
    return std::ldexp(0x1p-23, std::ilogb(std::max(std::abs(value), least_normal)));
}

inline double float_step(Wide point) noexcept {
    return std::max(float_step(point.x), float_step(point.y));
}

/// On each axis, the coarsest rounding in translating a polygon, which is not empty, by `move`.
inline Wide translation_steps(const Polygon& polygon, Wide move) noexcept {
    const Aabb box = EdgeView(polygon).root().box;
    Wide largest;
    for (const Vec2 start : {box.min, box.max, polygon.transform().translation, Vec2{}}) {
        largest = {std::max(largest.x, std::abs(start.x + move.x)),
                   std::max(largest.y, std::abs(start.y + move.y))};
    }
    return {float_step(largest.x), float_step(largest.y)};
}

}  // namespace vecgon::detail
