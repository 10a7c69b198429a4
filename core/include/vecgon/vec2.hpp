#pragma once

#include <vecgon/angle.hpp>

// Unless a function says otherwise, infinite or NaN input may give an infinite or NaN result.

namespace vecgon {

/// A point or a displacement. The operators work per component and follow IEEE arithmetic.
struct Vec2 {
    float x = 0, y = 0;

    /// Exact, with no tolerance.
    friend constexpr bool operator==(Vec2, Vec2) noexcept = default;
};

[[nodiscard]] constexpr Vec2 operator-(Vec2 v) noexcept { return {-v.x, -v.y}; }
[[nodiscard]] constexpr Vec2 operator+(Vec2 a, Vec2 b) noexcept { return {a.x + b.x, a.y + b.y}; }
[[nodiscard]] constexpr Vec2 operator-(Vec2 a, Vec2 b) noexcept { return {a.x - b.x, a.y - b.y}; }
[[nodiscard]] constexpr Vec2 operator*(Vec2 a, Vec2 b) noexcept { return {a.x * b.x, a.y * b.y}; }
[[nodiscard]] constexpr Vec2 operator/(Vec2 a, Vec2 b) noexcept { return {a.x / b.x, a.y / b.y}; }
[[nodiscard]] constexpr Vec2 operator*(Vec2 v, float k) noexcept { return {v.x * k, v.y * k}; }
[[nodiscard]] constexpr Vec2 operator*(float k, Vec2 v) noexcept { return v * k; }
[[nodiscard]] constexpr Vec2 operator/(Vec2 v, float k) noexcept { return {v.x / k, v.y / k}; }

constexpr Vec2& operator+=(Vec2& a, Vec2 b) noexcept { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) noexcept { return a = a - b; }
constexpr Vec2& operator*=(Vec2& a, Vec2 b) noexcept { return a = a * b; }
constexpr Vec2& operator/=(Vec2& a, Vec2 b) noexcept { return a = a / b; }
constexpr Vec2& operator*=(Vec2& v, float k) noexcept { return v = v * k; }
constexpr Vec2& operator/=(Vec2& v, float k) noexcept { return v = v / k; }

/// Whether neither component is infinite or NaN. Works in a program built with `-ffast-math`.
[[nodiscard]] bool is_finite(Vec2 v) noexcept;

/// `a.x * b.x + a.y * b.y`, worked out in double, so that cancelling terms lose nothing.
[[nodiscard]] float dot(Vec2 a, Vec2 b) noexcept;

/// `a.x * b.y - a.y * b.x`, worked out in double. Positive when `b` is a positive turn from `a`.
[[nodiscard]] float cross(Vec2 a, Vec2 b) noexcept;

/// Right wherever the result fits a float: nothing overflows or underflows on the way.
[[nodiscard]] float length(Vec2 v) noexcept;

/// `dot(v, v)`. It overflows past a length of about 1.8e19.
[[nodiscard]] float length_squared(Vec2 v) noexcept;

/// The length of `b - a`, with the difference taken in double.
[[nodiscard]] float distance(Vec2 a, Vec2 b) noexcept;

/// The unit vector along `v`, however short or long that is. Zero stays zero.
[[nodiscard]] Vec2 normalized(Vec2 v) noexcept;

/// `v` itself if it is no longer than `max_length`, else `v` shortened to that.
/// Zero if `max_length` is negative or NaN.
[[nodiscard]] Vec2 clamp_length(Vec2 v, float max_length) noexcept;

/// `a` itself at `t` = 0 and `b` itself at 1. Other values go on along the same line.
[[nodiscard]] Vec2 lerp(Vec2 a, Vec2 b, float t) noexcept;

/// Turns +x toward +y for a positive angle. Quarter turns are exact.
[[nodiscard]] Vec2 rotated(Vec2 v, Angle angle) noexcept;

/// The turn that takes the direction of `from` to that of `to`, in (-180, 180] degrees.
/// Zero if either vector is zero.
[[nodiscard]] Angle angle_between(Vec2 from, Vec2 to) noexcept;

/// Exact comparisons in which longer is greater; all false if a component is NaN. They are opt-in,
/// so that a `std::set` cannot take (3, 4) and (5, 0) for one key. To sort by length, pass `length`
/// as a projection.
namespace length_order {
[[nodiscard]] bool operator<(Vec2 a, Vec2 b) noexcept;
[[nodiscard]] bool operator>(Vec2 a, Vec2 b) noexcept;
[[nodiscard]] bool operator<=(Vec2 a, Vec2 b) noexcept;
[[nodiscard]] bool operator>=(Vec2 a, Vec2 b) noexcept;
}  // namespace length_order

}  // namespace vecgon
