#include <vecgon/angle.hpp>

#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace vecgon {

namespace {

/// What is left of a finite angle after its whole turns, with its sign. Nothing is rounded.
double part_turn(double degrees) noexcept {
    // A number this large is a multiple of 2^15, and 2^15 leaves the same remainder as 2^3.
    while (std::abs(degrees) >= 0x1p68) degrees *= 0x1p-12;
    // At most 45 exact subtractions then bring it within the range of an integer.
    constexpr double many_turns = 360 * 0x1p54;
    while (std::abs(degrees) >= many_turns) degrees -= degrees < 0 ? -many_turns : many_turns;
    const auto whole = static_cast<std::int64_t>(degrees);
    return static_cast<double>(whole % 360) + (degrees - static_cast<double>(whole));
}

}  // namespace

// Dividing first keeps the simple fractions of a turn exact.
Angle Angle::from_radians(double radians) noexcept {
    return Angle(radians / std::numbers::pi * 180);
}

double Angle::radians() const noexcept { return degrees_ / 180 * std::numbers::pi; }

Angle wrapped(Angle angle) noexcept {
    if (!std::isfinite(angle.degrees())) {
        return Angle::from_degrees(std::numeric_limits<double>::quiet_NaN());
    }
    const double degrees = part_turn(angle.degrees());
    if (degrees > 180) return Angle::from_degrees(degrees - 360);
    return Angle::from_degrees(degrees <= -180 ? degrees + 360 : degrees + 0.0);
}

Angle turn_toward(Angle from, Angle to, Angle max_turn) noexcept {
    const Angle start = wrapped(from);
    const Angle goal = wrapped(to);
    const double turn = wrapped(goal - start).degrees();
    if (!(max_turn > Angle()) || std::isnan(turn)) return start;
    if (std::abs(turn) <= max_turn.degrees()) return goal;
    return wrapped(turn > 0 ? start + max_turn : start - max_turn);
}

}  // namespace vecgon
