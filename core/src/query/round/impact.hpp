#pragma once

#include <optional>

#include "query/edge_hit.hpp"

namespace vecgon::detail {

/// `cast_at` and `sweep_at`, where there is a radius.
std::optional<EdgeHit> cast_at_round(Segment path, Body body) noexcept;
std::optional<EdgeHit> sweep_round(Body a, Vec2 move, Body b);

/// A point of two bodies that meet.
Vec2 shared_point_of_bodies(Body a, Body b) noexcept;

}  // namespace vecgon::detail
