#include <vecgon/query.hpp>

#include "kernels/kernels.hpp"
#include "outline/outline.hpp"
#include "polygon/edge_view.hpp"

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
    return kernels().locate(PolygonAccess::state(polygon), point);
}

bool contains(const Polygon& polygon, Vec2 point) noexcept {
    return locate(polygon, point) != Location::outside;
}

bool intersects(const Polygon& a, const Polygon& b) noexcept {
    return kernels().intersects(PolygonAccess::state(a), PolygonAccess::state(b));
}

bool any_vertex_inside(const Polygon& a, const Polygon& b) noexcept {
    if (a.vertex_count() == 0 || b.vertex_count() == 0) return false;
    return holds_a_vertex_of(a, b) || holds_a_vertex_of(b, a);
}

}  // namespace vecgon
