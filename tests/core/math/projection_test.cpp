#include <vecgon/projection.hpp>

#include <cmath>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"

namespace vecgon::projection_test {

using namespace support;

TEST(Perpendicular, TurnsXTowardYWithNoNegativeZero) {
    static_assert(perpendicular({3, 4}) == Vec2{-4, 3});
    EXPECT_EQ(perpendicular({1, 0}), (Vec2{0, 1}));
    EXPECT_FALSE(std::signbit(perpendicular({1, 0}).x));
}

// (10, 5) is 2 (3, 4) + (4, -3).
TEST(Projection, SplitsAVectorWhateverTheLengthAndSignOfTheDirection) {
    for (const float k : {1.0F, -7.0F, 0x1p-149F, 0x1p125F}) {
        const Vec2 direction{3 * k, 4 * k};
        EXPECT_EQ(project({10, 5}, direction), (Vec2{6, 8})) << k;
        EXPECT_EQ(reject({10, 5}, direction), (Vec2{4, -3})) << k;
        EXPECT_EQ(reflect({10, 5}, direction), (Vec2{-2, -11})) << k;
    }
}

TEST(Projection, IsExactAlongAnAxis) {
    for (const float k : {1.0F, -0.3F, 1e-30F, 7e30F}) {
        EXPECT_EQ(project({1e-20F, 3.3e20F}, {k, 0}), (Vec2{1e-20F, 0}));
        EXPECT_EQ(reject({1e-20F, 3.3e20F}, {0, k}), (Vec2{1e-20F, 0}));
        EXPECT_EQ(reflect({1e-20F, 3.3e20F}, {0, k}), (Vec2{1e-20F, -3.3e20F}));
    }
}

TEST(Projection, TakesAZeroDirectionAsNoWall) {
    EXPECT_EQ(project({1, 2}, {}), Vec2{});
    EXPECT_EQ(reject({1, 2}, {}), (Vec2{1, 2}));
    EXPECT_EQ(reflect({1, 2}, {}), (Vec2{1, 2}));
}

TEST(Reject, KeepsASmallPartOfANearlyParallelVector) {
    EXPECT_EQ(reject({0x1p23F + 1, 0x1p23F}, {1, 1}), (Vec2{0.5F, -0.5F}));
    EXPECT_EQ(reject({0.2F, 1.4F}, {0.1F, 0.7F}), Vec2{});
}

TEST(Reflect, DoesNotOverflowOnTheWay) {
    EXPECT_EQ(reflect({3e38F, 3e38F}, {1, 1}), (Vec2{-3e38F, -3e38F}));
}

}  // namespace vecgon::projection_test
