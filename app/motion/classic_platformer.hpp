#pragma once

#include <cstdint>

#include <vecgon/platformer.hpp>

// Running and jumping as tutorials teach it. Each version makes one mistake, on purpose, and leaves
// the rest to the library.
namespace vecgon::app {

enum class Mistake : std::uint8_t { none, euler, slide, bounce };

struct PlatformerStep {
    PlatformerInput input;
    const World& world;
    Walk walk;
    Platformer tuning;
    float seconds = 0;
};

/// With no mistake, this is `step_platformer`. `fault` gains the distance slid, or one for a
/// bounce.
Runner step_with_mistake(Mistake, Shape& body, const Runner&, const PlatformerStep&, float& fault);

}  // namespace vecgon::app
