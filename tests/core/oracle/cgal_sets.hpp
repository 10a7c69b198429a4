#pragma once

// Outlines as CGAL's exact point sets. It is slow to compile, so only the oracles' sources use it.

#include <algorithm>
#include <vector>

#include <CGAL/Constrained_triangulation_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Polygon_set_2.h>

#include "core/support/outlines.hpp"

namespace vecgon::oracle {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Number = Kernel::FT;
using Point = Kernel::Point_2;
using Vector = Kernel::Vector_2;
using Edge = Kernel::Segment_2;
using Shape = CGAL::Polygon_2<Kernel>;
using ShapeSet = CGAL::Polygon_set_2<Kernel>;
using Overlay =
    CGAL::Constrained_triangulation_2<Kernel, CGAL::Default, CGAL::Exact_intersections_tag>;

inline Point point_of(Vec2 v) { return {double{v.x}, double{v.y}}; }
inline double rounded(const Number& number) { return CGAL::to_double(CGAL::exact(number)); }

inline std::vector<Edge> edges_of(const support::Rings& rings) {
    std::vector<Edge> edges;
    for (const support::Ring& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            edges.emplace_back(point_of(ring[i]), point_of(ring[(i + 1) % ring.size()]));
        }
    }
    return edges;
}

inline Shape shape_of(const support::Ring& ring) {
    Shape shape;
    for (const Vec2 v : ring) shape.push_back(point_of(v));
    return shape;
}

inline bool is_filled(const std::vector<Edge>& edges, const Point& point) {
    const auto passes_right = [&](const Edge& edge) {
        const bool rises = CGAL::compare_y(edge[1], point) == CGAL::LARGER;
        return rises != (CGAL::compare_y(edge[0], point) == CGAL::LARGER) &&
               rises == CGAL::left_turn(edge[0], edge[1], point);
    };
    return std::count_if(edges.begin(), edges.end(), passes_right) % 2 == 1;
}

/// No edge enters any of its triangles.
inline Overlay overlay_of(const std::vector<Edge>& edges) {
    Overlay mesh;
    for (const Edge& edge : edges) mesh.insert(edge[0]);
    for (const Edge& edge : edges) {
        if (!edge.is_degenerate()) mesh.insert_constraint(edge[0], edge[1]);
    }
    return mesh;
}

inline std::vector<Shape> triangles_of(const support::Rings& rings) {
    const std::vector<Edge> edges = edges_of(rings);
    const Overlay mesh = overlay_of(edges);
    std::vector<Shape> triangles;
    for (const auto face : mesh.finite_face_handles()) {
        if (!is_filled(edges, CGAL::centroid(mesh.triangle(face)))) continue;
        Shape& triangle = triangles.emplace_back();
        for (int i = 0; i < 3; ++i) triangle.push_back(face->vertex(i)->point());
    }
    return triangles;
}

inline ShapeSet set_of(const support::Rings& rings) {
    const std::vector<Shape> triangles = triangles_of(rings);
    ShapeSet set;
    set.join(triangles.begin(), triangles.end());
    return set;
}

}  // namespace vecgon::oracle
