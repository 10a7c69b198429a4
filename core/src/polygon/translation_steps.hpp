#pragma once

#include <algorithm>
#include <cmath>

#include <vecgon/polygon.hpp>

#include "exact/float_step.hpp"
#include "polygon/edge_view.hpp"

namespace vecgon::detail {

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
