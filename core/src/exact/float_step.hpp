#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "exact/wide.hpp"

namespace vecgon::detail {

/// The largest power of two that is no more than `value`, which is positive and normal.
inline double power_of_two_within(double value) noexcept {
    constexpr std::uint64_t exponent_bits = 0x7FF0'0000'0000'0000;
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) & exponent_bits);
}

/// The distance between neighbouring floats around a finite `value`: a power of two.
inline double float_step(double value) noexcept {
    constexpr double least_normal = std::numeric_limits<float>::min();
    return 0x1p-23 * power_of_two_within(std::max(std::abs(value), least_normal));
}

inline double float_step(Wide point) noexcept {
    return std::max(float_step(point.x), float_step(point.y));
}

}  // namespace vecgon::detail
