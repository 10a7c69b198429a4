#pragma once

// Generators of input on which inexact code goes wrong.

#include <array>

#include <vecgon/polygon.hpp>

#include "core/support/outlines.hpp"
#include "core/support/random.hpp"

namespace vecgon::support {

enum class Hardship { vertex_on_edge, one_step_off, far_from_origin, mixed_exponents };

inline constexpr std::array all_hardships{Hardship::vertex_on_edge, Hardship::one_step_off,
                                          Hardship::far_from_origin, Hardship::mixed_exponents};

/// Two triangles, with the second's first vertex on or just beside the first's first edge.
std::array<Ring, 2> hard_triangles(Random& random, Hardship hardship);

/// A polygon of any kind: convex, ragged, spiky, self-crossing, with holes, in many pieces, or with
/// no area. It has from 1 to about 700 vertices, and is turned, mirrored and stretched.
Polygon varied_polygon(Random& random);

/// Two varied polygons at one scale, from 2^-140 to 2^120. Most have been slid together until they
/// are within a few float steps of touching.
std::array<Polygon, 2> hard_pair(Random& random);

/// A point on a vertex or an edge of the polygon, a few float steps from one, level with a vertex,
/// or anywhere in its box.
Vec2 hard_point(Random& random, const Polygon& polygon);

}  // namespace vecgon::support
