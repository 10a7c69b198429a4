#include "base/numbers.hpp"

#include <bit>
#include <random>

#include <gtest/gtest.h>

#include "base/utf8.hpp"

namespace vecgon::app {

TEST(Numbers, EveryFloatReadsBackBitForBit) {
    std::mt19937 random(1);
    for (int i = 0; i < 5000; ++i) {
        const auto bits = static_cast<std::uint32_t>(random());
        const auto value = std::bit_cast<float>(bits);
        if (std::isfinite(value)) {
            ASSERT_EQ(std::bit_cast<std::uint32_t>(parse_float(exact(value)).value()), bits);
        }
    }
}

TEST(Numbers, TakesWhatPeopleType) {
    for (const char* text : {" -1.5 ", "−1.5", "-1,5", "-1.5f", "-15e-1"})
        EXPECT_EQ(parse_float(text), -1.5F) << text;
    EXPECT_EQ(parse_float("+2"), 2.F);
    EXPECT_EQ(parse_float("0,125"), 0.125F);
    EXPECT_EQ(parse_float("1e-60"), 0.F);
}

TEST(Numbers, RefusesWhatIsNotOneFiniteNumber) {
    for (const char* text : {"", "abc", "nan", "inf", "1e39", "1 2", "1,000", "+-1", "1.2.3"})
        EXPECT_FALSE(parse_float(text)) << text;
}

TEST(Numbers, CountsWithSeparators) {
    EXPECT_EQ(counted(1, "vertex", "vertices"), "1 vertex");
    EXPECT_EQ(counted(1234567, "pair"), "1,234,567 pairs");
}

TEST(OneLine, KeepsTextAndDropsWhatCouldBreakALabel) {
    EXPECT_EQ(one_line("Стена\nα\xFF"), "Стена α\xEF\xBF\xBD");
    EXPECT_EQ(one_line("Стена", 2), "Ст…");
}

}  // namespace vecgon::app
