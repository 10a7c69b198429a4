#include "query/round/distance.hpp"

#include <algorithm>

#include <vecgon/query.hpp>

#include "math/distance.hpp"
#include "polygon/edge_view.hpp"
#include "query/gap.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// The exact sign of the point's distance from the outline, less the reach.
int compare_to_outline(const EdgeView& view, Vec2 point, Reach reach) noexcept {
    const double surely_within = reach.squared() * (1 - squared_doubt);
    const double maybe_within = reach.squared() * (1 + squared_doubt);
    int least = 1;
    any_edge(
        view, view.root(),
        [&](const Aabb& box) { return squared_distance(box, {point, point}) <= maybe_within; },
        [&](const WorldEdge& edge) {
            const double squared = squared_distance(edge.segment, point);
            if (squared < surely_within) {
                least = -1;
            } else if (squared <= maybe_within) {
                least = std::min(least, compare_distance(edge.segment, point, {}, reach));
            }
            return least < 0;
        });
    return least;
}

/// The least of that over the vertices of `first`.
int compare_vertices(const EdgeView& first, const EdgeView& second, Reach reach) noexcept {
    const Aabb window = padded(second.root().box, reach.sum());
    int least = 1;
    any_edge(
        first, first.root(), [&](const Aabb& box) { return boxes_meet(box, window); },
        [&](const WorldEdge& edge) {
            least = std::min(least, compare_to_outline(second, edge.segment.a, reach));
            return least < 0;
        });
    return least;
}

int compare_to_core(const Polygon& core, Vec2 point, Reach reach) noexcept {
    const int sign = compare_to_outline(EdgeView(core), point, reach);
    return sign >= 0 && locate(core, point) == Location::inside ? -1 : sign;
}

}  // namespace

int detail::compare_gap(ShapeView a, ShapeView b) noexcept {
    const Reach reach = reach_of(a, b);
    const double maybe_within = reach.squared() * (1 + squared_doubt);
    if (squared_distance(a.core_box(), b.core_box()) > maybe_within) return 1;
    if (a.is_disc() && b.is_disc()) {
        return compare_length({a.core_box().min, b.core_box().min}, reach);
    }
    if (a.is_disc()) return compare_to_core(b.core, a.core_box().min, reach);
    if (b.is_disc()) return compare_to_core(a.core, b.core_box().min, reach);

    const double squared = closest_features(a.core, b.core, maybe_within).squared;
    if (squared < reach.squared() * (1 - squared_doubt) || intersects(a.core, b.core)) return -1;
    if (squared == maybe_within) return 1;
    const EdgeView first(a.core);
    const EdgeView second(b.core);
    return std::min(compare_vertices(first, second, reach), compare_vertices(second, first, reach));
}

Location detail::locate_in_round(ShapeView shape, Vec2 point) noexcept {
    const int sign = compare_to_core(shape.core, point, {shape.radius, 0});
    if (sign == 0) return Location::boundary;
    return sign < 0 ? Location::inside : Location::outside;
}

bool detail::shapes_intersect(ShapeView a, ShapeView b) noexcept {
    if (a.radius == 0 && b.radius == 0) return intersects(a.core, b.core);
    return !a.empty() && !b.empty() && compare_gap(a, b) <= 0;
}

std::optional<Gap> detail::gap_between(ShapeView a, ShapeView b) noexcept {
    if (a.radius == 0 && b.radius == 0) return gap(a.core, b.core);
    if (a.empty() || b.empty() || intersects(a.core, b.core)) return std::nullopt;
    const Reach reach = reach_of(a, b);
    const ClosestFeatures closest = closest_features(a.core, b.core);
    if (closest.squared <= reach.squared() * (1 + squared_doubt) && compare_gap(a, b) <= 0) {
        return std::nullopt;
    }
    const Wide normal = closest.normal();
    const Gap cores = closest.ends();
    const auto distance = static_cast<float>(square_root(closest.squared) - reach.sum());
    return Gap{std::max(distance, std::numeric_limits<float>::denorm_min()),
               saturated(widened(cores.on_a) - normal * a.radius),
               saturated(widened(cores.on_b) + normal * b.radius)};
}

Location locate(const Shape& shape, Vec2 point) noexcept {
    if (shape.radius() == 0 || shape.empty() || !is_finite(point))
        return locate(shape.core(), point);
    return locate_in_round(shape, point);
}

bool contains(const Shape& shape, Vec2 point) noexcept {
    return locate(shape, point) != Location::outside;
}

bool intersects(const Shape& a, const Shape& b) noexcept { return shapes_intersect(a, b); }

std::optional<Gap> gap(const Shape& a, const Shape& b) noexcept { return gap_between(a, b); }

}  // namespace vecgon
