#pragma once

// The exact tests of segments, for ends that are known to be finite.

#include <cmath>
#include <optional>

#include <vecgon/segment.hpp>

#include "exact/wide.hpp"

namespace vecgon::detail {

/// Whether `point` is on the segment, ends included.
bool on_segment(Segment segment, Vec2 point) noexcept;

/// Whether two segments share a point.
bool segments_meet(Segment first, Segment second) noexcept;

/// The point at `share` of the way along, unless `error` in that share, or the rounding here, could
/// change a coordinate by a quarter of a float step.
VECGON_INLINE std::optional<Vec2> point_along(Segment segment, double share,
                                              double error) noexcept {
    const Wide along = displacement(segment.a, segment.b);
    const Wide point = widened(segment.a) + along * share;
    const double doubt = (error + 0x1p-50) * 0x1p26;
    // A larger error is no bound, since the share's divisor may then be zero.
    if (!(error < 0.25 && std::abs(along.x) * doubt <= std::abs(point.x) &&
          std::abs(along.y) * doubt <= std::abs(point.y))) {
        return std::nullopt;
    }
    return narrowed(point + Wide{});
}

/// Where two segments cross that are not parallel, and meet. Accurate to float.
Vec2 crossing_point(Segment first, Segment second) noexcept;

/// `nearest_point`.
Vec2 foot_on(Segment segment, Vec2 point) noexcept;

}  // namespace vecgon::detail
