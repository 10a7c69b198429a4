#include <fmt/format.h>
#include <algorithm>

#include "ui/dialogs/dialogs.hpp"
#include "ui/file_commands.hpp"
#include "ui/scene_guide.hpp"

namespace vecgon::app {

namespace {

/// True if it was chosen.
bool draw_scene_entry(Ui& ui, const SceneEntry& entry, float width) {
    Widgets& w = ui.widgets;
    const float left = ImGui::GetCursorPosX(), column = w.px(142);
    const bool edited = ui.workspace.has_edits_to(entry.name);
    const bool chosen = w.row(
        entry.title, entry.name == ui.workspace.origin().builtin,
        edited ? ui.theme().touch : ui.theme().text,
        fmt::format("{}vecgon --scene {}", edited ? "It opens as you left it.\n" : "", entry.name),
        width);
    if (width >= w.px(440)) ImGui::SameLine();
    ImGui::SetCursorPosX(left + (width >= w.px(440) ? column : w.px(12)));
    const std::string summary = fmt::format("{}{}", edited ? "Edited. " : "", entry.summary);
    w.text(w.fitted(summary, left + width - ImGui::GetCursorPosX()), ui.theme().text_dim);
    return chosen;
}

bool draw_gallery(Ui& ui) {
    Widgets& w = ui.widgets;
    const std::span<const SceneEntry> all = scene_guide();
    const float room = ImGui::GetContentRegionAvail().x, gutter = w.px(24);
    const bool two_columns = room > w.px(920);
    const float width = two_columns ? (room - gutter) / 2 : room;
    const SceneEntry* chosen = nullptr;
    bool in_second = false;
    ImGui::BeginGroup();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i == 0 || all[i].topic != all[i - 1].topic) {
            if (two_columns && 2 * i >= all.size() && !std::exchange(in_second, true)) {
                ImGui::EndGroup();
                ImGui::SameLine(0, gutter);
                ImGui::BeginGroup();
            }
            ImGui::Dummy({0, w.px(3)});
            w.text(all[i].topic, ui.theme().items[0]);
        }
        if (draw_scene_entry(ui, all[i], width)) chosen = &all[i];
    }
    ImGui::EndGroup();
    if (chosen != nullptr)
        ui.deferred.emplace_back([name = chosen->name](Ui& later) { open_builtin(later, name); });
    return answer_row(ui, {{"Close"}}) || chosen != nullptr;
}

}  // namespace

Dialog scene_gallery() { return {"Built-in scenes", draw_gallery, 1040}; }

}  // namespace vecgon::app
