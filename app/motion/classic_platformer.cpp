#include "motion/classic_platformer.hpp"

#include <cmath>

#include <vecgon/motion.hpp>

namespace vecgon::app {
namespace {

Runner step_rightly(Shape& body, const Runner& runner, const PlatformerStep& s) {
    return step_platformer(body, runner, s.input, s.world, s.walk, s.tuning, s.seconds);
}

/// Semi-implicit Euler: the whole step is taken at the speed of its end.
Runner add_gravity_then_move(Shape& body, Runner runner, const PlatformerStep& s,
                             const PlatformerRates& rates) {
    Walker& walker = runner.walker;
    const Vec2 run{s.input.run.x * s.tuning.top_speed, 0};
    const Vec2 level =
        std::isfinite(rates.acceleration)
            ? step_toward({walker.velocity.x, 0}, run, rates.acceleration, s.seconds).position
            : run;
    runner.jumped = s.input.jump && !runner.jump_was_held && walker.on_floor;
    runner.jump_was_held = s.input.jump;
    float rise = runner.jumped ? rates.take_off_speed : dot(walker.velocity, s.walk.up);
    const float rising_gravity = s.input.jump ? rates.gravity : rates.release_gravity;
    rise -= (rise > 0 ? rising_gravity : rates.fall_gravity) * s.seconds;
    walker.velocity = level + s.walk.up * rise;
    walker.drop_through = s.input.drop;
    walker = step_walk(body, walker, s.world, s.walk, s.seconds);
    return runner;
}

/// A step from the floor in which nothing holds the body to it: a level move, and gravity.
void fall_and_slide(Shape& body, Walker& walker, const PlatformerStep& s, float gravity) {
    const Vec2 velocity = walker.velocity - s.walk.up * (gravity * s.seconds);
    const WorldSlide slide = move_and_slide(body, velocity * s.seconds, s.world);
    if (slide.contacts.empty()) walker = {.velocity = velocity};
}

}  // namespace

Runner step_with_mistake(Mistake mistake, Shape& body, const Runner& runner,
                         const PlatformerStep& s, float& fault) {
    const std::optional<PlatformerRates> rates = platformer_rates(s.tuning);
    if (mistake == Mistake::none || !rates) return step_rightly(body, runner, s);
    if (mistake == Mistake::euler) return add_gravity_then_move(body, runner, s, *rates);

    const Vec2 from = body.position();
    Runner next = step_rightly(body, runner, s);
    Walker& walker = next.walker;
    if (!runner.walker.on_floor || !walker.on_floor || walker.floor_normal.x == 0) return next;
    if (mistake == Mistake::slide && walker.velocity == Vec2{}) {
        const Vec2 stood = body.position();
        fall_and_slide(body, walker, s, rates->fall_gravity);
        fault += distance(body.position(), stood);
    } else if (mistake == Mistake::bounce && walker.velocity.x * walker.floor_normal.x > 0) {
        body.set_position(from);
        fall_and_slide(body, walker, s, rates->fall_gravity);
        if (!walker.on_floor) ++fault;
    }
    return next;
}

}  // namespace vecgon::app
