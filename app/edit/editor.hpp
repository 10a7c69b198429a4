#pragma once

#include <utility>
#include <variant>
#include <vector>

#include "canvas/view.hpp"
#include "edit/input.hpp"
#include "edit/picking.hpp"
#include "edit/shape_tools.hpp"
#include "edit/snapping.hpp"
#include "scene/history.hpp"

namespace vecgon::app {

/// Turns the pointer's events on the canvas into edits. Positions are in canvas pixels.
class Editor {
public:
    History history;
    View view;
    SnapOptions snapping;
    std::vector<LiveBody> live_bodies;

    [[nodiscard]] const Scene& scene() const { return history.scene(); }
    /// Starts afresh with another scene, and selects its first item.
    void open(Scene);

    void press(const ButtonChanged&, Point at);
    void move(Point at, Mods);
    void release(Button, Point at, Mods);
    /// Gives up the gesture or the shape being drawn. False if there was neither.
    bool cancel();
    [[nodiscard]] bool dragging() const { return !std::holds_alternative<Idle>(gesture_); }

    [[nodiscard]] Tool tool() const { return tool_; }
    void set_tool(Tool);
    /// Makes a polygon of the points drawn so far, if there are three.
    void finish_drawing();
    void take_back_point();
    /// The last point while a polygon is being drawn, and otherwise the last edit.
    void undo();

    /// Whether a right-click has asked for the canvas's menu since the last call.
    bool take_wish_for_menu() { return std::exchange(wants_menu_, false); }
    /// Drops from the selection what the scene no longer has.
    void prune_selection();
    /// What the mouse can do where it is.
    [[nodiscard]] std::string hint() const;

private:
    struct Idle {};
    struct Pan {
        Point last;
    };
    struct Box {
        Selection kept;
    };
    struct Drag {
        Pick held;
        Point from;  ///< The world point that was pressed.
        std::string label;
    };
    /// Of a shape tool.
    struct Stretch {
        Vec2 from;
    };

    void press_to_select(const ButtonChanged&, Point at, bool twice);
    void press_to_draw(Point at, bool twice);
    void drag_to(const Drag&, Point at, Mods);
    void stretch_to(const Stretch&, Point at, Mods);
    Vec2 destination(Point from, Point to, Mods);

    std::variant<Idle, Pan, Box, Drag, Stretch> gesture_;
    Tool tool_ = Tool::select;
    Button button_ = Button::left;
    Point pressed_at_;
    double pressed_seconds_ = -1;
    double reach_ = 1;  ///< Of whatever pressed last, as `pick` takes it.
    bool travelled_ = false, wants_menu_ = false;
};

}  // namespace vecgon::app
