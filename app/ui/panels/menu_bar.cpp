#include <cfloat>

#include "edit/commands.hpp"
#include "formats/export.hpp"
#include "ui/actions.hpp"
#include "ui/file_commands.hpp"
#include "ui/icons.hpp"
#include "ui/panels/panels.hpp"
#include "ui/player_commands.hpp"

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
        return ui.widgets.describe(std::string("menu ") + label, {}, Control::submenu);
    body();
    ImGui::EndMenu();
}

void recent_menu(Ui& ui) {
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
}

void file_menu(Ui& ui) {
    menu_actions(ui, {"new", "open"});
    if (ui.host.ask_for_files) menu_actions(ui, {"open folder"});
    if (!ui.host.files_are_copies) recent_menu(ui);
    menu_actions(ui, {"scenes"});
    menu_actions(ui, {"", "save", "save as", "write back", "link"});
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
    if (!ui.host.is_guest) menu_actions(ui, {"", "quit"});
}

void copy_as_menu(Ui& ui) {
    submenu(ui, ui.selection().items.empty() ? "Copy the scene as" : "Copy the selection as",
            !ui.scene().items.empty(), [&] {
                for (const ExportFormat& format : export_formats()) {
                    menu_entry(ui, format.label, {},
                               [key = format.key](Ui& later) { copy_selection_as(later, key); });
                }
            });
}

void conversion_menu(Ui& ui) {
    const ItemPtr only = find_item(ui.scene(), ui.selection().only());
    submenu(ui, "Make it", only && roles_of(only->content).outline, [&] {
        for (const Conversion<Content>& into : conversions_of(only->content))
            menu_entry(ui, into.label, into.help,
                       [id = only->id, into](Ui& later) { convert_later(later, id, into); });
    });
}

void edit_menu(Ui& ui) {
    menu_actions(ui, {"undo", "redo", "", "copy", "paste", "copy cpp", "copy test"});
    copy_as_menu(ui);
    ImGui::Separator();
    conversion_menu(ui);
    menu_actions(ui, {"one way", "start here", "", "select all", "duplicate", "delete", "rename",
                      "hide", "lock", "", "flip x", "flip y", "reset", "add vertex", "clean up"});
}

void shape_menu(Ui& ui) {
    menu_actions(ui, {"union", "intersection", "difference", "hull", "", "grow", "simplify",
                      "repair", "split", "separate", "", "trace", "", "triangles", "pieces"});
}

void view_menu(Ui& ui) {
    menu_actions(ui, {"fit", "go to", "", "snags", "art", "bounds", "compare", "y up", "", "snap"});
    SnapOptions& snapping = ui.editor().snapping;
    for (const auto& [label, flag] : {std::pair{"Snap to the grid", &snapping.grid},
                                      std::pair{"Snap to vertices", &snapping.vertices},
                                      std::pair{"Snap to edges", &snapping.edges}}) {
        ImGui::MenuItem(label, nullptr, flag, snapping.on);
        ui.widgets.describe(std::string("menu ") + label, "While Snap is on");
    }
    menu_actions(ui, {"", "theme", "larger", "smaller", "normal size", "reset layout"});
}

void add_and_show(Ui& ui, Content added) {
    add_new_item(ui.editor(), added);
    ui.lists_in_front = false;
    const auto is_prose = [](const Field& f) { return std::holds_alternative<Prose>(f.value); };
    if (std::ranges::any_of(fields_of(added), is_prose)) ui.widgets.begin_prose();
}

void add_menu(Ui& ui) {
    menu_actions(ui, {"rectangle", "circle", "capsule", ""});
    for (const Content& content : all_kinds()) {
        const Kind& kind = kind_of(content);
        const auto entry = [&](std::string_view label, const Content& added) {
            menu_entry(ui, label, kind.help, [added](Ui& later) { add_and_show(later, added); });
        };
        if (image_of(content) != nullptr) {
            menu_entry(ui, std::string(kind.label) + "…", kind.help, choose_and_add_image);
            continue;
        }
        const std::vector<Preset<Content>> choices = presets_of(content);
        if (choices.empty()) {
            entry(kind.label, content);
            continue;
        }
        submenu(ui, std::string(kind.label).c_str(), true, [&] {
            for (const Preset<Content>& preset : choices) entry(preset.label, preset.item);
        });
    }
}

void canvas_menu(Ui& ui) {
    if (ui.selection().items.empty()) {
        submenu(ui, "Add", true, [&] { add_menu(ui); });
        return menu_actions(ui, {"draw", "paste", "", "select all", "fit", "go to"});
    }
    menu_actions(ui, {"duplicate", "delete", "rename", "hide", "lock", ""});
    conversion_menu(ui);
    submenu(ui, "Shape", true, [&] { shape_menu(ui); });
    menu_actions(ui, {"", "copy", "copy cpp", "copy test"});
    copy_as_menu(ui);
}

