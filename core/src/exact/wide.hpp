#pragma once

#include <cmath>
#include <limits>

#include <vecgon/vec2.hpp>

#include "exact/compiler.hpp"

namespace vecgon::detail {

/// A vector of doubles, for sums and products of floats that neither overflow nor underflow.
struct Wide {
    double x = 0, y = 0;
};

inline constexpr Vec2 nan_point{std::numeric_limits<float>::quiet_NaN(),
                                std::numeric_limits<float>::quiet_NaN()};

/// `is_finite`, without the call. Zero times a finite number is zero, and times anything else NaN.
constexpr bool all_finite(Vec2 a, Vec2 b = {}) noexcept {
    return (a.x * 0 + a.y * 0) + (b.x * 0 + b.y * 0) == 0;
}

constexpr Wide widened(Vec2 v) noexcept { return {v.x, v.y}; }
constexpr Vec2 narrowed(Wide v) noexcept {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

constexpr Wide operator+(Wide a, Wide b) noexcept { return {a.x + b.x, a.y + b.y}; }
constexpr Wide operator-(Wide a, Wide b) noexcept { return {a.x - b.x, a.y - b.y}; }
constexpr Wide operator*(Wide v, double k) noexcept { return {v.x * k, v.y * k}; }
constexpr Wide operator/(Wide v, double k) noexcept { return {v.x / k, v.y / k}; }

constexpr double wide_dot(Wide a, Wide b) noexcept { return a.x * b.x + a.y * b.y; }
constexpr double wide_cross(Wide a, Wide b) noexcept { return a.x * b.y - a.y * b.x; }
inline double span_of(Wide v) noexcept { return std::abs(v.x) + std::abs(v.y); }
inline double wide_length(Wide v) noexcept { return square_root(wide_dot(v, v)); }
inline Wide wide_unit(Wide v) noexcept { return v / wide_length(v); }

/// The point of the segment from `a` to `b` that is nearest to `point`.
constexpr Wide nearest_between(Wide a, Wide b, Wide point) noexcept {
    const Wide along = b - a;
    const double ahead = wide_dot(point - a, along);
    if (ahead <= 0) return a;
    return ahead < wide_dot(along, along) ? a + along * (ahead / wide_dot(along, along)) : b;
}

/// `to - from`.
constexpr Wide displacement(Vec2 from, Vec2 to) noexcept { return widened(to) - widened(from); }

}  // namespace vecgon::detail
