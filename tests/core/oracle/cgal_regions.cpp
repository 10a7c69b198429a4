#include "core/oracle/cgal_regions.hpp"

#include <cmath>
#include <iterator>

#include "core/oracle/cgal_sets.hpp"

namespace vecgon::oracle {
namespace {

double area_of(const ShapeSet& set) {
    std::vector<CGAL::Polygon_with_holes_2<Kernel>> pieces;
    set.polygons_with_holes(std::back_inserter(pieces));
    Number area = 0;
    for (const auto& piece : pieces) {
        area += piece.outer_boundary().area();
        for (const Shape& hole : piece.holes()) area += hole.area();
    }
    return rounded(area);
}

std::vector<Edge> joined(std::vector<Edge> edges, const std::vector<Edge>& more) {
    edges.insert(edges.end(), more.begin(), more.end());
    return edges;
}

double distance_from(const std::vector<Edge>& edges, const Point& point) {
    Number least = CGAL::squared_distance(edges.front(), point);
    for (const Edge& edge : edges)
        least = std::min<Number>(least, CGAL::squared_distance(edge, point));
    return std::sqrt(rounded(least));
}

}  // namespace

ForEachBoolean<double> boolean_areas(const support::Rings& a, const support::Rings& b) {
    const ShapeSet first = set_of(a);
    const ShapeSet second = set_of(b);
    ForEachBoolean<ShapeSet> sets;
    sets[0].join(first, second);
    sets[1].intersection(first, second);
    sets[2].difference(first, second);
    return {area_of(sets[0]), area_of(sets[1]), area_of(sets[2])};
}

double worst_misplacement(const support::Rings& a, const support::Rings& b,
                          const ForEachBoolean<support::Rings>& results) {
    const std::vector<Edge> first = edges_of(a);
    const std::vector<Edge> second = edges_of(b);
    const std::vector<Edge> given = joined(first, second);
    const ForEachBoolean<std::vector<Edge>> made{edges_of(results[0]), edges_of(results[1]),
                                                 edges_of(results[2])};
    const Overlay mesh = overlay_of(joined(joined(given, made[0]), joined(made[1], made[2])));
    double worst = 0;
    for (const auto face : mesh.finite_face_handles()) {
        const Point centre = CGAL::centroid(mesh.triangle(face));
        const bool in_a = is_filled(first, centre);
        const bool in_b = is_filled(second, centre);
        if (is_filled(made[0], centre) == (in_a || in_b) &&
            is_filled(made[1], centre) == (in_a && in_b) &&
            is_filled(made[2], centre) == (in_a && !in_b)) {
            continue;
        }
        worst = std::max(worst, distance_from(given, centre));
        for (int i = 0; i < 3; ++i)
            worst = std::max(worst, distance_from(given, face->vertex(i)->point()));
    }
    return worst;
}

bool is_exact_cover(const support::Rings& outline, const support::Rings& pieces) {
    const std::vector<Edge> whole = edges_of(outline);
    std::vector<std::vector<Edge>> parts;
    for (const support::Ring& piece : pieces) parts.push_back(edges_of({piece}));
    const Overlay mesh = overlay_of(joined(whole, edges_of(pieces)));
    return std::all_of(mesh.finite_faces_begin(), mesh.finite_faces_end(), [&](const auto& face) {
        const Point centre = CGAL::centroid(face.vertex(0)->point(), face.vertex(1)->point(),
                                            face.vertex(2)->point());
        const auto holds = [&](const std::vector<Edge>& part) { return is_filled(part, centre); };
        return std::ranges::count_if(parts, holds) == (holds(whole) ? 1 : 0);
    });
}

bool is_in_circle(Vec2 a, Vec2 b, Vec2 c, Vec2 point) {
    return CGAL::side_of_bounded_circle(point_of(a), point_of(b), point_of(c), point_of(point)) ==
           CGAL::ON_BOUNDED_SIDE;
}

}  // namespace vecgon::oracle
