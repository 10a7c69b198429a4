#pragma once

#include <vecgon/angle.hpp>
#include <vecgon/vec2.hpp>

// Speeds are in units a second. No step moves unless its speed and its time are both finite and
// positive, and its target or direction is finite.

namespace vecgon {

/// Where a step toward a target ends.
struct Step {
    Vec2 position{};
    /// The position is the target.
    bool arrived = false;
    /// The step is too small to change a float at this position, so repeating it never arrives.
    bool stalled = false;
};

/// Moves toward `target` at `speed` units a second, and never past it.
/// On arrival the position is `target` itself, so it can be compared with `==`.
[[nodiscard]] Step step_toward(Vec2 position, Vec2 target, float speed, float seconds) noexcept;

/// Moves along `direction`, whose length does not matter. A zero direction does not move.
[[nodiscard]] Vec2 step_along(Vec2 position, Vec2 direction, float speed, float seconds) noexcept;

/// Moves along a heading: 0 is right and 90 is up on a y-down screen.
[[nodiscard]] Vec2 step_heading(Vec2 position, Angle heading, float speed, float seconds) noexcept;

/// Moves by stick or key input. The length of `axes` is capped at 1, so a diagonal is no faster,
/// and a half-tilted stick gives half the speed.
[[nodiscard]] Vec2 step_with_input(Vec2 position, Vec2 axes, float speed, float seconds) noexcept;

/// Zero for a tilt up to `size`. Lengths from `size` to 1 are rescaled to run from 0 to 1, so slow
/// walking survives, and longer ones become 1. The direction is kept. A negative or NaN `size`
/// counts as 0. A `size` of 1 or more, or non-finite `axes`, gives zero.
[[nodiscard]] Vec2 radial_dead_zone(Vec2 axes, float size) noexcept;

/// The same rule for each axis on its own, which snaps a nearly straight tilt to the axis.
[[nodiscard]] Vec2 axial_dead_zone(Vec2 axes, float size) noexcept;

}  // namespace vecgon
