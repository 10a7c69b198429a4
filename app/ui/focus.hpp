#pragma once

#include <cstdint>
#include <vector>

#include "ui/shim.hpp"

namespace vecgon::app {

/// What the keyboard can do with a control.
enum class Control : std::uint8_t {
    button,
    text,     ///< Arriving there begins the typing.
    row,      ///< The arrows go along a list's rows, and Tab past them.
    submenu,  ///< The right arrow opens it too.
    pointer_only,
};

/// The control that has the keyboard. Dear ImGui's own navigation would take the arrows and Space
/// from the canvas, and cannot cross between panes in 1.86.
class Focus {
public:
    enum class Stride : std::uint8_t { control, group, pane };

    /// Before the keys are handled.
    void begin_frame();
    /// For the control that was drawn last. True if it is to be ringed.
    bool note(Control);

    /// Whether the keys have led it to a control, in the topmost menu or dialog if there is one.
    [[nodiscard]] bool shown() const { return shown_ && current() != nullptr; }
    [[nodiscard]] bool is_on(Control kind) const { return shown() && current()->kind == kind; }
    /// Whether Tab would take it past the window's last control, or its first.
    [[nodiscard]] bool would_leave(int way) const;

    /// `way` is 1 or -1. Menus and dialogs wrap around.
    void move(int way, Stride);
    void press() const;
    /// It goes to the first control of the next menu that opens.
    void enter_next_menu() {
        path_.resize(1);
        shown_ = true;
    }
    void clear();

private:
    struct Stop {
        LastControl control;
        Control kind = Control::button;
    };

    [[nodiscard]] const Stop* current() const;
    [[nodiscard]] const Stop* next(int way, Stride) const;
    void go_to(const Stop&);

    /// Those of the last frame that can be reached, and those of this frame so far.
    std::vector<Stop> stops_, drawn_;
    /// The control in the window, and then one for each popup over it. Zero is none.
    std::vector<ImGuiID> path_{0};
    bool shown_ = false, arriving_ = false;
};

}  // namespace vecgon::app
