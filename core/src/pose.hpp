#pragma once

// The scalar parts of giving a polygon a pose.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <vecgon/detail/polygon_state.hpp>

#include "compiler.hpp"
#include "wide.hpp"

namespace vecgon::detail {

/// See `Pose::magnitude`. Infinite or NaN if it overflows.
VECGON_INLINE float magnitude_of(const Affine& m, float reach) noexcept {
    const float gain = std::max(std::abs(m.x_axis.x) + std::abs(m.y_axis.x),
                                std::abs(m.x_axis.y) + std::abs(m.y_axis.y));
    return gain * reach + std::max(std::abs(m.offset.x), std::abs(m.offset.y));
}

/// No edge in the box has a larger |dx| + |dy|.
VECGON_INLINE float span_of(const Aabb& box) noexcept {
    return (box.max.x - box.min.x) + (box.max.y - box.min.y);
}

/// See `Pose::convex_winding`. Rounding the world vertices can make a convex outline concave.
VECGON_INLINE std::int8_t convex_winding_of(const Pose& pose, float least_turn) noexcept {
    const double turn =
        least_turn * wide_cross(widened(pose.to_world.x_axis), widened(pose.to_world.y_axis));
    // A world coordinate is off by at most 3 * 2^-24 * magnitude, or by underflow, and so a
    // difference of two by less than `slip`. That changes a cross product of two differences by at
    // most 2 * slip * (span + slip).
    const double slip = 0x1p-21 * pose.magnitude + 0x1p-120;
    const double doubt = 2 * slip * (span_of(pose.box) + slip);
    return static_cast<std::int8_t>(int{turn > doubt} - int{turn < -doubt});
}

/// `Kernels::place` for a polygon that is empty or whose vertices may overflow. It visits them all.
bool place_with_care(PolygonState& state, const Affine& to_world) noexcept;

}  // namespace vecgon::detail
