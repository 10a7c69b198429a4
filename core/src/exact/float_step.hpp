#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "exact/wide.hpp"

namespace vecgon::detail {

/// The distance between neighbouring floats around a finite `value`: a power of two.
inline double float_step(double value) noexcept {
    constexpr double least_normal = std::numeric_limits<float>::min();
    return std::ldexp(0x1p-23, std::ilogb(std::max(std::abs(value), least_normal)));
}

inline double float_step(Wide point) noexcept {
    return std::max(float_step(point.x), float_step(point.y));
}

}  // namespace vecgon::detail
