#include <gtest/gtest.h>

#include "platform/system.hpp"

namespace vecgon::app {

using namespace std::string_view_literals;

TEST(ToUtf8, DecodesUtf16OfEveryLengthInBothOrders) {
    EXPECT_EQ(to_utf8("a\0\0\0\xE9\0\xC1\x58\x3E\xD8\xF1\xDD"sv, Encoding::utf16_little_endian),
              "a\0é壁🧱"sv);
    EXPECT_EQ(to_utf8("\0a\0\0\0\xE9\x58\xC1\xD8\x3E\xDD\xF1"sv, Encoding::utf16_big_endian),
              "a\0é壁🧱"sv);
    EXPECT_EQ(to_utf8("", Encoding::utf16_big_endian), "");
}

TEST(ToUtf8, ReplacesEachLoneSurrogateAndDropsHalfAUnit) {
    const auto decoded = [](std::string_view bytes) {
        return to_utf8(bytes, Encoding::utf16_big_endian);
    };
    EXPECT_EQ(decoded("\xDD\xF1\xD8\x3E\0z"sv), "\uFFFD\uFFFDz");
    EXPECT_EQ(decoded("\xD8\x3E\xD8\x3E\xDD\xF1"sv), "\uFFFD🧱");
    EXPECT_EQ(decoded("\0z\xD8\x3E"sv), "z\uFFFD");
    EXPECT_EQ(decoded("\0z\x58"sv), "z");
}

TEST(ToUtf8, DecodesWindows1252AndReplacesItsFiveGaps) {
    EXPECT_EQ(to_utf8("z\x80\x9F\xA0\xFF", Encoding::windows_1252), "z€Ÿ\u00A0ÿ");
    EXPECT_EQ(to_utf8("\x81\x8D\x8F\x90\x9D", Encoding::windows_1252),
              "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD");
    EXPECT_EQ(to_utf8("", Encoding::windows_1252), "");
}

}  // namespace vecgon::app
