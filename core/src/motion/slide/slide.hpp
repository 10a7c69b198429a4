#pragma once

#include <optional>

#include "motion/slide/settle.hpp"
#include "motion/slide/walls.hpp"

namespace vecgon::detail {

using MetList = SmallVector<Met, 16>;

/// What a finite move comes to, for a mover that is not empty. Appends the surfaces met, in order
/// and each once. Empty if the mover collides at the start.
std::optional<Vec2> slide(ShapeView mover, Vec2 move, const WallSource& source, MetList& met);

}  // namespace vecgon::detail
