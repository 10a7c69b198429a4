#include <cmath>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "exact/big_integer.hpp"
#include "exact/predicates.hpp"
#include "math/distance.hpp"
#include "query/best_first.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// Whether the start of `segment`, or a point between its ends, is within `radius`. Exact.
bool reaches_exactly(Segment segment, Vec2 centre, float radius) noexcept {
    const Segment from_start{segment.a, centre};
    const Segment spoke{{}, {radius, 0}};
    const BigInteger radius_squared = BigInteger::dot(spoke, spoke);
    if ((BigInteger::dot(from_start, from_start) - radius_squared).sign() <= 0) return true;
    if (dot_sign(segment, from_start) <= 0 || dot_sign(segment, {centre, segment.b}) <= 0) {
        return false;
    }
    const BigInteger area = BigInteger::cross(segment, from_start);
    return (area * area - radius_squared * BigInteger::dot(segment, segment)).sign() <= 0;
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

}  // namespace

std::optional<Nearest> nearest_boundary_point(const Polygon& polygon, Vec2 point) noexcept {
    const EdgeView view(polygon);
    if (view.empty() || !is_finite(point)) return std::nullopt;
    NearestSearch search{point};
    best_first_edges(view, view.root(), search);
    return Nearest{nearest_point(search.nearest.segment, point), distance_from(search.least),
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

}  // namespace vecgon
