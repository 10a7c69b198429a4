#pragma once

#include <vector>

#include "scene/facts.hpp"

namespace vecgon::app {

/// All that there is to say about one item.
Report report_on(const Item&, const Facts&);
/// The few lines that stand over the canvas.
std::vector<Verdict> headlines(const Facts&, const std::vector<ItemId>& selected);

}  // namespace vecgon::app
