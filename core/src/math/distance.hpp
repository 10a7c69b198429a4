#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "exact/predicates.hpp"
#include "exact/wide.hpp"
#include "math/boxes.hpp"

namespace vecgon::detail {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

inline double squared_distance(const Aabb& a, const Aabb& b) noexcept {
    const Aabb between = box_overlap(a, b);
    const Wide apart = displacement(lower(between.min, between.max), between.min);
    return wide_dot(apart, apart);
}

/// Good to 2^-37 of its value, and so zero only for a point on the segment.
inline double squared_distance(Segment segment, Vec2 point) noexcept {
    const Wide along = displacement(segment.a, segment.b);
    const Wide from_start = displacement(segment.a, point);
    if (wide_dot(from_start, along) <= 0) return wide_dot(from_start, from_start);
    const Wide from_end = displacement(segment.b, point);
    if (wide_dot(from_end, along) >= 0) return wide_dot(from_end, from_end);
    const double area = accurate_cross(segment, {segment.a, point});
    return area * area / wide_dot(along, along);
}

/// The root as a float, which is zero only if `squared` is.
inline float distance_from(double squared) noexcept {
    const float least = squared > 0 ? std::numeric_limits<float>::denorm_min() : 0;
    return std::max(static_cast<float>(square_root(squared)), least);
}

}  // namespace vecgon::detail
