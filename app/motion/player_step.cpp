#include "motion/player_step.hpp"

#include <vecgon/motion.hpp>

namespace vecgon::app {
namespace {

/// Adding or removing a shape renumbers the rest, and another one must not carry the body off.
Runner runner_among(const Footing& before, const Walls& walls) {
    Runner runner = before.runner;
    const SceneCollider* floor = walls.owner_of(runner.walker.floor);
    if (before.floor && (floor == nullptr || floor->id() != before.floor->item->id))
        runner.walker = {.velocity = runner.walker.velocity};
    return runner;
}

bool has_fallen_out(const Shape& body, const PlayerSettings& player, const Walls& walls) {
    Rect level = walls.reach();
    level.add(widen(player.shape().bounds()));
    const Aabb box = body.bounds();
    return player.up == UpAxis::plus_y ? box.max.y < level.min.y : box.min.y > level.max.y;
}

Footing run_and_jump(Shape& body, const Footing& before, const PlayerSettings& player,
                     Mistake mistake, const Controls& controls, const Walls& walls, float seconds) {
    const Walk walk = walk_of(player);
    const PlatformerInput input{axial_dead_zone(controls.axes, player_dead_zone), controls.jump,
                                dot(controls.axes, walk.up) < -drop_tilt};
    const Vec2 from = body.position();
    Footing now{.take_off = before.take_off, .last_jump = before.last_jump, .fault = before.fault};
    now.runner = step_with_mistake(mistake, body, runner_among(before, walls),
                                   {input, walls.world(), walk, player.tuning, seconds}, now.fault);

    const Walker& walker = now.runner.walker;
    now.touches = touches_of(body, walker.contacts, walls, walk);
    now.floor = touch_of(body, {walker.floor, walker.floor_normal}, walls, walk);
    now.block = touch_against(now.touches, {input.run.x, 0});
    if (now.block && now.block->kind != SurfaceKind::ceiling)
        now.block->ledge = ledge_beyond(*now.block, body, walls.world(), walk);
    now.fell_out = has_fallen_out(body, player, walls);
    if (now.runner.jumped) {
        now.take_off = from;
        now.last_jump = 0;
    }
    if (now.take_off)
        now.last_jump = std::max(now.last_jump, dot(body.position() - *now.take_off, walk.up));
    if (walker.on_floor) now.take_off.reset();
    return now;
}

}  // namespace

Footing step_player(Shape& body, const Footing& before, const PlayerSettings& player,
                    Mistake mistake, const Controls& controls, const Walls& walls, float seconds) {
    if (player.jumps())
        return run_and_jump(body, before, player, mistake, controls, walls, seconds);
    const Vec2 axes = radial_dead_zone(controls.axes, player_dead_zone);
    return slide_among(body, step_with_input({}, axes, player.tuning.top_speed, seconds), walls);
}

TrialJump try_jump(const PlayerSettings& player, const Walls& walls) {
    // The arc is the same at any rate, so a slow jump takes no more steps than a quick one.
    constexpr float steps_to_peak = 24;
    constexpr int max_steps = 400;
    const float seconds = player.tuning.seconds_to_peak / steps_to_peak;
    Shape body = player.shape();
    TrialJump trial;
    const Vec2 forward = forward_of(player);
    Footing footing;
    footing.runner.walker.velocity =
        forward * player.tuning.top_speed +
        walk_of(player).up *
            platformer_rates(player.tuning).value_or(PlatformerRates{}).take_off_speed;
    for (int i = 0; i < max_steps && !footing.floor && !footing.fell_out; ++i) {
        footing = step_player(body, footing, player, Mistake::none, {forward, {}, false, true},
                              walls, seconds);
        trial.crushed = footing.runner.walker.crushed;
        if (trial.crushed) break;
        if (!trial.first_hit) trial.free_seconds += seconds;
        for (const Surface& touch : footing.touches) {
            if (!trial.first_hit && touch.kind != SurfaceKind::floor) trial.first_hit = touch;
        }
    }
    trial.end = body.position();
    trial.landing = footing.floor;
    // It lands partway through its last step.
    const float height = dot(trial.end - player.polygon.position(), walk_of(player).up);
    if (const auto landed = jump_seconds(player.tuning, height); landed && trial.landing)
        trial.free_seconds = std::min(trial.free_seconds, *landed);
    return trial;
}

}  // namespace vecgon::app
