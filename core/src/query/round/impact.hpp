#pragma once

#include <optional>

#include "query/edge_hit.hpp"

namespace vecgon::detail {

/// `cast_at` and `sweep_at`, where there is a radius.
std::optional<EdgeHit> cast_at_round(Segment path, ShapeView shape) noexcept;
std::optional<EdgeHit> sweep_round(ShapeView a, Vec2 move, ShapeView b);

/// A point of two shapes that meet.
Vec2 shared_point_of_shapes(ShapeView a, ShapeView b) noexcept;

}  // namespace vecgon::detail
