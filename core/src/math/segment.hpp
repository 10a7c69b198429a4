#pragma once

// The exact tests of segments, for ends that are known to be finite.

#include <vecgon/segment.hpp>

namespace vecgon::detail {

/// Whether `point` is on the segment, ends included.
bool on_segment(Segment segment, Vec2 point) noexcept;

/// Whether two segments share a point.
bool segments_meet(Segment first, Segment second) noexcept;

/// Where two segments cross that are not parallel, and meet. Accurate to float.
Vec2 crossing_point(Segment first, Segment second) noexcept;

/// `nearest_point`.
Vec2 foot_on(Segment segment, Vec2 point) noexcept;

}  // namespace vecgon::detail
