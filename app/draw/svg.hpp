#pragma once

#include <string>

#include "draw/drawing.hpp"
#include "model/scene.hpp"

namespace vecgon::app {

/// The drawing must be a painter's first, so that its base layer is whole.
std::string write_svg(const Drawing&);

/// The scene as the sandbox first shows it, in the light theme, with nothing selected.
std::string scene_as_svg(const Scene&);

}  // namespace vecgon::app
