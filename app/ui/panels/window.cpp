#include "base/numbers.hpp"
#include "canvas/labels.hpp"
#include "ui/file_commands.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

constexpr ImGuiWindowFlags no_scrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void pane(const char* id, const Rect& rect, Color background, ImGuiWindowFlags flags,
          const std::function<void()>& body) {
    ImGui::SetCursorScreenPos(im(rect.min));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(background));
    begin_padded_child(id, im(rect.size()), flags);
    ImGui::PopStyleColor();
    body();
    ImGui::EndChild();
}

/// A bar between two panes. While it is dragged, gives the pointer's position.
std::optional<Point> splitter(Ui& ui, const char* name, const Rect& rect, bool upright) {
    ImGui::SetCursorScreenPos(im(rect.min));
    ImGui::InvisibleButton(name, im({std::max(rect.size().x, 1.0), std::max(rect.size().y, 1.0)}));
    const bool held = ImGui::IsItemActive();
    const bool hot = held || ImGui::IsItemHovered();
    ui.widgets.describe(name, "Drag to resize the panes", Control::pointer_only);
    if (hot) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddRectFilled(im(rect.min), im(rect.max),
                        packed(hot ? ui.theme().accent : ui.theme().bar));
    return held && ImGui::IsMouseDragging(0, 1) ? std::optional(ui.pointer) : std::nullopt;
}

/// Cuts a strip off one side of `rest` and returns it. A negative size cuts from the far side.
Rect cut_x(Rect& rest, double width) {
    Rect strip = rest;
    if (width >= 0)
        rest.min.x = strip.max.x = rest.min.x + std::round(width);
    else
        rest.max.x = strip.min.x = rest.max.x + std::round(width);
    return strip;
}
Rect cut_y(Rect& rest, double height) {
    Rect strip = rest;
    if (height >= 0)
        rest.min.y = strip.max.y = rest.min.y + std::round(height);
    else
        rest.max.y = strip.min.y = rest.max.y + std::round(height);
    return strip;
}

void draw_left_side(Ui& ui, Rect side, const Problems& problems) {
    const Color panel = ui.theme().panel;
    const auto wanted = [&](std::size_t rows, float height) {
        return ui.widgets.px(36) + static_cast<double>(rows) * height;
    };
    const Rect listed =
        problems.rows() == 0
            ? Rect{}
            : cut_y(side, -std::min(wanted(problems.rows(), ImGui::GetTextLineHeightWithSpacing()),
                                    side.size().y * 0.3));
    const ItemPtr shape = find_item(ui.scene(), ui.selection().only());
    const bool has_table = ui.has_both_sides && shape && roles_of(shape->content).outline &&
                           ui.workspace.watched() == nullptr;
    const bool has_long_lists =
        ui.scene().items.size() > 8 || !ui.scene().layers.empty() || ui.workspace.snag_finder.on;
    const double room = has_long_lists
                            ? side.size().y * 0.42
                            : std::max(side.size().y - ui.lists.height, side.size().y * 0.3);
    const Rect table = has_table ? cut_y(side, -std::min(wanted(shape->polygon().vertex_count() + 2,
                                                                ImGui::GetFrameHeightWithSpacing()),
                                                         room))
                                 : Rect{};
    pane("left", side, panel, 0, [&] {
        draw_scene_heading(ui);
        draw_lists(ui);
        ui.lists.height = ImGui::GetCursorPosY() + ui.widgets.px(6);
    });
    if (has_table) pane("vertices", table, panel, 0, [&] { draw_vertex_table(ui, *shape); });
    if (problems.rows() > 0)
        pane("problems", listed, ui.theme().bar, 0, [&] { draw_problem_list(ui, problems); });
}

void draw_right_side(Ui& ui, Rect side, double bar) {
    if (ui.workspace.reshaper.settings)
        return pane("reshape", side, ui.theme().panel, 0, [&] { draw_reshape_panel(ui); });
    float& share = ui.preferences.layout.inspector;
    const Rect whole = side;
    pane("inspector", cut_y(side, whole.size().y * share), ui.theme().panel, 0,
         [&] { draw_inspector(ui); });
    if (const auto to = splitter(ui, "inspector splitter", cut_y(side, bar), false)) {
        share = std::clamp(narrow((to->y - whole.min.y) / whole.size().y), 0.1F, 0.9F);
    }
    pane("results", side, ui.theme().panel, no_scrolling, [&] { draw_results(ui); });
}

/// A narrow window has room for one side, and two tabs choose which.
void draw_either_side(Ui& ui, Rect side, double bar) {
    Widgets& w = ui.widgets;
    if (ui.focus_name) ui.lists_in_front = false;
    const Problems problems = listed_problems(ui);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {w.px(10), w.px(4)});
    pane("tabs", cut_y(side, ImGui::GetFrameHeight() + 2 * w.px(4)), ui.theme().panel, no_scrolling,
         [&] {
             if (w.button("Selection", "The inspector and the results", !ui.lists_in_front))
                 ui.lists_in_front = false;
             ImGui::SameLine();
             const std::string lists =
                 problems.count() == 0 ? "Scene" : "Scene, " + counted(problems.count(), "problem");
             if (w.button(lists.c_str(), "Notes, items and problems", ui.lists_in_front))
                 ui.lists_in_front = true;
         });
    ImGui::PopStyleVar();
    if (ui.lists_in_front)
        draw_left_side(ui, side, problems);
    else
        draw_right_side(ui, side, bar);
}

