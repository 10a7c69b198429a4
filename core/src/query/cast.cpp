#include <bit>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "kernels/kernels.hpp"
#include "math/segment.hpp"
#include "query/best_first.hpp"
#include "query/edge_hit.hpp"
#include "query/gap.hpp"
#include "query/round/impact.hpp"
#include "query/time_of_impact.hpp"

namespace vecgon {

using namespace detail;

namespace {

struct CastSearch {
    Segment path;
    BoxTimes times{displacement(path.a, path.b)};
    double time = never;
    WorldEdge edge{};

    [[nodiscard]] double limit() const noexcept { return std::min(time, 1.0); }
    [[nodiscard]] double bound(const Aabb& box) const noexcept {
        return times.first({path.a, path.a}, box);
    }
    void visit(const WorldEdge& candidate) noexcept {
        const double when = time_to_edge(path.a, path, candidate.segment);
        if (when < time) {
            time = when;
            edge = candidate;
        }
    }
};

/// For any polygon and any path.
VECGON_NOINLINE std::optional<EdgeHit> cast_exactly(Segment path, const Polygon& polygon) noexcept {
    if (!is_finite(path.a) || !is_finite(path.b)) return std::nullopt;
    const EdgeView view(polygon);
    const auto normal_at = [&](Vec2 point) {
        return corner_normal(EdgeView(Polygon()), path.a, path, view, point);
    };
    switch (locate(polygon, path.a)) {
        case Location::inside: return EdgeHit{{0, path.a, {}}};
        case Location::boundary:
            return EdgeHit{{0, path.a, normal_at(path.a)}, edge_nearest_to(polygon, path.a)};
        case Location::outside: break;
    }
    CastSearch search{path};
    if (path.a == path.b || search.bound(view.root().box) == never) return std::nullopt;
    best_first_edges(view, view.root(), search);
    if (search.time == never) return std::nullopt;

    const auto [edge, index] = search.edge;
    const Vec2 point = intersection(path, edge)->a;
    const bool is_exact = on_segment(path, point) && on_segment(edge, point);
    return EdgeHit{{static_cast<float>(search.time), point,
                    is_exact ? normal_at(point) : narrowed(facing_normal(edge, path))},
                   index};
}

/// Of a set of `PathCrossings::edges` that is not empty.
VECGON_INLINE EdgeHit first_crossing(Segment path, const PolygonState& polygon,
                                     std::uint32_t crossed) noexcept {
    double first = never;
    WorldEdge met;
    double facing = 0;
    for (; crossed != 0; crossed &= crossed - 1) {
        const auto bit = static_cast<std::uint32_t>(std::countr_zero(crossed));
        const Leaf& leaf = polygon.leaves()[bit / fanout];
        const Segment edge =
            PlacedLeaf{leaf, polygon.pose.to_world, polygon.pose.box}.edge(bit % fanout);
        const double speed = accurate_cross(path, edge);
        const double time = accurate_cross({path.a, edge.a}, edge) / speed;
        if (time >= first) continue;
        first = time;
        met = {edge, leaf.first_vertex + bit % fanout};
        facing = speed;
    }
    const Wide along = displacement(met.segment.a, met.segment.b);
    const Wide normal = Wide{-along.y, along.x} / std::copysign(wide_length(along), facing);
    return {
        {static_cast<float>(first), crossing_point(path, met.segment), narrowed(normal + Wide{})},
        met.index};
}

template <class Result>
VECGON_INLINE std::optional<Result> cast_at_polygon(Segment path, const Polygon& polygon) noexcept {
    const PolygonState& state = PolygonAccess::state(polygon);
    if (state.empty()) return std::nullopt;
    if (state.summary.leaf_count > max_flat_leaves) return cast_exactly(path, polygon);
    const PathCrossings crossings = kernels().cross_path(state, path);
    if (!crossings.sure) return cast_exactly(path, polygon);
    if (crossings.starts_inside) return EdgeHit{{0, path.a, {}}};
    if (crossings.edges == 0) return std::nullopt;
    return first_crossing(path, state, crossings.edges);
}

}  // namespace

std::optional<EdgeHit> detail::cast_at(Segment path, ShapeView shape) noexcept {
    return shape.radius > 0 ? cast_at_round(path, shape)
                            : cast_at_polygon<EdgeHit>(path, shape.core);
}

std::optional<Hit> cast(Segment path, const Polygon& polygon) noexcept {
    return cast_at_polygon<Hit>(path, polygon);
}

std::optional<Hit> cast(Segment path, const Shape& shape) noexcept { return cast_at(path, shape); }

}  // namespace vecgon
