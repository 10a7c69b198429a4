#include <vecgon/polar.hpp>

#include <cmath>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"

namespace vecgon::polar_test {

using namespace support;

TEST(Polar, BringsBackEveryWholeDegree) {
    for (int angle = -179; angle <= 180; ++angle) {
        const Polar polar{7, degrees(angle)};
        for (const Polar back :
             {to_polar(from_polar(polar)), to_screen_polar(from_screen_polar(polar))}) {
            EXPECT_NEAR(back.angle.degrees(), angle, 1e-5);
            EXPECT_FLOAT_EQ(back.radius, 7);
        }
    }
}

TEST(Polar, AHeadingOf90IsUpTheScreen) {
    EXPECT_EQ(from_polar({2, degrees(90)}), (Vec2{0, 2}));
    EXPECT_EQ(from_screen_polar({2, degrees(90)}), (Vec2{0, -2}));
    EXPECT_THAT(from_screen_polar({2, degrees(30)}), is_near(std::sqrt(3), -1, 0));
    EXPECT_EQ(to_screen_polar({0, 3}), (Polar{3, degrees(-90)}));
    EXPECT_EQ(from_polar({-2, degrees(0)}), (Vec2{-2, 0}));
}

TEST(Polar, IgnoresTheSignOfZero) {
    for (const auto convert : {to_polar, to_screen_polar}) {
        for (const float zero : {0.0F, -0.0F}) {
            EXPECT_EQ(convert({-1, zero}), (Polar{1, degrees(180)}));
            EXPECT_EQ(convert({-0.0F, zero}), Polar{});
            EXPECT_FALSE(std::signbit(convert({1, zero}).angle.degrees()));
        }
    }
    EXPECT_EQ(to_polar({-1, -1e-30F}).angle, degrees(180));
}

}  // namespace vecgon::polar_test
