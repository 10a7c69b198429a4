#pragma once

// Exact answers for two polygons that pass `suit_convex_kernels`. The kernels leave one axis or a
// few, and those are settled here.

#include <optional>

#include "polygon/shape_view.hpp"
#include "query/time_of_impact.hpp"

namespace vecgon::detail {

bool convex_interiors_meet(const PolygonState& a, const PolygonState& b) noexcept;

/// The direction and the length of the shortest move of `a` that ends an overlap.
struct Penetration {
    Wide normal;
    double depth = 0;
};
std::optional<Penetration> convex_penetration(const PolygonState& a,
                                              const PolygonState& b) noexcept;

/// The time is `never` for a miss, and negative for an overlap at the start. Each coordinate of the
/// move is below 2^60.
Impact convex_impact(const PolygonState& a, Vec2 move, const PolygonState& b) noexcept;

}  // namespace vecgon::detail
