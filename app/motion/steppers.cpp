#include "motion/steppers.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>
#include <vecgon/motion.hpp>
#include <vecgon/polar.hpp>

#include "base/numbers.hpp"
#include "motion/classic_mistakes.hpp"

namespace vecgon::app {
namespace {

using State = MoverState;
using In = StepInput;

constexpr std::string_view per_frame_name = "speed per frame";
constexpr std::string_view per_frame_switch = "Show the per-frame version";
constexpr std::string_view per_frame_help =
    "A classic mistake: it ignores the frame's length. Compare frame rates to see it go wrong";

std::string stride_line(const MoverSettings& m, const In& in) {
    return fmt::format("step = speed × dt\n  = {} × {} = {}", brief(m.speed), brief(in.seconds),
                       brief(m.speed * in.seconds));
}

std::string gap_line(const State& s, const In& in) {
    return "gap = |target − position| = " + brief(distance(s.body.position, in.target));
}

constexpr Stepper seek_stepper{
    {"seek", "Seek: step_toward"},
    "target speed",
    [](State& s, const MoverSettings& m, const In& in) {
        const Step step = step_toward(s.body.position, in.target, m.speed, in.seconds);
        s = {{step.position, {}}, s.missile, step.arrived, step.stalled};
    },
    "mover.position = step_toward(mover.position, target, speed, seconds).position;",
    "Body",
    [](const State& s, const MoverSettings& m, const In& in) {
        const bool lands = distance(s.body.position, in.target) <= m.speed * in.seconds;
        return fmt::format(
            "{}\n{}\n{}", stride_line(m, in), gap_line(s, in),
            lands ? "gap ≤ step, so position = target" : "gap > step, so move one step toward it");
    },
    classic::seek_by_fixed_step,
    "fixed step",
    "Show the trembling version",
    "A classic mistake: a fixed step passes the target, and comes back, for ever",
};

constexpr Stepper damp_stepper{
    {"damp", "Smooth: damp"},
    "target rate",
    [](State& s, const MoverSettings& m, const In& in) {
        s.body.position = damp(s.body.position, in.target, m.rate, in.seconds);
    },
    "mover.position = damp(mover.position, target, rate, seconds);",
    "Body",
    [](const State& s, const MoverSettings& m, const In& in) {
        const double gap = distance(s.body.position, in.target);
        return fmt::format("next gap = gap × e^(−rate × dt)\n  = {} × e^(−{} × {})\n  = {}",
                           brief(gap), brief(m.rate), brief(in.seconds),
                           brief(gap * std::exp(-m.rate * in.seconds)));
    },
    classic::smooth_by_rate_times_dt,
    "rate × dt",
    "Show the rate × dt version",
    "A classic mistake: it depends on the frame rate, and a long frame overshoots",
};

constexpr Stepper spring_stepper{
    {"spring", "Spring: step_spring"},
    "target rate",
    [](State& s, const MoverSettings& m, const In& in) {
        s.body = step_spring(s.body, in.target, m.rate, in.seconds);
    },
    "mover = step_spring(mover, target, rate, seconds);",
    "Body",
    [](const State& s, const MoverSettings& m, const In& in) {
        return fmt::format(
            "next x = (x + (v + rate x) dt) e^(−rate dt)\nx = position − target = {}\nv = {}\nrate "
            "= {}, dt = {}",
            brief(s.body.position - in.target), brief(s.body.velocity), brief(m.rate),
            brief(in.seconds));
    },
    classic::move_per_frame,
    per_frame_name,
    per_frame_switch,
    per_frame_help,
};

constexpr Stepper arrive_stepper{
    {"arrive", "Arrive: step_arrive"},
    "target speed acceleration",
    [](State& s, const MoverSettings& m, const In& in) {
        s.body = step_arrive(s.body, in.target, {m.speed, m.acceleration}, in.seconds);
        s.arrived = s.body.position == in.target && s.body.velocity == Vec2{};
    },
    "mover = step_arrive(mover, target, {speed, acceleration}, seconds);",
    "Body",
    [](const State& s, const MoverSettings& m, const In& in) {
        const double now = length(s.body.velocity);
        return fmt::format(
            "braking distance = v² / (2 × acceleration)\n  = {}² / (2 × {}) = {}\n{}", brief(now),
            brief(m.acceleration), brief(now == 0 ? 0 : now * now / (2 * m.acceleration)),
            gap_line(s, in));
    },
    classic::move_per_frame,
    per_frame_name,
    per_frame_switch,
    per_frame_help,
};

constexpr Stepper homing_stepper{
    {"homing", "Homing: step_homing"},
    "target speed turn hit_radius heading",
    [](State& s, const MoverSettings& m, const In& in) {
        s.missile.position = s.body.position;
        s.missile = step_homing(s.missile, in.target, homing_of(m), in.seconds);
        s.body.position = s.missile.position;
    },
    "mover = step_homing(mover, target, {speed, turn, hit_radius}, seconds);",
    "Missile",
    [](const State& s, const MoverSettings& m, const In& in) {
        return fmt::format("turning radius = speed / turn rate\n  = {} / {} rad/s = {}\n{}",
                           brief(m.speed), brief(m.turn.radians()),
                           brief(turning_radius(homing_of(m))), gap_line(s, in));
    },
    classic::always_turn_at_target,
    "always turning",
    "Show the orbiting version",
    "A classic mistake: always turning at the target orbits one inside the turning circle",
};

constexpr Stepper intercept_stepper{
    {"intercept", "Lead the target: intercept"},
    "target speed",
    [](State& s, const MoverSettings& m, const In& in) {
        const auto meeting = intercept(s.body.position, m.speed, in.target, in.target_velocity);
        const Step step =
            step_toward(s.body.position, meeting ? meeting->point : in.target, m.speed, in.seconds);
        s.body.position = step.position;
        s.missile.hit = step.arrived;
    },
    "if (mover.hit) return;\n"
    "const auto meeting = intercept(mover.position, speed, target, target_velocity);\n"
    "const Step step = step_toward(mover.position, meeting ? meeting->point : target, speed, "
    "seconds);\n"
    "mover.position = step.position;\n"
    "mover.hit = step.arrived;",
    "Missile",
    [](const State& s, const MoverSettings& m, const In& in) {
        if (s.missile.hit) return std::string("It has met the target, and stays there.");
        const auto meeting = intercept(s.body.position, m.speed, in.target, in.target_velocity);
        return fmt::format(
            "|gap + velocity × t| = speed × t\n|{} + {} t| = {} t\n{}",
            brief(in.target - s.body.position), brief(in.target_velocity), brief(m.speed),
            meeting ? fmt::format("t = {} s, at {}", brief(meeting->seconds), brief(meeting->point))
                    : "no such t just now, so it chases");
    },
    classic::aim_where_target_is,
    "no lead",
    "Show the version with no lead",
    "Aiming where the target is now takes a longer, curved way",
};

constexpr Stepper heading_stepper{
    {"heading", "Straight: step_heading"},
    "speed heading",
    [](State& s, const MoverSettings& m, const In& in) {
        s.body.position = step_heading(s.body.position, m.heading, m.speed, in.seconds);
    },
    "mover.position = step_heading(mover.position, heading, speed, seconds);",
    "Body",
    [](const State&, const MoverSettings& m, const In& in) {
        return fmt::format("{0}\nmove = step × (cos {1}°, −sin {1}°)\n  = {2}", stride_line(m, in),
                           brief(m.heading.degrees()),
                           brief(step_heading({}, m.heading, m.speed, in.seconds)));
    },
    classic::move_per_frame,
    per_frame_name,
    per_frame_switch,
    per_frame_help,
};

constexpr Stepper direction_stepper{
    {"direction", "Straight: step_along"},
    "speed direction",
    [](State& s, const MoverSettings& m, const In& in) {
        s.body.position = step_along(s.body.position, m.direction, m.speed, in.seconds);
    },
    "mover.position = step_along(mover.position, direction, speed, seconds);",
    "Body",
    [](const State&, const MoverSettings& m, const In& in) {
        return fmt::format("{}\nunit = {} / {}\n  = {}\nmove = step × unit = {}",
                           stride_line(m, in), brief(m.direction), brief(length(m.direction)),
                           brief(normalized(m.direction)),
                           brief(step_along({}, m.direction, m.speed, in.seconds)));
    },
    classic::move_per_frame,
    per_frame_name,
    per_frame_switch,
    per_frame_help,
};

constexpr Stepper input_stepper{
    {"input", "Keys: step_with_input"},
    "speed dead_zone",
    [](State& s, const MoverSettings& m, const In& in) {
        s.body.position = step_with_input(s.body.position, radial_dead_zone(in.axes, m.dead_zone),
                                          m.speed, in.seconds);
    },
    "mover.position = step_with_input(mover.position, radial_dead_zone(axes, dead_zone), speed, "
    "seconds);",
    "Body",
    [](const State&, const MoverSettings& m, const In& in) {
        const Vec2 axes = radial_dead_zone(in.axes, m.dead_zone);
        return fmt::format("{}\naxes {} capped at 1: {}\nmove = step × axes = {}",
                           stride_line(m, in), brief(in.axes), brief(clamp_length(axes, 1)),
                           brief(step_with_input({}, axes, m.speed, in.seconds)));
    },
    classic::add_both_axes,
    "both axes added",
    "Show the fast-diagonal version",
    "A classic mistake: adding both axes makes diagonals 1.41 times as fast",
};

constexpr std::array all_steppers{seek_stepper,    damp_stepper,      spring_stepper,
                                  arrive_stepper,  homing_stepper,    intercept_stepper,
                                  heading_stepper, direction_stepper, input_stepper};

}  // namespace

std::span<const Stepper> steppers() { return all_steppers; }
const Stepper& stepper_of(const MoverSettings& mover) {
    return all_steppers[static_cast<std::size_t>(mover.stepper)];
}

bool uses(const Stepper& stepper, std::string_view key) {
    for (std::string_view rest = stepper.settings; !rest.empty();) {
        const std::size_t end = std::min(rest.find(' '), rest.size());
        if (rest.substr(0, end) == key) return true;
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return false;
}

MoverState initial_state(const MoverSettings& mover) {
    MoverState state;
    state.body.position = state.missile.position = mover.position;
    state.missile.direction = from_screen_polar({1, mover.heading});
    return state;
}

}  // namespace vecgon::app
