#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <vecgon/measure.hpp>

#include "app/snippets/cases.hpp"
#include "base/numbers.hpp"
#include "scene/replay.hpp"

int run_snippet(std::string_view scene, unsigned item);

namespace vecgon::app {
namespace {

std::string output_of(const std::string& scene, ItemId item) {
    testing::internal::CaptureStdout();
    const int status = run_snippet(scene, item);
    std::string output = testing::internal::GetCapturedStdout();
    return status == 0 ? output : "";
}

std::vector<Vec2> printed_path(const std::string& output) {
    std::vector<Vec2> path;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t first = line.find(',');
        const std::size_t last = line.rfind(',');
        if (first == last) continue;
        path.push_back({parse_float(line.substr(first + 1, last - first - 1)).value(),
                        parse_float(line.substr(last + 1)).value()});
    }
    return path;
}

}  // namespace

TEST(CopyAsCpp, PrintsTheSandboxsAnswers) {
    using testing::HasSubstr;
    EXPECT_THAT(output_of("polygons", 1), HasSubstr("intersects 1\npush out by"));
    EXPECT_THAT(output_of("polygons", 3), HasSubstr("outside\noutside\n"));
    EXPECT_THAT(output_of("tunnelling", 1), HasSubstr("hit at t = 0.25, normal (-1, "));
    EXPECT_THAT(output_of("steppers", 3), HasSubstr("hit at t = 0.4"));
    EXPECT_EQ(output_of("vectors", 1), "(6, -1)\n");
    EXPECT_THAT(output_of("polar", 1), HasSubstr("heading 50\nrotation -50\n"));
    EXPECT_THAT(output_of("disc", 1), HasSubstr("7845 points"));
    EXPECT_THAT(output_of("stick", 1), HasSubstr("capped (0.707107, -0.707107)"));
}

TEST(CopyAsCpp, PrintsALessonsMeasuresAndVectors) {
    using testing::HasSubstr;
    EXPECT_THAT(output_of("lesson", 2), HasSubstr("5"));
    EXPECT_THAT(output_of("lesson", 3), HasSubstr("90"));
    EXPECT_THAT(output_of("lesson", 4), HasSubstr("(3, 0)"));
    EXPECT_THAT(output_of("lesson", 5), HasSubstr("(-3, 4)"));
    EXPECT_THAT(output_of("lesson", 6), HasSubstr("(2.5, 2)"));
}

TEST(CopyAsCpp, PrintsTheAnswersForRoundShapes) {
    using testing::HasSubstr;
    EXPECT_THAT(output_of("round", 1), HasSubstr("intersects 1\noverlaps 1\npush out by"));
    EXPECT_THAT(output_of("blade", 1), HasSubstr("hit at t = 0."));
    EXPECT_THAT(output_of("balls", 1), HasSubstr("hit at t = 0.25, normal (-0.8, 0.6)"));
    EXPECT_THAT(output_of("balls", 3), HasSubstr("boundary\ncircle 1\n"));
    EXPECT_THAT(output_of("balls", 4), HasSubstr("hit at (0, 3)\n"));
    EXPECT_THAT(output_of("arena", 1), testing::AllOf(testing::ContainsRegex("hits, .+ bounces"),
                                                      testing::Not(HasSubstr("hits, 0 "))));
}

TEST(CopyAsCpp, MakesTheShapesThatThePreviewShows) {
    for (const auto& [reshape, inputs] : reshape_cases()) {
        // The program for tracing has an L of its own.
        std::string expected = inputs.empty() ? "6 vertices, area 3072\n" : "";
        for (const Proposal::Made& made : propose(reshape, inputs).value_or(Proposal{}).made) {
            const Polygon& outline = *outline_of(made.content);
            expected +=
                fmt::format("{} vertices, area {:g}\n", outline.vertex_count(), area(outline));
        }
        EXPECT_EQ(output_of("reshape", static_cast<ItemId>(reshape.operation)), expected);
    }
    EXPECT_THAT(output_of("booleans", 3), testing::HasSubstr("11 vertices"));
    EXPECT_THAT(output_of("hitbox", 1), testing::HasSubstr(" convex pieces"));
}

TEST(CopyAsCpp, BouncesABulletAtMostFourTimesInEachOf120Frames) {
    EXPECT_THAT(output_of("cell", 1), testing::HasSubstr("0 hits, 480 bounces"));
}

TEST(CopyAsCpp, MovesAPlatformThereAndBack) {
    const std::vector<Vec2> path = printed_path(output_of("platformer", 11));
    EXPECT_EQ(path.at(119), (Vec2{563 - 136, -74}));
    EXPECT_EQ(path.at(239), (Vec2{563, -74}));
}

TEST(CopyAsCpp, FliesTheSandboxsPathBitForBit) {
    int compared = 0;
    for (const auto& [name, scene] : snippet_cases()) {
        Simulation simulation(actors_of(scene), colliders_of(scene), scene.settings.hz);
        // Without a recording the programs hold both keys down. Movers know nothing of each other.
        const std::vector<Controls> keys = scene.recording
                                               ? recorded_keys(scene, scene.settings.hz)
                                               : std::vector<Controls>(700, {{1, 1}, std::nullopt});
        for (int tick = 0; tick < 700; ++tick) simulation.advance(controls_in_step(keys, tick));
        for (const app::Run& run : simulation.runs()) {
            if (run.shot > 1 || !run.variant.primary() ||
                (run.target && !run.target->path && !run.camera))
                continue;
            const std::vector<Vec2> path = printed_path(output_of(name, run.item));
            ASSERT_GE(path.size(), 90U) << name << ' ' << run.item;
            for (std::size_t i = 0; i < path.size(); ++i)
                ASSERT_EQ(path[i], run.samples.at(i + 1).position())
                    << name << ' ' << run.item << ' ' << i;
            ++compared;
        }
    }
    EXPECT_EQ(compared, 22);
}

}  // namespace vecgon::app
