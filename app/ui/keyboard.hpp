#pragma once

#include <set>

#include "ui/ui.hpp"

namespace vecgon::app {

/// Whether the sandbox has a use for this press. If not, it is left to a browser.
bool takes_key(const Ui&, const KeyChanged&);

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
    bool fired_ = false, may_type_a_shortcut_ = false;
};

}  // namespace vecgon::app
