#pragma once

// One frame of a recording as a scene. A track is the item of `item_of_track`, and the items that a
// person adds come after any track that there could be.

#include "recording/recording.hpp"
#include "scene/scene.hpp"

namespace vecgon::app {

/// A point is a shape here, but a probe in a scene. Null if it is missing or not finite.
ItemPtr recorded_collider(const Recording&, TrackId, FrameIndex);

Scene scene_of_frame(const Recording&, FrameIndex);
/// Puts another frame's shapes in place of those that the scene shows, whatever was done to them.
/// Those that did not change stay the same items, and each keeps its header, so a hidden one stays
/// hidden.
void show_frame(Scene&, const Recording&, FrameIndex);

/// Makes the frame an ordinary scene. A shape that tunnelled goes back to where it was in the frame
/// before and gets its move, so that a sweep shows the hit.
void begin_experiment(Scene&, const Recording&);
/// Whether it was made so, or a recorded shape has been edited or removed, or something that moves
/// by itself has been added.
bool is_experiment(const Scene&);
/// Back to the frame as it was recorded, with the probes that were added.
void end_experiment(Scene&, const Recording&);

/// Of a tunnel's two shapes, the one that goes further, and then the other.
std::pair<TrackId, TrackId> mover_and_obstacle(const Recording&, const FrameEvent& tunnel);

}  // namespace vecgon::app
