#include <vecgon/smoothing.hpp>

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"

namespace vecgon::smoothing_test {

using namespace support;

constexpr float halving = std::numbers::ln2_v<float>;

TEST(Smoothing, StepsANumberOntoItsTargetAndNoFurther) {
    EXPECT_EQ(step_toward(10, 0, 4, 0.5F), 8);
    EXPECT_EQ(step_toward(-10, 0.1F, 4, 0.5F), -8);
    EXPECT_EQ(step_toward(-10, 0.1F, 4, 100), 0.1F);
}

TEST(Smoothing, FollowsTheClosedFormsAtAnyFrameRate) {
    for (const int hz : {2, 10, 30, 144}) {
        const float seconds = 1 / static_cast<float>(hz);
        float value = 0;
        Angle angle = degrees(170);
        ScalarBody body;
        AngularBody needle{degrees(170)};
        for (int i = 0; i < hz / 2; ++i) {
            value = damp(value, 40, 6, seconds);
            angle = damp(angle, degrees(-150), 6, seconds);
            body = step_spring(body, 40, 6, seconds);
            needle = step_spring(needle, degrees(-150), 6, seconds);
        }
        // Each gap starts at 40. A spring's is then 40 (1 + rt) e^(-rt), with rt = 3.
        const double gap = 40 * std::exp(-3.0);
        EXPECT_NEAR(value, 40 - gap, 1e-4);
        EXPECT_NEAR(angle.degrees(), -150 - gap, 1e-4);
        EXPECT_NEAR(body.value, 40 - 4 * gap, 1e-4);
        EXPECT_NEAR(body.velocity, 18 * gap, 1e-3);
        EXPECT_NEAR(needle.angle.degrees(), -150 - 4 * gap, 1e-4);
        EXPECT_NEAR(needle.velocity.degrees(), 18 * gap, 1e-3);
    }
}

TEST(Smoothing, TurnsTheShortWayAndAHalfTurnThePositiveWay) {
    EXPECT_NEAR(damp(degrees(-170), degrees(150), halving, 1).degrees(), 170, 1e-5);
    EXPECT_NEAR(damp(degrees(730), degrees(-10), halving, 1).degrees(), 0, 1e-5);
    EXPECT_NEAR(damp(degrees(0), degrees(-180), halving, 1).degrees(), 90, 1e-5);
    EXPECT_NEAR(damp(degrees(180), degrees(0), halving, 1).degrees(), -90, 1e-5);
}

TEST(Smoothing, EndsOnTheTargetAfterAVeryLongFrame) {
    EXPECT_EQ(damp(1e30F, 0.1F, 6, 1e30F), 0.1F);
    EXPECT_EQ(damp(degrees(-179), degrees(170.1), 6, 1e30F), degrees(170.1));
    EXPECT_EQ(step_spring(ScalarBody{5, 9}, 0.1F, 6, 1e30F), (ScalarBody{0.1F, 0}));
    EXPECT_EQ(step_spring(AngularBody{degrees(5), degrees(9)}, degrees(450), 6, 1e30F),
              AngularBody{degrees(90)});
}

TEST(Smoothing, LeavesTheStateAloneOnBadInput) {
    const ScalarBody body{1, 2};
    const AngularBody needle{degrees(400), degrees(2)};
    const auto expect_no_step = [&](float target, float rate, float seconds) {
        EXPECT_EQ(step_toward(1, target, rate, seconds), 1);
        EXPECT_EQ(damp(1, target, rate, seconds), 1);
        EXPECT_EQ(damp(needle.angle, degrees(target), rate, seconds), needle.angle);
        EXPECT_EQ(step_spring(body, target, rate, seconds), body);
        EXPECT_EQ(step_spring(needle, degrees(target), rate, seconds), needle);
    };
    for (const float bad : {0.0F, -1.0F, infinite, not_a_number}) {
        expect_no_step(5, bad, 1);
        expect_no_step(5, 1, bad);
    }
    expect_no_step(infinite, 1, 1);
    expect_no_step(not_a_number, 1, 1);
    const AngularBody wild{degrees(1), degrees(HUGE_VAL)};
    EXPECT_EQ(step_spring(wild, degrees(5), 1, 1), wild);
}

TEST(Smoothing, LeavesCallsWithBracesToTheVectorSteppers) {
    EXPECT_EQ(damp({1, 2}, {1, 2}, 1, 1), (Vec2{1, 2}));
    EXPECT_EQ(step_spring({}, {0, 0}, 1, 1).position, Vec2{});
    EXPECT_TRUE(step_toward({}, {3, 4}, 5, 1).arrived);
}

}  // namespace vecgon::smoothing_test
