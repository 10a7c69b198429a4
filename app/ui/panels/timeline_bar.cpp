#include <cmath>

#include <fmt/format.h>

#include "ui/actions.hpp"
#include "ui/icons.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

void draw_speed_choice(Ui& ui) {
    Widgets& w = ui.widgets;
    float& chosen = ui.workspace.timeline.speed;
    const auto spelled = [](float speed) {
        return speed == 1 ? std::string("1×") : fmt::format("1/{}×", 1 / speed);
    };
    if (!w.begin_combo("Playback speed", spelled(chosen),
                       "Slow motion: the steps stay the same, but come less often", w.px(78)))
        return;
    for (const float speed : {1.F, 0.5F, 0.25F, 0.125F, 0.03125F}) {
        if (w.row(spelled(speed), speed == chosen, ui.theme().text)) chosen = speed;
    }
    ImGui::EndCombo();
}

}  // namespace

void draw_transport(Ui& ui, bool playing, bool with_speed) {
    action_tool(ui, "play", playing ? icon::pause : icon::play, false, playing ? "Pause" : "Play");
    for (const auto& [id, picture] :
         {std::pair{"back", icon::step_back}, std::pair{"step", icon::step},
          std::pair{"restart", icon::restart}}) {
        ImGui::SameLine();
        action_tool(ui, id, picture, false);
    }
    if (ui.workspace.timeline.needs().player) {
        ImGui::SameLine();
        action_tool(ui, "replay", icon::replay, false);
    }
    if (!with_speed) return;
    ImGui::SameLine();
    draw_speed_choice(ui);
}

void draw_timeline(Ui& ui) {
    Widgets& w = ui.widgets;
    Timeline& timeline = ui.workspace.timeline;
    draw_transport(ui, timeline.playing(), true);
    if (ImGui::GetWindowWidth() >= w.px(narrow_timeline)) ImGui::SameLine();

    const float width = ImGui::GetContentRegionAvail().x - w.px(64);
    auto tick = static_cast<double>(timeline.tick());
    const auto first = static_cast<double>(timeline.first_tick());
    const auto last = static_cast<double>(timeline.last_tick());
    ImGui::SetNextItemWidth(std::max(width, 1.F));
    if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &tick, &first, &last, "",
                            ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        timeline.seek(std::llround(tick));
    }
    w.describe("Time", "Drag to scrub back and forth. The last minute is kept.\nUnit: seconds",
               Control::pointer_only);
    ImGui::SameLine();
    w.text(fmt::format("{:.2f} s", timeline.now()), ui.theme().text);
    w.describe("Clock", "While everything is at rest, the clock waits");
}

}  // namespace vecgon::app
