#pragma once

#include <initializer_list>
#include <limits>
#include <optional>
#include <span>

#include <vecgon/aabb.hpp>
#include <vecgon/vec2.hpp>

// A box includes its boundary, and its sides may be at infinity. A computed coordinate is rounded
// to the nearest float. Wherever a resulting `Aabb` would be empty, it is `empty_box` itself.

namespace vecgon {

/// A box that holds nothing, to start a series of `merged` from. `Aabb{}` holds the origin.
inline constexpr Aabb empty_box{
    {std::numeric_limits<float>::max(), std::numeric_limits<float>::max()},
    {std::numeric_limits<float>::lowest(), std::numeric_limits<float>::lowest()}};

/// Whether `min` exceeds `max` on an axis, or there is a NaN. A box of one point is not empty.
[[nodiscard]] bool is_empty(Aabb box) noexcept;

/// Halfway from `min` to `max`. NaN for an empty box, and not finite for an infinite one.
[[nodiscard]] Vec2 box_centre(Aabb box) noexcept;

/// The whole width and height. Zero for an empty box.
[[nodiscard]] Vec2 box_size(Aabb box) noexcept;

/// The box with this whole width and height. Empty if either is negative or NaN, or if `centre` is
/// not finite.
[[nodiscard]] Aabb box_from_centre(Vec2 centre, Vec2 size) noexcept;

/// The smallest box that holds the points. Exact. Empty if there are none, or one is not finite.
[[nodiscard]] Aabb box_around(std::span<const Vec2> points) noexcept;
[[nodiscard]] Aabb box_around(std::initializer_list<Vec2> points) noexcept;

/// The smallest box that holds both. Exact. An empty box adds nothing.
[[nodiscard]] Aabb merged(Aabb a, Aabb b) noexcept;

/// The part that two boxes share, if `intersects` is true. Exact. Boxes that touch share an edge or
/// a corner.
[[nodiscard]] std::optional<Aabb> box_intersection(Aabb a, Aabb b) noexcept;

/// Each side moved out by `margin`, or in if that is negative. Empty if `box` is, if its sides pass
/// each other, or if `margin` is NaN.
[[nodiscard]] Aabb inflated(Aabb box, float margin) noexcept;

/// Moved by `offset`. Empty if `box` is, or if `offset` is not finite.
[[nodiscard]] Aabb translated(Aabb box, Vec2 offset) noexcept;

/// The point of the box that is nearest to `point`, which is `point` itself if it is in the box.
/// Exact. NaN if the box is empty or the point has a NaN.
[[nodiscard]] Vec2 clamp_to_box(Vec2 point, Aabb box) noexcept;

/// Whether all of `inner` is in `outer`. Their sides may touch. False if either is empty.
[[nodiscard]] bool encloses(Aabb outer, Aabb inner) noexcept;

}  // namespace vecgon
