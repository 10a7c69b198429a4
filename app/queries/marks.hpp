#pragma once

#include <string>

#include <vecgon/shape.hpp>

#include "canvas/canvas.hpp"

// Marks on the canvas that several queries share.
namespace vecgon::app {

/// A faint copy of a shape, after a move.
void paint_ghost(const Canvas&, const Shape&, Vec2 moved, Color);
/// The normal is drawn at a fixed length on the screen.
void paint_hit(const Canvas&, const Hit&, const std::string& text);

}  // namespace vecgon::app
