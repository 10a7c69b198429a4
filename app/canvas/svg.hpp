#pragma once

#include <string>

#include "canvas/drawing.hpp"

namespace vecgon::app {

/// The drawing must be a painter's first, so that its base layer is whole.
std::string write_svg(const Drawing&);

}  // namespace vecgon::app
