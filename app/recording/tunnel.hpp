#pragma once

#include "recording/stride.hpp"

namespace vecgon::app {

struct Tunnel {
    float t = 0;  ///< The share of the step at which they first meet.
    Vec2 point{};
    std::size_t tests = 0;  ///< How many queries it took, found or not.
    bool found = false;
};

/// Whether two shapes that overlap at neither end of their strides do on the way, or cross if
/// neither has area. A graze that rounding alone could explain does not count.
Tunnel find_tunnel(const Stride& a, const Stride& b);

}  // namespace vecgon::app
