#pragma once

#include <filesystem>

#include "formats/error.hpp"
#include "model/point.hpp"

namespace vecgon::app {

/// Saves part of the frame that has been drawn but not yet presented.
Result<void> save_png(const std::filesystem::path&, const Rect& area, double window_height,
                      double pixel_ratio);

}  // namespace vecgon::app
