#include <fmt/format.h>
#include <algorithm>

#include "base/utf8.hpp"
#include "ui/actions.hpp"
#include "ui/icons.hpp"
#include "ui/panels/panels.hpp"
#include "ui/scene_guide.hpp"

namespace vecgon::app {

void draw_scene_heading(Ui& ui) {
    Widgets& w = ui.widgets;
    const Scene& scene = ui.scene();
    const std::span<const SceneEntry> all = scene_guide();
    const auto entry = std::ranges::find(all, ui.workspace.origin().builtin, &SceneEntry::name);
    // A person's own work has better use for the room, and the File menu still has the scenes.
    if (entry != all.end() || scene.items.empty())
        action_tool(ui, "scenes", icon::scenes, true, "All scenes");
    if (entry != all.end()) {
        ImGui::SameLine();
        action_tool(ui, "previous scene", icon::previous, false);
        ImGui::SameLine();
        action_tool(ui, "next scene", icon::next, false);
        if (ui.workspace.modified()) {
            ImGui::SameLine();
            action_tool(ui, "start over", icon::replay, false);
        }
        w.heading(fmt::format("{} of {}: {}", entry - all.begin() + 1, all.size(), entry->topic));
    }
    if (!scene.title.empty()) w.wrapped(one_line(scene.title, 100), ui.theme().text, Font::strong);
    constexpr std::size_t max_bytes = 4000;
    std::string notes = scene.notes.substr(0, max_bytes);
    notes.resize(valid_utf8_length(notes));
    if (notes.size() < scene.notes.size()) notes += "…";
    if (!notes.empty()) w.wrapped(notes, ui.theme().text);

    if (entry != all.end() || scene.items.empty() || !scene.title.empty() || !scene.notes.empty())
        ImGui::Dummy({0, w.px(6)});
}

}  // namespace vecgon::app
