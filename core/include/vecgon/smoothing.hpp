#pragma once

#include <vecgon/angle.hpp>
#include <vecgon/motion.hpp>
#include <vecgon/steering.hpp>

// The steppers of `motion.hpp` and `steering.hpp`, for one number or one angle. The path to a still
// target is the same at any frame rate.
//
// Rates and speeds are per second. A step returns its state unchanged unless its time, and its rate
// or speed, are finite and positive, and its state and target are finite. `damp` and `step_spring`
// only approach their target, so test them with a tolerance.

namespace vecgon {

/// Moves toward `target` at `speed` units a second, and never past it. On arrival it gives `target`
/// itself, so it can be compared with `==`. For an angle there is `turn_toward`.
[[nodiscard]] float step_toward(float value, float target, float speed, float seconds) noexcept;

/// Eases toward `target`: the gap shrinks by the factor e^(-rate * seconds). It never overshoots.
[[nodiscard]] float damp(float value, float target, float rate, float seconds) noexcept;

/// The same, the short way round. A half turn goes the positive way. A step's result is wrapped.
[[nodiscard]] Angle damp(Angle angle, Angle target, float rate, float seconds) noexcept;

/// The state of a spring on one number, to keep between steps. Its velocity is in units a second.
struct ScalarBody {
    float value = 0;
    float velocity = 0;

    friend constexpr bool operator==(ScalarBody, ScalarBody) noexcept = default;
};

/// The state of a spring on an angle, to keep between steps. Its velocity is the turn in a second.
struct AngularBody {
    Angle angle{};
    Angle velocity{};

    friend constexpr bool operator==(AngularBody, AngularBody) noexcept = default;
};

/// A critically damped spring whose angular frequency is `rate` radians a second. From rest it
/// never overshoots.
[[nodiscard]] ScalarBody step_spring(ScalarBody body, float target, float rate,
                                     float seconds) noexcept;

/// The same, pulling the short way round, as `damp` does. A step's angle is wrapped. Each step
/// chooses its way anew, so a spin past the far side from `target` does depend on the frame rate.
[[nodiscard]] AngularBody step_spring(AngularBody body, Angle target, float rate,
                                      float seconds) noexcept;

}  // namespace vecgon
