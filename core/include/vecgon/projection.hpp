#pragma once

#include <vecgon/vec2.hpp>

// The length of `onto` or `normal` does not matter, and nor does its sign. Results are accurate to
// float, and exact if it lies along an axis. Infinite or NaN input may give an infinite or NaN
// result.

namespace vecgon {

/// `v` after a quarter turn from +x toward +y: `(-y, x)`. Exact.
[[nodiscard]] constexpr Vec2 perpendicular(Vec2 v) noexcept { return {0 - v.y, v.x}; }

/// The part of `v` that is parallel to `onto`. Zero if `onto` is zero.
[[nodiscard]] Vec2 project(Vec2 v, Vec2 onto) noexcept;

/// The part of `v` that is perpendicular to `normal`: what is left of a velocity that slides along
/// a wall. `v` itself if `normal` is zero.
[[nodiscard]] Vec2 reject(Vec2 v, Vec2 normal) noexcept;

/// `v` with its part along `normal` reversed: a velocity after it bounces off a wall. One that is
/// leaving the wall is reversed too. `v` itself if `normal` is zero.
[[nodiscard]] Vec2 reflect(Vec2 v, Vec2 normal) noexcept;

}  // namespace vecgon
