#include "formats/builtin_scenes.hpp"
#include "ui/file_commands.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {

std::string scene_label(std::string_view name) {
    std::string label(name);
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
    return label;
}

void draw_scene_list(Ui& ui) {
    Widgets& w = ui.widgets;
    // A level has better use for the room, and the File menu still has the scenes.
    if (ui.scene().items.size() <= 30 && ui.scene().layers.empty() &&
        !ui.workspace.snag_finder.on && !ui.workspace.playback) {
        w.heading("SCENES");
        const auto files = builtin_scene_files();
        const std::size_t columns = ImGui::GetContentRegionAvail().x > w.px(170) ? 2 : 1;
        const float width =
            (ImGui::GetContentRegionAvail().x - w.px(8)) / static_cast<float>(columns);
        const std::size_t lines = (files.size() + columns - 1) / columns;
        for (std::size_t line = 0; line < lines; ++line) {
            for (std::size_t i = line; i < files.size(); i += lines) {
                const std::string_view name = files[i].name;
                if (i != line) ImGui::SameLine(0, w.px(8));
                if (w.row(scene_label(name), name == ui.workspace.origin().builtin, ui.theme().text,
                          "vecgon --scene " + std::string(name), width)) {
                    ui.deferred.emplace_back([name](Ui& later) { open_builtin(later, name); });
                }
            }
        }
        ImGui::Dummy({0, w.px(6)});
    }
    if (ui.scene().notes.empty()) return;
    w.heading("TRY THIS");
    w.wrapped(std::string_view(ui.scene().notes).substr(0, 1500), ui.theme().text);
    ImGui::Dummy({0, w.px(6)});
}

}  // namespace vecgon::app
