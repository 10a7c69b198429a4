#include <vecgon/angle.hpp>

#include <cmath>
#include <numbers>

namespace vecgon {

// Dividing first keeps the simple fractions of a turn exact.
Angle Angle::from_radians(double radians) noexcept {
    return Angle(radians / std::numbers::pi * 180);
}

double Angle::radians() const noexcept { return degrees_ / 180 * std::numbers::pi; }

Angle wrapped(Angle angle) noexcept {
    const double degrees = std::remainder(angle.degrees(), 360.0);
    return Angle::from_degrees(degrees == -180 ? 180 : degrees + 0.0);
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
