#pragma once

#include "canvas/canvas.hpp"
#include "scene/facts.hpp"

// What the painter draws for every kind of item alike.
namespace vecgon::app {

/// The common area is tinted for pairs with up to `tint_limit` vertices between them.
void paint_colliders(const Facts&, std::size_t tint_limit, const Canvas&);
void label_colliders(const Facts&, const Canvas&);
void paint_invalid_places(const Facts&, const Canvas&);
/// Handles, the selection box and the polygon being drawn.
void paint_editing(const Scene&, const Canvas&);

}  // namespace vecgon::app
