#pragma once

// How GoogleTest shows the library's values, and a matcher for nearby points.

#include <cmath>
#include <iomanip>
#include <limits>
#include <ostream>

#include <gmock/gmock.h>

#include <vecgon/aabb.hpp>
#include <vecgon/segment.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

inline void PrintTo(Vec2 v, std::ostream* out) {
    *out << std::setprecision(9) << '(' << v.x << ", " << v.y << ')';
}

inline void PrintTo(Angle angle, std::ostream* out) {
    *out << std::setprecision(17) << angle.degrees() << " degrees";
}

inline void PrintTo(Segment s, std::ostream* out) {
    *out << testing::PrintToString(s.a) << " to " << testing::PrintToString(s.b);
}

inline void PrintTo(Aabb box, std::ostream* out) { PrintTo(Segment{box.min, box.max}, out); }

namespace support {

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

}  // namespace support
}  // namespace vecgon
