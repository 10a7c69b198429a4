#pragma once

#include <vecgon/shape.hpp>

#include "core/support/random.hpp"

namespace vecgon::support {

/// Turned at random, and reaching about `size` from `place`: a circle, a capsule, a box, or a
/// convex or concave outline. Half of the outlines have a radius.
Shape solid_shape(Random& random, Vec2 place, float size = 1);

/// One of those, or now and then a point, a segment or a chain.
Shape any_shape(Random& random, Vec2 place, float size = 1);

Shape placed(Shape shape, const Transform& transform);
Shape shifted(Shape shape, Vec2 move);

}  // namespace vecgon::support
