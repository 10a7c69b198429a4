#pragma once

#include <span>

#include <vecgon/polygon.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

/// What happened in `move_and_slide`.
struct Slide {
    /// An obstacle turned or stopped the move, or overlapped the mover at the start.
    bool touched = false;
    /// The unit normal of the last surface met, facing the mover. Zero if nothing was touched.
    Vec2 normal{};
    /// The mover overlapped an obstacle and no place within the range of float was free, so it has
    /// not moved.
    bool stuck = false;
};

/// Moves `mover` by `move`, sliding along the obstacles that it meets, by editing its translation.
/// It never passes through an obstacle, does not catch on the joints between them, and unless
/// `stuck` it ends overlapping none. It leaves a few float steps of room on a slanted wall. A
/// mover with no area fits through any gap, so obstacles that it meets should overlap each other.
///
/// A mover that overlaps at the start first takes the shortest move that frees it from all the
/// obstacles at once. If it is crushed between two, that can be a jump. A non-finite `move` counts
/// as zero. If `mover` is itself an element of `obstacles`, that element is ignored.
Slide move_and_slide(Polygon& mover, Vec2 move, std::span<const Polygon> obstacles);

}  // namespace vecgon
