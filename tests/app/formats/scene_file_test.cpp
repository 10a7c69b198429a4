#include <set>

#include <gmock/gmock.h>

#include "app/support/fixtures.hpp"
#include "app/support/folder.hpp"
#include "app/support/sprites.hpp"
#include "base/outline.hpp"
#include "base/overloaded.hpp"
#include "core/support/printing.hpp"
#include "formats/document.hpp"
#include "formats/image_file.hpp"
#include "formats/scene_file.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

using namespace fixtures;

TEST(SceneFile, BuiltinScenesAreExactlyWhatSavingWrites) {
    for (const EmbeddedFile& file : builtin_scene_files()) {
        const Document document = builtin_document(file.name).value();
        if (document.recording) continue;
        EXPECT_EQ(write_scene(document.scene), file.text) << file.name;
    }
}

TEST(SceneFile, OneFromTheFirstReleaseOpensWhole) {
    const std::string text = read_file(VECGON_COMPAT "/1.0/every-item.vecgon").value();
    const Scene scene = read_scene(text).value();
    EXPECT_EQ(write_scene(scene), text);
    std::set<std::string_view> kinds;
    for (const ItemPtr& item : scene.items) kinds.insert(kind_of(item->content).key);
    EXPECT_EQ(kinds.size(), 11U);
}

TEST(SceneFile, IsVersionTwoOnlyIfItUsesSomethingNew) {
    const auto version_with = [](const Content& content) {
        const std::string text = write_scene(scene_of({{"A", content}, {"B", Probe{}}}));
        return text.substr(0, text.find(','));
    };
    PolygonItem moved = box(0, 0, 1, 1);
    moved.moves = true;
    PolygonItem turned = moved;
    turned.turn = Angle::from_degrees(1);
    for (const Content& old : {Content{moved}, Content{Ray{}}, Content{Crowd{}}})
        EXPECT_EQ(version_with(old), "{\n  \"version\": 1");
    for (const Content& added : std::vector<Content>{ball({}, 1), turned, Ray{{}, {}, 1}, Arena{}})
        EXPECT_EQ(version_with(added), "{\n  \"version\": 2");
}

TEST(SceneFile, TheLastItemOfALongOneRaisesItsVersion) {
    Scene scene = scene_of({{"A", PolygonItem{star(1000, 9, 8)}}});
    scene.items.resize(80, scene.items[0]);
    add_item(scene, "Ball", ball({}, 1));
    const ScratchFolder folder;
    ASSERT_TRUE(save_scene(scene, folder.path_of("long.vecgon")));
    EXPECT_TRUE(
        read_file(folder.path_of("long.vecgon")).value().starts_with("{\n  \"version\": 2,"));
}

TEST(SceneFile, KeepsEverySettingOfEveryKind) {
    Scene scene;
    for (Content content : all_kinds()) {
        if (Polygon* outline = outline_of(content))
            *outline = box(0.1F, -0.F, 1e-30F, 3e30F).polygon;
        if (ImagePtr* image = image_of(content))
            *image = decode_image(sprite_file({"#"}), 1).value();
        for (const Field& field : fields_of(content)) {
            std::visit(
                Overloaded{
                    [](float* value) { *value = std::nextafter(*value, HUGE_VALF); },
                    [](int* value) { ++*value; },
                    [](Angle* value) { *value = Angle::from_radians(1); },
                    [&](Vec2* value) { *value = {1.F / 3, field.allowed.low < 0 ? -0.7F : 0.7F}; },
                    [](bool* value) { *value = !*value; },
                    [](std::string* value) { *value = "\"цель\"\n\\"; },
                    [](Choice value) { ++*value.index; },
                    [](Prose value) { *value.text = "two\n<lines>"; },
                },
                field.value);
        }
        add_item(scene, "a \"name\" ##%s", content, false);
    }
    const Scene read = read_scene(write_scene(scene)).value();
    ASSERT_EQ(read.items.size(), scene.items.size());
    for (std::size_t i = 0; i < read.items.size(); ++i) {
        Item before = *scene.items[i];
        Item after = *read.items[i];
        EXPECT_EQ(std::tie(after.name, after.visible), std::tie(before.name, before.visible));
        EXPECT_TRUE(
            std::ranges::equal(fields_of(before.content), fields_of(after.content), same_value))
            << kind_of(before.content).key;
    }
    EXPECT_EQ(read.items[0]->polygon().vertex(2), scene.items[0]->polygon().vertex(2));
}

