#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

/// Also of a point that is on an edge, or a rounding away from it.
auto located(const Polygon& polygon, Point point, Count index, Share t) {
    const Segment edge = polygon.edge(index);
    return std::tuple{locate(polygon, point), locate(polygon, lerp(edge.a, edge.b, t))};
}

auto gap_from_afar(Polygon a, const Polygon& b, Vec2 offset) {
    a.translate(offset * 3);
    return gap(a, b);
}

auto swept_from_afar(Polygon a, const Polygon& b, Vec2 move) {
    a.translate(move * -2);
    return sweep(a, move * 3, b);
}

auto found_pairs(const Crowd& crowd, Count most) {
    PairFinder finder;
    const auto listed = [](std::span<const Pair> pairs) {
        return std::vector(pairs.begin(), pairs.end());
    };
    const std::vector<Pair> all = listed(finder.find(crowd));
    PairFinder copy(finder);
    copy = std::move(finder);
    return std::tuple{all, listed(copy.find(crowd, most))};
}

}  // namespace

std::vector<Probe> query_probes() {
    return {
        {"locate", located},
        {"contains(Polygon)", +[](const Polygon& p, Point point) { return contains(p, point); }},
        {"intersects(Polygon)",
         +[](const Polygon& a, const Polygon& b) { return intersects(a, b); }},
        {"any_vertex_inside", any_vertex_inside},

        {"relate", relate, 2000},
        {"meeting_edges",
         +[](const Polygon& a, const Polygon& b, Count most) { return meeting_edges(a, b, most); }},
        {"PairFinder::find", found_pairs, 40},

        {"nearest_boundary_point",
         +[](const Polygon& p, Point point) { return nearest_boundary_point(p, point); }},
        {"intersects_circle",
         +[](const Polygon& p, Point at, Size r) { return intersects_circle(p, at, r); }},
        {"gap", gap_from_afar},
        {"cast", +[](Segment path, const Polygon& p) { return cast(path, p); }},
        {"sweep", swept_from_afar, 2000},
        {"push_out", +[](const Polygon& a, const Polygon& b) { return push_out(a, b); }, 2000},
    };
}

}  // namespace vecgon::same_bits
