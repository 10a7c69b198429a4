#include "math/elementary.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"
#include "core/support/random.hpp"

namespace vecgon::elementary_test {

using namespace detail;
using namespace support;

using Limits = std::numeric_limits<double>;
constexpr int rounds = 20'000;

std::uint64_t bits_of(double value) { return std::bit_cast<std::uint64_t>(value); }

/// Of either sign, and evenly spread over these exponents.
double any_size(Random& random, int least, int most) {
    const double mantissa = random.real(1, 2);
    const double size = std::ldexp(mantissa, random.integer(least, most));
    return random.coin() ? size : -size;
}

/// Relative, in units of 2^-53. A subnormal is judged as if it were the least normal number.
double error_of(double value, long double truth) {
    const long double size = std::max<long double>(std::abs(truth), Limits::min());
    return static_cast<double>(std::abs(value - truth) / size * 0x1p53L);
}

/// The truth is the system's `long double` function.
class ElementaryAccuracy : public testing::Test {
protected:
    void SetUp() override {
        const volatile long double one = 1;
        const long double e = std::exp(one);
        if (e == static_cast<double>(e)) GTEST_SKIP() << "expl is no better than exp here.";
    }

    Random random{1};
};

TEST_F(ElementaryAccuracy, OfTheExponentials) {
    for (int i = 0; i < rounds; ++i) {
        for (const double x : {random.real(-750, 709), random.real(-40, 40), random.real(-2, 2),
                               any_size(random, -1074, 0)}) {
            const long double wide = x;
            ASSERT_LE(error_of(exponential(x), std::exp(wide)), 2.5) << x;
            ASSERT_LE(error_of(exponential_minus_one(x), std::expm1(wide)), 5.5) << x;
        }
    }
}

TEST_F(ElementaryAccuracy, OfTheArctangent) {
    for (int i = 0; i < rounds; ++i) {
        const double x = any_size(random, -1074, 1020);
        for (const double y : {x * random.real(-2, 2), x * random.real(0.09, 0.1),
                               x * any_size(random, -70, 0), any_size(random, -1074, 1023)}) {
            const long double wide = y;
            ASSERT_LE(error_of(arctangent(y, x), std::atan2(wide, x)), 2.5) << y << ' ' << x;
            ASSERT_LE(error_of(arctangent(x, y), std::atan2(x, wide)), 2.5) << x << ' ' << y;
        }
    }
}

/// The angle is first mirrored into [-90, 90], where converting it to radians costs no accuracy.
long double true_sine(long double turn) {
    if (std::abs(turn) > 90) turn = std::copysign(180.0L, turn) - turn;
    return std::sin(turn * std::numbers::pi_v<long double> / 180);
}

TEST_F(ElementaryAccuracy, OfTheCosineAndSine) {
    for (int i = 0; i < rounds; ++i) {
        const double near_an_axis = 90 + any_size(random, -45, 0);
        for (const double angle :
             {random.real(-720, 720), near_an_axis, any_size(random, -1000, 1023)}) {
            const long double turn = std::remainder(angle, 360.0);
            const Wide unit = cosine_and_sine(degrees(angle));
            ASSERT_LE(error_of(unit.x, true_sine(90 - std::abs(turn))), 4.5) << angle;
            ASSERT_LE(error_of(unit.y, true_sine(turn)), 4.5) << angle;
        }
    }
}

TEST(Elementary, ExponentialsHaveTheirLimits) {
    EXPECT_EQ(exponential(0), 1);
    EXPECT_EQ(exponential(-745), Limits::denorm_min());
    for (const double x : {746.0, Limits::max(), Limits::infinity()}) {
        EXPECT_EQ(exponential(x), Limits::infinity());
        EXPECT_EQ(exponential_minus_one(x), Limits::infinity());
        EXPECT_EQ(bits_of(exponential(-x)), bits_of(0.0));
        EXPECT_EQ(exponential_minus_one(-x), -1);
    }
    for (const double x : {0.0, -0.0, Limits::denorm_min(), -1e-200}) {
        EXPECT_EQ(bits_of(exponential_minus_one(x)), bits_of(x));
    }
}

TEST(Elementary, ArctangentIsCorrectlyRoundedOnAxesAndDiagonals) {
    constexpr double pi = std::numbers::pi;
    for (const double sign : {1.0, -1.0}) {
        EXPECT_EQ(bits_of(arctangent(sign * 0, 0.0)), bits_of(sign * 0));
        EXPECT_EQ(arctangent(sign * 0, -0.0), sign * pi);
        EXPECT_EQ(arctangent(sign, -Limits::infinity()), sign * pi);
        EXPECT_EQ(arctangent(sign * Limits::infinity(), -1), sign * pi / 2);
        for (const double size : {Limits::denorm_min(), 3.0, Limits::max(), Limits::infinity()}) {
            EXPECT_EQ(bits_of(arctangent(sign * 0, size)), bits_of(sign * 0));
            EXPECT_EQ(arctangent(sign * size, size), sign * pi / 4);
            EXPECT_EQ(arctangent(sign * size, 0.0), sign * pi / 2);
            EXPECT_EQ(arctangent(sign * size, -0.0), sign * pi / 2);
            EXPECT_EQ(arctangent(sign * size, -size), sign * 0.75 * pi);
            EXPECT_EQ(arctangent(sign * 0, -size), sign * pi);
        }
    }
}

TEST(Elementary, QuarterTurnsAreExact) {
    constexpr std::array<double, 4> cosines{1, 0, -1, 0};
    for (std::size_t i = 0; i < 16; ++i) {
        const Wide unit = cosine_and_sine(degrees(90 * static_cast<double>(i) - 720));
        EXPECT_EQ(unit.x, cosines[i % 4]);
        EXPECT_EQ(unit.y, cosines[(i + 3) % 4]);
    }
}

TEST(Elementary, NaNGivesNaN) {
    constexpr double nan = Limits::quiet_NaN();
    for (const double result :
         {exponential(nan), exponential_minus_one(nan), arctangent(nan, 1), arctangent(0, nan),
          cosine_and_sine(degrees(nan)).x, cosine_and_sine(degrees(Limits::infinity())).y}) {
        EXPECT_TRUE(std::isnan(result));
    }
}

TEST(Elementary, WrappingIsTheIeeeRemainderAtEverySize) {
    Random random(2);
    for (int i = 0; i < rounds; ++i) {
        for (const double angle : {any_size(random, -1074, 1023), any_size(random, 0, 80)}) {
            const double rest = std::remainder(angle, 360.0);
            ASSERT_EQ(wrapped(degrees(angle)).degrees(), rest == -180 ? 180 : rest) << angle;
        }
    }
}

}  // namespace vecgon::elementary_test
