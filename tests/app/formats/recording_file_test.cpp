#include "formats/recording_file.hpp"

#include <bit>

#include <gmock/gmock.h>
#include <vecgon/recorder.hpp>

#include "app/support/folder.hpp"
#include "base/outline.hpp"
#include "core/support/random.hpp"
#include "formats/builtin_scenes.hpp"
#include "recording/event_words.hpp"

namespace vecgon::app {
namespace {

std::string replay_text() {
    return std::string(
        std::ranges::find(builtin_scene_files(), "replay", &EmbeddedFile::name)->text);
}

std::vector<std::string> events_in_words(const Recording& recording) {
    std::vector<std::string> all;
    all.reserve(recording.events.list.size());
    for (const FrameEvent& event : recording.events.list)
        all.push_back(describe_event(recording, event).verdicts[0].text +
                      reason_for(recording, event));
    return all;
}

}  // namespace

TEST(RecordingFile, ReadsBackTheBitsThatARecorderWasGiven) {
    support::Random random(3);
    Recorder recorder = Recorder::in_memory(10);
    const std::string name = "\"\\\t é壁";
    std::vector<Shape> given;
    for (int frame = 0; frame < 200; ++frame) {
        const double reach = std::pow(10.0, random.real(-30, 15));
        Shape shape = frame > 0 ? given.back() : Shape{};
        if (frame == 0 || random.coin())
            shape = {Polygon::from_rings(Rings{{random.point(reach), {-0.F, 0}, random.point(1)},
                                               {random.point(9)}})
                         .value(),
                     random.coin() ? 0 : random.single(0, reach)};
        if (random.coin())
            shape.set_transform({random.point(reach), random.angle() * 9, random.point(3)});
        if (random.index(9) == 0) recorder.remove(name);
        recorder.record_shape(name, given.emplace_back(shape));
        recorder.end_frame();
    }
    const Recording read = *read_document(recorder.contents(), "a").value().recording;
    ASSERT_EQ(read.tracks.size(), 1U);
    EXPECT_EQ(read.tracks[0].name, name);
    for (std::size_t frame = 0; frame < given.size(); ++frame) {
        const Shape shape = read.shape_at(0, read.frame_at(static_cast<std::int64_t>(frame)));
        EXPECT_EQ(shape.transform(), given[frame].transform());
        EXPECT_EQ(shape.radius(), given[frame].radius());
        EXPECT_EQ(local_rings(shape.core()), local_rings(given[frame].core()));
        EXPECT_TRUE(std::signbit(shape.core().local_vertex(1).x));
    }
}

TEST(RecordingFile, OneThatIsCutOffAnywhereOpensUpToItsLastWholeLine) {
    const std::string text = R"({"vecgon_recording": 1}
{"frame": 1, "name": "é\"", "rings": [[[0, -1.5e-3]]], "body": {"name": "b"}, "gone": false}
{"frame": 2, "text": "a}"}
)";
    for (std::size_t size = text.find('\n'); size <= text.size(); ++size) {
        for (const std::string& tail : {std::string(), std::string(3, '\0'), std::string("\r\n")}) {
            const Result<Document> read = read_document(text.substr(0, size) + tail, "a");
            ASSERT_TRUE(read) << size << read.error().text();
            EXPECT_EQ(read->recording->tracks.size(), size > text.find("e}") + 1 ? 1U : 0U) << size;
            EXPECT_EQ(read->recording->lines.size(), size + 1 >= text.size() ? 1U : 0U) << size;
        }
    }
}

TEST(RecordingFile, AFaultNamesItsPlace) {
    const std::pair<const char*, const char*> cases[] = {
        {R"({"frame": 4, "name": "a", "radius": 1})", "a:3:1: frame 4 comes after frame 5"},
        {R"({"frame": 5.5})", R"(a:3:11: "frame" must be a whole number)"},
        {R"({"name": "a", "radius": 1})", R"(a:3:1: "frame" is missing)"},
        {R"({"frame": 5, "name": "a", "rings": [[0, 0]]})", "a:3:38: expected a list of rings"},
        {R"({"frame": 5, "name": "a", "translation": [1, 2, 3]})", "a:3:42: expected a point"},
        {R"({"frame": 5, "name": "a", "radius": -1})", R"(a:3:37: "radius" cannot be negative)"},
        {R"({"frame": 5, "name": "a", "rotation": 1})", R"(a:3:1: "a" is new, and needs "rings")"},
        {R"({"frame": 5, "name": "a", "tr)", "a:3:30: the line is cut off"},
        {"what", "a:3:1: expected a line such as"},
        {R"({"vecgon_recording": 2})", "a:3:22: this recording is in format version 2"},
    };
    for (const auto& [line, error] : cases) {
        const std::string text = std::string("{\"vecgon_recording\": 1}\n{\"frame\": 5}\n") + line +
                                 "\n{\"frame\": 6}\n";
        const Result<Document> read = read_document(text, "a");
        ASSERT_FALSE(read) << line;
        EXPECT_THAT(read.error().text(), testing::StartsWith(error));
    }
}

TEST(RecordingFile, AGamesOtherOutputIsItsLog) {
    const Result<Document> read =
        read_document("Engine v3\n{\"vecgon_recording\": 1}\n{\"frame\": 5}\njumped\n", "a");
    const Recording& recording = *read.value().recording;
    ASSERT_EQ(recording.lines.size(), 1U);
    EXPECT_EQ(recording.text_of(recording.lines[0]), "jumped");
}

TEST(RecordingFollower, FindsWhatOneReadDoesHoweverTheFileGrows) {
    const std::string text = replay_text();
    const std::vector<std::string> expected =
        events_in_words(*builtin_document("replay").value().recording);
    ASSERT_EQ(expected.size(), 13U);
    for (const std::size_t piece : {7U, 61U, 500U}) {
        const ScratchFolder folder;
        std::size_t size = text.find('\n') + 1;
        const FilePath path = folder.write("a", text.substr(0, size));
        Recording recording = *read_requested({path}).value().recording;
        RecordingFollower follower(recording, path);
        while (size < text.size()) {
            folder.write("a", text.substr(0, size += piece));
            ASSERT_TRUE(follower.read_more());
        }
        EXPECT_EQ(events_in_words(recording), expected) << piece;
        EXPECT_EQ(follower.read_more(), RecordingFollower::Growth::none);
        folder.write("a", text.substr(0, 300));
        EXPECT_EQ(follower.read_more(), RecordingFollower::Growth::replaced);
    }
}

}  // namespace vecgon::app
