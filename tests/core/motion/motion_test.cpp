#include <vecgon/motion.hpp>

#include <cmath>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"

namespace vecgon::motion_test {

using namespace support;

TEST(StepToward, StopsDeadOnTheTarget) {
    const Vec2 target{15, 20};
    Step step;
    for (int i = 1; i <= 6; ++i) {
        step = step_toward(step.position, target, 14, 0.5);
        EXPECT_THAT(step.position, i < 4 ? is_near(4.2 * i, 5.6 * i, 1e-5) : is_near(15, 20, 0));
        EXPECT_EQ(step.arrived, i >= 4);
        EXPECT_FALSE(step.stalled);
    }
}

TEST(StepToward, ArrivesAtTheTargetItself) {
    EXPECT_EQ(step_toward({5, 0}, {0.1F, 0}, 10, 1).position, (Vec2{0.1F, 0}));
    EXPECT_TRUE(step_toward({12, -5}, {12, -5}, 0, 0).arrived);
    EXPECT_TRUE(step_toward({2e6F, 0}, {2e6F + 0.125F, 0}, 0.1F, 1).arrived);  // By rounding.
    EXPECT_TRUE(step_toward({-3e38F, 0}, {3e38F, 0}, 3e38F, 3).arrived);
}

TEST(StepToward, SaysWhenTheStepIsTooSmallForFloat) {
    const Step step = step_toward({2e6F, 0}, {2'000'008, 0}, 0.05F, 1);
    EXPECT_EQ(step.position, (Vec2{2e6F, 0}));
    EXPECT_FALSE(step.arrived);
    EXPECT_TRUE(step.stalled);
    EXPECT_FALSE(step_toward({}, {1, 0}, 5, 0).stalled);
}

TEST(Steps, CoverTheSameGroundAtAnyFrameRate) {
    for (const int rate : {10, 60, 144}) {
        Vec2 along;
        Vec2 heading;
        for (int i = 0; i < rate; ++i) {
            along = step_along(along, {3e-30F, 4e-30F}, 600, 1.0F / static_cast<float>(rate));
            heading = step_heading(heading, degrees(30), 600, 1.0F / static_cast<float>(rate));
        }
        EXPECT_THAT(along, is_near(360, 480, 2e-3));
        EXPECT_THAT(heading, is_near(300 * std::sqrt(3), -300, 2e-3));
    }
}

TEST(StepWithInput, IsNoFasterOnDiagonalsAndKeepsAHalfTilt) {
    EXPECT_THAT(step_with_input({}, {1, -1}, 100, 1), is_near(70.710678, -70.710678, 1e-5));
    EXPECT_THAT(step_with_input({}, {0.3F, 0.4F}, 100, 1), is_near(30, 40, 1e-5));
}

TEST(Steps, DoNotMoveWithoutAFinitePositiveSpeedAndTime) {
    const Vec2 start{1, 2};
    for (const float bad : {0.0F, -1.0F, infinite, not_a_number}) {
        for (const auto [speed, seconds] : {Vec2{bad, 1}, Vec2{1, bad}, Vec2{bad, bad}}) {
            EXPECT_EQ(step_toward(start, {9, 9}, speed, seconds).position, start);
            EXPECT_EQ(step_along(start, {1, 1}, speed, seconds), start);
            EXPECT_EQ(step_heading(start, degrees(10), speed, seconds), start);
            EXPECT_EQ(step_with_input(start, {1, 1}, speed, seconds), start);
        }
    }
}

TEST(Steps, DoNotMoveWithoutADirection) {
    const Vec2 start{1, 2};
    for (const Vec2 bad : {Vec2{}, Vec2{infinite, 0}, Vec2{1, not_a_number}}) {
        EXPECT_EQ(step_toward(start, start + bad, 1, 1).position, start);
        EXPECT_EQ(step_along(start, bad, 1, 1), start);
        EXPECT_EQ(step_with_input(start, bad, 1, 1), start);
    }
    EXPECT_EQ(step_heading(start, degrees(not_a_number), 1, 1), start);
}

TEST(DeadZone, RadialKeepsTheDiagonalThatAxialSwallows) {
    EXPECT_THAT(radial_dead_zone({0.18F, 0.24F}, 0.25), is_near(0.04, 0.0533333, 1e-6));
    EXPECT_EQ(axial_dead_zone({0.18F, 0.24F}, 0.25), Vec2{});
    EXPECT_EQ(axial_dead_zone({-0.625, 2}, 0.25), (Vec2{-0.5, 1}));
    EXPECT_EQ(radial_dead_zone({0, 0.25}, 0.25), Vec2{});
    EXPECT_THAT(radial_dead_zone({1, -1}, 0), is_near(0.7071068, -0.7071068, 1e-6));
}

TEST(DeadZone, HasAnAnswerForAnySize) {
    for (const auto zone : {radial_dead_zone, axial_dead_zone}) {
        EXPECT_EQ(zone({0.5, 0}, -1), (Vec2{0.5, 0}));
        EXPECT_EQ(zone({0.5, 0}, not_a_number), (Vec2{0.5, 0}));
        EXPECT_EQ(zone({2, 0}, 1), Vec2{});
        EXPECT_EQ(zone({}, 0), Vec2{});
        EXPECT_EQ(zone({1, infinite}, 0.1F), Vec2{});
    }
}

}  // namespace vecgon::motion_test
