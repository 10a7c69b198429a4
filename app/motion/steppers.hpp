#pragma once

#include <span>
#include <string>

#include "motion/mover_settings.hpp"

namespace vecgon::app {

struct MoverState {
    Body body;
    Missile missile;  ///< For the steppers that fly. Its position is copied from `body` each step.
    bool arrived = false;
    bool stalled = false;
};

struct StepInput {
    Vec2 target, target_velocity, axes;
    float seconds = 0;
};

/// One way to move: the library's version, the classic mistake, and how both are explained.
struct Stepper {
    using Advance = void (*)(MoverState&, const MoverSettings&, const StepInput&);

    Option name;
    std::string_view settings;  ///< The keys of the mover's fields that it reads.
    Advance step;
    /// The body of a C++ `update` that does what `step` does, to `mover`, a `state_type`.
    std::string_view code;
    std::string_view state_type;
    /// The formula, with this step's numbers in it.
    std::string (*formula)(const MoverState&, const MoverSettings&, const StepInput&);

    Advance faulty_step;
    std::string_view fault_name;
    std::string_view fault_switch;
    std::string_view fault_help;
};

std::span<const Stepper> steppers();
const Stepper& stepper_of(const MoverSettings&);
bool uses(const Stepper&, std::string_view key);

MoverState initial_state(const MoverSettings&);

}  // namespace vecgon::app
