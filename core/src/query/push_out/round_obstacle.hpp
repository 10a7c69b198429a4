#pragma once

// Convex sets with a radius in the space of moves, and the lines and arcs that bound them.

#include <array>
#include <cstddef>
#include <vector>

#include "query/push_out/trapezoids.hpp"

namespace vecgon::detail {

/// A segment. With a radius, an arc of up to a positive quarter turn around `centre`.
struct Curve {
    Wide from, to;
    Wide centre{};
    double radius = 0;

    [[nodiscard]] Curve between(Wide start, Wide end) const noexcept {
        return {start, end, centre, radius};
    }
    [[nodiscard]] Wide middle() const noexcept;
    [[nodiscard]] Wide nearest_to_origin() const noexcept;

    /// It rises along the curve.
    [[nodiscard]] double order_of(Wide point) const noexcept {
        return wide_dot(point - from, to - from);
    }
};

/// Adds the points of `a` at which it meets `b`, or all but meets it within `slack`.
void add_meeting_points(const Curve& a, const Curve& b, double slack, std::vector<Wide>& points);

/// The moves within a radius of a convex polygon, which may be a segment or a point.
class RoundObstacle {
public:
    /// Around the origin.
    explicit RoundObstacle(double radius) noexcept;

    /// Around the Minkowski difference. Corners within `negligible` of each other count as one.
    RoundObstacle(const Trapezoid& mover, const Trapezoid& wall, double radius, double negligible);

    /// How far inside a move is. Only the sign is right of a depth below zero.
    [[nodiscard]] double depth(Wide move) const noexcept;

    void add_boundary(std::vector<Curve>& curves) const;

private:
    /// Positively wound.
    std::array<Wide, 16> corners_{};
    std::size_t count_ = 1;
    double radius_;
    WideBox box_{};
};

}  // namespace vecgon::detail
