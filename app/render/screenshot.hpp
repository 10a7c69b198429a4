#pragma once

#include "base/error.hpp"
#include "base/file_path.hpp"
#include "base/point.hpp"

namespace vecgon::app {

/// Saves part of the frame that has been drawn but not yet presented.
Result<void> save_png(const FilePath&, const Rect& area, double window_height);

}  // namespace vecgon::app