void draw_bottom(Ui& ui, Rect& rest, double bar) {
    const Widgets& w = ui.widgets;
    const Timeline& timeline = ui.workspace.timeline;
    const bool recorded = ui.workspace.watched() != nullptr;
    const bool two_lines = recorded || rest.size().x < w.px(narrow_timeline);
    const double controls = ImGui::GetFrameHeightWithSpacing() * (two_lines ? 2.F : 1.F) + w.px(12);
    const bool plots =
        recorded || std::ranges::any_of(timeline.simulation().runs(),
                                        [](const Run& run) { return run.shot == 0; });
    float& height = ui.preferences.layout.timeline;
    const double bottom = rest.max.y;
    const double allowed = std::min<double>(w.px(height), rest.size().y * 0.45);
    const bool with_plots = plots && allowed > controls + w.px(70);
    pane("timeline", cut_y(rest, with_plots ? -allowed : -controls), ui.theme().panel, no_scrolling,
         [&] {
             (recorded ? draw_frame_bar : draw_timeline)(ui);
             if (with_plots) (recorded ? draw_frame_plots : draw_plots)(ui);
         });
    if (!plots) return;
    if (const auto to = splitter(ui, "timeline splitter", cut_y(rest, -bar), false))
        height = std::clamp(narrow((bottom - to->y) / w.scale), 20.F, 4000.F);
}

void draw_reload_offer(Ui& ui) {
    if (ui.widgets.button("Reload", "Read the file again", true)) ui.deferred.emplace_back(reload);
    ImGui::SameLine();
    if (ui.widgets.button("Keep this", "Go on with what is open")) {
        ui.workspace.note_disk_state();
        ui.offer_reload = false;
    }
    ImGui::SameLine();
    ui.widgets.text(ui.widgets.fitted(ui.workspace.origin().name + " has changed on disk.",
                                      ImGui::GetContentRegionAvail().x),
                    ui.theme().touch);
}

}  // namespace

void draw_window(Ui& ui) {
    const Widgets& w = ui.widgets;
    Layout& layout = ui.preferences.layout;
    Rect rest{{}, point_of(ImGui::GetIO().DisplaySize)};
    const double width = rest.max.x;
    const double bar = std::max(w.px(4), 2.F);
    const double line = ImGui::GetFrameHeight() + 2 * w.px(8);

    pane("menus", cut_y(rest, line), ui.theme().bar, no_scrolling, [&] { draw_menu_bar(ui); });
    const Rect status = cut_y(rest, -(ImGui::GetTextLineHeight() + 2 * w.px(4)));
    const bool both_sides = ui.has_both_sides = width >= w.px(820);
    View& view = ui.editor().view;
    view.terms.clear();
    view.lit_term.reset();
    view.shows_push_out = false;
    if (both_sides) {
        draw_left_side(ui, cut_x(rest, std::min<double>(w.px(layout.left), width * 0.3)),
                       listed_problems(ui));
        if (const auto to = splitter(ui, "left splitter", cut_x(rest, bar), true))
            layout.left = std::clamp(narrow(to->x / w.scale), 120.F, 4000.F);
    }
    // On a phone that is held upright, the canvas needs all of the width.
    if (!both_sides && rest.size().y > 1.2 * width) {
        draw_either_side(ui, cut_y(rest, -0.42 * rest.size().y), bar);
    } else {
        const Rect right = cut_x(rest, -std::min<double>(w.px(layout.right), width * 0.45));
        (both_sides ? draw_right_side : draw_either_side)(ui, right, bar);
        if (const auto to = splitter(ui, "right splitter", cut_x(rest, -bar), true))
            layout.right = std::clamp(narrow((width - to->x) / w.scale), 220.F, 4000.F);
    }
    if (ui.workspace.timeline.needs().motion || ui.workspace.watched() != nullptr)
        draw_bottom(ui, rest, bar);
    if (ui.workspace.experimenting())
        pane("experiment", cut_y(rest, -line), ui.theme().panel, no_scrolling,
             [&] { draw_experiment_bar(ui); });
    if (ui.offer_reload)
        pane("reload", cut_y(rest, line), ui.theme().panel, no_scrolling,
             [&] { draw_reload_offer(ui); });

    view.headline_rows = ImGui::GetIO().DisplaySize.y < w.px(560) ? 2 : 3;
    cut_y(rest, headline_band(view.headline_rows, w.scale));
    ui.canvas = {rest.min,
                 {std::max(rest.max.x, rest.min.x + 4), std::max(rest.max.y, rest.min.y + 4)}};
    pane("canvas", ui.canvas, {}, no_scrolling, [&] { draw_canvas(ui); });
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {w.px(10), w.px(4)});
    pane("status", status, ui.theme().bar, no_scrolling, [&] { draw_status_bar(ui); });
    ImGui::PopStyleVar();
}

}  // namespace vecgon::app
