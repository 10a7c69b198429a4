#include "ui/keyboard.hpp"

#include <utility>

#include "base/ascii.hpp"
#include "edit/commands.hpp"
#include "ui/actions.hpp"
#include "ui/shape_commands.hpp"

namespace vecgon::app {
namespace {

Point arrow_direction(Key key) {
    return {key == Key::right  ? 1.0
            : key == Key::left ? -1.0
                               : 0.0,
            key == Key::down ? 1.0
            : key == Key::up ? -1.0
                             : 0.0};
}

/// An arrow key itself, or the letter at a WASD place; otherwise none.
Key steering_key(const KeyChanged& change) {
    if (arrow_direction(change.key) != Point{}) return change.key;
    for (const char letter : {'W', 'A', 'S', 'D'}) {
        if (change.position == static_cast<Key>(letter)) return change.position;
    }
    return Key::none;
}

bool is_field_chord(const KeyChanged& change) {
    return change.mods.ctrl && !change.mods.shift && change.key < Key::escape &&
           is_among(static_cast<char>(change.key), "ACVXYZ");
}

/// In a menu, the arrows to the left and the right.
void step_among_menus(Ui& ui, int way) {
    if (way > 0 && ui.widgets.focus.is_on(Control::submenu)) return ui.widgets.focus.press();
    if (way < 0 && open_popups() > 1) return close_top_menu();
    if (!ui.menus.open) return;
    close_menus();
    ui.menus.wanted = *ui.menus.open + way;
    ui.widgets.focus.enter_next_menu();
}

/// The keys that a text field would keep for itself. True if it was one of them.
bool act_on_focus(Ui& ui, const KeyChanged& change, bool in_menu) {
    Focus& focus = ui.widgets.focus;
    if (const auto way = static_cast<int>(arrow_direction(change.key).x); way != 0) {
        if (in_menu)
            step_among_menus(ui, way);
        else
            focus.move(way, Focus::Stride::control);
    } else if (focus.shown() && (change.key == Key::enter || change.key == Key::space)) {
        // Enter in a dialog's field answers the dialog.
        if (!ui.dialogs.empty() && focus.is_on(Control::text)) return false;
        if (!change.repeat) focus.press();
    } else if (change.key == Key::escape && open_popups() > 1) {
        close_top_menu();
    } else if (change.key == Key::escape && !any_popup_open()) {
        focus.clear();
    } else {
        return false;
    }
    return true;
}

/// True if the key was for moving among the controls, or for pressing one.
bool navigate(Ui& ui, const KeyChanged& change) {
    Focus& focus = ui.widgets.focus;
    const int way = change.mods.shift ? -1 : 1;
    const bool in_menu = any_popup_open() && ui.dialogs.empty();
    const Point arrow = arrow_direction(change.key);
    if (change.mods.ctrl || change.mods.alt || ImGui::IsMouseDown(0) || ui.editor().dragging())
        return false;
    if (change.key == Key::tab) {
        focus.move(way, in_menu ? Focus::Stride::control : Focus::Stride::group);
    } else if (change.key == Key::f6 && !any_popup_open()) {
        focus.move(way, Focus::Stride::pane);
    } else if (change.key == Key::f10 && !any_popup_open() && ui.dialogs.empty()) {
        release_active_widget();
        if (change.mods.shift)
            ui.menus.on_canvas = ui.canvas.centre();
        else
            ui.menus.wanted = 0;
        focus.enter_next_menu();
    } else if (arrow.y != 0 &&
               (Widgets::typing() ? !ui.dialogs.empty() : focus.shown() || any_popup_open())) {
        focus.move(static_cast<int>(arrow.y), Focus::Stride::control);
    } else {
        return !Widgets::typing() && (focus.shown() || any_popup_open()) &&
               act_on_focus(ui, change, in_menu);
    }
    return true;
}

void escape(Ui& ui) {
    release_active_widget();
    ui.panel_edit.clear();
    if (ui.editor().cancel()) return;
    if (ui.workspace.reshaper.settings) return cancel_reshape(ui);
    ui.editor().view.chosen_snag.reset();
    ui.editor().view.pin.reset();
    Selection& selection = ui.selection();
    selection = selection.vertices.empty() ? Selection{} : Selection{selection.items, {}};
}

}  // namespace

bool takes_key(const Ui& ui, const KeyChanged& change) {
    const bool typing = Widgets::typing();
    if (change.key == Key::none) return false;
    if (change.key == Key::tab)
        return !change.mods.ctrl && !change.mods.alt &&
               !ui.widgets.focus.would_leave(change.mods.shift ? -1 : 1);
    if (!change.mods.ctrl && !change.mods.alt) return true;
    const bool edits_text =
        is_field_chord(change) || change.key == Key::backspace || change.key == Key::del;
    return action_for({change.key, change.mods}, ui.host) != nullptr ||
           arrow_direction(change.key) != Point{} || (typing && edits_text);
}

void Keyboard::handle(Ui& ui) {
    fired_ = false;
    ui.lists.steps = 0;
    ui.key_is_taken = false;
    if (!ui.event) return;
    if (const auto* button = std::get_if<ButtonChanged>(&*ui.event);
        button != nullptr && button->down)
        ui.widgets.focus.clear();
    if (std::holds_alternative<FocusLost>(*ui.event)) held_.clear();
    // A sign that takes Shift on some layout, as the full stop does on AZERTY, goes by what it
    // types.
    if (const auto* typed = std::get_if<TextTyped>(&*ui.event);
        typed != nullptr && std::exchange(may_type_a_shortcut_, false) &&
        (typed->character == '.' || typed->character == ','))
        press(ui, {static_cast<Key>(typed->character), true});
    if (const auto* change = std::get_if<KeyChanged>(&*ui.event)) {
        may_type_a_shortcut_ =
            change->down && action_for({change->key, change->mods}, ui.host) == nullptr;
        if (change->down)
            press(ui, *change);
        else
            held_.erase(change->key == Key::space ? Key::space : steering_key(*change));
    }
}

void Keyboard::press(Ui& ui, const KeyChanged& change) {
    if (navigate(ui, change)) {
        ui.key_is_taken = true;
        return;
    }
    if (!ui.dialogs.empty()) return;
    if (any_popup_open()) {
        if (change.key == Key::escape) close_menus();
        return;
    }
    const Action* action = action_for({change.key, change.mods}, ui.host);
    // Escape would take back all that was written.
    if (change.key == Key::escape && ui.widgets.typing_prose()) return release_active_widget();
    if (Widgets::typing()) {
        // A text field keeps its own keys. Any other chord ends the typing first.
        const bool its_own = !change.mods.ctrl || is_field_chord(change);
        if (its_own || action == nullptr || change.key > Key::escape) return;
        release_active_widget();
    } else if (change.key == Key::escape) {
        return escape(ui);
    }

    Editor& editor = ui.editor();
    const Timeline& timeline = ui.workspace.timeline;
    const bool plain = !change.mods.ctrl && !change.mods.alt;
    if (plain && timeline.needs().axes && timeline.playing() && steering_key(change) != Key::none) {
        held_.insert(steering_key(change));
    } else if (plain && change.key == Key::space) {
        fired_ = timeline.needs().fire;
        if (timeline.needs().jump && timeline.playing())
            held_.insert(Key::space);
        else if (!fired_ && !change.repeat)
            run_action_later(ui, "play");
    } else if (editor.dragging() || editor.history.in_gesture()) {
        return;
    } else if (editor.tool() == Tool::draw &&
               (change.key == Key::enter || change.key == Key::backspace)) {
        if (change.key == Key::enter)
            editor.finish_drawing();
        else
            editor.take_back_point();
    } else if (change.key == Key::enter) {
        if (!change.repeat) apply_reshape(ui);
    } else if (arrow_direction(change.key) != Point{} && ui.lists.has_keys) {
        ui.lists.steps = static_cast<int>(arrow_direction(change.key).y);
        ui.lists.extends = change.mods.shift;
    } else if (arrow_direction(change.key) != Point{}) {
        nudge(editor, arrow_direction(change.key),
              change.mods.alt     ? Nudge::float_step
              : change.mods.shift ? Nudge::coarse
                                  : Nudge::fine);
    } else if (action != nullptr && (!change.repeat || action->repeats) &&
               (action->enabled == nullptr || action->enabled(ui))) {
        ui.deferred.emplace_back(action->run);
    }
}

Controls Keyboard::controls(Ui& ui, Vec2 stick) const {
    const auto held = [&](Key arrow, char letter) {
        return held_.contains(arrow) || held_.contains(static_cast<Key>(letter)) ? 1.F : 0.F;
    };
    Controls controls{
        {held(Key::right, 'D') - held(Key::left, 'A'), held(Key::down, 'S') - held(Key::up, 'W')},
        std::nullopt,
        fired_,
        held_.contains(Key::space) || held(Key::up, 'W') > 0};
    if (controls.axes == Vec2{}) controls.axes = stick;
    if (ui.scene().settings.y_up) controls.axes.y = 0 - controls.axes.y;
    if (ui.pointer_on_canvas)
        controls.mouse = narrow(ui.editor().view.camera.to_world(ui.pointer - ui.canvas.min));
    return controls;
}

}  // namespace vecgon::app
