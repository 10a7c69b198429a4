#pragma once

#include "region/overlay/chains.hpp"

namespace vecgon::detail {

/// Cuts the chains until any two meet only at ends of both, or are the same single edge. No edge
/// moves by more than 4 float steps of the largest coordinate, and none at all if no two cross.
void node_chains(Chains& chains);

}  // namespace vecgon::detail
