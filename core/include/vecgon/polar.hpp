#pragma once

#include <vecgon/angle.hpp>
#include <vecgon/vec2.hpp>

// Infinite or NaN input may give an infinite or NaN result.

namespace vecgon {

/// A distance from the origin and a direction.
struct Polar {
    float radius = 0;
    Angle angle{};

    friend constexpr bool operator==(Polar, Polar) noexcept = default;
};

/// `(r cos, r sin)`. Quarter turns are exact. A negative radius points the opposite way.
[[nodiscard]] Vec2 from_polar(Polar polar) noexcept;

/// The angle is in (-180, 180] degrees, and 0 for the zero vector. -0 and +0 give the same answer.
[[nodiscard]] Polar to_polar(Vec2 v) noexcept;

/// `(r cos, -r sin)`: the angle is a heading, with 0 right and 90 up on a y-down screen.
[[nodiscard]] Vec2 from_screen_polar(Polar polar) noexcept;

/// As `to_polar`, but the angle is a heading.
[[nodiscard]] Polar to_screen_polar(Vec2 v) noexcept;

}  // namespace vecgon
