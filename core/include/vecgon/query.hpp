#pragma once

#include <vecgon/polygon.hpp>
#include <vecgon/vec2.hpp>

// These give the answer of real arithmetic on the float world vertices, for any outline,
// self-crossing ones included. None of them allocates.

namespace vecgon {

/// Where a point is. `boundary` is exactly on an edge.
enum class Location { outside, boundary, inside };

/// Where a world point lies, by the even-odd rule. A non-finite point is outside.
[[nodiscard]] Location locate(const Polygon& polygon, Vec2 point) noexcept;

/// Whether the point is inside or on the boundary.
[[nodiscard]] bool contains(const Polygon& polygon, Vec2 point) noexcept;

/// Whether the two share a point. Touching counts, and so does one lying wholly in the other.
[[nodiscard]] bool intersects(const Polygon& a, const Polygon& b) noexcept;

/// Whether either contains a vertex of the other, boundary included. This is the test that
/// tutorials teach, and it misses a cross shape: for collisions use `intersects`.
[[nodiscard]] bool any_vertex_inside(const Polygon& a, const Polygon& b) noexcept;

}  // namespace vecgon
