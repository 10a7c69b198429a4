#pragma once

// All the kernels, for the vector types that were included before this.

#include "kernels/box_pruning.hpp"
#include "kernels/intersects.hpp"
#include "kernels/locate.hpp"
#include "kernels/near_pairs.hpp"
#include "kernels/place.hpp"

namespace vecgon::detail::VECGON_PATH {

inline constexpr Kernels table{name, place, locate, intersects, prune_boxes, near_pairs};

}  // namespace vecgon::detail::VECGON_PATH
