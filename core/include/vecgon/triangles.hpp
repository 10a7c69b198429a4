#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <vecgon/polygon.hpp>

// Exact covers of a polygon's area, with no new vertex and no part without area. An invalid outline
// gives none: see `repaired`.

namespace vecgon {

/// The indices of three of a polygon's vertices, whose world positions turn +x toward +y.
struct Triangle {
    std::uint32_t a = 0, b = 0, c = 0;

    friend constexpr bool operator==(Triangle, Triangle) noexcept = default;
};

/// The constrained Delaunay triangulation, which has the largest least angle. Of several vertices
/// at one place, as where rings touch, it names the first.
[[nodiscard]] std::vector<Triangle> triangulate(const Polygon& polygon);

/// Few convex polygons, and wide ones where there is a choice, for a physics engine. They are in
/// world coordinates, and turn +x toward +y at every vertex. A `max_vertices` below 3 counts as 3.
[[nodiscard]] std::vector<Polygon> convex_pieces(const Polygon& polygon,
                                                 std::size_t max_vertices = 8);

}  // namespace vecgon
