#include "edit/commands.hpp"
#include "formats/builtin_scenes.hpp"
#include "formats/export.hpp"
#include "ui/actions.hpp"
#include "ui/file_commands.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

/// An empty id is a separator.
void menu_actions(Ui& ui, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        if (id.empty())
            ImGui::Separator();
        else
            action_menu_item(ui, id);
    }
}

void menu_entry(Ui& ui, std::string_view label, std::string_view tooltip,
                std::function<void(Ui&)> run) {
    if (ImGui::MenuItem(std::string(label).c_str())) ui.deferred.push_back(std::move(run));
    ui.widgets.describe("menu " + std::string(label), tooltip);
}

void submenu(Ui& ui, const char* label, bool enabled, const std::function<void()>& body) {
    if (!ImGui::BeginMenu(label, enabled))
        return ui.widgets.describe(std::string("menu ") + label, {});
    body();
    ImGui::EndMenu();
}

void file_menu(Ui& ui) {
    menu_actions(ui, {"new", "open"});
    submenu(ui, "Open recent", !ui.preferences.recent.empty(), [&] {
        for (const auto& path : ui.preferences.recent) {
            ImGui::PushID(&path);
            if (ui.widgets.row(path.filename(), false, ui.theme().text, path.text(),
                               ui.widgets.px(260))) {
                ui.deferred.emplace_back([path](Ui& later) { open_file(later, path); });
            }
            ImGui::PopID();
        }
    });
    submenu(ui, "Open a built-in scene", true, [&] {
        for (const EmbeddedFile& file : builtin_scene_files()) {
            menu_entry(ui, scene_label(file.name), {},
                       [name = file.name](Ui& later) { open_builtin(later, name); });
        }
    });
    menu_actions(ui, {"", "save", "save as"});
    submenu(ui, "Export", true, [&] {
        menu_entry(ui, "Canvas as PNG…", "The canvas as it is on the screen",
                   [](Ui& later) { export_as(later, "png"); });
        menu_entry(ui, "Canvas as SVG…", "The canvas as a drawing that scales",
                   [](Ui& later) { export_as(later, "svg"); });
        ImGui::Separator();
        for (const ExportFormat& format : export_formats()) {
            if (format.key == "scene") continue;
            menu_entry(ui, std::string(format.label) + "…", "The whole scene",
                       [key = format.key](Ui& later) { export_as(later, key); });
        }
    });
    menu_actions(ui, {"", "quit"});
}

void edit_menu(Ui& ui) {
    menu_actions(ui, {"undo", "redo", "", "copy", "paste", "copy cpp", "copy test"});
    submenu(ui, ui.selection().items.empty() ? "Copy the scene as" : "Copy the selection as",
            !ui.scene().items.empty(), [&] {
                for (const ExportFormat& format : export_formats()) {
                    menu_entry(ui, format.label, {},
                               [key = format.key](Ui& later) { copy_selection_as(later, key); });
                }
            });
    menu_actions(ui, {"", "select all", "duplicate", "delete", "rename", "hide", "", "flip x",
                      "flip y", "reset", "add vertex", "clean up"});
}

void view_menu(Ui& ui) {
    menu_actions(ui, {"fit", "bounds", "compare", "y up", "", "snap"});
    SnapOptions& snapping = ui.editor().snapping;
    for (const auto& [label, flag] : {std::pair{"Snap to the grid", &snapping.grid},
                                      std::pair{"Snap to vertices", &snapping.vertices},
                                      std::pair{"Snap to edges", &snapping.edges}}) {
        ImGui::MenuItem(label, nullptr, flag, snapping.on);
        ui.widgets.describe(std::string("menu ") + label, "While Snap is on");
    }
    menu_actions(ui, {"", "theme", "larger", "smaller", "normal size", "reset layout"});
}

void add_menu(Ui& ui) {
    for (const Content& content : all_kinds()) {
        const Kind& kind = kind_of(content);
        const auto entry = [&](std::string_view label, const Content& added) {
            menu_entry(ui, label, kind.help,
                       [added](Ui& later) { add_new_item(later.editor(), added); });
        };
        const std::vector<Preset<Content>> choices = presets_of(content);
        if (choices.empty()) {
            entry(kind.label, content);
            continue;
        }
        submenu(ui, std::string(kind.label).c_str(), true, [&] {
            for (const auto& [label, preset] : choices) entry(label, preset);
        });
    }
}

/// A button that drops a menu. With another menu open, pointing at it is enough.
void drop_down(Ui& ui, const char* label, std::string_view tooltip, bool flat, void (*body)(Ui&)) {
    if (flat)
        ImGui::PushStyleColor(
            ImGuiCol_Button,
            packed(ImGui::IsPopupOpen(label) ? ui.theme().field_hovered : Color{}));
    const bool pressed = ui.widgets.button(label, tooltip);
    if (flat) ImGui::PopStyleColor();
    const bool other_open = ui.dialogs.empty() && any_popup_open() && !ImGui::IsPopupOpen(label);
    if (pressed ||
        (other_open && flat && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup)))
        ImGui::OpenPopup(label);
    ImGui::SetNextWindowPos(
        {ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + ui.widgets.px(4)});
    if (ImGui::BeginPopup(label, ImGuiWindowFlags_NoMove)) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.widgets.px(10), ui.widgets.px(7)});
        body(ui);
        ImGui::PopStyleVar();
        ImGui::EndPopup();
    }
    ImGui::SameLine();
}

}  // namespace

void draw_menu_bar(Ui& ui) {
    const float gap = ui.widgets.px(ImGui::GetContentRegionAvail().x > ui.widgets.px(700) ? 28 : 6);
    drop_down(ui, "File", {}, true, file_menu);
    drop_down(ui, "Edit", {}, true, edit_menu);
    drop_down(ui, "View", {}, true, view_menu);
    drop_down(ui, "Help", {}, true, [](Ui& same) { action_menu_item(same, "help"); });
    ImGui::SameLine(0, gap);
    action_button(ui, "select");
    ImGui::SameLine();
    action_button(ui, "draw");
    ImGui::SameLine();
    drop_down(ui, "+ Add", "Add any kind of item to this scene", false, add_menu);
    for (const std::string_view id : {"undo", "redo", "snap", "fit"}) {
        ImGui::SameLine(0, id == "undo" || id == "snap" ? gap : -1);
        action_button(ui, id);
    }
}

}  // namespace vecgon::app
