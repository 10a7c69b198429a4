#pragma once

#include <vector>

#include "core/same_bits/dice.hpp"

namespace vecgon::same_bits {

using Ring = std::vector<Vec2>;
using Rings = std::vector<Ring>;

/// A local outline of about `dice.unit()` in size, with up to a few times `detail` vertices. It may
/// be empty, flat, self-crossing, in many pieces, or not finite.
Rings any_rings(Dice& dice, int detail);

}  // namespace vecgon::same_bits
