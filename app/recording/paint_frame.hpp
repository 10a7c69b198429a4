#pragma once

#include "canvas/canvas.hpp"
#include "recording/recording.hpp"
#include "scene/scene.hpp"

namespace vecgon::app {

/// The trails and ghosts of these items, and the event in words and marks, if there is one. True if
/// those words are all that is to be said.
bool paint_frame(const Recording&, const Scene& shown, const FrameEvent*,
                 std::span<const ItemId> selected, const Canvas&);

/// What to look at for an event, in the world. May be empty.
Rect view_of(const Recording&, const FrameEvent&);
/// The first frame, and as much of what follows as stays near it.
Rect opening_view(const Recording&);

}  // namespace vecgon::app
