#include <vecgon/camera.hpp>

#include <cmath>

#include <gtest/gtest.h>

#include <vecgon/bounds.hpp>

#include "core/support/printing.hpp"
#include "core/support/random.hpp"

namespace vecgon::camera_test {

using namespace support;

/// After a target has left the origin at `velocity` for that long.
FollowCamera chased(const CameraRig& rig, Vec2 velocity, int seconds, int hertz) {
    const float step = 1 / static_cast<float>(hertz);
    FollowCamera camera = step_camera({}, {}, rig, step);
    for (int i = 1; i <= seconds * hertz; ++i) {
        camera = step_camera(camera, velocity * (static_cast<float>(i) * step), rig, step);
    }
    return camera;
}

TEST(FollowingCamera, StartsOnItsTarget) {
    const CameraRig rig{.dead_zone = {40, 40}, .look_ahead_seconds = {1, 1}, .lag_seconds = 1};
    EXPECT_EQ(step_camera({}, {700, -3}, rig, 0).centre, (Vec2{700, -3}));
}

TEST(FollowingCamera, IsStillUntilTheTargetLeavesTheDeadZone) {
    CameraRig rig{.dead_zone = {40, 20}, .look_ahead_seconds = {1, 1}};
    EXPECT_EQ(chased(rig, {19, -9}, 1, 60).centre, Vec2{});
    rig.look_ahead_seconds = {};
    EXPECT_THAT(chased(rig, {50, -50}, 1, 60).centre, is_near(30, -40, 1e-4));
}

TEST(FollowingCamera, LeadsAndTrailsASteadyTargetAlikeAtAnyFrameRate) {
    for (const int hertz : {5, 30, 60, 144}) {
        const CameraRig lagging{.lag_seconds = 0.5F};
        const double behind = 100 * 0.5 * (1 - std::exp(-2.0));
        EXPECT_THAT(chased(lagging, {100, 0}, 1, hertz).centre, is_near(100 - behind, 0, 0.01));
        const CameraRig both{.look_ahead_seconds = {0.5F, 0}, .lag_seconds = 0.2F};
        EXPECT_THAT(chased(both, {100, 10}, 8, hertz).centre, is_near(830, 78, 0.02));
    }
}

TEST(FollowingCamera, KeepsTheTargetInViewAndTheViewInBounds) {
    Random random(1);
    const Aabb level{{-500, -100}, {500, 100}};
    const CameraRig rig{{320, 180}, {60, 40}, {2, 2}, 3, level};
    FollowCamera camera;
    Vec2 target;
    for (int i = 0; i < 5000; ++i) {
        target = clamp_to_box(target + random.point(90), level);
        camera = step_camera(camera, target, rig, random.single(0.001, 0.1));
        const Aabb view = box_from_centre(camera.centre, rig.view_size);
        ASSERT_TRUE(encloses(level, view)) << i;
        ASSERT_TRUE(contains(inflated(view, 1e-4F), target)) << i;
        ASSERT_TRUE(
            contains(inflated(box_from_centre(camera.focus, rig.dead_zone), 1e-4F), target));
    }
}

TEST(FollowingCamera, CentresALevelThatIsSmallerThanTheView) {
    const CameraRig rig{.view_size = {320, 180}, .bounds = Aabb{{0, 0}, {infinite, 100}}};
    EXPECT_EQ(step_camera({}, {900, 7}, rig, 1).centre, (Vec2{900, 50}));
    EXPECT_EQ(step_camera({}, {-900, 7}, rig, 1).centre, (Vec2{160, 50}));
}

TEST(FollowingCamera, ChangesNothingForBadInput) {
    const FollowCamera camera{{1, 2}, {3, 4}, {5, 6}, true};
    for (const float bad : {0.0F, -1.0F, infinite, not_a_number}) {
        EXPECT_EQ(step_camera(camera, {9, 9}, {}, bad), camera);
        EXPECT_EQ(step_camera(camera, {9, 9}, {{bad, bad}, {bad, bad}, {bad, bad}, bad}, 1).centre,
                  (Vec2{9, 9}));
    }
    EXPECT_EQ(step_camera(camera, {infinite, 0}, {}, 1), camera);
}

}  // namespace vecgon::camera_test
