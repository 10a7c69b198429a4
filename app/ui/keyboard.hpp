#pragma once

#include <set>

#include "ui/ui.hpp"

namespace vecgon::app {

/// Gives each key to whoever has the best claim: a dialog or text field, a gesture, a running
/// scene, and last the shortcuts.
class Keyboard {
public:
    /// After `ImGui::NewFrame` and before the panels, so that Escape still finds what it cancels.
    void handle(Ui&);

    /// What the held keys and this frame's Space mean to a running scene. `stick` is the gamepad's,
    /// y down.
    [[nodiscard]] Controls controls(Ui&, Vec2 stick) const;

private:
    void press(Ui&, const KeyChanged&);

    std::set<Key> held_;
    bool fired_ = false;
};

}  // namespace vecgon::app