TEST(SceneFile, OneThatCouldNotBeOpenedAgainIsNotWritten) {
    const ScratchFolder folder;
    const std::string path = folder.write("a.vecgon", "old");
    Scene too_long = scene_of({{"P", Probe{}}});
    too_long.notes.assign(max_file_bytes / 6, '\x01');
    const std::pair<Scene, const char*> cases[] = {{too_long, "128 MiB"},
                                                   {scene_of({{"D", Disc{{}, -1}}}), "radius"}};
    for (const auto& [scene, cause] : cases) {
        const Result<void> saved = save_scene(scene, path);
        ASSERT_FALSE(saved);
        EXPECT_THAT(saved.error().text(), testing::HasSubstr(cause));
        EXPECT_EQ(read_file(path), "old");
    }
}

TEST(SceneFile, NoEditMayTakeOnePastTheLimits) {
    using testing::HasSubstr;
    const auto copies = [](std::size_t count, const std::string& name, const Content& content) {
        Scene scene;
        add_item(scene, name, content);
        scene.items.resize(count, scene.items[0]);
        return scene;
    };
    const PolygonItem part{star(1000, 9, 8)};
    EXPECT_EQ(why_edit_is_unsavable({}, copies(2000, "", part)), "");
    EXPECT_THAT(why_edit_is_unsavable({}, copies(2001, "", part)), HasSubstr("2,000,000 vertices"));
    EXPECT_THAT(why_edit_is_unsavable({}, copies(250'001, "", box(0, 0, 1, 1))),
                HasSubstr("250,000 items"));
    const std::string escaped(std::size_t{1} << 20U, '\x01');
    EXPECT_THAT(why_edit_is_unsavable({}, copies(22, escaped, Probe{})), HasSubstr("128 MiB"));
    EXPECT_EQ(why_edit_is_unsavable(copies(23, escaped, Probe{}), copies(22, escaped, Probe{})),
              "");
}

TEST(SceneFile, AFaultIsRefusedWithItsPlaceAndCause) {
    const auto with_item = [](const std::string& item) {
        return "{\"version\": 1, \"items\": [\n" + item + "]}";
    };
    const std::pair<std::string, const char*> faults[] = {
        {R"({"version": 3, "items": [], "new": 1})",
         "s:1:13: this scene is in format version 3, from a newer vecgon"},
        {with_item(R"({"kind": "disc", "radius": -1})"),
         "s:2:28: \"radius\" must be from 0 to 100000"},
        {with_item(R"({"kind": "disc", "raduis": 1})"), "s:2:18: unknown key \"raduis\""},
        {with_item(R"({"kind": "disc", "radius": 1, "radius": 2})"),
         "s:2:31: \"radius\" is given twice"},
        {R"({"version": 1.5, "items": [], "rings": 0})", "s:1:13: there is no format version 1.5"},
        {with_item(R"({"kind": "polygon", "radius": -1, "rings": [[[0, 0]]]})"),
         "s:2:31: \"radius\" must be from 0 to"},
        {with_item(R"({"kind": "polygon", "radius": 1e39, "rings": [[[0, 0]]]})"),
         "s:2:31: 1e39 is out of a float's range"},
        {with_item(R"({"kind": "polygon", "radius": NaN, "rings": [[[0, 0]]]})"), "s:2:31: "},
        {with_item(R"({"kind": "polygon", "turn": 1e9, "rings": [[[0, 0]]]})"),
         "s:2:29: \"turn\" must be from -3600 to 3600"},
        {with_item(R"({"kind": "ray", "bounces": 1e12})"),
         "s:2:28: \"bounces\" must be from 0 to 100"},
        {with_item(R"({"kind": "ray", "bounces": 1.5})"),
         "s:2:28: \"bounces\" must be a whole number"},
        {with_item(R"({"kind": "arena", "enemies": 1e9})"),
         "s:2:30: \"enemies\" must be from 0 to 2000"},
        {with_item(R"({"kind": "arena", "bullets": -1})"),
         "s:2:30: \"bullets\" must be from 0 to 10000"},
        {with_item(R"({"kind": "blob"})"), "s:2:10: unknown kind \"blob\""},
        {with_item(R"({"kind": "polygon"})"), "s:2:1: \"rings\" is missing"},
        {with_item(R"({"kind": "polygon", "rings": [[[1, "2"]]]})"),
         "s:2:36: expected a number, but found a string"},
        {with_item(R"({"kind": "polygon", "rings": [[[1, 1e39]]]})"),
         "s:2:36: 1e39 is out of a float's range"},
        {with_item(R"({"kind": "disc"},,)"), "s:2:18: bad JSON"},
        {with_item(R"({"kind": "disc"} /* mine */)"), "s:2:18: saving the scene would lose this"},
    };
    for (const auto& [text, message] : faults) {
        const Result<Document> read = read_document(text, "s");
        ASSERT_FALSE(read) << text;
        EXPECT_THAT(read.error().text(), testing::StartsWith(message));
    }
}

}  // namespace vecgon::app
