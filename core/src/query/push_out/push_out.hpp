#pragma once

#include <limits>
#include <optional>
#include <span>

#include <vecgon/polygon.hpp>

namespace vecgon::detail {

using Collides = bool (*)(const Polygon&, const Polygon&);

/// The shortest translation of `mover`, up to `max_length`, after which it `collides` with none of
/// the walls. No polygon may be empty, and there must be a wall.
std::optional<Vec2> shortest_push_out(const Polygon& mover, std::span<const Polygon* const> walls,
                                      Collides collides,
                                      double max_length = std::numeric_limits<double>::infinity());

}  // namespace vecgon::detail
