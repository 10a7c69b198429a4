#pragma once

#include "canvas/canvas.hpp"
#include "motion/simulation.hpp"

namespace vecgon::app {

/// Each version of a mover has its own colour, on the canvas and in the plots.
Color color_of(const Run&, const Theme&);

/// While playing, the last few seconds, fading. While paused, all of the past and the predicted
/// future.
void paint_trail(const Canvas&, const Playhead&, const Run&, double seconds);
void paint_dart(const Canvas&, Point at, Vec2 direction, Color);
/// Each point that a solid body touches, with its normal and what the surface is.
void paint_touches(const Canvas&, const Sample&);
/// The body with its trail, its velocity and its name.
void paint_run(const Canvas&, const Playhead&, const Run&, const ItemHeader&);

}  // namespace vecgon::app
