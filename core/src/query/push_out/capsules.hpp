#pragma once

// Capsules in the space of moves, and the lines and circles that bound them.

#include <array>
#include <vector>

#include "polygon/shape_view.hpp"

namespace vecgon::detail {

/// A segment, or with a radius the circle around its start.
struct Curve {
    Wide start, direction{1, 0};
    double length = 0;
    double radius = 0;

    [[nodiscard]] Wide at(double way) const noexcept { return start + direction * way; }
    [[nodiscard]] Wide nearest_to_origin() const noexcept;
};

/// Adds the points where two curves meet, or all but meet within `slack`.
void add_meeting_points(const Curve& a, const Curve& b, double slack, std::vector<Wide>& points);

/// The moves that bring a vertex of one core within `radius` of an edge of the other.
struct MoveCapsule {
    Curve spine;
    double radius = 0;

    [[nodiscard]] double squared_distance(Wide move) const noexcept {
        const double way = wide_dot(move - spine.start, spine.direction);
        const Wide off = move - spine.at(std::clamp(way, 0.0, spine.length));
        return wide_dot(off, off);
    }

    /// Its two sides and its two circles.
    [[nodiscard]] std::array<Curve, 4> curves() const noexcept;
};

/// Appends those that may bound the free moves of up to `max_length`, each grown by `margin`.
void add_capsules(ShapeView mover, ShapeView wall, double max_length, double margin,
                  std::vector<MoveCapsule>& capsules);

}  // namespace vecgon::detail
