#pragma once

#include <cstdint>
#include <string>

#include <vecgon/steering.hpp>

#include "base/field.hpp"

namespace vecgon::app {

/// One for each entry of `steppers()`, in its order.
enum class StepperId : std::uint8_t {
    seek,
    damp,
    spring,
    arrive,
    homing,
    intercept,
    heading,
    direction,
    input
};

/// A body that one of the steppers moves.
struct MoverSettings {
    Vec2 position;
    StepperId stepper = StepperId::seek;
    std::string target;  ///< The name of a target, a disc or another mover.
    float speed = 200;
    float rate = 4;
    float acceleration = 400;
    Angle turn = Angle::from_degrees(120);
    float hit_radius = 5;
    Angle heading;
    Vec2 direction{80, 0};
    float dead_zone = 0.15F;
    bool solid = false;
    float size = 14;
    bool show_faulty = false;
    bool compare_rates = false;
};

Fields fields(MoverSettings&);
Homing homing_of(const MoverSettings&);

}  // namespace vecgon::app
