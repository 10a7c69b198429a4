#pragma once

#include <vecgon/polygon.hpp>

namespace vecgon::detail {

/// Whether `relate` gives neither `disjoint` nor `touching`. It stops at the first proof.
bool interiors_meet(const Polygon& a, const Polygon& b);

}  // namespace vecgon::detail
