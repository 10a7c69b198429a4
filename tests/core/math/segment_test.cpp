#include <vecgon/segment.hpp>

#include <gtest/gtest.h>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::segment_test {

using namespace support;

TEST(Segment, KnowsTheSideWhereDoubleArithmeticDoesNot) {
    const Segment diagonal{{-1e30F, -1e30F}, {1e30F, 1e30F}};
    EXPECT_EQ(side(diagonal, {1e-30F, 2e-30F}), 1);
    EXPECT_EQ(side(diagonal, {2e-30F, 1e-30F}), -1);
    EXPECT_EQ(side(diagonal, {1e-30F, 1e-30F}), 0);
}

TEST(Segment, ContainsItsEndsButNotTheRestOfItsLine) {
    const Segment s{{1, 1}, {7, 4}};
    EXPECT_TRUE(contains(s, s.a) && contains(s, s.b) && contains(s, {3, 2}));
    EXPECT_FALSE(contains(s, {9, 5}));
    EXPECT_FALSE(contains(s, nudged({3, 2}, 0, 1)));
}

TEST(Segment, FindsACrossingPoint) {
    EXPECT_EQ(intersection({{0, 0}, {10, 8}}, {{10, 0}, {0, 8}}), (Segment{{5, 4}, {5, 4}}));
    EXPECT_EQ(intersection({{-1e30F, -1e30F}, {1e30F, 1e30F}}, {{0.1F, -1e20F}, {0.1F, 1e20F}}),
              (Segment{{0.1F, 0.1F}, {0.1F, 0.1F}}));
}

TEST(Segment, GivesASharedStretchInTheFirstOnesDirection) {
    EXPECT_EQ(intersection({{0, 0}, {4, 2}}, {{6, 3}, {2, 1}}), (Segment{{2, 1}, {4, 2}}));
    EXPECT_EQ(intersection({{6, 3}, {2, 1}}, {{0, 0}, {4, 2}}), (Segment{{4, 2}, {2, 1}}));
    EXPECT_EQ(intersection({{0, 0}, {2, 1}}, {{2, 1}, {4, 2}}), (Segment{{2, 1}, {2, 1}}));
    EXPECT_FALSE(intersection({{0, 0}, {2, 1}}, {{4, 2}, {6, 3}}));
}

TEST(Segment, ClosestPointStopsAtTheEnds) {
    const Segment s{{0, 1}, {4, 5}};
    EXPECT_EQ(nearest_point(s, {3, 0}), (Vec2{1, 2}));
    EXPECT_EQ(nearest_point(s, {-3, 0}), s.a);
    EXPECT_EQ(nearest_point(s, {9, 9}), s.b);
    EXPECT_EQ(nearest_point({s.b, s.b}, {}), s.b);
}

TEST(Segment, FindsNothingInNonFiniteInput) {
    const Segment s{{0, 0}, {2, 0}};
    for (const float bad : {infinite, not_a_number}) {
        const Segment broken{{0, 0}, {bad, 0}};
        EXPECT_EQ(side(s, {1, bad}), 0);
        EXPECT_FALSE(contains(broken, {1, 0}) || contains(s, {bad, 0}));
        EXPECT_FALSE(intersects(s, broken) || intersection(broken, s));
        EXPECT_FALSE(is_finite(nearest_point(broken, {})));
    }
}

}  // namespace vecgon::segment_test
