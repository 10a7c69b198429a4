#pragma once

#include <optional>

#include <vecgon/world.hpp>

#include "motion/slide/walls.hpp"

namespace vecgon::detail {

/// What a mover in a world must not do: overlap, or with no area be on a solid's boundary, where it
/// would be on neither side.
bool is_caught(ShapeView mover, ShapeView wall);

/// The way out of an overlap, or nothing for a crushed mover. Adds what presses on it.
std::optional<Vec2> way_out(ShapeView mover, const WallSource& source, WorldContacts& contacts);

}  // namespace vecgon::detail
