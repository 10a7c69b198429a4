#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include <vecgon/relate.hpp>

#include "polygon/shape_view.hpp"
#include "query/parting.hpp"

namespace vecgon::detail {

/// The time of an impact as a float, or a time a little before it: one at which the rounded
/// position of `a` is free of overlap, and not beyond the wall. At that time the boxes of the two
/// are within `back_off_room` of each other. `met` names two edges that must not cross.
float backed_off(ShapeView a, Vec2 move, double time, ShapeView b,
                 std::optional<EdgePair> met = {});

/// The same for two small convex shapes that are not both thin.
float backed_off(ShapeView a, Vec2 move, double time, ShapeView b, const Parting& parting);

inline double start_magnitude(ShapeView a) noexcept {
    return magnitude_of(box_union(a.core_box(), {a.core.position(), a.core.position()}));
}

/// The same again, with no search unless the hit is glancing, level or upright. See `Parting` for
/// the last two.
VECGON_INLINE float backed_off_convex(ShapeView a, Vec2 move, double time, ShapeView b, Wide normal,
                                      Vec2 support) {
    const Wide way = widened(move);
    const double closing = -wide_dot(normal, way);
    if (normal.x * normal.y == 0 || 9 * closing * closing < wide_dot(way, way)) {
        return backed_off(a, move, time, b, Parting(a, b, normal, support));
    }
    // On each axis, half a step is lost in the move, the translation, and a vertex before and
    // after. So this time needs no check, and is within 9 steps. The factor covers its rounding.
    const double step =
        float_step(start_magnitude(a) + std::max(std::abs(way.x), std::abs(way.y)) * time);
    const double early = time * (1 - 0x1p-23) - step * (2 * span_of(normal) / closing);
    const auto t = static_cast<float>(time);
    const std::array times{early > 0x1p-126 ? static_cast<float>(early) : 0, t};
    return times[std::size_t{Parting(a, b, normal, support).holds_after(move * t)}];
}

/// 16 float steps at the largest coordinate on the way.
double back_off_room(ShapeView a, Vec2 move) noexcept;

}  // namespace vecgon::detail
