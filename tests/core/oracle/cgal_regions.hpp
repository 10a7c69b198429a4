#pragma once

// Independent answers about made shapes, from CGAL's exact constructions.

#include <array>
#include <vector>

#include "core/support/outlines.hpp"

namespace vecgon::oracle {

/// Of the union, the intersection and `a` less `b`, in that order.
template <class Value>
using ForEachBoolean = std::array<Value, 3>;

/// By CGAL's Boolean operations, for any outlines.
ForEachBoolean<double> boolean_areas(const support::Rings& a, const support::Rings& b);

/// The outlines and the results are overlaid exactly. Of the triangles that are on the wrong side
/// of a result, this is how far any corner or centre is from the edges of `a` and `b`.
double worst_misplacement(const support::Rings& a, const support::Rings& b,
                          const ForEachBoolean<support::Rings>& results);

/// Whether each point inside is in just one of the simple `pieces`, and each point outside in none.
bool is_exact_cover(const support::Rings& outline, const support::Rings& pieces);

/// Whether `point` is strictly inside the circle through the three.
bool is_in_circle(Vec2 a, Vec2 b, Vec2 c, Vec2 point);

}  // namespace vecgon::oracle