void draw_popup_menu(Ui& ui, const char* label, void (*body)(Ui&)) {
    if (!ImGui::BeginPopup(label, ImGuiWindowFlags_NoMove)) return;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.widgets.px(10), ui.widgets.px(7)});
    body(ui);
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

/// Under the last control.
void drop_menu(Ui& ui, const char* label, bool open_now, void (*body)(Ui&)) {
    if (open_now) ImGui::OpenPopup(label);
    const float width = ui.widgets.px(320);
    const float left = std::min(ImGui::GetItemRectMin().x, ImGui::GetIO().DisplaySize.x - width);
    const float top = ImGui::GetItemRectMax().y + ui.widgets.px(4);
    if (!ImGui::IsPopupOpen(label)) return;
    ImGui::SetNextWindowPos({std::max(left, 0.F), top});
    ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, ImGui::GetIO().DisplaySize.y - top});
    draw_popup_menu(ui, label, body);
}

constexpr int menus_in_the_bar = 6;

/// The same, for one that the keys can open by its place in the bar.
void numbered_menu(Ui& ui, int number, const char* label, bool open_now, void (*body)(Ui&)) {
    const bool wanted =
        ui.menus.wanted && (*ui.menus.wanted + menus_in_the_bar) % menus_in_the_bar == number;
    drop_menu(ui, label, open_now || wanted, body);
    if (ImGui::IsPopupOpen(label)) ui.menus.open = number;
}

/// With another menu open, pointing at its title is enough.
void menu_title(Ui& ui, int number, const char* label, void (*body)(Ui&)) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          packed(ImGui::IsPopupOpen(label) ? ui.theme().field_hovered : Color{}));
    const bool pressed = ui.widgets.button(label, {});
    ImGui::PopStyleColor();
    const bool other_open = ui.dialogs.empty() && any_popup_open() && !ImGui::IsPopupOpen(label);
    numbered_menu(
        ui, number, label,
        pressed || (other_open && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup)),
        body);
    ImGui::SameLine();
}

}  // namespace

void draw_menu_bar(Ui& ui) {
    Widgets& w = ui.widgets;
    // With less room the tools lose their names, and then those go that the menus have too.
    const float room = ImGui::GetContentRegionAvail().x / w.scale;
    const bool named = room > 1080, all = room > 540, shapes = room > 780;
    const float gap = w.px(room > 620 ? 28 : 6);
    ui.menus.open.reset();
    menu_title(ui, 0, "File", file_menu);
    menu_title(ui, 1, "Edit", edit_menu);
    menu_title(ui, 2, "Shape", shape_menu);
    menu_title(ui, 3, "View", view_menu);
    // It lists keys, and a window this narrow is on a phone.
    if (room > 420) menu_title(ui, 4, "Help", [](Ui& same) { action_menu_item(same, "help"); });
    const auto tool = [&](std::string_view id, const char* picture, float space = -1) {
        ImGui::SameLine(0, space);
        action_tool(ui, id, picture, named);
    };
    tool("select", icon::select, gap);
    tool("draw", icon::draw);
    if (shapes) {
        for (const auto& [id, picture] :
             {std::pair{"rectangle", icon::rectangle}, std::pair{"circle", icon::circle},
              std::pair{"capsule", icon::capsule}}) {
            ImGui::SameLine();
            action_tool(ui, id, picture, room > 1240);
        }
    }
    ImGui::SameLine();
    numbered_menu(ui, 5, "Add",
                  w.icon_button(icon::add, "Add", named, "Add any kind of item to this scene"),
                  add_menu);
    ui.menus.wanted.reset();
    tool("undo", icon::undo, gap);
    if (all) {
        tool("redo", icon::redo);
        tool("snap", icon::snap, gap);
    }
    tool("fit", icon::fit);
    if (all) tool("link", icon::link, gap);
}

void draw_canvas_menu(Ui& ui) {
    constexpr const char* id = "canvas menu";
    if (const std::optional<Point> at = std::exchange(ui.menus.on_canvas, std::nullopt)) {
        ImGui::OpenPopup(id);
        // Dear ImGui keeps it in the window only where it goes by the pointer.
        if (*at != ui.pointer) ImGui::SetNextWindowPos(im(*at), ImGuiCond_Always, {0.5F, 0.5F});
    }
    draw_popup_menu(ui, id, canvas_menu);
}

}  // namespace vecgon::app
