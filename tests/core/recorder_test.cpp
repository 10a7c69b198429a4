#include <cmath>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include <gtest/gtest.h>
#include <vecgon/outlines.hpp>
#include <vecgon/recorder.hpp>

namespace vecgon {
namespace {

/// Without its header, and with single quotes.
std::string lines_of(const Recorder& recorder) {
    std::string text = recorder.contents();
    std::ranges::replace(text, '"', '\'');
    return text.substr(text.find('\n') + 1);
}

std::size_t count_lines(const std::string& text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

}  // namespace

TEST(Recorder, WritesOnlyTheKeysThatChanged) {
    Recorder recorder = Recorder::in_memory(1, {.first_frame = 7});
    Shape ball = Circle{{0, 0}, 1};
    for (const float x : {0.1F, 0.1F, -0.F}) {
        ball.set_position({x, 0});
        recorder.record_shape("ball", ball);
        recorder.record_ray("ray", {{0, 0}, {1, 2}});
        recorder.end_frame();
    }
    recorder.teleport("ball");
    recorder.record_shape("ball", Circle{{0, 0}, 2}, {{NAN, -HUGE_VALF}, Angle::from_degrees(0.1)});
    recorder.remove("ray");
    recorder.record_any_hit("ball", true);
    recorder.record_text("a\n\\");
    EXPECT_EQ(lines_of(recorder),
              "{'frame':7,'name':'ball','rings':[[[0,0]]],'radius':1,'translation':[0.1,0]}\n"
              "{'frame':7,'name':'ray','from':[0,0],'to':[1,2]}\n"
              "{'frame':9,'name':'ball','translation':[-0,0]}\n"
              "{'frame':10,'name':'ball','radius':2,'translation':['nan','-inf'],'rotation':0.1,"
              "'teleport':true}\n"
              "{'frame':10,'name':'ray','gone':true}\n"
              "{'frame':10,'a':'ball','hit':true}\n"
              "{'frame':10,'text':'a\\u000a\\\\'}\n");
}

TEST(Recorder, InMemoryStartsWithAllThatWasThereInItsOldestFrame) {
    Recorder recorder = Recorder::in_memory(2, {.hz = 1});
    recorder.record_shape("wall", Segment{{5, 0}, {5, 9}});
    recorder.record_shape("early", Circle{});
    for (int frame = 0; frame < 50; ++frame) {
        recorder.record_shape("dot", Circle{}, {{static_cast<float>(frame), 0}});
        if (frame == 49) recorder.remove("early");
        recorder.end_frame();
    }
    EXPECT_EQ(lines_of(recorder),
              "{'frame':48,'name':'wall','rings':[[[5,0],[5,9]]]}\n"
              "{'frame':48,'name':'early','rings':[[[0,0]]]}\n"
              "{'frame':48,'name':'dot','rings':[[[0,0]]],'translation':[48,0]}\n"
              "{'frame':49,'name':'dot','translation':[49,0]}\n"
              "{'frame':49,'name':'early','gone':true}\n");
}

TEST(Recorder, DropsFramesToStayWithinItsBytes) {
    Recorder recorder = Recorder::in_memory(1000, {.max_bytes = 20'000});
    for (int frame = 0; frame < 1000; ++frame) {
        recorder.record_text(std::string(1000, 'x'));
        recorder.end_frame();
    }
    EXPECT_GE(count_lines(lines_of(recorder)), 5U);
    EXPECT_LE(recorder.contents().size(), 21'000U);
}

TEST(Recorder, FollowsAWorldThroughRemovalAndRollback) {
    World world;
    const ShapeId first = world.add(Circle{{0, 0}, 1}, {.one_way = {0, -1}});
    world.add(Circle{{0, 0}, 9}, {.layers = 2});
    const World saved = world;
    Recorder recorder = Recorder::in_memory(1);
    const auto record = [&] {
        recorder.record_world(world, [](ShapeId) { return "a"; }, {.mask = 1});
        recorder.end_frame();
    };
    record();
    world.set_transform(first, {{3, 0}});
    const ShapeId third = world.add(Circle{{0, 0}, 2});
    record();
    EXPECT_EQ(recorder.name_of(third), "a 3");
    world = saved;
    record();
    EXPECT_EQ(recorder.name_of(third), "");
    world = World();
    record();
    EXPECT_EQ(lines_of(recorder),
              "{'frame':0,'name':'a','rings':[[[0,0]]],'radius':1,'one_way':'-y'}\n"
              "{'frame':1,'name':'a','translation':[3,0]}\n"
              "{'frame':1,'name':'a 3','rings':[[[0,0]]],'radius':2}\n"
              "{'frame':2,'name':'a 3','gone':true}\n"
              "{'frame':2,'name':'a','translation':[0,0]}\n"
              "{'frame':3,'name':'a','gone':true}\n");
}

TEST(Recorder, ToAFileHasEachFrameOnceItEnds) {
    const auto path = std::filesystem::temp_directory_path() /
                      ("vecgon-" + std::to_string(std::random_device{}()) + ".jsonl");
    const auto written = [&] { return (std::stringstream() << std::ifstream(path).rdbuf()).str(); };
    {
        Recorder recorder = Recorder::to_file(path, {.hz = 30, .y_up = true});
        EXPECT_EQ(written(), "{\"vecgon_recording\":1,\"hz\":30,\"y_up\":true}\n");
        recorder.record_shape("a", regular_polygon(40, 1));
        recorder.end_frame();
        EXPECT_EQ(count_lines(written()), 2U);
        recorder.record_shape("a", regular_polygon(40, 1));
        recorder.record_text("last");
        EXPECT_FALSE(recorder.save(path));
    }
    EXPECT_EQ(count_lines(written()), 3U);
    std::filesystem::remove(path);
}

TEST(Recorder, TurnsOffWhenItCannotWrite) {
    for (const char* path : {"no such folder/a.jsonl", "/dev/full"}) {
        if (path == std::string_view("/dev/full") && !std::filesystem::exists(path)) continue;
        Recorder recorder = Recorder::to_file(path);
        recorder.record_shape("a", Circle{});
        recorder.end_frame();
        EXPECT_FALSE(recorder.is_on()) << path;
        EXPECT_FALSE(Recorder::in_memory(1).save(path)) << path;
    }
}

TEST(Recorder, DoesNothingForAnEmptyName) {
    Recorder recorder = Recorder::in_memory(1);
    recorder.record_shape("", Circle{{0, 0}, 1});
    recorder.record_ray("", {{0, 0}, {1, 2}});
    recorder.record_verdict("ball", recorder.name_of(ShapeId::none), true);
    recorder.record_any_hit("", true);
    EXPECT_EQ(lines_of(recorder), "");
}

TEST(Recorder, RemovesAnEmptyShapeAndSaysSoOnce) {
    Recorder recorder = Recorder::in_memory(1);
    for (const float x : {0.F, NAN, NAN}) {
        recorder.record_shape("ball", Circle{{x, 0}, 1});
        recorder.end_frame();
    }
    EXPECT_EQ(lines_of(recorder),
              "{'frame':0,'name':'ball','rings':[[[0,0]]],'radius':1}\n"
              "{'frame':1,'name':'ball','gone':true}\n"
              "{'frame':1,'text':'ball is empty, as a shape made with a NaN is'}\n");
}

TEST(Recorder, ASaveThatFailsLeavesTheOlderFile) {
    const std::filesystem::path folder = std::filesystem::path(testing::TempDir()) /
                                         ("older" + std::to_string(std::random_device{}()));
    const std::filesystem::path file = folder / "bug.jsonl";
    // A folder is in the way of what is written aside.
    std::filesystem::create_directories(folder / "bug.jsonl.vecgon-part");
    Recorder recorder = Recorder::in_memory(1);
    ASSERT_TRUE(recorder.save(file));
    const std::size_t older = recorder.contents().size();
    recorder.record_text("more");
    EXPECT_FALSE(recorder.save(file));
    EXPECT_EQ(std::filesystem::file_size(file), older);
    std::filesystem::remove(folder / "bug.jsonl.vecgon-part");
    EXPECT_TRUE(recorder.save(file));
    EXPECT_EQ(std::filesystem::file_size(file), recorder.contents().size());
    std::filesystem::remove_all(folder);
}

TEST(Recorder, AsksForNamesAgainAfterRemoveAll) {
    Recorder recorder = Recorder::in_memory(1);
    for (const char* name : {"old", "new"}) {
        World level;
        level.add(Circle{{0, 0}, 1});
        recorder.remove_all();
        recorder.record_world(level, [&](ShapeId) { return name; });
        recorder.end_frame();
    }
    EXPECT_EQ(lines_of(recorder),
              "{'frame':0,'name':'old','rings':[[[0,0]]],'radius':1}\n"
              "{'frame':1,'name':'old','gone':true}\n"
              "{'frame':1,'name':'new','rings':[[[0,0]]],'radius':1}\n");
}

TEST(Recorder, StartsItsOwnFileAfresh) {
    const std::filesystem::path file = std::filesystem::path(testing::TempDir()) /
                                       ("afresh" + std::to_string(std::random_device{}()));
    Recorder recorder = Recorder::to_file(file);
    recorder.record_text("in the old one");
    recorder = Recorder::to_file(file);
    recorder = Recorder();
    EXPECT_EQ((std::ostringstream() << std::ifstream(file).rdbuf()).str(),
              "{\"vecgon_recording\":1,\"hz\":60}\n");
    std::filesystem::remove(file);
}

}  // namespace vecgon
