#pragma once

// How GoogleTest shows the library's values, and a matcher for nearby points. Every file of a test
// program that compares those values includes this, so that all have one definition of each
// printer.

#include <cmath>
#include <limits>

#include <gmock/gmock.h>

#include <vecgon/angle.hpp>
#include <vecgon/print.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon::support {

inline constexpr float infinite = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

constexpr Angle degrees(double value) { return Angle::from_degrees(value); }

/// Matches a `Vec2` whose coordinates are each within `tolerance`.
inline auto is_near(double x, double y, double tolerance) {
    const auto close_to = [&](double value) {
        return testing::FloatNear(static_cast<float>(value), static_cast<float>(tolerance));
    };
    return testing::AllOf(testing::Field("x", &Vec2::x, close_to(x)),
                          testing::Field("y", &Vec2::y, close_to(y)));
}

}  // namespace vecgon::support
