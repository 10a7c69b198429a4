#pragma once

#include <vecgon/polygon.hpp>

#include "polygon/shape_view.hpp"

namespace vecgon::detail {

/// Whether `relate` gives neither `disjoint` nor `touching`. It stops at the first proof.
bool interiors_meet(const Polygon& a, const Polygon& b);

/// `overlaps`.
bool shapes_overlap(ShapeView a, ShapeView b);

}  // namespace vecgon::detail
