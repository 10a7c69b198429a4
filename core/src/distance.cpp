// The nearest point, the circle test and the gap.

#include <algorithm>
#include <cmath>
#include <limits>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "exact.hpp"
#include "least_first.hpp"
#include "quartic.hpp"

namespace vecgon {

using namespace detail;

namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

double squared_distance(const Aabb& a, const Aabb& b) noexcept {
    const Aabb between = box_overlap(a, b);
    const Wide apart = displacement(lower(between.min, between.max), between.min);
    return wide_dot(apart, apart);
}

/// Good to 2^-37 of its value, and so zero only for a point on the segment.
double squared_distance(Segment segment, Vec2 point) noexcept {
    const Wide along = displacement(segment.a, segment.b);
    const Wide from_start = displacement(segment.a, point);
    if (wide_dot(from_start, along) <= 0) return wide_dot(from_start, from_start);
    const Wide from_end = displacement(segment.b, point);
    if (wide_dot(from_end, along) >= 0) return wide_dot(from_end, from_end);
    const double area = accurate_cross(segment, {segment.a, point});
    return area * area / wide_dot(along, along);
}

/// The root as a float, which is zero only if `squared` is.
float distance_from(double squared) noexcept {
    const float least = squared > 0 ? std::numeric_limits<float>::denorm_min() : 0;
    return std::max(static_cast<float>(std::sqrt(squared)), least);
}

/// Whether the start of `segment`, or a point between its ends, is within `radius`. Exact.
bool reaches_exactly(Segment segment, Vec2 centre, float radius) noexcept {
    const Segment from_start{segment.a, centre};
    const Segment spoke{{}, {radius, 0}};
    const Quartic radius_squared = Quartic::dot(spoke, spoke);
    if ((Quartic::dot(from_start, from_start) - radius_squared).sign() <= 0) return true;
    if (dot_sign(segment, from_start) <= 0 || dot_sign(segment, {centre, segment.b}) <= 0) {
        return false;
    }
    const Quartic area = Quartic::cross(segment, from_start);
    return (area * area - radius_squared * Quartic::dot(segment, segment)).sign() <= 0;
}

struct NearestSearch {
    Vec2 point;
    double least = unbounded;
    WorldEdge nearest{};

    [[nodiscard]] double limit() const noexcept { return least; }
    [[nodiscard]] double bound(const Aabb& box) const noexcept {
        return squared_distance(box, Aabb{point, point});
    }
    void visit(const WorldEdge& edge) noexcept {
        const double squared = squared_distance(edge.segment, point);
        if (squared < least) {
            least = squared;
            nearest = edge;
        }
    }
};

/// Between shapes that do not meet, some shortest line ends at a vertex.
struct GapSearch {
    double least = unbounded;
    Vec2 vertex{};
    Segment edge{};
    bool vertex_is_of_a = false;

    [[nodiscard]] double limit() const noexcept { return least; }
    [[nodiscard]] static double bound(const Aabb& a, const Aabb& b) noexcept {
        return squared_distance(a, b);
    }
    void visit(Segment of_a, Segment of_b) noexcept {
        consider(of_a.a, of_b, true);
        consider(of_b.a, of_a, false);
    }
    void consider(Vec2 point, Segment segment, bool point_is_of_a) noexcept {
        const double squared = squared_distance(segment, point);
        if (squared < least) *this = {squared, point, segment, point_is_of_a};
    }
};

}  // namespace

std::optional<Nearest> nearest_boundary_point(const Polygon& polygon, Vec2 point) noexcept {
    const EdgeView view(polygon);
    if (view.empty() || !is_finite(point)) return std::nullopt;
    NearestSearch search{point};
    search_edges(view, view.root(), search);
    return Nearest{closest_point(search.nearest.segment, point), distance_from(search.least),
                   search.nearest.index};
}

bool intersects_circle(const Polygon& polygon, Vec2 centre, float radius) noexcept {
    const EdgeView view(polygon);
    if (view.empty() || !is_finite(centre) || !(radius >= 0) || !std::isfinite(radius)) {
        return false;
    }
    // Far more than the error of either `squared_distance`.
    const double surely_within = double{radius} * radius * (1 - 0x1p-32);
    const double maybe_within = double{radius} * radius * (1 + 0x1p-32);
    const auto is_near = [&](const Aabb& box) {
        return squared_distance(box, Aabb{centre, centre}) <= maybe_within;
    };
    const auto reaches = [&](const WorldEdge& edge) {
        const double squared = squared_distance(edge.segment, centre);
        return squared <= surely_within ||
               (squared <= maybe_within && reaches_exactly(edge.segment, centre, radius));
    };
    return contains(polygon, centre) || any_edge(view, view.root(), is_near, reaches);
}

std::optional<Gap> gap(const Polygon& a, const Polygon& b) noexcept {
    const EdgeView first(a);
    const EdgeView second(b);
    if (first.empty() || second.empty() || intersects(a, b)) return std::nullopt;
    GapSearch search;
    search_edge_pairs(first, first.root(), second, second.root(), search);
    const Vec2 foot = closest_point(search.edge, search.vertex);
    const float distance = distance_from(search.least);
    return search.vertex_is_of_a ? Gap{distance, search.vertex, foot}
                                 : Gap{distance, foot, search.vertex};
}

}  // namespace vecgon
