#pragma once

#include "region/rings.hpp"

namespace vecgon::detail {

/// `simplified`, for rings that an overlay made.
Polygon simplified_rings(const FlatRings& rings, double tolerance);

}  // namespace vecgon::detail
