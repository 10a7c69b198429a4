#pragma once

#include <optional>

#include <vecgon/angle.hpp>
#include <vecgon/vec2.hpp>

// Rates and speeds are per second. A step returns its mover unchanged unless its time, and its rate
// or speed, are finite and positive, and its vectors are finite. `damp` and `step_spring` only
// approach their target: they stop where a step rounds to nothing, so test them with a tolerance.

namespace vecgon {

/// Eases toward `target`: the gap shrinks by the factor e^(-rate * seconds). The path to a still
/// target is the same at any frame rate, and no frame is long enough to overshoot.
[[nodiscard]] Vec2 damp(Vec2 position, Vec2 target, float rate, float seconds) noexcept;

/// The state of a spring or an arriving mover, to keep between steps. Its velocity is in units a
/// second.
struct Body {
    Vec2 position{};
    Vec2 velocity{};
};

/// A critically damped spring whose angular frequency is `rate` radians a second. It is solved in
/// closed form, so the path to a still target is the same at any frame rate. From rest it never
/// overshoots.
[[nodiscard]] Body step_spring(Body body, Vec2 target, float rate, float seconds) noexcept;

/// The limits of `step_arrive`, in units a second, and in units a second squared.
struct Arrive {
    float max_speed = 0;
    float max_acceleration = 0;
};

/// Speeds up, cruises and brakes, and comes to rest on `target` itself, so that arrival can be
/// tested with `==`. Rounding apart, it passes the target only if it starts too fast to stop in
/// time. A step too short for floats to show becomes one float step. A body above `max_speed` slows
/// at `max_acceleration`. Both limits must be finite and positive.
[[nodiscard]] Body step_arrive(Body body, Vec2 target, Arrive limits, float seconds) noexcept;

/// The state of a homing missile. Keep all of it between steps.
struct Missile {
    Vec2 position{};
    /// Of any length going in, and of unit length once it has flown. Zero aims at the target.
    Vec2 direction{1, 0};
    /// Once this is set, a step changes nothing.
    bool hit = false;
    /// It is flying straight to make room, because the target was inside its turning circle.
    bool extending = false;
};

/// How a missile flies.
struct Homing {
    /// In units a second.
    float speed = 0;
    /// If this is not positive, the missile flies straight.
    Angle turn_per_second{};
    /// Counts as at least two float steps at the target.
    float hit_radius = 0;
};

/// Turns toward `target` by no more than the limit, then flies straight for `speed * seconds`. It
/// stops, with `hit` set, where that line first comes within the hit radius. It hits any still
/// target within the straight flight time plus two full turns.
[[nodiscard]] Missile step_homing(Missile missile, Vec2 target, Homing homing,
                                  float seconds) noexcept;

/// The radius of the tightest circle that a missile can fly. Zero if it does not move, and
/// otherwise infinite if it cannot turn.
[[nodiscard]] float turning_radius(Homing homing) noexcept;

/// How long from now, and where, a shot meets its target. Aim at `point`.
struct Intercept {
    float seconds = 0;
    Vec2 point{};
};

/// The earliest meeting of a straight shot at `speed` with a target that keeps its velocity. Empty
/// if there is none, if `speed` is negative, or if an input or the result is not finite.
[[nodiscard]] std::optional<Intercept> intercept(Vec2 from, float speed, Vec2 target,
                                                 Vec2 target_velocity) noexcept;

}  // namespace vecgon
