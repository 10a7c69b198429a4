#include <fmt/format.h>

#include "base/numbers.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {

void draw_status_bar(Ui& ui) {
    Widgets& w = ui.widgets;
    const Camera& camera = ui.editor().view.camera;
    std::string place = "zoom " + (camera.zoom < 100 ? fmt::format("{:.4g}%", camera.zoom * 100)
                                                     : fmt::format("{:.3g}×", camera.zoom));
    if (ui.pointer_on_canvas) {
        const Vec2 world = narrow(tidied(camera.to_world(ui.pointer - ui.canvas.min), camera));
        place = fmt::format("x {}   y {}   {}", exact(world.x), exact(world.y), place);
    }
    w.text(place, ui.theme().text_dim);
    ImGui::SameLine(std::max(w.px(250), w.fonts.width(place, Font::normal) + w.px(30)));

    const float room = ImGui::GetContentRegionAvail().x;
    if (const std::string trouble = ui.workspace.recovery.trouble(); !ui.notice.empty()) {
        w.text(w.fitted(ui.notice, room), ui.theme().text);
    } else if (!trouble.empty()) {
        w.text(w.fitted("Save soon: there is no copy to recover after a crash (" + trouble + ")",
                        room),
               ui.theme().hit);
    } else {
        w.text(
            w.fitted(ui.pointer_on_canvas ? ui.editor().hint() : "F1 lists the shortcuts.", room),
            ui.theme().text_dim);
    }
}

}  // namespace vecgon::app
