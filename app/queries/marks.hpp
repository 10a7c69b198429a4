#pragma once

#include <string>

#include <vecgon/shape.hpp>

#include "canvas/canvas.hpp"
#include "queries/side.hpp"

// Marks on the canvas that several queries share.
namespace vecgon::app {

/// A faint copy of a shape, after a move.
void paint_ghost(const Canvas&, const Shape&, Vec2 moved, Color);
/// The normal is drawn at a fixed length on the screen.
void paint_hit(const Canvas&, const Hit&, const std::string& text);
/// The same for any point of contact.
void paint_normal(const Canvas&, Vec2 point, Vec2 normal, Color, std::string_view text);
/// The arc between two arms, the short way round. These are pixels.
void paint_angle(const Canvas&, Point corner, Point first, Point second, Color,
                 std::string_view text);
/// Chevrons along a one-way shape, which point the way that it can be passed.
void paint_one_way(const Canvas&, const Polygon& core, Side, Color);

}  // namespace vecgon::app
