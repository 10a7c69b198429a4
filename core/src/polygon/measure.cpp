#include <vecgon/measure.hpp>

#include <algorithm>
#include <cmath>

#include "exact/predicates.hpp"
#include "exact/wide.hpp"
#include "polygon/crossing_number.hpp"
#include "polygon/edge_view.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// An area, and that area times its centroid's offset from the polygon's first vertex.
struct Mass {
    double area = 0;
    Wide moment;
};

/// Signed by the ring's winding. It is summed as a fan from the ring's own first vertex, so that
/// being far from the origin costs no accuracy.
Mass mass_of_ring(const Polygon& polygon, IndexRange ring) noexcept {
    const Vec2 hub = polygon.vertex(ring.begin);
    Mass mass;
    for (std::size_t i = ring.begin + 1; i + 1 < ring.end; ++i) {
        const Segment edge = polygon.edge(i);
        const double part = accurate_cross({hub, edge.a}, {hub, edge.b}) / 2;
        mass.area += part;
        mass.moment =
            mass.moment + (displacement(hub, edge.a) + displacement(hub, edge.b)) * (part / 3);
    }
    mass.moment = mass.moment + displacement(polygon.vertex(0), hub) * mass.area;
    return mass;
}

/// Whether an odd number of the other rings surround this one. Any vertex may touch another ring,
/// so the point tested is an infinitely small way along the first edge.
bool is_hole(const Polygon& polygon, IndexRange ring) noexcept {
    const EdgeView view(polygon);
    const auto first = static_cast<std::uint32_t>(ring.begin);
    const Vec2 start = view.vertex(first);
    const Vec2 toward = view.vertex(view.next_distinct(first));
    const auto is_above = [&](Vec2 v) {
        return v.y == start.y ? toward.y < start.y : v.y > start.y;
    };
    const auto crosses = [&](Segment edge) {
        const int turn = orientation(edge.a, edge.b, start);
        return ((turn != 0 ? turn : orientation(edge.a, edge.b, toward)) > 0) == is_above(edge.b);
    };

    bool odd = has_odd_crossing_number(view, view.root(), start, is_above, crosses);
    // Counting the ring's own edges a second time takes them out.
    for (std::size_t i = ring.begin; i < ring.end; ++i) {
        const Segment edge = polygon.edge(i);
        if (is_above(edge.a) != is_above(edge.b) && crosses(edge)) odd = !odd;
    }
    return odd;
}

Mass filled_mass(const Polygon& polygon) noexcept {
    Mass total;
    for (std::size_t r = 0; r < polygon.ring_count(); ++r) {
        const Mass ring = mass_of_ring(polygon, polygon.ring(r));
        const bool hole = polygon.ring_count() > 1 && is_hole(polygon, polygon.ring(r));
        const double sign = (ring.area < 0) == hole ? 1 : -1;
        total = {total.area + sign * ring.area, total.moment + ring.moment * sign};
    }
    return total;
}

}  // namespace

double area(const Polygon& polygon) noexcept { return std::max(0.0, filled_mass(polygon).area); }

double perimeter(const Polygon& polygon) noexcept {
    double total = 0;
    for (std::size_t i = 0; i < polygon.vertex_count(); ++i) {
        const Segment edge = polygon.edge(i);
        total += wide_length(displacement(edge.a, edge.b));
    }
    return total;
}

std::optional<Vec2> centroid(const Polygon& polygon) noexcept {
    const Mass mass = filled_mass(polygon);
    if (mass.area <= 0) return std::nullopt;
    const Vec2 centre = narrowed(widened(polygon.vertex(0)) + mass.moment / mass.area);
    // Lobes of a self-crossing ring can nearly cancel, which throws the quotient far away.
    const Aabb box = EdgeView(polygon).root().box;
    return lower(upper(centre, box.min), box.max);
}

bool is_convex(const Polygon& polygon) noexcept {
    if (polygon.ring_count() != 1) return false;
    const EdgeView view(polygon);
    const auto rises = [](Segment s) { return s.a.y == s.b.y ? s.a.x < s.b.x : s.a.y < s.b.y; };
    int winding = 0;
    int reversals = 0;  // Going round once, the edges change between rising and falling twice.
    Segment before{view.vertex(view.previous_distinct(0)), view.vertex(0)};
    for (std::size_t i = 0; i < polygon.vertex_count(); ++i) {
        const Segment edge = polygon.edge(i);
        if (edge.a == edge.b) continue;
        const int turn = cross_sign(before, edge);
        const bool reverses = rises(before) != rises(edge);
        if (turn * winding < 0 || (reverses && (turn == 0 || ++reversals > 2))) return false;
        if (turn != 0) winding = turn;
        before = edge;
    }
    return winding != 0;
}

}  // namespace vecgon
