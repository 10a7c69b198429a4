#pragma once

// The scalar parts of giving a polygon a pose.

#include <algorithm>
#include <cmath>
#include <limits>

#include <vecgon/detail/polygon_state.hpp>

#include "exact/compiler.hpp"
#include "exact/wide.hpp"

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
VECGON_INLINE float convex_winding_of(const Pose& pose, float least_turn) noexcept {
    const double turn =
        least_turn * wide_cross(widened(pose.to_world.x_axis), widened(pose.to_world.y_axis));
    // A world coordinate is off by at most 3 * 2^-24 * magnitude, or by underflow, and so a
    // difference of two by less than `slip`. That changes a cross product of two differences by at
    // most 2 * slip * (span + slip).
    const double slip = 0x1p-21 * pose.magnitude + 0x1p-120;
    const double doubt = 2 * slip * (span_of(pose.box) + slip);
    return static_cast<float>(int{turn > doubt} - int{turn < -doubt});
}

/// Sets `pose.to_local` and `pose.slack`.
VECGON_INLINE void invert(Pose& pose, const Affine& m, float magnitude) noexcept {
    // The two products never cancel, since the map is a scale and a rotation.
    const float determinant = m.x_axis.x * m.y_axis.y - m.x_axis.y * m.y_axis.x;
    const float scale = 1 / determinant;
    const Vec2 x_axis = Vec2{m.y_axis.y, -m.x_axis.y} * scale;
    const Vec2 y_axis = Vec2{-m.y_axis.x, m.x_axis.x} * scale;
    pose.to_local = {x_axis, y_axis, -(x_axis * m.offset.x + y_axis * m.offset.y)};

    // In units of 2^-24 * gain * magnitude: a world vertex is off by 3; the four roundings in each
    // coefficient act on a distance of two magnitudes, which makes 8; the offset adds 2, and using
    // the map 4. That is 17, and this allows 32. The limits keep overflow and underflow out of it.
    const float gain =
        (std::abs(x_axis.x) + std::abs(x_axis.y)) + (std::abs(y_axis.x) + std::abs(y_axis.y));
    const bool in_range = std::max(std::abs(determinant), std::abs(scale)) < 0x1p80F;
    pose.slack = in_range ? (gain * (magnitude + 0x1p-60F)) * 0x1p-19F + 0x1p-120F
                          : std::numeric_limits<float>::infinity();
}

/// `Kernels::place` for a polygon that is empty or whose vertices may overflow. It visits them all.
bool place_vertex_by_vertex(PolygonState& state, const Affine& to_world) noexcept;

}  // namespace vecgon::detail
