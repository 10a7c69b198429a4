#pragma once

// All the kernels, for the vector types that were included before this.

#include "kernels/box_pruning.hpp"
#include "kernels/box_search.hpp"
#include "kernels/cross_path.hpp"
#include "kernels/edges_on_course.hpp"
#include "kernels/intersects.hpp"
#include "kernels/locate.hpp"
#include "kernels/near_pairs.hpp"
#include "kernels/place.hpp"
#include "kernels/separating_axes.hpp"

namespace vecgon::detail::VECGON_PATH {

inline constexpr Kernels table{name,           place,         locate,           intersects,
                               prune_boxes,    near_pairs,    edges_on_course,  cross_path,
                               convex_overlap, convex_impact, any_item_meeting, any_item_reached};

}  // namespace vecgon::detail::VECGON_PATH
