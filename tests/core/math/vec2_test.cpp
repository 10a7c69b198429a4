#include <vecgon/vec2.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"
#include "core/support/random.hpp"

namespace vecgon::vec2_test {

using namespace support;

static_assert(Vec2{1, 2} + Vec2{3, 5} == Vec2{4, 7} && Vec2{1, 2} - Vec2{3, 5} == -Vec2{2, 3});
static_assert(Vec2{2, 3} * Vec2{4, 5} == Vec2{8, 15} && Vec2{8, 15} / Vec2{4, 5} == Vec2{2, 3});
static_assert(2 * Vec2{1, 2} == Vec2{4, 8} / 2 && Vec2{3, 4} != Vec2{5, 0});
static_assert(!std::totally_ordered<Vec2>, "ordering by length is opt-in");

TEST(Vec2, HasCompoundOperators) {
    Vec2 v{1, 2};
    EXPECT_EQ((v += {3, 4}), (Vec2{4, 6}));
    EXPECT_EQ((v -= {2, 2}), (Vec2{2, 4}));
    EXPECT_EQ((v *= {3, 2}), (Vec2{6, 8}));
    EXPECT_EQ((v /= {2, 8}), (Vec2{3, 1}));
    EXPECT_EQ(v *= 4, (Vec2{12, 4}));
    EXPECT_EQ(v /= 2, (Vec2{6, 2}));
}

TEST(Vec2, ProductsLoseNothingToCancellation) {
    EXPECT_EQ(dot({1, 2}, {3, 4}), 11);
    EXPECT_EQ(cross({1, 0}, {0, 1}), 1);
    EXPECT_EQ(cross({10'001, 10'000}, {10'000, 9999}), -1);  // (n + 1)(n - 1) - n n
    EXPECT_EQ(dot({10'001, 10'000}, {9999, -10'000}), -1);
}

TEST(Vec2, LengthAndDirectionAreRightAtAnyScale) {
    for (const float unit : {1.0F, 1e-30F, 1e25F, 0x1p-149F}) {
        const Vec2 v = Vec2{3, -4} * unit;
        EXPECT_FLOAT_EQ(length(v), 5 * unit);
        EXPECT_FLOAT_EQ(distance(v, -v), 10 * unit);
        EXPECT_THAT(normalized(v), is_near(0.6, -0.8, 1e-7));
    }
    EXPECT_THAT(normalized({3e38F, 3e38F}), is_near(std::sqrt(0.5), std::sqrt(0.5), 1e-7));
    EXPECT_EQ(length_squared({3, 4}), 25);
    EXPECT_EQ(normalized({}), Vec2{});
}

TEST(Vec2, ClampsOnlyWhatIsTooLong) {
    EXPECT_EQ(clamp_length({0.1F, 0.2F}, 1), (Vec2{0.1F, 0.2F}));
    EXPECT_EQ(clamp_length({30, 40}, 5), (Vec2{3, 4}));
    EXPECT_EQ(clamp_length({30, 40}, infinite), (Vec2{30, 40}));
    for (const float limit : {0.0F, -1.0F, not_a_number})
        EXPECT_EQ(clamp_length({3, 4}, limit), Vec2{});
}

TEST(Vec2, LerpHitsBothEndsExactly) {
    const Vec2 a{5, 1e30F};
    const Vec2 b{0.1F, 1e-30F};
    EXPECT_EQ(lerp(a, b, 0), a);
    EXPECT_EQ(lerp(a, b, 1), b);
    EXPECT_EQ(lerp({0, 8}, {4, 0}, 0.25), (Vec2{1, 6}));
    EXPECT_EQ(lerp({0, 8}, {4, 0}, 2), (Vec2{8, -8}));
}

TEST(Vec2, KnowsWhatIsFinite) {
    EXPECT_TRUE(is_finite({3e38F, 1e-45F}));
    EXPECT_FALSE(is_finite({infinite, 0}));
    EXPECT_FALSE(is_finite({0, not_a_number}));
}

TEST(Rotated, IsExactAtQuarterTurns) {
    const Vec2 v{0.1F, 7e20F};
    EXPECT_EQ(rotated(v, degrees(90)), (Vec2{-v.y, v.x}));
    EXPECT_EQ(rotated(v, degrees(-180)), -v);
    EXPECT_EQ(rotated(v, degrees(360 * 1e9 + 270)), (Vec2{v.y, -v.x}));
    EXPECT_EQ(rotated(v, degrees(45 * 0x1p80)), v);
    EXPECT_FALSE(is_finite(rotated(v, degrees(infinite))));
}

TEST(Rotated, AgreesWithTheSystemSineToTheLastBit) {
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        const Angle angle = degrees(random.real(-1000, 1000));
        ASSERT_THAT(rotated({1, 0}, angle),
                    is_near(std::cos(angle.radians()), std::sin(angle.radians()), 0));
    }
}

TEST(AngleBetween, HasASign) {
    EXPECT_EQ(angle_between({4, 0}, {3, -3}), degrees(-45));
    EXPECT_EQ(angle_between({3, -3}, {4, 0}), degrees(45));
    EXPECT_EQ(angle_between({-1, 0}, {1, 0}), degrees(180));
    EXPECT_EQ(angle_between({1e-40F, 0}, {0, 1e-40F}), degrees(90));
    EXPECT_EQ(angle_between({}, {-1, -1}), Angle());
}

TEST(LengthOrder, ComparesExactly) {
    using namespace length_order;
    EXPECT_TRUE((Vec2{3, 4} <= Vec2{5, 0} && Vec2{3, 4} >= Vec2{5, 0}));
    EXPECT_FALSE((Vec2{3, 4} < Vec2{5, 0} || Vec2{3, 4} > Vec2{5, 0}));
    EXPECT_TRUE((Vec2{1e30F, 1e-30F} > Vec2{0, -1e30F}));
    EXPECT_TRUE((Vec2{3e-30F, 0} < Vec2{0, 4e-30F}));
    EXPECT_TRUE((Vec2{infinite, 0} >= Vec2{1, infinite}));
    EXPECT_FALSE((Vec2{not_a_number, 0} <= Vec2{} || Vec2{not_a_number, 0} >= Vec2{}));
}

TEST(LengthOrder, LengthWorksAsAProjection) {
    std::vector<Vec2> vectors{{0, 3}, {-1, 0}, {1, 1}};
    std::ranges::sort(vectors, {}, length);
    EXPECT_THAT(vectors, testing::ElementsAre(Vec2{-1, 0}, Vec2{1, 1}, Vec2{0, 3}));
}

}  // namespace vecgon::vec2_test
