#include <vecgon/query.hpp>

#include "edge_view.hpp"
#include "exact.hpp"

namespace vecgon {

using namespace detail;

namespace {

bool holds_a_vertex_of(const Polygon& holder, const Polygon& other) noexcept {
    const EdgeView view(other);
    const Aabb reach = EdgeView(holder).root().box;
    return any_edge(
        view, view.root(), [&](const Aabb& box) { return boxes_meet(box, reach); },
        [&](const WorldEdge& edge) { return contains(holder, edge.segment.a); });
}

}  // namespace

Location locate(const Polygon& polygon, Vec2 point) noexcept {
    const EdgeView view(polygon);
    if (view.empty() || !box_holds(view.root().box, point)) return Location::outside;
    const Aabb ray{point, {view.root().box.max.x, point.y}};
    bool inside = false;
    const bool on_edge = any_edge(
        view, view.root(), [&](const Aabb& box) { return boxes_meet(box, ray); },
        [&](const WorldEdge& edge) {
            const auto [a, b] = edge.segment;
            if ((a.y > point.y) != (b.y > point.y)) {
                inside ^= (orientation(a, b, point) > 0) == (b.y > a.y);
            }
            return on_segment(edge.segment, point);
        });
    if (on_edge) return Location::boundary;
    return inside ? Location::inside : Location::outside;
}

bool contains(const Polygon& polygon, Vec2 point) noexcept {
    return locate(polygon, point) != Location::outside;
}

bool intersects(const Polygon& a, const Polygon& b) noexcept {
    const EdgeView first(a);
    const EdgeView second(b);
    if (first.empty() || second.empty()) return false;
    return any_edge_pair(first, first.root(), second, second.root(),
                         [](const WorldEdge& e, const WorldEdge& f) {
                             return segments_meet(e.segment, f.segment);
                         }) ||
           any_vertex_inside(a, b);
}

bool any_vertex_inside(const Polygon& a, const Polygon& b) noexcept {
    if (a.vertex_count() == 0 || b.vertex_count() == 0) return false;
    return holds_a_vertex_of(a, b) || holds_a_vertex_of(b, a);
}

}  // namespace vecgon
