// Round shapes, by cases that can be worked out by hand and by what must follow from each answer.

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include <vecgon/shape.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"
#include "core/support/shapes.hpp"

namespace vecgon::round_test {

using namespace support;
using namespace contact_shapes;

TEST(RoundShapes, TouchAtExactlyTheSumOfTheirRadii) {
    const Shape small = Circle{{}, 2};
    for (const int steps : {-1, 0, 1}) {
        const Shape large = Circle{nudged({3, 4}, steps, 0), 3};
        EXPECT_EQ(intersects(small, large), steps <= 0);
        EXPECT_EQ(overlaps(small, large), steps < 0);
        EXPECT_EQ(gap(small, large).has_value(), steps > 0);
        EXPECT_EQ(push_out(small, large).has_value(), steps < 0);
    }
    // As floats, 1 + 1e-20 is 1.
    EXPECT_TRUE(overlaps(Circle{{}, 1}, Circle{{1, 0}, 1e-20F}));
}

TEST(RoundShapes, HaveABoundary) {
    const Shape pad(box({-9, -9}, {0, 0}), 5);
    EXPECT_EQ(locate(pad, {3, 4}), Location::boundary);
    EXPECT_EQ(locate(pad, nudged({3, 4}, 0, 1)), Location::outside);
    EXPECT_EQ(locate(pad, nudged({3, 4}, 0, -1)), Location::inside);
    EXPECT_EQ(locate(pad, {0, 0}), Location::inside);
}

TEST(RoundShapes, MeasureAGapBetweenTheirSurfaces) {
    const Gap found = gap(Circle{{6, 8}, 2}, Shape(box({-9, -9}, {0, 0}), 5)).value();
    EXPECT_FLOAT_EQ(found.distance, 3);
    EXPECT_THAT(found.on_a, is_near(4.8, 6.4, 1e-6));
    EXPECT_THAT(found.on_b, is_near(3, 4, 1e-6));
}

TEST(RoundShapes, GiveARayTheirTrueNormal) {
    const Shape capsule = Capsule{{0, 0}, {10, 0}, 5};
    const Hit on_arc = cast({{-14, 3}, {6, 3}}, capsule).value();
    EXPECT_FLOAT_EQ(on_arc.t, 0.5);
    EXPECT_THAT(on_arc.point, is_near(-4, 3, 1e-6));
    EXPECT_THAT(on_arc.normal, is_near(-0.8, 0.6, 1e-7));
    EXPECT_EQ(cast({{1, 9}, {9, 1}}, capsule).value().normal, (Vec2{0, 1}));
    EXPECT_THAT(cast({{-9, 5}, {19, 5}}, capsule).value().point, is_near(0, 5, 1e-6));
    EXPECT_EQ(cast({{1, 1}, {99, 1}}, capsule).value().normal, Vec2{});
}

TEST(RoundShapes, AreNotHitByTouchingGrazingOrLeaving) {
    const Shape floor = Segment{{-10, 0}, {10, 0}};
    const Shape ball = Circle{{0, 1}, 1};
    EXPECT_FALSE(sweep(ball, {50, 0}, floor));
    EXPECT_FALSE(sweep(ball, {1, 1}, floor));
    EXPECT_FALSE(sweep(shifted(ball, {-30, 0}), {60, 0}, floor));
    EXPECT_FALSE(sweep(shifted(ball, {0, 3}), {1, -3}, floor));
    const Hit pressed = sweep(ball, {1, -1e-30F}, floor).value();
    EXPECT_EQ(pressed.t, 0);
    EXPECT_EQ(pressed.normal, (Vec2{0, 1}));
}

TEST(RoundShapes, LandExactlyOnALevelFloorOfAnyLength) {
    for (float width = 1; width < 200; ++width) {
        EXPECT_EQ(sweep(Circle{{0.5F, 9}, 2}, {0, -8}, Aabb{{0, 0}, {width, 3}}).value().t, 0.5)
            << width;
    }
}

TEST(RoundShapes, LeaveAConcaveWallByTheShortestMove) {
    EXPECT_THAT(push_out(Circle{{5, 4.5}, 2}, corner_piece()).value(), is_near(1, 1.5, 1e-5));
    // It fits the slot exactly.
    EXPECT_EQ(push_out(Circle{{14, 13}, 5}, slotted_block()), (Vec2{1, 0}));
    // This one does not, and rests on both rims: 13^2 = 5^2 + 12^2.
    EXPECT_THAT(push_out(Circle{{15, 30}, 13}, slotted_block()).value(), is_near(0, 2, 1e-5));
    EXPECT_FLOAT_EQ(length(push_out(Circle{{}, 1}, Circle{{}, 2}).value()), 3);
}

TEST(RoundShapes, FindAHoleThatFitsOnAllSides) {
    const Shape plate = polygon_of({rectangle({-50, -50}, {50, 50}), rectangle({-3, -3}, {3, 3})});
    for (const Vec2 start : {Vec2{1, 2}, Vec2{-1, 2}, Vec2{9, -20}, Vec2{-0.5F, -7}, Vec2{0, 1}}) {
        EXPECT_EQ(push_out(Circle{start, 3}, plate), -start);
        EXPECT_EQ(push_out(Shape(box(start - Vec2{2, 2}, start + Vec2{2, 2}), 1), plate), -start);
    }
}

TEST(RoundShapes, LoseNoAccuracyToAHugeWall) {
    const Shape corner =
        shape({{0, 0}, {1e30F, 0}, {1e30F, -1e30F}, {-1e30F, -1e30F}, {-1e30F, 1e30F}, {0, 1e30F}});
    EXPECT_EQ(push_out(Circle{{0.25F, -0.5F}, 1}, corner), (Vec2{0.75F, 1.5F}));
}

TEST(RoundShapes, LeaveAStarOfThousandsOfSpikesPastItsTips) {
    Ring star;
    for (int i = 0; i < 2000; ++i)
        star.push_back(rotated({i % 2 == 0 ? 100.0F : 40.0F, 0}, degrees(i * 0.18)));
    EXPECT_NEAR(length(push_out(Circle{{12, 5}, 30}, polygon_of({star})).value()), 117, 0.01);
}

TEST(RoundShapes, AreFreedFromOutlinesThatCrossThemselves) {
    Random random(4);
    for (int run = 0; run < rounds(300); ++run) {
        const Shape a(polygon_of({lattice_ring(random, 1 + random.index(7), 4)}), 0.5F);
        const Shape b =
            polygon_of({lattice_ring(random, 9, 12)}, {random.point(3), random.angle()});
        ASSERT_FALSE(overlaps(shifted(a, push_out(a, b).value_or(Vec2{})), b)) << run;
    }
}

/// Mostly near the origin, and otherwise far from it or at an extreme scale.
struct Setting {
    explicit Setting(Random& random) {
        constexpr std::array sizes{1.0F, 1.0F, 1.0F, 50.0F, 0x1p-60F, 0x1p60F};
        size = sizes[random.index(sizes.size())];
        origin = size == 50 ? Vec2{20'000, -300} : Vec2{};
        tolerance = size * (size == 50 ? 4e-4F : 2e-5F);
    }

    [[nodiscard]] Shape shape(Random& random, double reach) const {
        return any_shape(random, origin + random.point(reach) * size, size);
    }

    float size, tolerance;
    Vec2 origin;
};

TEST(RoundShapes, EndASweepFreeAndInContact) {
    Random random(1);
    int hits = 0;
    for (int run = 0; run < rounds(4000); ++run) {
        const Setting setting(random);
        const Shape a = setting.shape(random, 3);
        const Shape b = setting.shape(random, 1);
        const Vec2 move = (b.position() - a.position() + random.point(setting.size)) * 2;
        const std::optional<Hit> hit = sweep(a, move, b);
        if (!hit || intersects(a, b)) continue;
        ++hits;
        const Shape end = shifted(a, move * hit->t);
        ASSERT_FALSE(overlaps(end, b)) << run;
        ASSERT_NEAR(length(hit->normal), 1, 1e-6) << run;
        ASSERT_LE(dot(hit->normal, normalized(move)), 1e-6) << run;
        for (const Shape* each : {&end, &b}) {
            ASSERT_TRUE(intersects(Circle{hit->point, setting.tolerance}, *each)) << run;
        }
    }
    EXPECT_GT(hits, 1500);
}

TEST(RoundShapes, HaveNoFreeMoveShorterThanTheirPushOut) {
    Random random(2);
    for (int run = 0; run < rounds(400); ++run) {
        const Setting setting(random);
        const Shape a = setting.shape(random, 0.7);
        const Shape b = setting.shape(random, 0.7);
        const std::optional<Vec2> push = push_out(a, b);
        ASSERT_EQ(push.has_value(), overlaps(a, b)) << run;
        if (!push) continue;
        ASSERT_FALSE(overlaps(shifted(a, *push), b)) << run;
        const float shorter = length(*push) * (1 - 2e-4F) - setting.tolerance;
        for (int i = 0; i < 200 && shorter > 0; ++i) {
            const Vec2 way = i == 0 ? normalized(*push) : rotated({1, 0}, random.angle());
            const float share = i % 2 == 0 ? 1 : random.single(0, 1);
            ASSERT_TRUE(overlaps(shifted(a, way * (shorter * share)), b)) << run;
        }
    }
}

TEST(SharpShapes, GiveTheBitsOfTheirPolygons) {
    Random random(3);
    const auto parts_of = [](const std::optional<Hit>& hit) {
        return hit ? std::optional(std::tuple(hit->t, hit->point, hit->normal)) : std::nullopt;
    };
    for (int run = 0; run < rounds(500); ++run) {
        const auto [a, b] = run % 2 == 0 ? lattice_pair(random) : rotated_pair(random);
        const Vec2 move = (b.vertex(0) - a.vertex(1)) * 3;
        const Polygon far = moved(a, -move);
        EXPECT_EQ(overlaps(a, b), !are_clear(a, b));
        EXPECT_EQ(push_out(Shape(a), Shape(b)), push_out(a, b));
        EXPECT_EQ(parts_of(sweep(Shape(far), move, Shape(b))), parts_of(sweep(far, move, b)));
        EXPECT_EQ(parts_of(cast(a.edge(0), Shape(b))), parts_of(cast(a.edge(0), b)));
        EXPECT_EQ(gap(Shape(far), Shape(b)).value_or(Gap{}).on_a, gap(far, b).value_or(Gap{}).on_a);
    }
}

}  // namespace vecgon::round_test
