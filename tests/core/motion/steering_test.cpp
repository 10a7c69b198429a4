#include <vecgon/steering.hpp>

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"
#include "core/support/random.hpp"

namespace vecgon::steering_test {

using namespace support;
using contact_shapes::rounds;

float log_uniform(Random& random, double low, double high) {
    return static_cast<float>(std::exp(random.real(std::log(low), std::log(high))));
}

TEST(Damp, GivesTheSamePathAtAnyFrameRate) {
    for (const int hz : {2, 10, 30, 144}) {
        Vec2 position;
        for (int i = 0; i < hz / 2; ++i) position = damp(position, {100, 0}, 6, 1 / float(hz));
        EXPECT_THAT(position, is_near(95.0212931632136, 0, 1e-3)) << hz;
    }
    EXPECT_EQ(damp({5, 5}, {0.1F, 1e-30F}, 1e30F, 1e30F), (Vec2{0.1F, 1e-30F}));
}

TEST(Spring, FollowsTheClosedFormAtAnyFrameRate) {
    // x(t) = 100 - (100 + (100 w - v) t) e^(-w t), here with w = 8, v = 50 and t = 1/2.
    for (const int hz : {2, 30, 60, 144}) {
        Body body{{}, {50, 0}};
        for (int i = 0; i < hz / 2; ++i) body = step_spring(body, {100, 0}, 8, 1 / float(hz));
        EXPECT_THAT(body.position, is_near(100 - 475 * std::exp(-4), 0, 1e-3)) << hz;
        EXPECT_THAT(body.velocity, is_near(3050 * std::exp(-4), 0, 1e-3)) << hz;
    }
}

TEST(Spring, NeverOvershootsFromRest) {
    Random random(81);
    for (int run = 0; run < 100; ++run) {
        const float rate = log_uniform(random, 0.1, 1e4);
        Body body;
        for (int i = 0; i < 200; ++i) {
            const Body next = step_spring(body, {100, 0}, rate, log_uniform(random, 1e-3, 0.5));
            ASSERT_GE(next.position.x, body.position.x);
            ASSERT_LE(next.position.x, 100);
            body = next;
        }
    }
}

TEST(Arrive, SpeedsUpCruisesAndBrakesAsTheClosedFormSays) {
    // 0.5 s to reach 100 over 25 units, 1.5 s of cruising, and 0.5 s of braking.
    for (const int hz : {2, 30, 60, 144}) {
        Body body;
        const auto run_for_half_a_second = [&] {
            for (int i = 0; i < hz / 2; ++i)
                body = step_arrive(body, {200, 0}, {100, 200}, 1 / float(hz));
        };
        for (const double expected : {25, 75, 125, 175, 200}) {
            run_for_half_a_second();
            EXPECT_THAT(body.position, is_near(expected, 0, 0.05)) << hz;
        }
        run_for_half_a_second();
        EXPECT_EQ(body.position, (Vec2{200, 0}));
        EXPECT_EQ(body.velocity, Vec2{});
    }
}

TEST(Arrive, ArrivesWhereItsLastStepsAreTooShortForFloats) {
    Random random(83);
    for (int run = 0; run < 30; ++run) {
        const float far = random.single(2000, 20000);
        const Vec2 target = Vec2{far, far} + random.point(10);
        Body body{{far, far}};
        for (int i = 0; i < 240 * 30 && body.position != target; ++i)
            body = step_arrive(body, target, {5, 2}, 1.F / 240);
        EXPECT_EQ(body.position, target) << run;
    }
}

TEST(Arrive, KeepsItsLimitsAndComesToRestOnTheTarget) {
    Random random(82);
    for (int run = 0; run < rounds(300); ++run) {
        const Arrive limits{log_uniform(random, 20, 2000), log_uniform(random, 50, 1e5)};
        const Vec2 target = random.point(1000);
        const bool from_rest = run % 2 == 0;
        Body body{target + random.point(log_uniform(random, 0.01, 200)),
                  from_rest ? Vec2{} : random.point(limits.max_speed)};
        const Vec2 way = normalized(target - body.position);
        const float seconds = run % 5 == 0 ? 0.5F : log_uniform(random, 1.0 / 144, 1.0 / 30);
        const float time_limit = distance(body.position, target) / limits.max_speed + 1 +
                                 8 * limits.max_speed / limits.max_acceleration;
        for (int i = 0; body.position != target || body.velocity != Vec2{}; ++i) {
            ASSERT_LT(float(i) * seconds, time_limit) << run;
            const Body next = step_arrive(body, target, limits, seconds);
            const float top = std::max(limits.max_speed, length(body.velocity)) * 1.00001F;
            ASSERT_LE(length(next.velocity), top) << run;
            ASSERT_LE(distance(next.position, body.position), top * seconds + 2e-4) << run;
            ASSERT_LE(distance(next.velocity, body.velocity),
                      limits.max_acceleration * seconds + top * 1e-6)
                << run;
            if (from_rest) {
                ASSERT_LE(dot(next.position - target, way), 2e-4) << run;
            }
            body = next;
        }
    }
}

/// Flies until it hits, checking each step, and returns the time that took.
double time_to_hit(Missile missile, Vec2 target, Homing homing, float seconds, double time_limit) {
    double time = 0;
    for (; !missile.hit && time <= time_limit; time += seconds) {
        const Missile next = step_homing(missile, target, homing, seconds);
        const double turn = std::abs(angle_between(missile.direction, next.direction).degrees());
        const double slack = 3e-7 * (length(next.position) + homing.speed * seconds);
        const double missing = homing.speed * seconds - distance(next.position, missile.position);
        if (turn > homing.turn_per_second.degrees() * seconds + 1e-4 || missing < -slack ||
            (missing > slack && !next.hit)) {
            ADD_FAILURE() << "turned " << turn << " degrees and fell short by " << missing;
            break;
        }
        missile = next;
    }
    EXPECT_LE(distance(missile.position, target), homing.hit_radius);
    return time;
}

TEST(Homing, HitsATargetInsideItsTurningCircle) {
    const Homing homing{240, degrees(120), 5};
    EXPECT_FLOAT_EQ(turning_radius(homing), 360 / std::numbers::pi_v<float>);
    EXPECT_TRUE(step_homing({}, {0, 70}, homing, 1.0F / 60).extending);
    EXPECT_LE(time_to_hit({}, {0, 70}, homing, 1.0F / 60, 6.3), 6.3);
}

TEST(Homing, HitsAnyStillTargetWithinTheFlightTimePlusTwoTurns) {
    Random random(83);
    for (int run = 0; run < rounds(900) && !HasFailure(); ++run) {
        const float seconds =
            1 / std::array{30.0F, 60.0F, 144.0F}[static_cast<std::size_t>(run % 3)];
        const Homing homing{log_uniform(random, 5, 2000), degrees(log_uniform(random, 30, 10'000)),
                            log_uniform(random, 0.01, 20)};
        const Missile missile{random.point(100), rotated({1, 0}, random.angle())};
        // Half of the targets lie just inside or outside a turning circle.
        const float radius = turning_radius(homing);
        const Vec2 centre = missile.position + rotated(missile.direction, degrees(90)) * radius;
        const Vec2 target = run % 2 == 0 ? missile.position + random.point(3 * radius)
                                         : centre + rotated({radius * random.single(0.95, 1.05), 0},
                                                            random.angle());
        const double limit = distance(missile.position, target) / homing.speed +
                             720 / homing.turn_per_second.degrees();
        EXPECT_LE(time_to_hit(missile, target, homing, seconds, limit), limit) << run;
    }
}

TEST(Homing, KeepsThatBoundWhenItTurnsAlmostAboutInOneStep) {
    Random random(85);
    for (int run = 0; run < 500; ++run) {
        const Homing homing{3000, degrees(30 * random.real(90, 180)), 0.01F};
        const Vec2 target = random.point(log_uniform(random, 0.1, 100));
        const double limit = length(target) / 3000 + 720 / homing.turn_per_second.degrees();
        ASSERT_LE(time_to_hit({}, target, homing, 1.0F / 30, limit), limit) << run;
    }
}

TEST(Homing, TestsTheWholeStepAndThenStaysPut) {
    const Homing straight{1000, Angle(), 5};
    const Missile missile = step_homing({}, {100, 3}, straight, 1);
    EXPECT_TRUE(missile.hit);
    EXPECT_THAT(missile.position, is_near(96, 0, 1e-4));
    EXPECT_EQ(step_homing(missile, {500, 0}, straight, 1).position, missile.position);
    EXPECT_FALSE(step_homing({}, {100, 6}, straight, 1).hit);
    EXPECT_EQ(turning_radius(straight), infinite);
}

TEST(Homing, AcceptsADirectionOfAnyLength) {
    const Homing homing{10, degrees(90), 1};
    EXPECT_THAT(step_homing({{}, {1e-30F, 0}}, {50, 0}, homing, 1).position, is_near(10, 0, 1e-6));
    EXPECT_THAT(step_homing({{}, {}}, {30, 40}, homing, 1).position, is_near(6, 8, 1e-6));
}

TEST(Steering, DoesNotMoveForABadTimeRateOrTarget) {
    const Body body{{1, 2}, {3, 4}};
    const auto expect_still = [&](Vec2 target, float rate, float seconds) {
        EXPECT_EQ(damp(body.position, target, rate, seconds), body.position);
        EXPECT_EQ(step_spring(body, target, rate, seconds).position, body.position);
        EXPECT_EQ(step_arrive(body, target, {rate, 1}, seconds).position, body.position);
        EXPECT_EQ(step_arrive(body, target, {1, rate}, seconds).position, body.position);
        EXPECT_EQ(step_homing({body.position}, target, {rate, degrees(90), 1}, seconds).position,
                  body.position);
    };
    for (const float bad : {0.0F, -1.0F, infinite, not_a_number}) {
        expect_still({9, 9}, bad, 1);
        expect_still({9, 9}, 1, bad);
    }
    expect_still({infinite, 9}, 1, 1);
}

TEST(Intercept, TakesTheEarlierOfTwoMeetings) {
    const Intercept found = intercept({}, 20, {120, 0}, {-40, 0}).value();
    EXPECT_EQ(found.seconds, 2);
    EXPECT_EQ(found.point, (Vec2{40, 0}));
}

TEST(Intercept, HandlesEqualSpeedsAndOtherBorderCases) {
    EXPECT_FLOAT_EQ(intercept({}, 5, {6, 0}, {-3, 4}).value().seconds, 1);
    EXPECT_FALSE(intercept({}, 5, {6, 0}, {0, 5}));
    EXPECT_FALSE(intercept({}, 5, {6, 0}, {3, 4}));
    EXPECT_FLOAT_EQ(intercept({}, 4, {9, 0}, {-3, 4}).value().seconds, 3);  // A double root.
    EXPECT_FALSE(intercept({}, 3.99F, {9, 0}, {-3, 4}));
    EXPECT_FLOAT_EQ(intercept({}, 0, {6, 8}, {-3, -4}).value().seconds, 2);
    EXPECT_EQ(intercept({1, 1}, 5, {1, 1}, {90, 0}).value().seconds, 0);
    EXPECT_FALSE(intercept({}, -5, {6, 0}, {}));
    EXPECT_FALSE(intercept({}, 5, {not_a_number, 0}, {}));
    EXPECT_FALSE(intercept({}, 1e-30F, {1e30F, 0}, {}));
}

TEST(Intercept, IsNoLaterThanAMeetingThatWasArranged) {
    Random random(84);
    for (int i = 0; i < 2000; ++i) {
        const Vec2 from = random.point(100);
        const Vec2 meeting = random.point(100);
        const Vec2 velocity = random.point(50);
        const float time = random.single(0.1, 10);
        const Vec2 target = meeting - velocity * time;
        const float speed = distance(from, meeting) / time * 1.001F;
        const Intercept found = intercept(from, speed, target, velocity).value();
        ASSERT_LE(found.seconds, time);
        ASSERT_NEAR(distance(from, found.point), speed * found.seconds, 1e-3);
        ASSERT_LE(distance(found.point, target + velocity * found.seconds), 1e-3);
    }
}

}  // namespace vecgon::steering_test
