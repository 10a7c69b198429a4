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

/// In steps of a few tens of nanoseconds. An outline that crosses itself everywhere, or a radius
/// that spans thousands of edges, takes time that grows with the square of their number, or worse.
inline constexpr std::size_t rim_work_in_a_frame = 1'000'000, rim_work_in_an_export = 100'000'000;

/// Closed loops that do not cross, in world coordinates. The radius must be positive. There are
/// none if that would take more than `max_work`.
std::vector<RimLoop> rim_of(const Shape&, std::size_t max_work = rim_work_in_an_export);

inline constexpr int sides_of_a_circle = 32;

/// The rim as rings, with their vertices on it and `sides_of_a_circle` to a whole turn.
Rings flattened_rim(const Shape&);

}  // namespace vecgon::app
