#pragma once

#include <span>
#include <vector>

#include <vecgon/polygon.hpp>

#include "base/point.hpp"

// Edits to a polygon's vertices that keep its transform.
namespace vecgon::app {

using Ring = std::vector<Vec2>;
using Rings = std::vector<Ring>;

Rings local_rings(const Polygon&);
Rings world_rings(const Polygon&);

/// What a shape turns about on the canvas: its origin if that is within its bounds, and the middle
/// of its bounds otherwise.
Vec2 pivot(const Polygon&);

/// The ring that holds a vertex, as a range of vertex indices.
IndexRange ring_around(const Polygon&, std::size_t vertex);

/// Puts a vertex exactly on `world` if the transform allows that, and next to it otherwise.
void place_vertex(Polygon&, std::size_t index, Vec2 world);
/// The new vertex has index `edge + 1`.
void insert_vertex(Polygon&, std::size_t edge, Vec2 world);
/// A ring that loses all of its vertices goes too.
void remove_vertices(Polygon&, std::span<const std::size_t> indices);

/// Vertices on a circle about the origin, alternating between two radii.
Polygon star(int vertices, float outer, float inner);

/// The vertex, and the point on an edge, that are nearest to some point.
struct NearOutline {
    std::size_t vertex = 0, edge = 0;
    double vertex_distance = HUGE_VAL, edge_distance = HUGE_VAL;
    Point on_edge;
};

NearOutline near_outline(const Polygon&, Point world);

}  // namespace vecgon::app
