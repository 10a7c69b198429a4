#include <cmath>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "math/distance.hpp"
#include "query/best_first.hpp"
#include "query/round/distance.hpp"

namespace vecgon {

using namespace detail;

namespace {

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
    return locate_in_round({polygon, radius}, centre) != Location::outside;
}

}  // namespace vecgon
