#pragma once

#include <vector>

#include <vecgon/shape.hpp>

#include "base/outline.hpp"
#include "base/point.hpp"

// The boundary of a round shape, for pictures and exports. No answer depends on it.
namespace vecgon::app {

/// A straight line, or an arc of the shape's radius.
struct RimPiece {
    Point from, to;
    Point centre{};
    double start = 0, sweep = 0;  ///< In radians, turning +x toward +y. A line has no sweep.

    /// An arc's point, a share of the way along it.
    [[nodiscard]] Point on_arc(double share, double radius) const;
};

using RimLoop = std::vector<RimPiece>;

/// Closed loops that do not cross, in world coordinates. The radius must be positive.
std::vector<RimLoop> rim_of(const Shape&);

inline constexpr int sides_of_a_circle = 32;

/// The rim as rings, with their vertices on it and `sides_of_a_circle` to a whole turn.
Rings flattened_rim(const Shape&);

}  // namespace vecgon::app
