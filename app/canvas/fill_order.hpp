#pragma once

#include <vector>

#include "canvas/drawing.hpp"

namespace vecgon::app {

struct BoxedFill {
    const Fill* fill = nullptr;
    Rect box;  ///< Whole pixels around its path and its mask.
};

using FillBatch = std::vector<BoxedFill>;

/// Groups a layer's fills so that no two in a group share a pixel, and a group can be drawn at
/// once. Fills that overlap keep their order.
std::vector<FillBatch> batch_fills(const Layer&, Point canvas_size);

}  // namespace vecgon::app
