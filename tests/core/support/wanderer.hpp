#pragma once

// A character that presses random keys, with each of its steps checked by the library's plain
// queries, which share no code with walking.

#include <string>

#include <vecgon/platformer.hpp>

#include "core/support/random.hpp"

namespace vecgon::support {

struct Wandered {
    int steps = 0, on_floor = 0;
    /// The first step that ended in an overlap, passed through a solid, left a floor that was still
    /// there, or was slowed by nothing. Empty if there was none.
    std::string fault;
};

/// Drops the convex `body` at a random free place in `area`, with random settings to suit its size,
/// and plays until it leaves the area or has taken `steps`.
Wandered wander(const World& world, Aabb area, Shape body, Vec2 up, Random& random, int steps);

}  // namespace vecgon::support
