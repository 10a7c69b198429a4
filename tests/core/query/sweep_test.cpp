#include <optional>

#include <gtest/gtest.h>

#include <vecgon/contact.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"

namespace vecgon::sweep_test {

using namespace support;
using namespace contact_shapes;

void expect_hit(const std::optional<Hit>& hit, float t, Vec2 normal) {
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->t, t);
    EXPECT_THAT(hit->normal, is_near(normal.x, normal.y, 1e-7));
}

TEST(Cast, StopsAtTheFirstWall) {
    const std::optional<Hit> hit = cast({{15, 10}, {35, 10}}, slotted_block());
    expect_hit(hit, 0.25, {-1, 0});
    EXPECT_EQ(hit->point, (Vec2{20, 10}));
}

TEST(Cast, CountsGrazingAndEndingOnTheBoundary) {
    const Polygon square = box({0, 0}, {4, 4});
    expect_hit(cast({{-4, 4}, {12, 4}}, square), 0.25, {-1, 0});
    expect_hit(cast({{-1, 3}, {1, 5}}, square), 0.5, {-1, 0});
    expect_hit(cast({{-3, 1}, {0, 2}}, square), 1, {-1, 0});
    EXPECT_FALSE(cast({{-3, 1}, nudged({0, 2}, -1, 0)}, square));
    expect_hit(cast({{-4, 0}, {4, 0}}, shape({{2, 0}, {0, 0}})), 0.5, {-1, 0});
}

TEST(Cast, GivesTheNormalOfTheFaceItCanSeeAtASpike) {
    const Polygon spike = shape({{0, 0}, {-3, -4}, {-1, -4}});
    expect_hit(cast({{-2, 0}, {2, 0}}, spike), 0.5, {-0.8F, 0.6F});
}

TEST(Cast, HasAZeroNormalOnlyFromInside) {
    const Polygon square = box({0, 0}, {4, 4});
    expect_hit(cast({{1, 1}, {9, 1}}, square), 0, {});
    expect_hit(cast({{0, 1}, {9, 1}}, square), 0, {-1, 0});
    expect_hit(cast({{4, 1}, {4, 1}}, square), 0, {1, 0});
    EXPECT_FALSE(cast({{5, 1}, {5, 1}}, square));
}

TEST(Cast, FindsNothingForBadInput) {
    EXPECT_FALSE(cast({{1, 1}, {infinite, 1}}, corner_piece()));
    EXPECT_FALSE(cast({{not_a_number, 1}, {1, 1}}, corner_piece()));
    EXPECT_FALSE(cast({{1, 1}, {2, 2}}, Polygon()));
}

TEST(Sweep, DoesNotTunnelThroughAThinWall) {
    const Polygon wall = shape({{50, -20}, {52, -20}, {52, 18}, {70, 18}, {70, 20}, {50, 20}});
    const Polygon bullet = box({40, -1}, {42, 1});
    expect_hit(sweep(bullet, {32, 0}, wall), 0.25, {-1, 0});
    expect_hit(sweep(bullet, {0x1p100F, 0}, wall), 0x1p-97F, {-1, 0});
}

TEST(Sweep, SlidesAlongAFloorAndOverAJoint) {
    const Polygon crate = box({1, 0}, {3, 2});
    EXPECT_FALSE(sweep(crate, {20, 0}, box({0, -4}, {4, 0})));
    EXPECT_FALSE(sweep(crate, {20, 0}, box({4, -4}, {8, 0})));
    EXPECT_FALSE(sweep(box({10, 20}, {20, 24}), {0, -14}, slotted_block()));
    expect_hit(sweep(crate, {4, 0}, box({4, -4}, nudged({8, 0}, 0, 1))), 0.25, {-1, 0});
}

TEST(Sweep, LetsAShapeLeaveOrEndInContactButNotPressOn) {
    const Polygon floor = box({0, -4}, {4, 0});
    const Polygon crate = box({0, 0}, {4, 2});
    EXPECT_FALSE(sweep(crate, {1, 1}, floor));
    EXPECT_FALSE(sweep(crate, {}, floor));
    EXPECT_FALSE(sweep(moved(crate, {0, 3}), {0, -3}, floor));
    expect_hit(sweep(crate, {1, -1e-30F}, floor), 0, {0, 1});
    expect_hit(sweep(moved(crate, {0, 3}), {0, -6}, floor), 0.5, {0, 1});
}

TEST(Sweep, GivesTheNormalThatCanBeSlidAlongWhereCornersMeet) {
    const Polygon ramp = shape({{-9, 0}, {4, 0}, {8, 3}, {8, -2}, {-9, -2}});
    expect_hit(sweep(box({0, 0}, {2, 2}), {4, 0}, ramp), 0.5, {-0.6F, 0.8F});
    const Polygon nose = shape({{6, 4}, {12, 4}, {12, 7}});
    expect_hit(sweep(nose, {-4, 0}, corner_piece()), 0.5, {1, 0});
}

TEST(Sweep, ReachesTheEndOfASlantedSlotThatFitsExactly) {
    Random random(31);
    for (int i = 0; i < rounds(200); ++i) {
        const Vec2 along = lattice_ring(random, 1, 12)[0] + Vec2{1, 1};
        const auto depth = static_cast<float>(random.integer(15, 40));
        const Polygon plug = slanted(box({10, 20}, {20, 24}), along);
        const Polygon block = slanted(slotted_block(), along);
        const Hit hit = sweep(plug, along * -depth, block).value();
        ASSERT_TRUE(are_clear(moved(plug, along * -depth * hit.t), block)) << i;
        ASSERT_NEAR(hit.t, 14 / depth, 2e-5) << i;
    }
}

TEST(Sweep, ReportsAnOverlapAtTheStartWithAZeroNormal) {
    expect_hit(sweep(box({1, 1}, {2, 2}), {100, 0}, corner_piece()), 0, {});
    expect_hit(sweep(box({3, 3}, {6, 6}), {}, corner_piece()), 0, {});
}

TEST(Sweep, TakesFirstContactForAShapeWithNoArea) {
    const Polygon floor = box({0, -4}, {4, 0});
    expect_hit(sweep(shape({{-2, 0}}), {8, 0}, floor), 0.25, {-1, 0});
    expect_hit(sweep(shape({{1, 2}, {3, 2}}), {0, -2}, floor), 1, {0, 1});
    EXPECT_EQ(sweep(shape({{1, 0}}), {0, 5}, floor).value().t, 0);
    const Polygon there_and_back = shape({{6, 0}, {8, 0}, {8, 3}, {8, 0}});
    expect_hit(sweep(floor, {8, 0}, there_and_back), 0.25, {-1, 0});
}

TEST(Sweep, FindsNothingForBadInput) {
    EXPECT_FALSE(sweep(corner_piece(), {infinite, 0}, corner_piece()));
    EXPECT_FALSE(sweep(corner_piece(), {0, not_a_number}, corner_piece()));
    EXPECT_FALSE(sweep(Polygon(), {1, 0}, corner_piece()));
    EXPECT_FALSE(sweep(corner_piece(), {1, 0}, Polygon()));
}

}  // namespace vecgon::sweep_test
