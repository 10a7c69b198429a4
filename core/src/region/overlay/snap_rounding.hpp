#pragma once

#include "region/overlay/chains.hpp"

namespace vecgon::detail {

/// The same paths as single edges, noded, on a grid of the largest coordinate's float step. No edge
/// moves by more than 1.5 steps.
Chains snap_rounded(const Chains& chains);

}  // namespace vecgon::detail
