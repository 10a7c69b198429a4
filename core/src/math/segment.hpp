#pragma once

// The exact tests of segments, for ends that are known to be finite.

#include <vecgon/segment.hpp>

namespace vecgon::detail {

/// Whether `point` is on the segment, ends included.
bool on_segment(Segment segment, Vec2 point) noexcept;

/// Whether two segments share a point.
bool segments_meet(Segment first, Segment second) noexcept;

}  // namespace vecgon::detail
