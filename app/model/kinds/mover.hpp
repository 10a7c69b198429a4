#pragma once

#include <string>

#include <vecgon/steering.hpp>

#include "model/kinds/kind.hpp"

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

struct Mover {
    static constexpr Kind kind{"mover", "Mover", "A body moved by one of the library's steppers"};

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

Fields fields(Mover&);
Handles handles(const Mover&);
void drag(Mover&, std::size_t handle, Vec2 to);
Rect extent(const Mover&);

Homing homing_of(const Mover&);

/// How far from its owner the handle of a heading sits.
inline constexpr float heading_arm = 60;
/// The heading from `from` to `to`, to a tenth of a degree.
Angle dragged_heading(Vec2 from, Vec2 to);

}  // namespace vecgon::app
