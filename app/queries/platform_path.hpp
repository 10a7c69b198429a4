#pragma once

#include <string>
#include <string_view>

#include <vecgon/transform.hpp>

namespace vecgon::app {

/// How a platform moves: there and back, easing at each end, while it turns about its origin.
struct PlatformPath {
    Vec2 travel{160, 0};
    Angle spin{};      ///< A second.
    float period = 4;  ///< Of the round trip, in seconds.
};

Transform platform_at(Transform start, const PlatformPath&, double seconds);

/// Defines a C++ function that gives the same floats.
extern const std::string_view platform_at_code;
/// A call of that function, at `time`.
std::string platform_at_call(const Transform& start, const PlatformPath&);

}  // namespace vecgon::app
