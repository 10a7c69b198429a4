#pragma once

// The outlines that the tests and the benchmarks share.

#include <array>
#include <cstddef>
#include <vector>

#include <vecgon/polygon.hpp>

#include "core/support/random.hpp"

namespace vecgon::support {

using Ring = std::vector<Vec2>;
using Rings = std::vector<Ring>;

// In these three, vertex i of n is at the angle 2 pi (i + U(-0.3, 0.3)) / n.

/// On an ellipse with axes 1 and U(0.6, 1).
Ring convex_ring(Random& random, std::size_t count);

/// The radius is 0.75 exp(noise), with value noise in octaves of 8, 16 ... n knots. The first has
/// amplitude 0.35, and each later one 0.55 times the one before.
Ring blob_ring(Random& random, std::size_t count);

/// The radius alternates between U(0.8, 1) and U(0.4, 0.6), times `size`.
Ring star_ring(Random& random, std::size_t count, double size = 1);

/// Two sine combs, one above the other and half an edge apart all along. If `poke` is set, one
/// vertex goes through.
std::array<Ring, 2> interlocking_rings(Random& random, std::size_t count, bool poke);

/// Any vertices with whole coordinates from 0 to `size`, so it is full of special cases.
Ring lattice_ring(Random& random, std::size_t count, int size);

Ring rectangle(Vec2 min, Vec2 max);

/// The rings must be finite.
Polygon polygon_of(const Rings& rings, const Transform& transform = {});

Rings world_rings(const Polygon& polygon);

/// Each coordinate moved by that many float steps.
Vec2 nudged(Vec2 point, int x_steps, int y_steps);

}  // namespace vecgon::support
