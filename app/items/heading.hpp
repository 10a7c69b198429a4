#pragma once

#include <vecgon/angle.hpp>
#include <vecgon/polar.hpp>

#include "base/numbers.hpp"
#include "base/point.hpp"

// The handle that sets a heading.
namespace vecgon::app {

/// How far from its owner the handle of a heading sits.
inline constexpr float heading_arm = 60;
/// The heading from `from` to `to`, to a tenth of a degree.
inline Angle dragged_heading(Vec2 from, Vec2 to) {
    const Angle heading = to_screen_polar(narrow(widen(to) - widen(from))).angle;
    return Angle::from_degrees(tidy(heading.degrees(), 0.1));
}

}  // namespace vecgon::app
