// A recording's controls, and its frames as a strip with a mark for each event.
#include <ranges>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "recording/event_words.hpp"
#include "ui/icons.hpp"
#include "ui/panels/panels.hpp"
#include "ui/playback_commands.hpp"
#include "ui/style.hpp"

namespace vecgon::app {
namespace {

class FrameStrip {
public:
    FrameStrip(Ui& ui, Playback& playback, const Rect& box)
        : ui_(ui), playback_(playback), box_(box), inset_(ui.widgets.px(7)) {}

    void draw() {
        ImGui::InvisibleButton("frames", im(box_.size()));
        const bool pressed = ImGui::IsItemActivated(), held = ImGui::IsItemActive();
        const std::optional<std::size_t> row =
            ImGui::IsItemHovered() ? row_near(ui_.pointer.x) : std::nullopt;
        const Recording& recording = playback_.recording();
        ui_.widgets.describe("Frames",
                             row ? fmt::format("Frame {}: {}\nClick to go there.",
                                               recording.numbers[playback_.event_in(*row).frame],
                                               headline_of(recording, playback_.event_in(*row)))
                                 : "Drag to scrub. Each mark is an event.",
                             Control::pointer_only);
        if (pressed && row)
            ui_.deferred.emplace_back([to = *row](Ui& later) { go_to_event(later, to); });
        else if (pressed || (held && ImGui::IsMouseDragging(0, ui_.widgets.px(3))))
            playback_.seek(std::llround(frame_at(ui_.pointer.x)));

        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(im(box_.min), im(box_.max), packed(ui_.theme().field),
                           ui_.widgets.px(4));
        const double x = x_of(playback_.frame()), half = ui_.widgets.px(4);
        list.AddRectFilled(im({x - half, box_.min.y}), im({x + half, box_.max.y}),
                           packed(ui_.theme().accent), ui_.widgets.px(3));
        // The gravest are drawn last, and so are never covered.
        for (std::size_t kind = event_kinds; kind-- > 0;)
            draw_marks(list, static_cast<EventKind>(kind));
    }

private:
    [[nodiscard]] double pixels_a_frame() const {
        return std::max(box_.size().x - 2 * inset_, 1.0) /
               std::max<FrameIndex>(playback_.recording().last_frame(), 1);
    }
    [[nodiscard]] double x_of(FrameIndex frame) const {
        return box_.min.x + inset_ + frame * pixels_a_frame();
    }
    [[nodiscard]] double frame_at(double x) const {
        return (x - box_.min.x - inset_) / pixels_a_frame();
    }

    /// Of the marks within a few pixels, the nearest of the gravest kind.
    [[nodiscard]] std::optional<std::size_t> row_near(double x) const {
        const double reach = ui_.widgets.px(4);
        const auto rows = std::views::iota(std::size_t{0}, playback_.listed().size());
        const auto row_at = [&](double pixel) {
            return std::ranges::partition_point(
                rows, [&](std::size_t row) { return x_of(playback_.event_in(row).frame) < pixel; });
        };
        const std::ranges::subrange near(row_at(x - reach), row_at(x + reach));
        if (near.empty()) return std::nullopt;
        return std::ranges::min(near, {}, [&](std::size_t row) {
            const FrameEvent& event = playback_.event_in(row);
            return std::pair{event.kind, std::abs(x_of(event.frame) - x)};
        });
    }

    /// Each kind has a height of its own too.
    void draw_marks(ImDrawList& list, EventKind kind) const {
        if (!playback_.shows(kind)) return;
        const Tone tone = tone_of(kind);
        const double height = box_.size().y, half = std::max(ui_.widgets.px(1), 1.F);
        const double top = box_.min.y + height * (tone == Tone::hit ? 0.55 : 0.12);
        const double bottom = box_.max.y - height * (tone == Tone::touch ? 0.55 : 0.12);
        const std::vector<FrameIndex>& frames = playback_.frames_of(kind);
        for (auto at = frames.begin(); at != frames.end();) {
            const double x = std::round(x_of(*at));
            list.AddRectFilled(im({x - half, top}), im({x + half, bottom}),
                               packed(ui_.theme().of(tone)));
            at = std::partition_point(at + 1, frames.end(),
                                      [&](FrameIndex frame) { return x_of(frame) < x + 2 * half; });
        }
    }

    Ui& ui_;
    Playback& playback_;
    Rect box_;
    double inset_;
};

}  // namespace

void draw_frame_bar(Ui& ui) {
    Widgets& w = ui.widgets;
    Playback& playback = *ui.workspace.playback;
    const Recording& recording = playback.recording();
    const float room = ImGui::GetContentRegionAvail().x;
    draw_transport(ui, playback.playing(), room >= w.px(470));
    ImGui::SameLine(0, w.px(room >= w.px(470) ? 16 : 6));
    action_tool(ui, "previous event", icon::previous_event, false);
    ImGui::SameLine();
    action_tool(ui, "next event", icon::next_event, room >= w.px(640));
    ImGui::SameLine(0, w.px(room >= w.px(470) ? 16 : 6));
    action_tool(ui, "experiment", icon::experiment, room >= w.px(550));
    if (!ui.host.files_are_copies && !ui.workspace.origin().file.empty()) {
        ImGui::SameLine();
        action_tool(ui, "follow", icon::follow, room >= w.px(550));
    }

    const std::string last = std::to_string(recording.numbers.back());
    const float field = std::max(w.fonts.width(last, Font::normal) + w.px(18), w.px(52));
    const Point corner = point_of(ImGui::GetCursorScreenPos());
    const Point size{std::max(room - field - ImGui::GetStyle().ItemSpacing.x, 1.F),
                     ImGui::GetFrameHeight()};
    FrameStrip(ui, playback, {corner, corner + size}).draw();
    ImGui::SameLine();
    const auto typed = w.typed_number(
        "Frame", std::to_string(playback.number()), {0, max_frame_number}, field,
        fmt::format("The game's frame, from {} to {}", recording.numbers.front(), last), false);
    if (typed) playback.seek(recording.frame_at(std::llround(*typed)));
}

void draw_experiment_bar(Ui& ui) {
    action_button(ui, "to recording");
    ImGui::SameLine();
    ui.widgets.text(ui.widgets.fitted(fmt::format("This is a copy of frame {} to experiment on.",
                                                  ui.workspace.playback->number()),
                                      ImGui::GetContentRegionAvail().x),
                    ui.theme().text_dim);
}

}  // namespace vecgon::app
