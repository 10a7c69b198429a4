#pragma once

#include <vecgon/polygon.hpp>

#include "polygon/body.hpp"

namespace vecgon::detail {

/// Whether `relate` gives neither `disjoint` nor `touching`. It stops at the first proof.
bool interiors_meet(const Polygon& a, const Polygon& b);

/// `overlaps`.
bool bodies_overlap(Body a, Body b);

}  // namespace vecgon::detail
