#pragma once

#include <vecgon/polygon.hpp>

namespace vecgon::detail {

/// Whether a shape with no area, moved from `before` to `after`, has come out on the far side of a
/// wall with none. Rounding can do that, and no test of the end position shows it.
/// `before` and `after` must be poses of the same outline.
bool has_tunnelled(const Polygon& before, const Polygon& after, const Polygon& wall);

}  // namespace vecgon::detail
