#include <gmock/gmock.h>

#include "app/support/levels.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {
namespace {

std::string refusal_of_keys(const std::string& keys) {
    const Result<Scene> read =
        read_scene(R"({"version": 2, "items": [], "recording": {"hz": 10, "keys": [)"
                   "\n" +
                   keys + "]}}");
    return read ? "" : read.error().text();
}

}  // namespace

TEST(RecordingInAFile, ReadsBackExactlyAndMakesItVersionTwo) {
    const Scene scene = fixtures::with_keys(
        {}, {fixtures::hold(3, {1.F / 3, -1}, true), {1, {{}, Vec2{0.1F, 2}, true}}});
    const std::string text = write_readable_scene(scene).value();
    EXPECT_THAT(text, testing::StartsWith("{\n  \"version\": 2,"));
    EXPECT_THAT(text, testing::HasSubstr(R"({"steps": 1, "fire": true, "mouse": [0.1, 2]})"));
    EXPECT_EQ(*read_scene(text).value().recording, *scene.recording);
}

TEST(RecordingInAFile, IsRefusedWithThePlaceAndTheCause) {
    using testing::HasSubstr;
    EXPECT_EQ(refusal_of_keys(R"({"steps": 600})"), "");
    EXPECT_THAT(
        refusal_of_keys(R"({"steps": 600}, {"steps": 1})"),
        HasSubstr("2:27: a recording may be up to 60 seconds long, which is 600 steps at 10 Hz"));
    EXPECT_THAT(refusal_of_keys(R"({"steps": 0})"), HasSubstr("2:11: \"steps\" must be from 1"));
    EXPECT_THAT(refusal_of_keys(R"({"steps": 1, "axes": [2, 0]})"),
                HasSubstr("\"axes\" must be from -1 to 1"));
    EXPECT_THAT(refusal_of_keys(R"({"steps": 1, "duck": true})"),
                HasSubstr("unknown key \"duck\""));
    EXPECT_THAT(refusal_of_keys(R"({"jump": true})"), HasSubstr("steps"));
}

TEST(SceneFile, IsVersionTwoWithAOneWayShape) {
    PolygonItem shelf = fixtures::box(0, 0, 1, 1);
    shelf.one_way = Side::minus_y;
    EXPECT_THAT(write_scene(fixtures::scene_of({{"Shelf", shelf}})),
                testing::HasSubstr("\"version\": 2"));
}

}  // namespace vecgon::app
