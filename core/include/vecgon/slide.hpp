#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <vecgon/polygon.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

/// A surface that turned or stopped a move.
struct Contact {
    /// An index into the obstacles.
    std::size_t obstacle = 0;
    /// A unit vector that faces the mover.
    Vec2 normal{};

    friend constexpr bool operator==(Contact, Contact) noexcept = default;
};

/// What happened in `move_and_slide`.
struct Slide {
    /// An obstacle turned or stopped the move, or overlapped the mover at the start.
    bool touched = false;
    /// The unit normal of the last surface met, facing the mover. Zero if nothing was touched.
    Vec2 normal{};
    /// The mover overlapped an obstacle and no place within the range of float was free, so it has
    /// not moved.
    bool stuck = false;
    /// Each surface that the move met, in order. In a corner, both the floor and the wall are here.
    std::vector<Contact> contacts{};
};

/// Moves `mover` by `move`, sliding along the obstacles that it meets, by editing its translation.
/// It never passes through an obstacle, and unless `stuck` it ends overlapping none. It does not
/// catch on joints: it rides over a ledge of up to 8 float steps or 2^-15 of its own size. It
/// leaves a few float steps of room on a slanted wall. A mover with no area fits through any gap,
/// and through a solid's sliver as thin as that room, so obstacles that it meets should overlap.
///
/// A mover that overlaps at the start first takes the shortest move that frees it from all the
/// obstacles at once. If it is crushed between two, by however little, that can be a jump: make it
/// slightly smaller than the passages that it must fit. A non-finite `move` counts as zero. If
/// `mover` is itself an element of `obstacles`, that element is ignored. Every obstacle's box is
/// looked at, so for a large level use the form in world.hpp.
Slide move_and_slide(Polygon& mover, Vec2 move, std::span<const Polygon> obstacles);

}  // namespace vecgon
