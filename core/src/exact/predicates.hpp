#pragma once

// Exact predicates on finite floats. Each tries double arithmetic with an error bound, and sums the
// products exactly only when that cannot tell.

#include <cmath>

#include <vecgon/segment.hpp>
#include <vecgon/vec2.hpp>

#include "exact/wide.hpp"

namespace vecgon::detail {

constexpr int sign_of(double value) noexcept { return int{value > 0} - int{value < 0}; }

/// A cross product of two differences of floats, worked out in double.
struct RoughCross {
    double value = 0;
    double error = 0;
};

inline RoughCross rough_cross(Segment u, Segment v) noexcept {
    const Wide du = displacement(u.a, u.b);
    const Wide dv = displacement(v.a, v.b);
    const double left = du.x * dv.y;
    const double right = du.y * dv.x;
    // Each side carries three roundings of 2^-53 and their difference one more; 2^-50 is twice the
    // total. Floats are too narrow to overflow or underflow here, so a zero error means exact.
    return {left - right, 0x1p-50 * (std::abs(left) + std::abs(right))};
}

/// `accurate_cross`, the slow way.
double summed_cross(Segment u, Segment v) noexcept;

/// `cross(u.b - u.a, v.b - v.a)`. Its sign is exact, and its value good to 2^-40.
inline double accurate_cross(Segment u, Segment v) noexcept {
    const RoughCross rough = rough_cross(u, v);
    return std::abs(rough.value) >= 0x1p40 * rough.error ? rough.value : summed_cross(u, v);
}

/// `v` turned a positive quarter turn, which makes a cross product with it a dot product.
constexpr Segment quarter_turned(Segment v) noexcept { return {{-v.a.y, v.a.x}, {-v.b.y, v.b.x}}; }

/// `dot(u.b - u.a, v.b - v.a)`. Its sign is exact, and its value good to 2^-40.
inline double accurate_dot(Segment u, Segment v) noexcept {
    return accurate_cross(u, quarter_turned(v));
}

/// The exact sign of `cross(u.b - u.a, v.b - v.a)`.
inline int cross_sign(Segment u, Segment v) noexcept {
    const RoughCross rough = rough_cross(u, v);
    return sign_of(std::abs(rough.value) >= rough.error ? rough.value : summed_cross(u, v));
}

/// The exact sign of `dot(u.b - u.a, v.b - v.a)`.
inline int dot_sign(Segment u, Segment v) noexcept { return cross_sign(u, quarter_turned(v)); }

/// The exact sign of `cross(b - a, c - a)`: 1 if a, b, c turn from +x toward +y.
inline int orientation(Vec2 a, Vec2 b, Vec2 c) noexcept { return cross_sign({a, b}, {a, c}); }

/// The vector `to - from + shift`, which as a rule no floats can hold.
struct Offset {
    Vec2 from, to;
    Vec2 shift{};
};

/// `cross(u.b - u.a, v)` and `dot(u.b - u.a, v)`. Their signs are exact, and their values good to
/// 2^-40.
double offset_cross(Segment u, const Offset& v) noexcept;
inline double offset_dot(Segment u, const Offset& v) noexcept {
    return -offset_cross(quarter_turned(u), v);
}

}  // namespace vecgon::detail
