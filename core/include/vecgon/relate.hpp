#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <vecgon/polygon.hpp>

namespace vecgon {

/// Of a first polygon, a, to a second, b. `equal` comes before `contains` and `within`.
enum class Relation {
    disjoint,     ///< They share no point.
    touching,     ///< They share only points of their boundaries.
    overlapping,  ///< Their interiors meet, and each has a part outside the other.
    contains,     ///< b lies in a, and may touch its boundary.
    within,       ///< a lies in b, and may touch its boundary.
    equal,        ///< They cover the same points, however their vertices are listed.
};

/// How two polygons meet. Exact where both outlines are valid; on others `disjoint` is still exact.
/// A point or a segment is `within` a polygon if it enters the interior and does not leave it.
/// Two shapes with no area have no interior, so if they meet at all they are `touching`. An empty
/// polygon is `disjoint` from all.
[[nodiscard]] Relation relate(const Polygon& a, const Polygon& b);

/// An edge of each polygon, named by the index of the vertex that it starts at.
struct EdgePair {
    std::size_t a = 0, b = 0;

    friend constexpr bool operator==(EdgePair, EdgePair) noexcept = default;
};

/// The pairs of edges that share a point, ordered by `a` and then `b`. Exact on any outline; the
/// edge from a vertex to its repeat is that one point. The search stops at `max_pairs`.
[[nodiscard]] std::vector<EdgePair> meeting_edges(const Polygon& a, const Polygon& b,
                                                  std::size_t max_pairs = SIZE_MAX);

}  // namespace vecgon
