#include "math/hull.hpp"

#include <algorithm>

#include <vecgon/region.hpp>

#include "region/rings.hpp"

namespace vecgon {

using namespace detail;

Polygon convex_hull(std::span<const Vec2> points) {
    std::vector<Vec2> given;
    given.reserve(points.size());
    for (const Vec2 point : points) {
        if (!all_finite(point)) return {};
        given.push_back(point + Vec2{});
    }
    FlatRings hull{hull_of(std::move(given)), {}};
    if (hull.points.size() >= 3) hull.close();
    return hull.polygon();
}

Polygon convex_hull(const Polygon& polygon) { return convex_hull(rings_of(polygon).points); }

Polygon convex_hull(std::initializer_list<Vec2> points) {
    return convex_hull(std::span(points.begin(), points.size()));
}

}  // namespace vecgon
