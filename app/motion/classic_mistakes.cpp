#include "motion/classic_mistakes.hpp"

#include <vecgon/motion.hpp>
#include <vecgon/polar.hpp>
#include <vecgon/segment.hpp>

namespace vecgon::app::classic {

void seek_by_fixed_step(MoverState& s, const MoverSettings& m, const StepInput& in) {
    s.body.position += normalized(in.target - s.body.position) * (m.speed * in.seconds);
    s.arrived = s.body.position == in.target;
}

void smooth_by_rate_times_dt(MoverState& s, const MoverSettings& m, const StepInput& in) {
    s.body.position += (in.target - s.body.position) * (m.rate * in.seconds);
}

void always_turn_at_target(MoverState& s, const MoverSettings& m, const StepInput& in) {
    const Vec2 from = s.body.position;
    const Angle course = turn_toward(to_polar(s.missile.direction).angle,
                                     to_polar(in.target - from).angle, m.turn * in.seconds);
    s.missile.direction = from_polar({1, course});
    s.body.position = step_along(from, s.missile.direction, m.speed, in.seconds);
    const Vec2 closest = nearest_point({from, s.body.position}, in.target);
    s.missile.hit = distance(closest, in.target) <= m.hit_radius;
    if (s.missile.hit) s.body.position = closest;
}

void aim_where_target_is(MoverState& s, const MoverSettings& m, const StepInput& in) {
    const Step step = step_toward(s.body.position, in.target, m.speed, in.seconds);
    s.body.position = step.position;
    s.missile.hit = step.arrived;
}

void add_both_axes(MoverState& s, const MoverSettings& m, const StepInput& in) {
    s.body.position += in.axes * (m.speed * in.seconds);
}

void move_per_frame(MoverState& s, const MoverSettings& m, const StepInput& in) {
    stepper_of(m).step(s, m, {in.target, in.target_velocity, in.axes, 1.F / 60});
}

}  // namespace vecgon::app::classic
