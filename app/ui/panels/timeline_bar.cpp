#include <fmt/format.h>

#include "ui/actions.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {

void draw_timeline(Ui& ui) {
    Widgets& w = ui.widgets;
    Timeline& timeline = ui.workspace.timeline;
    const bool narrow_pane = ImGui::GetWindowWidth() < w.px(560);
    const bool speed_fits_by_buttons = ImGui::GetWindowWidth() >= w.px(330);
    action_button(ui, "play", timeline.playing() ? "Pause" : "Play");
    ImGui::SameLine(w.px(70));
    action_button(ui, "back", "Back");
    ImGui::SameLine();
    action_button(ui, "step");
    ImGui::SameLine();
    action_button(ui, "restart");
    if (timeline.needs().player && ImGui::GetWindowWidth() >= w.px(400)) {
        ImGui::SameLine();
        action_button(ui, "replay");
    }
    if (speed_fits_by_buttons) ImGui::SameLine();

    const auto speed_text = [](float speed) {
        return speed == 1 ? std::string("1×") : fmt::format("1/{}×", 1 / speed);
    };
    if (w.begin_combo("Playback speed", speed_text(timeline.speed),
                      "Slow motion: the steps stay the same, but come less often", w.px(78))) {
        for (const float speed : {1.F, 0.5F, 0.25F, 0.125F, 0.03125F}) {
            if (w.row(speed_text(speed), speed == timeline.speed, ui.theme().text))
                timeline.speed = speed;
        }
        ImGui::EndCombo();
    }
    if (!narrow_pane || !speed_fits_by_buttons) ImGui::SameLine();

    const float width = ImGui::GetContentRegionAvail().x - w.px(64);
    auto tick = static_cast<double>(timeline.tick());
    const auto first = static_cast<double>(timeline.first_tick());
    const auto last = static_cast<double>(timeline.last_tick());
    ImGui::SetNextItemWidth(std::max(width, 1.F));
    if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &tick, &first, &last, "",
                            ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        timeline.seek(std::llround(tick));
    }
    w.describe("Time", "Drag to scrub back and forth. The last minute is kept.\nUnit: seconds");
    ImGui::SameLine();
    w.text(fmt::format("{:.2f} s", timeline.now()), ui.theme().text);
    w.describe("Clock", "While everything is at rest, the clock waits");
}

}  // namespace vecgon::app
