#pragma once

#include "ui/actions.hpp"

namespace vecgon::app {

/// Play, step and restart, for a simulation or a recording, and what only a recording has.
std::vector<Action> playback_actions();

/// Goes to a listed event's frame, selects its shapes and brings them into view.
void go_to_event(Ui&, std::size_t row);
/// Goes to a frame, and to its first event if it has one.
void go_to_frame(Ui&, FrameIndex);

}  // namespace vecgon::app
