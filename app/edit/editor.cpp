#include "edit/editor.hpp"

#include <utility>

#include "base/outline.hpp"
#include "edit/commands.hpp"

namespace vecgon::app {
namespace {

constexpr double click_slop = 3;
constexpr double double_click_seconds = 0.4;
/// A fingertip lands less exactly than a mouse pointer does.
constexpr double finger_reach = 2.2, finger_double_tap_slop = 14;

std::string label_of(Pick::Part part) {
    switch (part) {
        case Pick::Part::vertex: return "Move vertex";
        case Pick::Part::handle: return "Drag handle";
        case Pick::Part::rotate: return "Rotate";
        case Pick::Part::scale: return "Scale";
        case Pick::Part::radius: return "Change radius";
        default: return "Move";
    }
}

/// A chain's edges each have their own ends, so the vertex that was picked may be one of several.
std::vector<std::size_t> joint_at(const Scene& scene, const Pick& held) {
    const std::optional<SceneCollider> shape = collider_of(find_item(scene, held.item));
    if (!shape || !shape->geometry.open) return {held.index};
    std::vector<std::size_t> joint;
    for (std::size_t i = 0; i < shape->core().vertex_count(); ++i) {
        if (shape->core().vertex(i) == shape->core().vertex(held.index)) joint.push_back(i);
    }
    return joint;
}

}  // namespace

void Editor::open(Scene next) {
    cancel();
    tool_ = Tool::select;
    history = History(std::move(next));
    view.selection = {};
    view.hover = {};
    view.pin.reset();
    if (!scene().items.empty()) view.selection.items = {scene().items[0]->id};
}

void Editor::press(const ButtonChanged& event, Point at) {
    if (dragging()) return;
    const double slop = event.by_finger ? finger_double_tap_slop : click_slop;
    reach_ = event.by_finger ? finger_reach : 1;
    const bool twice = event.button == button_ && !travelled_ &&
                       event.seconds - pressed_seconds_ < double_click_seconds &&
                       norm(at - pressed_at_) <= slop * view.ui_scale;
    button_ = event.button;
    pressed_at_ = at;
    pressed_seconds_ = twice ? -1 : event.seconds;
    travelled_ = false;
    if (event.button != Button::left) {
        gesture_ = Pan{at};
    } else if (tool_ == Tool::draw) {
        move(at, event.mods);
        press_to_draw(at, twice);
    } else if (is_shape_tool(tool_)) {
        const Point world = view.camera.to_world(at);
        view.selection = {};
        gesture_ = Stretch{destination(world, world, {})};
    } else {
        press_to_select(event, at, twice);
    }
}

void Editor::press_to_select(const ButtonChanged& event, Point at, bool twice) {
    using Part = Pick::Part;
    Pick held = pick(scene(), view, live_bodies, at, reach_);
    Selection& selection = view.selection;
    const Point world = view.camera.to_world(at);
    if (held.part == Part::nothing && event.by_finger) {
        gesture_ = Pan{at};
        return;
    }
    if (held.part == Part::nothing) {
        gesture_ = Box{event.mods.ctrl || event.mods.shift ? selection : Selection{}};
        return;
    }
    std::string label = label_of(held.part);
    if (held.part == Part::edge && twice) {
        const Vec2 on_edge =
            narrow(near_outline(find_item(scene(), held.item)->polygon(), world).on_edge);
        Scene next = scene();
        edit_polygon(next, held.item,
                     [&](Polygon& polygon) { insert_vertex(polygon, held.index, on_edge); });
        history.preview(std::move(next));
        held = {Part::vertex, held.item, held.index + 1, on_edge};
        selection = {{held.item}, {held.index}};
        label = "Add vertex";
    } else if (held.part == Part::vertex) {
        if (event.mods.ctrl && !selection.items.empty() && selection.only() != held.item)
            return selection.toggle(held.item);
        if (selection.only() != held.item) selection = {{held.item}, {}};
        const bool was_selected =
            std::ranges::find(selection.vertices, held.index) != selection.vertices.end();
        if (event.mods.ctrl && was_selected) {
            std::erase(selection.vertices, held.index);
            return;
        }
        if (!was_selected && !event.mods.ctrl) selection.vertices.clear();
        if (!was_selected)
            std::ranges::copy(joint_at(scene(), held), std::back_inserter(selection.vertices));
    } else if ((held.part == Part::rotate || held.part == Part::scale) &&
               selection.items.size() > 1) {
        selection.vertices.clear();
    } else if (event.mods.ctrl) {
        selection.toggle(held.item);
        if (!selection.holds(held.item)) return;
    } else {
        const bool moves_all = held.part == Part::body || held.part == Part::edge;
        selection = {
            moves_all && selection.holds(held.item) ? selection.items : std::vector{held.item}, {}};
    }
    view.hover = held;
    gesture_ = Drag{held, world, label};
}

void Editor::press_to_draw(Point at, bool twice) {
    const bool on_first = view.draft.size() > 3 && norm(view.camera.to_screen(view.draft[0]) -
                                                        at) <= 9 * reach_ * view.ui_scale;
    if (twice || on_first) {
        finish_drawing();
    } else if (view.draft.size() < 2 || view.draft.back() != view.draft[view.draft.size() - 2]) {
        view.draft.push_back(view.draft.back());
    }
}

void Editor::move(Point at, Mods mods) {
    travelled_ = travelled_ || (dragging() && norm(at - pressed_at_) > click_slop * view.ui_scale);
    if (auto* pan = std::get_if<Pan>(&gesture_)) {
        if (travelled_) view.camera.pan(at - std::exchange(pan->last, at));
    } else if (std::holds_alternative<Box>(gesture_)) {
        if (travelled_) view.box = rect_of(pressed_at_, at);
    } else if (const auto* drag = std::get_if<Drag>(&gesture_)) {
        if (travelled_) drag_to(*drag, at, mods);
    } else if (const auto* stretch = std::get_if<Stretch>(&gesture_)) {
        if (travelled_) stretch_to(*stretch, at, mods);
    } else if (is_shape_tool(tool_)) {
        view.snapped = snap(scene(), view, snapping, {}, view.camera.to_world(at));
    } else if (tool_ == Tool::draw) {
        const Point world = view.camera.to_world(at);
        if (view.draft.empty()) view.draft.emplace_back();
        const bool first = view.draft.size() == 1;
        view.draft.back() =
            first ? destination(world, world, {})
                  : destination(widen(view.draft[view.draft.size() - 2]), world, mods);
    } else {
        view.hover = pick(scene(), view, live_bodies, at);
    }
}

void Editor::release(Button button, Point at, Mods mods) {
    if (!dragging() || button != button_) return;
    move(at, mods);
    const auto gesture = std::exchange(gesture_, Idle{});
    if (const auto* drag = std::get_if<Drag>(&gesture)) {
        history.commit(drag->label);
        const bool on_knob =
            drag->held.part == Pick::Part::rotate || drag->held.part == Pick::Part::scale;
        const bool plain_click = !travelled_ && !mods.ctrl && !on_knob;
        if (plain_click) view.selection.items = {drag->held.item};
        if (plain_click && drag->held.part == Pick::Part::vertex)
            view.selection.vertices = joint_at(scene(), drag->held);
    } else if (const auto* stretch = std::get_if<Stretch>(&gesture)) {
        if (!travelled_) stretch_to(*stretch, at, mods);
        const bool made = history.in_gesture();
        history.commit(std::string(words_for(tool_).step));
        if (made) tool_ = Tool::select;
        prune_selection();
    } else if (const auto* box = std::get_if<Box>(&gesture)) {
        view.selection = view.box ? select_in_box(scene(), view, *view.box) : Selection{};
        for (const ItemId id : box->kept.items) {
            if (!view.selection.holds(id)) view.selection.toggle(id);
        }
    } else if (button == Button::left && !travelled_) {
        view.selection = {};
    } else if (button == Button::right && !travelled_) {
        const Pick under = pick(scene(), view, live_bodies, at);
        if (tool_ == Tool::draw) {
            finish_drawing();
        } else if (is_shape_tool(tool_)) {
            cancel();
        } else if (under.part == Pick::Part::vertex) {
            view.selection = {{under.item}, {under.index}};
            delete_selection(*this);
        } else {
            if (under.item == 0)
                view.selection = {};
            else if (!view.selection.holds(under.item))
                view.selection = {{under.item}, {}};
            wants_menu_ = true;
        }
    }
    view.box.reset();
    view.snapped.reset();
    move(at, mods);
}

bool Editor::cancel() {
    const bool busy = dragging() || tool_ != Tool::select || history.in_gesture();
    gesture_ = Idle{};
    tool_ = Tool::select;
    history.cancel();
    view.box.reset();
    view.snapped.reset();
    view.draft.clear();
    prune_selection();
    return busy;
}

void Editor::set_tool(Tool tool) {
    if (tool == tool_) return;
    cancel();
    view.hover = {};
    tool_ = tool;
}

void Editor::finish_drawing() {
    if (tool_ != Tool::draw || view.draft.size() < 4) return;
    const Ring ring(view.draft.begin(), view.draft.end() - 1);
    cancel();
    add_drawn_polygon(*this, ring);
}

void Editor::take_back_point() {
    if (view.draft.size() > 1) view.draft.erase(view.draft.end() - 2);
}

void Editor::undo() { view.draft.size() > 1 ? take_back_point() : history.undo(); }

void Editor::prune_selection() {
    Selection& selection = view.selection;
    std::erase_if(selection.items, [&](ItemId id) { return !find_item(scene(), id); });
    const auto vertices_of = [&](ItemId id) {
        const ItemPtr item = find_item(scene(), id);
        return item && roles_of(item->content).outline ? item->polygon().vertex_count() : 0;
    };
    const std::size_t count = vertices_of(selection.only());
    std::erase_if(selection.vertices, [&](std::size_t index) { return index >= count; });
    const ItemPtr hovered = find_item(scene(), view.hover.item);
    const bool on_outline =
        view.hover.part == Pick::Part::vertex || view.hover.part == Pick::Part::edge;
    if (!hovered || (on_outline && view.hover.index >= vertices_of(hovered->id))) view.hover = {};
}

std::string Editor::hint() const {
    using Part = Pick::Part;
    if (tool_ == Tool::draw)
        return "Click to add a vertex. Enter or the first vertex closes it, Backspace takes one "
               "back, Esc gives up.";
    if (is_shape_tool(tool_)) return std::string(words_for(tool_).hint);
    if (dragging())
        return std::holds_alternative<Drag>(gesture_)
                   ? "Shift locks an axis, or turns in steps. Esc cancels."
                   : "";
    const ItemPtr item = find_item(scene(), view.hover.item);
    if (!item)
        return "Drag to select with a box. Right or middle drag pans, the wheel zooms, F fits. "
               "Right-click for more.";
    switch (view.hover.part) {
        case Part::vertex:
            return "Drag to move vertex " + std::to_string(view.hover.index) +
                   ". Right-click removes it.";
        case Part::edge: return "Double-click to add a vertex. Drag to move the shape.";
        case Part::rotate: return "Drag to rotate. Shift turns in steps of 15°.";
        case Part::scale: return "Drag to scale.";
        case Part::radius: return "Drag outward to set the radius, which rounds the shape.";
        default: break;
    }
    if (view.hover.part == Part::body && roles_of(item->content).outline)
        return "Drag to move the shape.";
    const Handles all = handles_of(item->content);
    return view.hover.index < all.size()
               ? "Drag to " + std::string(all[view.hover.index].hint) + "."
               : "";
}

}  // namespace vecgon::app
