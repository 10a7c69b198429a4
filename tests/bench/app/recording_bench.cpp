// What recording costs a game, and what opening and scrubbing cost the sandbox.
#include <sys/resource.h>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <random>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <vecgon/outlines.hpp>
#include <vecgon/polar.hpp>
#include <vecgon/recorder.hpp>

#include "items/stopwatch.hpp"
#include "ui/file_commands.hpp"
#include "ui/sandbox.hpp"

namespace vecgon::app {
namespace {

struct FrameTimes {
    std::vector<double> all;

    [[nodiscard]] std::string mean_and_worst() const {
        return fmt::format("{:.2f} ms | {:.2f} ms",
                           std::reduce(all.begin(), all.end()) / static_cast<double>(all.size()),
                           std::ranges::max(all));
    }
};

/// Octagons that circle and spin among tiles.
struct CirclingGame {
    CirclingGame(int tiles, int movers) {
        for (int i = 0; i < tiles; ++i) {
            const int row = i / 400;
            const Vec2 corner{40 * static_cast<float>(i % 400), 40 * static_cast<float>(row)};
            world.add(Aabb{corner, corner + Vec2{4, 16}});
        }
        for (int i = 0; i < movers; ++i) moving.push_back(world.add(regular_polygon(8, 3)));
    }

    void step(int frame) {
        for (std::size_t i = 0; i < moving.size(); ++i) {
            const auto own = static_cast<double>(i);
            const Angle angle =
                Angle::from_degrees(frame * (0.3 + std::fmod(own * 0.37, 1)) + own * 50);
            world.set_transform(
                moving[i],
                {Vec2{static_cast<float>(own * 40), 0} + from_polar({150, angle}), wrapped(angle)});
        }
    }

    World world;
    std::vector<ShapeId> moving;
};

void print_recorder_row(const char* name,
                        const std::function<void(const CirclingGame&, int)>& record) {
    CirclingGame game(100'000, 1000);
    const double first = milliseconds_for([&] { record(game, 0); });
    FrameTimes times;
    for (int frame = 1; frame <= 1200; ++frame) {
        game.step(frame);
        times.all.push_back(milliseconds_for([&] { record(game, frame); }));
    }
    fmt::print("| {} | {} | {:.0f} ms |\n", name, times.mean_and_worst(), first);
}

void print_recorder_table(const std::filesystem::path& file) {
    fmt::print(
        "| 1,000 moving shapes among 100,000 | A frame | The worst | The first "
        "|\n|---|--:|--:|--:|\n");
    Recorder recorder;
    const auto record = [&](const CirclingGame& game, int /*frame*/) {
        recorder.record_world(game.world);
        recorder.end_frame();
    };
    recorder = Recorder::in_memory(10);
    print_recorder_row("`in_memory(10)`", record);
    recorder = Recorder::to_file(file);
    print_recorder_row("`to_file`", record);
    recorder = {};
    std::ofstream out(file);
    print_recorder_row(
        "nlohmann/json, told which ones move, with no rings",
        [&](const CirclingGame& game, int frame) {
            for (const ShapeId id : game.moving) {
                const Transform at = game.world.shape(id)->transform();
                out << nlohmann::json{{"frame", frame},
                                      {"name", static_cast<std::uint64_t>(id)},
                                      {"translation", {at.translation.x, at.translation.y}},
                                      {"rotation", at.rotation.degrees()}}
                    << '\n';
            }
            out.flush();
        });
}

void print_opening_row(const std::filesystem::path& file, int minutes) {
    {
        CirclingGame game(400, 100);
        Recorder recorder = Recorder::to_file(file);
        for (int frame = 0; frame < minutes * 3600; ++frame) {
            game.step(frame);
            recorder.record_world(game.world);
            recorder.end_frame();
        }
    }
    std::size_t keys = 0;
    const double peer = milliseconds_for([&] {
        std::ifstream in(file);
        for (std::string line; std::getline(in, line);) keys += nlohmann::json::parse(line).size();
    });
    Document document;
    const double opening =
        milliseconds_for([&] { document = read_requested({file.string()}).value(); });
    const std::size_t events = document.recording->events.list.size();

    Sandbox sandbox(Host{});
    take_document(sandbox.ui(), std::move(document), {});
    Playback& playback = *sandbox.ui().workspace.playback;
    std::mt19937 random(1);
    FrameTimes times;
    for (int i = -5; i < 500; ++i) {
        playback.seek(static_cast<std::int64_t>(random() % playback.recording().numbers.size()));
        sandbox.prepare(1);
        const double time =
            milliseconds_for([&] { sandbox.frame({std::nullopt, 1.0 / 60, {1920, 1080}}); });
        if (i >= 0) times.all.push_back(time);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("| {} min, {} MB, {} events | {:.1f} s | {} MB | {:.1f} s | {} |\n", minutes,
               std::filesystem::file_size(file) / 1'000'000, events, opening / 1000,
               usage.ru_maxrss / 1000, keys > 0 ? peer / 1000 : 0, times.mean_and_worst());
}

}  // namespace
}  // namespace vecgon::app

int main() {
    using namespace vecgon::app;
    try {
        const auto file = std::filesystem::temp_directory_path() /
                          fmt::format("vecgon-{}.jsonl", std::random_device{}());
        // The smallest comes first, since the peak memory is that of the whole process.
        fmt::print(
            "| 100 moving shapes among 400 | Opening | Peak memory | nlohmann/json, parsing alone "
            "| A jump to any frame | The worst |\n|---|--:|--:|--:|--:|--:|\n");
        for (const int minutes : {1, 10}) print_opening_row(file, minutes);
        fmt::print("\n");
        print_recorder_table(file);
        std::filesystem::remove(file);
        return 0;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
