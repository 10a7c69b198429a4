#include <vecgon/angle.hpp>

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"

namespace vecgon::angle_test {

using namespace support;

static_assert(degrees(30) + degrees(60) == degrees(90) &&
              degrees(30) - degrees(60) == -degrees(30));
static_assert(2 * degrees(45) == degrees(180) / 2 && degrees(90) / degrees(30) == 3);
static_assert(Angle() < degrees(360) && degrees(1) >= degrees(1));

TEST(Angle, ConvertsQuarterTurnsExactly) {
    EXPECT_EQ(Angle::from_radians(std::numbers::pi / 2), degrees(90));
    EXPECT_EQ(degrees(-180).radians(), -std::numbers::pi);
    EXPECT_DOUBLE_EQ(Angle::from_radians(1).degrees(), 57.29577951308232);
}

TEST(Angle, WrapsWithoutRoundingAndNeverToMinus180) {
    EXPECT_EQ(wrapped(degrees(-180)), degrees(180));
    EXPECT_EQ(wrapped(degrees(540)), degrees(180));
    EXPECT_EQ(wrapped(degrees(180.00000000000003)), degrees(-179.99999999999997));
    EXPECT_EQ(wrapped(degrees(-2e-6)), degrees(-2e-6));
    EXPECT_EQ(wrapped(degrees(1e22)), degrees(-80));  // 10^n leaves 280 for n >= 3.
    EXPECT_FALSE(std::signbit(wrapped(degrees(-360)).degrees()));
    EXPECT_TRUE(std::isnan(wrapped(degrees(infinite)).degrees()));
}

TEST(TurnToward, GoesTheShortWayRoundAndStopsOnTheGoal) {
    EXPECT_EQ(turn_toward(degrees(340), degrees(25), degrees(30)), degrees(10));
    EXPECT_EQ(turn_toward(degrees(-170), degrees(120), degrees(30)), degrees(160));
    EXPECT_EQ(turn_toward(degrees(5), degrees(0.1), degrees(30)), degrees(0.1));
    EXPECT_EQ(turn_toward(degrees(0), degrees(-180), degrees(30)), degrees(30));
    EXPECT_EQ(turn_toward(degrees(0), degrees(400), degrees(infinite)), degrees(40));
}

TEST(TurnToward, StaysPutWithoutATurnOrAGoal) {
    for (const double turn : {0.0, -5.0, double{not_a_number}}) {
        EXPECT_EQ(turn_toward(degrees(370), degrees(90), degrees(turn)), degrees(10));
    }
    EXPECT_EQ(turn_toward(degrees(10), degrees(infinite), degrees(5)), degrees(10));
}

}  // namespace vecgon::angle_test
