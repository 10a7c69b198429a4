#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "math/segment.hpp"
#include "query/best_first.hpp"
#include "query/time_of_impact.hpp"

namespace vecgon {

using namespace detail;

namespace {

struct CastSearch {
    Segment path;
    double time = never;
    Segment edge{};

    [[nodiscard]] double limit() const noexcept { return std::min(time, 1.0); }
    [[nodiscard]] double bound(const Aabb& box) const noexcept {
        return time_to_box({path.a, path.a}, displacement(path.a, path.b), box);
    }
    void visit(const WorldEdge& candidate) noexcept {
        const double when = time_to_edge(path.a, path, candidate.segment);
        if (when < time) {
            time = when;
            edge = candidate.segment;
        }
    }
};

}  // namespace

std::optional<Hit> cast(Segment path, const Polygon& polygon) noexcept {
    const EdgeView view(polygon);
    if (view.empty() || !is_finite(path.a) || !is_finite(path.b)) return std::nullopt;
    const auto normal_at = [&](Vec2 point) {
        return corner_normal(EdgeView(Polygon()), path.a, path, view, point);
    };
    switch (locate(polygon, path.a)) {
        case Location::inside: return Hit{0, path.a, {}};
        case Location::boundary: return Hit{0, path.a, normal_at(path.a)};
        case Location::outside: break;
    }
    CastSearch search{path};
    if (path.a == path.b || search.bound(view.root().box) == never) return std::nullopt;
    best_first_edges(view, view.root(), search);
    if (search.time == never) return std::nullopt;

    const Segment edge = search.edge;
    const Vec2 point = intersection(path, edge)->a;
    const bool is_exact = on_segment(path, point) && on_segment(edge, point);
    return Hit{static_cast<float>(search.time), point,
               is_exact ? normal_at(point) : facing_normal(edge, path)};
}

}  // namespace vecgon
