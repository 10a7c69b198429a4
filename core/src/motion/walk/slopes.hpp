#pragma once

#include <algorithm>
#include <cmath>

#include <vecgon/walk.hpp>

#include "exact/wide.hpp"
#include "math/trig.hpp"

namespace vecgon::detail {

/// A length or a time, with a negative one or NaN as zero, and small enough to add a few.
inline double amount_of(float value) noexcept {
    return value > 0 ? std::min<double>(value, 0x1p120) : 0;
}

/// Of unit length, or else zero.
inline Wide unit_or_zero(Vec2 way) noexcept {
    return all_finite(way) && way != Vec2{} ? wide_unit(widened(way)) : Wide{};
}

/// The directions of a walk, and what they make of a surface.
struct Slopes {
    /// A ramp that was drawn at `max_slope` is still a floor once its vertices are rounded.
    static constexpr double spare_degrees = 0.01;
    /// The sine of a degree.
    static constexpr double upright = 0.01745;

    explicit Slopes(const Walk& walk) noexcept
        : up(unit_or_zero(walk.up)),
          across{-up.y, up.x},
          steepest(unit_vector(Angle::from_degrees(
              std::min(89.0, walk.max_slope.degrees() > 0 ? walk.max_slope.degrees() : 0) +
              spare_degrees))) {}

    [[nodiscard]] bool has_up() const noexcept { return up.x != 0 || up.y != 0; }
    [[nodiscard]] double height(Wide way) const noexcept { return wide_dot(way, up); }
    [[nodiscard]] double sideways(Wide way) const noexcept { return wide_dot(way, across); }

    // With a slanted `up`, rounding a velocity to float gives it a little of the other direction.
    [[nodiscard]] bool points_up(Wide way) const noexcept { return height(way) > rounding_of(way); }
    [[nodiscard]] double run_of(Wide way) const noexcept {
        return std::abs(sideways(way)) > rounding_of(way) ? sideways(way) : 0;
    }
    static double rounding_of(Wide way) noexcept { return 0x1p-21 * span_of(way); }

    [[nodiscard]] bool is_floor(Wide normal) const noexcept { return height(normal) >= steepest.x; }

    [[nodiscard]] SurfaceKind kind_of(Wide normal) const noexcept {
        if (is_floor(normal)) return SurfaceKind::floor;
        if (height(normal) > upright) return SurfaceKind::steep;
        return height(normal) > -steepest.x ? SurfaceKind::wall : SurfaceKind::ceiling;
    }

    /// The move along a floor or a ceiling that goes by `way` across `up`.
    [[nodiscard]] Wide along(Wide normal, Wide way) const noexcept {
        return way - up * (wide_dot(way, normal) / height(normal));
    }

    /// Unit vectors, or else both zero.
    Wide up, across;
    /// The cosine and the sine of the steepest floor.
    Wide steepest;
};

}  // namespace vecgon::detail
