#pragma once

#include "polygon/shape_view.hpp"

namespace vecgon::detail {

/// The time of an impact as a float, or a time a little before it: one at which the rounded
/// position of `a` is free of overlap, and not beyond the wall. `normal` is that of the impact.
/// At that time the boxes of the two are within `back_off_room` of each other.
float backed_off(ShapeView a, Vec2 move, double time, ShapeView b, Wide normal);

/// Eight float steps at the largest coordinate on the way.
double back_off_room(ShapeView a, Vec2 move) noexcept;

}  // namespace vecgon::detail
