#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

auto walked_in(World world, Shape body, Walk walk, Vec2 run, Vec2 shift, Share turn) {
    body.translate(walk.up * 3);
    std::vector<std::tuple<Walker, Vec2, std::optional<Vec2>>> steps;
    Walker walker;
    for (int i = 0; i < 12; ++i) {
        if (const Shape* floor = world.shape(walker.floor); floor != nullptr && i % 2 == 0) {
            Transform pose = floor->transform();
            pose.translation += shift / 16;
            pose.rotation += Angle::from_degrees(turn);
            world.set_transform(walker.floor, pose);
        }
        walker.velocity = run * (i < 3 ? 0 : 0.25F) - walk.up * 2;
        walker.drop_through = i == 9;
        walker = step_walk(body, walker, world, walk, 0.5F);
        const WorldContact contact = walker.contacts.empty() ? WorldContact{} : walker.contacts[0];
        steps.emplace_back(walker, body.position(), contact_point(body, contact, world));
    }
    return steps;
}

auto played_in(const World& world, Shape body, Walk walk, Platformer platformer, Vec2 run) {
    body.translate(walk.up * 2);
    std::vector<std::tuple<Runner, Vec2>> steps;
    Runner runner;
    for (int i = 0; i < 16; ++i) {
        runner = step_platformer(body, runner, {run, i % 4 == 3}, world, walk, platformer, 0.125F);
        steps.emplace_back(runner, body.position());
    }
    return steps;
}

auto jump_of(Platformer platformer, Seconds seconds, Size drop) {
    return std::tuple{platformer_rates(platformer), jump_height_after(platformer, seconds),
                      jump_seconds(platformer, -drop)};
}

auto followed(CameraRig rig, Point first, Point second, Point third, Seconds seconds) {
    FollowCamera camera;
    for (const Vec2 target : {first, second, third})
        camera = step_camera(camera, target, rig, seconds);
    return camera;
}

}  // namespace

std::vector<Probe> walk_probes() {
    return {
        {"step_walk", walked_in, 200},       {"surface_kind", surface_kind},
        {"step_platformer", played_in, 150}, {"platformer_rates", jump_of},
        {"step_camera", followed},
    };
}

}  // namespace vecgon::same_bits
