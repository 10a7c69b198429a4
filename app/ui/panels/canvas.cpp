#include "base/overloaded.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

void press_canvas(Ui& ui, const ButtonChanged& event, Point at) {
    if (event.button == Button::left) {
        ui.lists.has_keys = false;
        ui.editor().view.pin.reset();
    }
    ui.editor().press(event, at);
}

}  // namespace

void draw_canvas(Ui& ui) {
    Editor& editor = ui.editor();
    editor.view.ui_scale = editor.view.camera.grid_scale = ui.widgets.scale;
    ui.workspace.resize_canvas(ui.canvas.size());
    ui.widgets.places.emplace("canvas", ui.canvas);
    const bool sliding =
        ImGui::IsAnyItemActive() && ImGui::IsMouseDown(0) && !ImGui::IsMouseClicked(0);
    const bool free = ui.dialogs.empty() && !sliding &&
                      ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    ui.pointer_on_canvas = editor.dragging() || free;
    if (!ui.pointer_on_canvas) editor.view.hover = {};
    if (editor.take_wish_for_menu()) ui.menus.on_canvas = ui.pointer;
    draw_canvas_menu(ui);
    if (!ui.event) return;

    const Point at = ui.pointer - ui.canvas.min;
    // After the panels, so that a number which this very click has confirmed is an undo step of its
    // own.
    ui.deferred.emplace_back([at](Ui& later) {
        Editor& target = later.editor();
        std::visit(Overloaded{
                       [&](const ButtonChanged& e) {
                           if (!e.down)
                               target.release(e.button, at, e.mods);
                           else if (later.pointer_on_canvas && !later.menu_was_open)
                               press_canvas(later, e, at);
                       },
                       [&](const WheelTurned& e) {
                           if (!later.pointer_on_canvas) return;
                           target.view.camera.zoom_at(
                               at, std::pow(1.25, std::clamp(e.notches.y, -40.0, 40.0)));
                           target.move(at, later.mods);
                       },
                       [&](const Pinched& e) {
                           if (!later.pointer_on_canvas) return;
                           target.view.camera.pan(e.moved);
                           target.view.camera.zoom_at(e.at - later.canvas.min, e.factor);
                       },
                       [&](const FocusLost&) {
                           if (target.dragging()) target.cancel();
                       },
                       [&](const auto&) {
                           if (later.pointer_on_canvas) target.move(at, later.mods);
                       },
                   },
                   *later.event);
    });
}

void draw_labels(Ui& ui) {
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    const Fonts& fonts = ui.widgets.fonts;
    list.PushClipRect(im(ui.picture().min), im(ui.canvas.max));
    list.AddRectFilled(im(ui.picture().min), im({ui.canvas.max.x, ui.canvas.min.y}),
                       packed(ui.painter.drawing().band_color));
    for (const Label& label : ui.painter.drawing().labels) {
        const Point corner = ui.canvas.min + label.box.min;
        list.AddRectFilled(im(corner), im(corner + label.box.size()), packed(label.backing),
                           ui.widgets.px(3));
        list.AddText(fonts.face(label.font), fonts.size(label.font), im(corner + label.padding),
                     packed(label.color), label.text.c_str());
    }
    list.PopClipRect();
}

}  // namespace vecgon::app
