#pragma once

#include "motion/walk/footing.hpp"

namespace vecgon::detail {

/// The body has met `riser`, which is no floor, while going along `forward`. If that rises to a
/// floor no more than `step_height` above the one below it, takes the body to where that begins.
/// Otherwise the trail is as it was.
bool climb_ledge(Legs& legs, const Surface& riser, Wide forward, double step_height);

}  // namespace vecgon::detail
