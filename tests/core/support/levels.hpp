#pragma once

// Large outlines on a lattice, whose answers can be worked out by hand.

#include <cstddef>

#include "core/support/outlines.hpp"

namespace vecgon::support {

/// The square of side 2 whose lower corner is 4 times its column and row.
Ring hole_ring(std::size_t index, std::size_t columns);

/// A rectangle from (-2, -2) to 2 beyond the last column and row, and then its `count` holes.
Rings floor_with_holes(std::size_t count, std::size_t columns);

/// The line through (4i, 0) for even i and (4i, 1) for odd i, as one two-vertex ring a segment.
Rings chain_ground(std::size_t segments);

/// The same line, filled down to y = -8.
Ring solid_ground(std::size_t segments);

/// Tiles 16 apart from -32 to 400, each with a pose of its own and so rounded on its own.
std::vector<Polygon> tiled_floor(Vec2 origin, Angle slope, const Ring& tile);

}  // namespace vecgon::support
