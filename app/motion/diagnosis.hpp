#pragma once

#include <optional>

#include "motion/simulation.hpp"
#include "queries/report.hpp"

namespace vecgon::app {

struct TurningCircle {
    Vec2 centre;
    float radius = 0;
};

/// The tightest circle that a homing run can fly toward its target; empty for any other run.
std::optional<TurningCircle> turning_circle(const Run&, const Sample&);

/// How a run turns out, as far as it has been worked out, such as "arrived after 1.2 s".
Verdict diagnose(const Run&, double now);

/// A verdict on each version of a mover, with its position and speed.
Section judge_runs(const ItemHeader&, const Playhead&);
/// The same, and the formula of its stepper's next step.
Section describe_runs(const ItemHeader&, const Playhead&);

}  // namespace vecgon::app
