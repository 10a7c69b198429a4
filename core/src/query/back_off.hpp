#pragma once

#include <optional>

#include <vecgon/relate.hpp>

#include "polygon/shape_view.hpp"

namespace vecgon::detail {

/// The time of an impact as a float, or a time a little before it: one at which the rounded
/// position of `a` is free of overlap, and not beyond the wall. At that time the boxes of the two
/// are within `back_off_room` of each other. `met` names two edges that must not cross.
float backed_off(ShapeView a, Vec2 move, double time, ShapeView b,
                 std::optional<EdgePair> met = {});

/// The same for two small convex shapes that are not both thin. See `Parting` for the last two.
float backed_off_convex(ShapeView a, Vec2 move, double time, ShapeView b, Wide normal,
                        Vec2 support);

/// 16 float steps at the largest coordinate on the way.
double back_off_room(ShapeView a, Vec2 move) noexcept;

}  // namespace vecgon::detail
