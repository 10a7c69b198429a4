#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

/// For results that hold every vertex.
constexpr int few = 300;

auto created(const Rings& rings, Vec2 a, Vec2 b, Vec2 c) {
    return std::tuple{Polygon::create(rings.empty() ? Ring() : rings[0]),
                      Polygon::create({a, b, c})};
}

auto parts(const Polygon& polygon, Count i) {
    return std::tuple{polygon.ring(i), polygon.local_vertex(i), polygon.vertex(i), polygon.edge(i)};
}

/// An edit changes the edge tree, which a query then reads.
auto extended(Polygon polygon, const Rings& rings, Point point) {
    std::vector<int> added;
    for (const Ring& ring : rings) {
        for (const Vec2 vertex : ring) added.push_back(int{polygon.add_vertex(vertex)});
    }
    return std::tuple{added, polygon, nearest_boundary_point(polygon, point)};
}

auto edited(Polygon polygon, Count index, Vec2 vertex, Point point) {
    return std::tuple{polygon.set_vertex(index, vertex), polygon, locate(polygon, point)};
}

auto scaled(Polygon polygon, Vec2 factors, float factor) {
    const std::tuple accepted{polygon.scale(factors), polygon.scale(factor)};
    return std::tuple{accepted, polygon};
}

Polygon after_reset(Polygon polygon) {
    polygon.reset();
    return polygon;
}

}  // namespace

std::vector<Probe> polygon_probes() {
    return {
        {"Polygon::create", created, few},
        {"Polygon::from_rings", +[](const Rings& rings) { return Polygon::from_rings(rings); },
         few},
        {"Polygon parts", parts, few},
        {"Polygon::add_vertex", extended, few},
        {"Polygon::set_vertex", edited, few},
        {"Polygon::set_transform",
         +[](Polygon p, Transform t) { return std::tuple{p.set_transform(t), p}; }, few},
        {"Polygon::translate", +[](Polygon p, Vec2 v) { return std::tuple{p.translate(v), p}; },
         few},
        {"Polygon::rotate", +[](Polygon p, Angle a) { return std::tuple{p.rotate(a), p}; }, few},
        {"Polygon::scale", scaled, few},
        {"Polygon::flip_horizontal", +[](Polygon p) { return std::tuple{p.flip_horizontal(), p}; },
         few},
        {"Polygon::flip_vertical", +[](Polygon p) { return std::tuple{p.flip_vertical(), p}; },
         few},
        {"Polygon::reset", after_reset, few},

        {"area", area},
        {"perimeter", perimeter},
        {"centroid", centroid},
        {"is_convex", is_convex},

        {"validate", +[](const Polygon& p, Count most) { return validate(p, most); }},
        {"is_valid", is_valid},
        {"redundant_vertices", redundant_vertices, few},
    };
}

}  // namespace vecgon::same_bits
