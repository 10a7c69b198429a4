#include <fmt/format.h>

#include "base/numbers.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

/// Its button comes first, so that it stays in place and in reach.
void draw_analysis_state(Ui& ui) {
    Widgets& w = ui.widgets;
    Analyser& analyser = ui.workspace.analyser;
    const bool working = analyser.working();
    const std::string words =
        working ? "Analysing: " + analyser.progress() : "Analysis stopped, so results are missing";
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {w.px(7), 0});
    if (working && w.button("Stop", "Go on without the results that are still missing"))
        analyser.cancel();
    if (!working && w.button("Resume", "Work out the results that are missing")) analyser.resume();
    ImGui::PopStyleVar();
    ImGui::SameLine();
    w.text(words, ui.theme().touch);
    ImGui::SameLine(0, w.px(20));
}

}  // namespace

void draw_status_bar(Ui& ui) {
    Widgets& w = ui.widgets;
    const Camera& camera = ui.editor().view.camera;
    const double zoom = camera.zoom / w.scale;
    std::string place =
        "zoom " + (zoom < 100 ? fmt::format("{:.4g}%", zoom * 100) : fmt::format("{:.3g}×", zoom));
    if (ui.pointer_on_canvas) {
        const Vec2 world = narrow(tidied(camera.to_world(ui.pointer - ui.canvas.min), camera));
        place = fmt::format("x {}   y {}   {}", exact(world.x), exact(world.y), place);
    }
    const bool cramped = ImGui::GetContentRegionAvail().x < w.px(600);
    if (!cramped) {
        w.text(place, ui.theme().text_dim);
        ImGui::SameLine(std::max(w.px(250), w.fonts.width(place, Font::normal) + w.px(30)));
    }

    // During a drag it would only flicker.
    const Analyser& analyser = ui.workspace.analyser;
    if ((analyser.working() && !ui.editor().dragging()) || analyser.cancelled())
        draw_analysis_state(ui);
    const float room = ImGui::GetContentRegionAvail().x;
    if (const std::string trouble = ui.workspace.recovery.trouble(); !ui.notice.empty()) {
        w.text(w.fitted(ui.notice, room), ui.theme().text);
    } else if (!trouble.empty()) {
        w.text(w.fitted("Save soon: there is no copy to recover after a crash (" + trouble + ")",
                        room),
               ui.theme().hit);
    } else if (cramped) {
        w.text(w.fitted(place, room), ui.theme().text_dim);
    } else {
        w.text(
            w.fitted(ui.pointer_on_canvas ? ui.editor().hint() : "F1 lists the shortcuts.", room),
            ui.theme().text_dim);
    }
}

}  // namespace vecgon::app
