#pragma once

#include <limits>
#include <optional>

#include <vecgon/shape.hpp>
#include <vecgon/vec2.hpp>
#include <vecgon/walk.hpp>
#include <vecgon/world.hpp>

// Running and jumping, in a designer's terms, on top of `step_walk`. Each step is solved in closed
// form, so the same keys at the same times give the same arc at any frame rate.

namespace vecgon {

namespace detail {

/// What one step of a platformer leaves for the next. Nothing here is part of the API.
struct RunMemory {
    /// The seconds for which it may still jump without a floor, and a press may still count.
    float coyote_left = 0, buffer_left = 0;
    /// Its upward speed, while that is from a jump of its own.
    float rise = 0;
    /// The speed across `up` that it has from the floor that it left.
    float drift = 0;
    Vec2 up{};
    bool is_cut_short = false;

    friend constexpr bool operator==(const RunMemory&, const RunMemory&) noexcept = default;
};

}  // namespace detail

/// How a character runs and jumps, in world units and seconds. `jump_height`, `seconds_to_peak` and
/// `fall_multiplier` must be finite and positive, since gravity follows from them. Any other value
/// that is negative or NaN counts as zero.
struct Platformer {
    float top_speed = 0;
    /// From rest. Stopping and turning have the same acceleration, in the air too. Zero is at once.
    float seconds_to_top_speed = 0;
    /// With the key held to the peak.
    float jump_height = 0;
    float seconds_to_peak = 0;
    /// How many times stronger gravity is on the way down.
    float fall_multiplier = 1;
    /// The least height of a jump. Each moment for which the key is held adds to that, up to
    /// `jump_height`. Zero, or more than that, makes every jump a full one.
    float short_hop_height = 0;
    /// It can still jump for this long after running off a ledge.
    float coyote_seconds = 0;
    /// A press this long before landing still jumps.
    float buffer_seconds = 0;
    /// Zero is no limit.
    float max_fall_speed = 0;
    /// On leaving a moving floor it keeps that speed across `up`, and a jump adds any upward speed.
    bool keeps_floor_speed = true;

    friend constexpr bool operator==(const Platformer&, const Platformer&) noexcept = default;
};

/// What is held down during a step.
struct PlatformerInput {
    /// The stick or the arrow keys, along the world's axes. Only its part across `up` counts, and a
    /// length of 1 or more is top speed.
    Vec2 run{};
    /// A jump starts when this becomes true, so holding it jumps once.
    bool jump = false;
    /// Falls through one-way shapes.
    bool drop = false;

    friend constexpr bool operator==(PlatformerInput, PlatformerInput) noexcept = default;
};

/// The state of a running, jumping body. Keep all of it between steps, as you would a `Walker`. For
/// a spring or a knockback, set `walker.velocity`. Its part across `up` wears off at the usual
/// acceleration, so it needs a `seconds_to_top_speed`.
struct Runner {
    Walker walker{};
    /// A jump began in the last step.
    bool jumped = false;
    /// Set it to ignore a key that is down already, as after a menu.
    bool jump_was_held = false;
    detail::RunMemory memory{};

    friend bool operator==(const Runner&, const Runner&) noexcept = default;
};

/// Applies the input and gravity, and moves `body` as `step_walk` does. Nothing changes if the body
/// is empty, the `Platformer` is not usable, `walk.up` has no direction, or `seconds` is not finite
/// and positive.
[[nodiscard]] Runner step_platformer(Shape& body, Runner runner, PlatformerInput input,
                                     const World& world, const Walk& walk,
                                     const Platformer& platformer, float seconds);

/// What a `Platformer` comes to, in units a second and units a second squared.
struct PlatformerRates {
    /// `top_speed / seconds_to_top_speed`, or infinity for at once.
    float acceleration = std::numeric_limits<float>::infinity();
    /// `2 jump_height / seconds_to_peak`
    float take_off_speed = 0;
    /// `2 jump_height / seconds_to_peak²`
    float gravity = 0;
    /// `gravity × fall_multiplier`
    float fall_gravity = 0;
    /// `gravity × jump_height / short_hop_height`, while it rises with the key let go.
    float release_gravity = 0;

    friend constexpr bool operator==(PlatformerRates, PlatformerRates) noexcept = default;
};

/// Empty if the `Platformer` is not usable, or a rate of its jump does not fit a float.
[[nodiscard]] std::optional<PlatformerRates> platformer_rates(
    const Platformer& platformer) noexcept;

/// How far above its start a full jump is, so long after it. Zero for a negative or non-finite
/// time, or a `Platformer` that is not usable.
[[nodiscard]] float jump_height_after(const Platformer& platformer, float seconds) noexcept;

/// How long a full jump takes to come down to `height` above its start, which may be negative.
/// Times `top_speed`, that is its reach. Empty if it never gets that high, or is not usable.
[[nodiscard]] std::optional<float> jump_seconds(const Platformer& platformer,
                                                float height = 0) noexcept;

}  // namespace vecgon
