#pragma once

#include <optional>

#include "model/motion/run.hpp"
#include "model/report/report.hpp"

namespace vecgon::app {

struct TurningCircle {
    Vec2 centre;
    float radius = 0;
};

/// The tightest circle that a homing run can fly toward its target; empty for any other run.
std::optional<TurningCircle> turning_circle(const Run&, const Sample&);

/// How a run turns out, as far as it has been worked out, such as "arrived after 1.2 s".
Verdict diagnose(const Run&, double now);

}  // namespace vecgon::app
