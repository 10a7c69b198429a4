#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include <vecgon/shape.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"
#include "core/support/shapes.hpp"

namespace vecgon::turning_test {

using namespace support;
using namespace contact_shapes;

Shape posed_at(Shape shape, Vec2 move, Angle turn, float t) {
    shape.translate(move * t);
    shape.rotate(turn * t);
    return shape;
}

TEST(SweepTurning, CatchesABladeThatIsClearAtBothEnds) {
    const Shape blade = Segment{{0, 0}, {10, 0}};
    const Shape post = Circle{{0, 8}, 4};
    // The blade is a tangent at 90 - asin(4 / 8) = 60 degrees.
    for (const double turn : {180.0, 360.0, 3600.0, 1e6}) {
        const Hit hit = sweep_turning(blade, {}, degrees(turn), post).value();
        EXPECT_LE(hit.t * turn, 60);
        EXPECT_GT(hit.t * turn, 59.99);
        EXPECT_THAT(hit.normal, is_near(std::numbers::sqrt3 / 2, -0.5, 1e-3));
        EXPECT_THAT(hit.point, is_near(2 * std::numbers::sqrt3, 6, 1e-2));
    }
    EXPECT_NEAR(sweep_turning(blade, {}, degrees(-360), post).value().t, 240.0 / 360, 1e-4);
    EXPECT_FALSE(sweep_turning(blade, {}, degrees(-200), post));
    EXPECT_FALSE(sweep_turning(blade, {}, degrees(1e6), Circle{{0, 15}, 4}));
}

TEST(SweepTurning, LetsARestingBladeTurnAwayButNotIn) {
    const Shape floor = Aabb{{2, -9}, {99, -1}};
    for (const Shape& blade : {Shape(Aabb{{0, -1}, {10, 1}}), Shape(Capsule{{0, 0}, {10, 0}, 1})}) {
        EXPECT_FALSE(sweep_turning(blade, {}, degrees(90), floor));
        const Hit hit = sweep_turning(blade, {}, degrees(-90), floor).value();
        EXPECT_LT(hit.t, 1e-3);
        EXPECT_THAT(hit.normal, is_near(0, 1, 1e-2));
        // It comes round to the floor again.
        EXPECT_GT(sweep_turning(blade, {}, degrees(360), floor).value().t, 0.7);
    }
}

TEST(SweepTurning, LetsAShapeThatIsHeldOnBothSidesSlideAlong) {
    const Shape crate = Aabb{{10, 10}, {20, 14}};
    // About the origin, a turn of 0.001 degrees moves the crate by a fifth of its margin.
    EXPECT_FALSE(sweep_turning(crate, {0, 30}, degrees(0.001), slotted_block()));
    const Hit at_floor = sweep_turning(crate, {0, -8}, degrees(0.001), slotted_block()).value();
    EXPECT_NEAR(at_floor.t, 0.5, 1e-3);
    EXPECT_THAT(at_floor.normal, is_near(0, 1, 1e-3));
    EXPECT_LT(sweep_turning(crate, {0, 30}, degrees(20), slotted_block()).value().t, 1e-3);
    // A V of half-angle 7 degrees, which passes through the box's lower corners.
    const Shape vee = shape({{0, -9}, {2, 7}, {9, 7}, {0, -20}, {-9, 7}, {-2, 7}});
    EXPECT_FALSE(sweep_turning(Aabb{{-1, -1}, {1, 1}}, {0, 10}, degrees(1), vee));
}

TEST(SweepTurning, LetsAWheelRoll) {
    EXPECT_FALSE(sweep_turning(placed(Circle{{}, 1}, {{0, 1}}), {30, 0}, degrees(-1719),
                               Aabb{{-99, -9}, {99, 0}}));
}

TEST(SweepTurning, HitsAtOnceFromADeepOverlap) {
    const Hit hit = sweep_turning(Aabb{{}, {4, 4}}, {1, 0}, degrees(9), Circle{{2, 2}, 1}).value();
    EXPECT_EQ(hit.t, 0);
    EXPECT_EQ(hit.normal, Vec2{});
}

TEST(SweepTurning, FindsNothingForANonFiniteMotion) {
    const Shape ball = Circle{{}, 1};
    EXPECT_FALSE(sweep_turning(ball, {infinite, 0}, degrees(9), ball));
    EXPECT_FALSE(sweep_turning(ball, {}, degrees(not_a_number), ball));
}

TEST(SweepTurning, IsNeverLateAndStopsWithinItsMargin) {
    Random random(1);
    int hits = 0;
    for (int run = 0; run < rounds(500); ++run) {
        const Vec2 origin = random.point(run % 4 == 0 ? 300 : 1);
        const Shape a = any_shape(random, origin + random.point(3));
        const Shape b = any_shape(random, origin);
        if (gap(a, b).value_or(Gap{}).distance < 0.01) continue;
        const Vec2 move = run % 5 == 0 ? Vec2{} : (origin - a.position()) * random.single(0, 2);
        const Angle turn = degrees(random.real(-900, 900));
        const std::optional<Hit> hit = sweep_turning(a, move, turn, b);
        const float end = hit ? hit->t : 1;
        for (float i = 0; i <= 200; ++i) {
            ASSERT_FALSE(overlaps(posed_at(a, move, turn, end * i / 200), b)) << run << ' ' << i;
        }
        if (!hit) continue;
        ++hits;
        // No shape here reaches further than 2.
        ASSERT_LE(gap(posed_at(a, move, turn, end), b).value_or(Gap{}).distance, 2e-4) << run;
    }
    EXPECT_GT(hits, 150);
}

TEST(SweepTurning, GoesOnFromItsOwnHitsWithoutSinkingFar) {
    Random random(2);
    int left = 0;
    for (int run = 0; run < rounds(300); ++run) {
        const Shape b = solid_shape(random, {});
        const Vec2 move = rotated({4, 0}, random.angle());
        const Angle turn = degrees(random.real(-200, 200));
        Shape a = solid_shape(random, -move);
        a = posed_at(a, move, turn, sweep_turning(a, move, turn, b).value().t);
        // The way that it came is free.
        left += int{!sweep_turning(a, move * -0.05F, turn * -0.05, b)};
        const Vec2 next = random.point(1);
        const float end = sweep_turning(a, next, -turn, b).value_or(Hit{1}).t;
        for (float i = 0; i <= 20; ++i) {
            const Shape on_the_way = posed_at(a, next, -turn, end * i / 20);
            ASSERT_LT(length(push_out(on_the_way, b).value_or(Vec2{})), 6e-4) << run << ' ' << i;
        }
    }
    EXPECT_EQ(left, rounds(300));
}

}  // namespace vecgon::turning_test
