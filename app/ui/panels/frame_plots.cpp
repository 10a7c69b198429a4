// Under a recording's controls: the speed of the selection, and the game's log.
#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "recording/stride.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/plot.hpp"
#include "ui/style.hpp"

namespace vecgon::app {
namespace {

/// On the way into this frame. NaN where it is missing or has jumped.
double rate_in_frame(const Recording& recording, TrackId track, FrameIndex frame, bool turning) {
    const Keyframe* key = recording.key_at(track, frame);
    if (key == nullptr || !recording.is_there(*key)) return NAN;
    if (key->frame < frame) return 0;
    if (!key->travelled) return NAN;
    const Movement way = travel_to(recording, *key);
    const auto frames = static_cast<double>(
        recording.sampled ? recording.numbers[frame] - recording.numbers[frame - 1] : 1);
    return (turning ? std::abs(way.turn.degrees()) : norm(way.move)) / frames;
}

void plot_rates(Ui& ui, std::span<const TrackId> tracks, bool turning, const Rect& box) {
    constexpr FrameIndex page = 120;
    Playback& playback = *ui.workspace.playback;
    const Recording& recording = playback.recording();
    const FrameIndex first = (std::max(playback.frame(), page / 2) - page / 2) / page * page;
    const FrameIndex last = std::min(first + 2 * page, recording.last_frame());
    const auto time_of = [&](FrameIndex frame) {
        return static_cast<double>(recording.numbers[frame]);
    };

    Plot plot{turning ? "Turn, degrees a frame" : "Speed, units a frame", time_of(first),
              std::max(time_of(last), time_of(first) + 1), time_of(playback.frame()), true};
    if (tracks.empty()) plot.title = turning ? "Turn" : "Speed: select a shape";
    for (const TrackId track : tracks) {
        PlotCurve& curve = plot.curves.emplace_back(
            PlotCurve{{}, ui.theme().of(hue_of(ui.scene(), item_of_track(track)))});
        curve.name = recording.tracks[track].name;
        for (FrameIndex frame = first; frame <= last; ++frame) {
            const double rate = rate_in_frame(recording, track, frame, turning);
            // Nothing moved in the frames about which nothing is said.
            if (frame > first && !recording.sampled && time_of(frame - 1) + 1 < time_of(frame))
                curve.points.insert(curve.points.end(),
                                    {{time_of(frame - 1) + 1, 0}, {time_of(frame) - 1, 0}});
            curve.points.push_back({time_of(frame), rate});
        }
    }
    plot.readout = [&](double time) {
        const FrameIndex frame = recording.frame_at(std::llround(time));
        ui.widgets.text(fmt::format("Frame {}; click to go there", recording.numbers[frame]),
                        ui.theme().text_dim);
        for (const TrackId track : tracks) {
            if (const double rate = rate_in_frame(recording, track, frame, turning);
                std::isfinite(rate))
                ui.widgets.text(one_line(recording.tracks[track].name, 60) + ": " + brief(rate),
                                ui.theme().of(hue_of(ui.scene(), item_of_track(track))));
        }
    };
    if (const std::optional<double> time = draw_plot(ui, plot, box))
        playback.seek(recording.frame_at(std::llround(*time)));
}

/// Only the lines around the frame's are laid out, since there can be millions.
void draw_game_log(Ui& ui, const Rect& box) {
    constexpr std::size_t lines_around = 500;
    Widgets& w = ui.widgets;
    Playback& playback = *ui.workspace.playback;
    const Recording& recording = playback.recording();
    const std::vector<LogLine>& lines = recording.lines;
    const auto here = static_cast<std::size_t>(
        std::ranges::lower_bound(lines, playback.frame(), {}, &LogLine::frame) - lines.begin());
    const std::size_t first = here - std::min(here, lines_around);
    const std::size_t count = std::min(here + lines_around, lines.size()) - first;

    ImGui::SetCursorScreenPos(im(box.min + Point{0, w.px(3)}));
    w.heading("The game's log");
    ImGui::SetCursorScreenPos(im(box.min + Point{0, w.px(20)}));
    ImGui::BeginChild("log",
                      im({std::max(box.size().x, 1.0), std::max(box.size().y - w.px(20), 1.0)}));
    if (std::exchange(ui.lists.logged_frame, playback.frame()) != playback.frame())
        ImGui::SetScrollY((static_cast<float>(here - first) - 1) *
                          ImGui::GetTextLineHeightWithSpacing());
    visible_rows(count, [&](std::size_t i) {
        const LogLine& line = lines[first + i];
        const std::string words =
            recording.sampled
                ? std::string(recording.text_of(line))
                : fmt::format("{}   {}", recording.numbers[line.frame], recording.text_of(line));
        if (w.row(words, line.frame == playback.frame(),
                  line.frame <= playback.frame() ? ui.theme().text : ui.theme().text_dim))
            ui.deferred.emplace_back(
                [frame = line.frame](Ui& later) { later.workspace.playback->seek(frame); });
    });
    ImGui::EndChild();
}

}  // namespace

void draw_frame_plots(Ui& ui) {
    constexpr std::size_t max_curves = 6;
    const Recording& recording = ui.workspace.playback->recording();
    std::vector<TrackId> tracks;
    for (const ItemId id : ui.workspace.tracked_items()) {
        if (id > recording.tracks.size() || tracks.size() == max_curves) break;
        tracks.push_back(id - 1);
    }
    const Point corner = point_of(ImGui::GetCursorScreenPos());
    const Point room = point_of(ImGui::GetContentRegionAvail());
    const Point half{std::floor(room.x / 2), room.y};
    plot_rates(ui, tracks, false, {corner, corner + half});
    const Rect right{corner + Point{half.x + ui.widgets.px(6), 0}, corner + room};
    if (recording.lines.empty())
        plot_rates(ui, tracks, true, right);
    else
        draw_game_log(ui, right);
}

}  // namespace vecgon::app
