#pragma once

// The places where sliding is hardest, for the tests and the benchmarks alike.

#include <string>
#include <vector>

#include <vecgon/shape.hpp>

#include "core/support/random.hpp"

namespace vecgon::support {

/// A mover that starts clear of the walls, and the moves that it tries in turn.
struct TightSpot {
    Shape mover;
    std::vector<Shape> walls;
    std::vector<Vec2> moves;
};

struct TightSpotKind {
    std::string name;
    /// With `sharp`, nothing has a radius, and a circle is a 32-gon.
    TightSpot (*make)(Random& random, bool sharp);
};

/// Wedges of 0.5 to 40 degrees; slots that fit exactly or nearly so; a jammed crowd; turned tiles.
std::vector<TightSpotKind> tight_spot_kinds();

}  // namespace vecgon::support
