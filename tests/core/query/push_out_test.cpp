#include <cmath>
#include <optional>

#include <gtest/gtest.h>

#include <vecgon/contact.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/hard_cases.hpp"
#include "core/support/printing.hpp"

namespace vecgon::push_out_test {

using namespace support;
using namespace contact_shapes;

TEST(PushOut, LeavesAnInnerCornerInOneMove) {
    EXPECT_EQ(push_out(box({3, 2}, {9, 8}), corner_piece()), (Vec2{1, 2}));
}

TEST(PushOut, PointsAwayFromTheWall) {
    EXPECT_EQ(push_out(shape({{3, 2}, {10, 6}, {3, 10}}), box({0, -20}, {4, 30})), (Vec2{1, 0}));
}

TEST(PushOut, LiftsABoxThatIsTooWideOutOfItsSlot) {
    EXPECT_EQ(push_out(box({9, 14}, {21, 18}), slotted_block()), (Vec2{0, 6}));
    EXPECT_EQ(push_out(box({11, 14}, {21.0001F, 18}), slotted_block()), (Vec2{0, 6}));
}

TEST(PushOut, PutsABoxThatFitsExactlyIntoItsSlotOrItsHole) {
    EXPECT_EQ(push_out(box({9, 14}, {19, 18}), slotted_block()), (Vec2{1, 0}));
    const Polygon frame = polygon_of({rectangle({0, 0}, {90, 90}), rectangle({40, 40}, {50, 50})});
    EXPECT_EQ(push_out(box({43, 36}, {53, 46}), frame), (Vec2{-3, 4}));
}

TEST(PushOut, KeepsAnExactFitAboveASlopingBottom) {
    const Polygon block =
        shape({{0, 0}, {30, 0}, {30, 40}, {20, 40}, {20, 13}, {10, 6}, {10, 40}, {0, 40}});
    const Vec2 push = push_out(shape({{9, 9}, {19, 19}, {9, 19}}), block).value();
    EXPECT_EQ(push, (Vec2{1, 0}));
    const Polygon pointed = shape({{9, 12}, {12, 7.3F}, {19, 19}, {9, 19}});
    EXPECT_THAT(push_out(pointed, block).value(), is_near(1, 0.8, 4e-6));
}

TEST(PushOut, FindsAFloatOnTheLineOfASlantedExactFit) {
    // The slot runs along (7, 3). The nearest point of its line, (-3, 7) / 58, is not a float.
    const Polygon a = moved(slanted(box({10, 10}, {20, 14}), {7, 3}), {-2, -1});
    const Polygon block = slanted(slotted_block(), {7, 3});
    const Vec2 push = push_out(a, block).value();
    EXPECT_THAT(push, is_near(-3.0 / 58, 7.0 / 58, 2e-4));
    EXPECT_TRUE(are_clear(moved(a, push), block));
}

TEST(PushOut, TakesTheNextShortestMoveWhereRoundingRulesOutAFit) {
    // The translation is so large that it can only move in halves, and the fit needs a quarter.
    const Polygon a = polygon_of({rectangle({-4'194'300, 14}, {-4'194'290, 18})},
                                 {.translation = {4'194'310, 0}});
    const Polygon block = moved(slotted_block(), {0.25, 0});
    const Vec2 push = push_out(a, block).value();
    EXPECT_THAT(push, is_near(0, 6, 1));
    EXPECT_TRUE(are_clear(moved(a, push), block));
}

TEST(PushOut, EndsAnOverlapOfOneFloatStep) {
    const Polygon a = box(nudged({7, 1}, -1, 0), {12, 4});
    const Vec2 push = push_out(a, box({0, 0}, {7, 5})).value();
    EXPECT_THAT(push, is_near(0, 0, 2e-6));
    EXPECT_TRUE(are_clear(moved(a, push), box({0, 0}, {7, 5})));
}

TEST(PushOut, BringsASmallShapeOutOfTheDepthsOfALargeOneAndTheReverse) {
    const Polygon large = box({-9000, -9000}, {9000, 5000});
    EXPECT_EQ(push_out(box({0, 0}, {1, 1}), large), (Vec2{0, 5000}));
    EXPECT_EQ(push_out(large, box({0, 0}, {1, 1})), (Vec2{0, -5000}));
}

TEST(PushOut, LosesNoAccuracyToAHugeWall) {
    const Polygon floor = box({-1e30F, -1e30F}, {1e30F, 0});
    EXPECT_EQ(push_out(box({0, -0.25}, {1, 1}), floor), (Vec2{0, 0.25}));
    EXPECT_EQ(push_out(shape({{0, -0.25}}), floor), (Vec2{0, 0.25}));
    const Polygon slope =
        polygon_of({{{-4, -3}, {4, 3}, {4, -3}}}, {.scale = {0x1p100F, 0x1p100F}});
    EXPECT_THAT(push_out(box({-1, -1.25}, {0, 0}), slope).value(), is_near(-0.6, 0.8, 1e-6));
}

TEST(PushOut, MovesAPointOrASegmentToTheBoundary) {
    EXPECT_EQ(push_out(shape({{10, 4.5}}), slotted_block()), (Vec2{0, 1.5}));
    EXPECT_EQ(push_out(shape({{9, 10}, {9, 15}}), slotted_block()), (Vec2{1, 0}));
    EXPECT_EQ(push_out(box({0, 0}, {4, 4}), shape({{-9, 1}, {9, 1}})), (Vec2{0, 1}));
}

TEST(PushOut, IsEmptyWithoutOverlap) {
    EXPECT_FALSE(push_out(box({10, 6}, {20, 9}), slotted_block()));
    EXPECT_FALSE(push_out(box({12, 8}, {18, 9}), slotted_block()));
    EXPECT_FALSE(push_out(Polygon(), slotted_block()));
}

TEST(PushOut, SeparatesAnyOutlinesAtAnyScale) {
    Random random(61);
    int pushes = 0;
    for (int i = 0; i < rounds(500); ++i) {
        const auto [a, b] = hard_pair(random);
        if (a.vertex_count() * b.vertex_count() > 20'000) continue;
        const std::optional<Vec2> push = push_out(a, b);
        ASSERT_EQ(push.has_value(), !are_clear(a, b)) << i;
        ASSERT_TRUE(are_clear(moved(a, push.value_or(Vec2{})), b)) << i;
        pushes += int{push.has_value()};
    }
    EXPECT_GT(pushes, 100);
}

}  // namespace vecgon::push_out_test
