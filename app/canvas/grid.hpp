#pragma once

#include "canvas/canvas.hpp"

namespace vecgon::app {

void paint_grid(const Canvas&);
void label_axes(const Canvas&);

}  // namespace vecgon::app
