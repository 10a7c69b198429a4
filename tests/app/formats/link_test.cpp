#include "formats/link.hpp"

#include <random>

#include <gmock/gmock.h>

#include "app/support/fixtures.hpp"
#include "core/support/printing.hpp"
#include "formats/base64.hpp"
#include "formats/document.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {
namespace {

/// Packed with Python's zlib and base64.
const std::string known_link =
    "https://example.org/vecgon.html#vecgon=1.eJyrVspLzE1VslJQurDwYtOFrRf2XtigpKOgVJaZWg4UjdY1NNBR0"
    "DUCEsZAbGKgZxoLlC1OzUlNLklNAakwjK3lqlYqSy0qzszPAwoYAuUzS1Jzi0GS1UrZmXkgZUoF-Zl5JSCTC_KLM0sgSqO"
    "NgUbG1uooICvLqUwHSgIVwhwWnpiTA-IXZealgw2NjgY6xQDojmgzKA3i6xnGxsbWxtYCAHrhP14";

std::string why_refused(std::string_view link) {
    const Result<Link> read = read_link(link);
    return read ? "" : read.error().cause;
}

}  // namespace

TEST(Base64, GivesTheVectorsOfRfc4648) {
    const std::string_view text = "foobar";
    const char* expected[] = {"", "Zg", "Zm8", "Zm9v", "Zm9vYg", "Zm9vYmE", "Zm9vYmFy"};
    for (std::size_t size = 0; size <= text.size(); ++size) {
        const Bytes bytes(text.begin(), text.begin() + size);
        EXPECT_EQ(to_base64(bytes, base64_url), expected[size]);
        EXPECT_EQ(from_base64(expected[size], base64_url), bytes);
    }
    EXPECT_EQ(to_base64(Bytes{0xFB, 0xFF}, base64_url), "-_8");
    EXPECT_EQ(from_base64("-_8", base64_standard), std::nullopt);
}

TEST(Links, OneMadeElsewhereIsReadHoweverAMessageWrapsIt) {
    std::string wrapped = known_link;
    wrapped.insert(150, "\r\n").insert(72, "\n");
    for (const std::string& text : {known_link, " <" + known_link + ">.\n", wrapped}) {
        const Link link = read_link(text).value();
        EXPECT_EQ(link.name, "Стена");
        EXPECT_EQ(link.view, (Rect{{-10, -20}, {30, 40.5}}));
        EXPECT_EQ(find_item(link.scene, link.selected.at(0))->polygon().vertex(2), (Vec2{0, 0.1F}));
    }
    EXPECT_EQ(read_document(known_link, "link.txt").value().scene.items.size(), 2U);
}

TEST(Links, HoldEveryBuiltInSceneAndItsSelection) {
    for (const EmbeddedFile& file : builtin_scene_files()) {
        Link link{builtin_scene(file.name).value(), "a \"name\"\\", {{-1e-30, 0.1}, {3e38, 7}}};
        // Ids are not kept, so the selection must go by place.
        const ItemId last = add_item(link.scene, "last", fixtures::box(0, 0, 1, 1));
        remove_items(link.scene, std::vector<ItemId>{1});
        link.selected = {last};
        const Link back = read_link(write_link(link, "page.html").value()).value();
        EXPECT_EQ(write_scene(back.scene), write_scene(link.scene));
        EXPECT_EQ(std::tie(back.name, back.view), std::tie(link.name, link.view));
        EXPECT_EQ(find_item(back.scene, back.selected.at(0))->name, "last");
    }
}

TEST(Links, OneThatIsCutOrChangedIsRefused) {
    const std::size_t digits = known_link.find("=1.") + 3;
    for (std::size_t at = digits; at < known_link.size(); ++at) {
        EXPECT_THAT(why_refused(known_link.substr(0, at)), testing::HasSubstr("cut off")) << at;
        std::string changed = known_link;
        changed[at] = changed[at] == 'A' ? 'g' : 'A';
        // The last bits of the packed text are padding.
        if (const Result<Link> link = read_link(changed))
            EXPECT_EQ(write_scene(link->scene), write_scene(read_link(known_link)->scene)) << at;
        else
            EXPECT_THAT(link.error().cause, testing::HasSubstr("this link")) << at;
    }
    EXPECT_THAT(why_refused("x#vecgon=2.AAAA"), testing::HasSubstr("newer vecgon"));
    EXPECT_THAT(why_refused("x#vecgon=1." + std::string(64'001, 'A')),
                testing::HasSubstr("64,000"));
}

TEST(Links, ASceneThatIsTooLargeIsNotWritten) {
    std::mt19937 random(1);
    Scene noisy, dull;
    for (int i = 0; i < 20'000; ++i) {
        const auto x = static_cast<float>(random() % 1'000'000) / 7;
        if (i < 5000) add_item(noisy, "", fixtures::box(x, x / 3, 1, 1));
        add_item(dull, "", fixtures::box(0, 0, 1, 1));
    }
    EXPECT_THAT(write_link({noisy}, "").error().cause, testing::HasSubstr("64,000 characters"));
    EXPECT_THAT(write_link({dull}, "").error().cause, testing::HasSubstr("2 MiB"));
}

TEST(Links, ASceneThatMentionsOneIsNotOne) {
    EXPECT_FALSE(is_link(R"({"notes":")" + known_link + R"(","version":1,"items":[]})"));
    EXPECT_FALSE(is_link("(0, 0), (1, 0), (0, 1) // from " + known_link));
}

}  // namespace vecgon::app
