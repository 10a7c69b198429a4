#include "formats/text.hpp"

#include "app/formats/documents.hpp"

namespace vecgon::app {
namespace {

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit & 0xFFU);
        bytes += static_cast<char>(big_endian ? unit & 0xFFU : unit >> 8U);
    }
    return bytes;
}

void expect_one_shape(const std::string& bytes, const std::string& name, const Ring& ring) {
    const Scene scene = scene_from(bytes);
    ASSERT_EQ(scene.items.size(), 1U);
    EXPECT_EQ(scene.items[0]->name, name);
    EXPECT_EQ(rings_in(*scene.items[0]), Rings{ring});
}

TEST(DecodeText, ReadsUtf16InBothOrdersWithOrWithoutAMark) {
    const std::u16string table = u"name;x;y\r\n壁🧱;\u22121;1\u00A0250\r\n壁🧱;3;4\r\n";
    for (const bool big_endian : {false, true}) {
        for (const char16_t* mark : {u"", u"\uFEFF"})
            expect_one_shape(utf16_bytes(mark + table, big_endian), "壁🧱", {{-1, 1250}, {3, 4}});
    }
}

TEST(DecodeText, ReadsUtf8WithOneAccentOrOneSign) {
    expect_one_shape("café: [(1, 2), (3, 4)]", "café", {{1, 2}, {3, 4}});
    expect_one_shape("a: [(\u22121, 2), (3, 4)]", "a", {{-1, 2}, {3, 4}});
    expect_one_shape("a: [(1,\u00A02), (3, 4)]", "a", {{1, 2}, {3, 4}});
    expect_one_shape("a: LINESTRING\u00A0(1\u00A02,\u00A03 4\u00A0)", "a", {{1, 2}, {3, 4}});
}

TEST(DecodeText, ReadsWindows1252) {
    expect_one_shape("\xE9: [(1, 2), (3, 4)]", "é", {{1, 2}, {3, 4}});
    expect_one_shape(
        "name;x;y\n\x8Cuf \x80;1\xA0"
        "250;2\x92"
        "500\n\x8Cuf \x80;3;4\n",
        "Œuf €", {{1250, 2500}, {3, 4}});
}

TEST(DecodeText, Windows1252BytesThatAreValidUtf8SpoilOnlyANameAndNoShape) {
    const Scene scene = scene_from(
        "T\xFCr Fu\xDF\x93: [(1,\xA0"
        "2), (3, 4)]");
    EXPECT_EQ(rings_in(*scene.items.at(0)), (Rings{{{1, 2}, {3, 4}}}));
    EXPECT_THAT(scene.items[0]->name, testing::StartsWith("Tür Fu"));
}

TEST(DecodeText, AStrayByteSpoilsNothingElse) {
    EXPECT_EQ(decode_text("Стена caf\xE9 \u2212").value(), "Стена café \u2212");
    const std::u16string halved{u'a', char16_t{0xD83E}, u'b'};
    EXPECT_EQ(decode_text(utf16_bytes(halved, false) + "c").value(), "a\uFFFDb");
}

TEST(DecodeText, LosesNothingOfALongText) {
    std::u16string wide;
    std::string wanted;
    for (int i = 0; i < 5000; ++i) {
        wide += u"a🧱é";
        wanted += "a🧱é";
    }
    EXPECT_EQ(decode_text(utf16_bytes(wide, true)).value(), wanted);
}

TEST(DecodeText, RefusesBinaryData) {
    EXPECT_EQ(decode_text({"\x89PNG\n\0", 6}).error().text(), "2:1: this is not a text file");
}

}  // namespace
}  // namespace vecgon::app
