#pragma once

#include <vecgon/aabb.hpp>
#include <vecgon/angle.hpp>
#include <vecgon/polygon.hpp>
#include <vecgon/vec2.hpp>

// Each is one ring in local coordinates, wound from +x toward +y, with the identity transform. A
// size of zero is allowed. A negative size or a non-finite value gives an empty polygon.

namespace vecgon {

/// A rectangle of this whole width and height. It is centred on its origin, so it turns about its
/// middle. Vertex 0 is at `-size / 2`.
[[nodiscard]] Polygon rectangle_polygon(Vec2 size);

/// The four corners of `box`, exactly, from `min`. Empty if the box holds nothing.
[[nodiscard]] Polygon box_polygon(Aabb box);

/// A regular polygon whose vertices are `radius` from its origin, with vertex 0 in the direction
/// `first`. They are accurate to float, and exact at quarter turns. Empty unless `sides` is from 3
/// to 65,536.
[[nodiscard]] Polygon regular_polygon(int sides, float radius, Angle first = {});

}  // namespace vecgon
