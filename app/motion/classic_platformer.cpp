#include "motion/classic_platformer.hpp"

namespace vecgon::app {
namespace {

/// Semi-implicit Euler takes the whole step at the speed of its end, and so ends lower than the
/// parabola by gravity × dt² / 2.
void sink_as_euler_does(Shape& body, const Walker& walker, const PlatformerStep& s,
                        const PlatformerRates& rates) {
    const float rise = dot(walker.velocity, s.walk.up);
    if (walker.on_floor || rise == 0 || -rise == s.tuning.max_fall_speed) return;
    const float rising_gravity = s.input.jump ? rates.gravity : rates.release_gravity;
    const float gravity = rise > 0 ? rising_gravity : rates.fall_gravity;
    move_and_slide(body, s.walk.up * (-gravity * s.seconds * s.seconds / 2), s.world);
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
    const Vec2 from = body.position();
    Runner next = step_platformer(body, runner, s.input, s.world, s.walk, s.tuning, s.seconds);
    if (mistake == Mistake::none) return next;
    const PlatformerRates rates = platformer_rates(s.tuning).value_or(PlatformerRates{});
    Walker& walker = next.walker;
    if (mistake == Mistake::euler) sink_as_euler_does(body, walker, s, rates);
    if (!runner.walker.on_floor || !walker.on_floor || walker.floor_normal.x == 0) return next;
    if (mistake == Mistake::slide && walker.velocity == Vec2{}) {
        const Vec2 stood = body.position();
        fall_and_slide(body, walker, s, rates.fall_gravity);
        fault += distance(body.position(), stood);
    } else if (mistake == Mistake::bounce && walker.velocity.x * walker.floor_normal.x > 0) {
        body.set_position(from);
        fall_and_slide(body, walker, s, rates.fall_gravity);
        if (!walker.on_floor) ++fault;
    }
    return next;
}

}  // namespace vecgon::app
