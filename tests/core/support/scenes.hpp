#pragma once

// The scenes that the tests and the benchmarks share. All have one shape for each 5 square units.

#include <cstddef>
#include <vector>

#include <vecgon/polygon.hpp>

#include "core/support/random.hpp"

namespace vecgon::support {

/// Stars of 12 vertices and radius 1, spread evenly.
std::vector<Polygon> even_scene(Random& random, std::size_t count);

/// Stars of 5 to 21 vertices: most of radius 0.2 to 1, one in 50 of radius 6, and five of
/// radius 90.
std::vector<Polygon> mixed_scene(Random& random, std::size_t count);

/// An even scene's shapes in 20 clusters, far apart for their size.
std::vector<Polygon> clustered_scene(Random& random, std::size_t count);

/// An even scene with one shape 10^30 away.
std::vector<Polygon> outlier_scene(Random& random, std::size_t count);

/// An even scene's shapes in a column 5 units wide.
std::vector<Polygon> tower_scene(Random& random, std::size_t count);

}  // namespace vecgon::support
