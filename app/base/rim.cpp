// The raw offset curve is trimmed where it runs inside the shape, and the rest is linked into
// loops.
#include "base/rim.hpp"

#include <map>
#include <numbers>
#include <tuple>
#include <utility>

#include <vecgon/query.hpp>

#include "base/rim_trimmer.hpp"

namespace vecgon::app {
namespace {

using CoreEdges = std::vector<RimTrimmer::Edge>;
using std::numbers::pi;

/// A ring of two vertices has one, and a ring of one has one with no length.
CoreEdges core_edges(const Polygon& core, Point origin) {
    CoreEdges edges;
    for (std::size_t r = 0; r < core.ring_count(); ++r) {
        const IndexRange ring = core.ring(r);
        const std::size_t before = edges.size();
        for (std::size_t i = ring.begin; i < ring.end; ++i) {
            const Segment edge = core.edge(i);
            if (edge.a != edge.b) edges.push_back({widen(edge.a) - origin, widen(edge.b) - origin});
        }
        const Point first = widen(core.vertex(ring.begin)) - origin;
        if (edges.size() == before) edges.push_back({first, first});
        if (edges.size() == before + 2) edges.pop_back();
    }
    return edges;
}

void add_sides(const CoreEdges& edges, double radius, RimTrimmer& trimmer, RimLoop& out) {
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto [a, b] = edges[i];
        if (a == b) continue;
        const Point offset = quarter_turned(a - b) * (radius / norm(b - a));
        trimmer.trim({a + offset, b + offset}, i, out);
        trimmer.trim({b - offset, a - offset}, i, out);
    }
}

/// At each vertex, the arc that faces away from all of the edges there.
void add_corners(const CoreEdges& edges, double radius, RimTrimmer& trimmer, RimLoop& out) {
    struct Corner {
        std::size_t edge = 0;
        std::vector<double> ways{};
    };
    std::map<std::pair<double, double>, Corner> corners;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const auto [a, b] = edges[i];
        for (const auto& [at, way] : {std::pair{a, b - a}, std::pair{b, a - b}}) {
            Corner& corner = corners.try_emplace({at.x, at.y}, Corner{i}).first->second;
            if (a != b) corner.ways.push_back(std::atan2(way.y, way.x));
        }
    }
    for (const auto& [at, corner] : corners) {
        RimPiece arc{{}, {}, {at.first, at.second}, 0, 2 * pi};
        if (!corner.ways.empty()) {
            double least = 0, most = 0;
            for (const double way : corner.ways) {
                const double turn = std::remainder(way - corner.ways[0], 2 * pi);
                least = std::min(least, turn);
                most = std::max(most, turn);
            }
            arc.start = corner.ways[0] + pi / 2 + most;
            arc.sweep = pi + least - most;
        }
        if (arc.sweep <= 0) continue;
        arc.from = arc.on_arc(0, radius);
        arc.to = arc.on_arc(1, radius);
        trimmer.trim(arc, corner.edge, out);
    }
}

/// Each piece goes on to the nearest start, so that a loop closes however its ends were rounded.
std::vector<RimLoop> linked(const RimLoop& pieces) {
    // Along a slant, so that the pieces of an upright wall do not all have one key.
    const auto key_of = [](Point p) { return 0.8 * p.x + 0.6 * p.y; };
    std::multimap<double, const RimPiece*> unused;
    for (const RimPiece& piece : pieces) unused.emplace(key_of(piece.from), &piece);

    std::vector<RimLoop> loops;
    while (!unused.empty()) {
        RimLoop& loop = loops.emplace_back();
        for (auto next = unused.begin(); next != unused.end();) {
            loop.push_back(*next->second);
            unused.erase(std::exchange(next, unused.end()));
            const Point end = loop.back().to;
            double nearest = norm(loop[0].from - end);
            const auto offer = [&](auto each) {
                if (const double away = norm(each->second->from - end); away < nearest)
                    std::tie(nearest, next) = std::pair{away, each};
                return std::abs(each->first - key_of(end)) < nearest;
            };
            const auto middle = unused.lower_bound(key_of(end));
            for (auto each = middle; each != unused.end() && offer(each);) ++each;
            for (auto each = middle; each != unused.begin() && offer(std::prev(each));) --each;
        }
    }
    return loops;
}

double length_of(const RimLoop& loop, double radius) {
    double sum = 0;
    for (const RimPiece& piece : loop)
        sum += piece.sweep != 0 ? piece.sweep * radius : norm(piece.to - piece.from);
    return sum;
}

/// A point at the radius from the core can be nearer to it than a float can tell.
bool is_in_core(const Polygon& core, Point origin, Point point, double radius) {
    const Vec2 rounded = narrow(origin + point);
    if (norm(widen(rounded) - origin - point) < radius / 2) return contains(core, rounded);
    bool inside = false;
    for (std::size_t i = 0; i < core.vertex_count(); ++i) {
        const Point a = widen(core.edge(i).a) - origin - point;
        const Point b = widen(core.edge(i).b) - origin - point;
        if ((a.y > 0) != (b.y > 0) && (a.x * b.y > a.y * b.x) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

}  // namespace

Point RimPiece::on_arc(double share, double radius) const {
    // So that a quarter turn is straight up, and not 6e-17 to the side.
    const auto clean = [](double value) { return std::abs(value) < 1e-14 ? 0 : value; };
    const double angle = start + sweep * share;
    return centre + Point{clean(std::cos(angle)), clean(std::sin(angle))} * radius;
}

std::vector<RimLoop> rim_of(const Shape& shape, std::size_t max_work) {
    if (shape.empty()) return {};
    const Polygon& core = shape.core();
    const Point origin = widen(core.vertex(0));
    const double size = norm(widen(core.bounds()).size());
    // Under this share of the core's size, doubles could not tell an edge's two sides apart.
    constexpr double least_radius = 1e-10;
    const double radius = std::max<double>(shape.radius(), least_radius * size);

    const CoreEdges edges = core_edges(core, origin);
    RimTrimmer trimmer(edges, radius, 1e-11 * radius + 1e-14 * size, max_work);
    RimLoop pieces;
    add_sides(edges, radius, trimmer, pieces);
    add_corners(edges, radius, trimmer, pieces);
    if (trimmer.gave_up()) return {};

    std::vector<RimLoop> loops = linked(pieces);
    std::erase_if(loops, [&](const RimLoop& loop) {
        // Where curves are tangent, crumbs are left over.
        constexpr double least_length = 1e-3;
        return length_of(loop, radius) < least_length * radius ||
               is_in_core(core, origin, loop[0].from, radius);
    });
    for (RimLoop& loop : loops) {
        for (RimPiece& piece : loop) {
            for (Point* point : {&piece.from, &piece.to, &piece.centre}) *point = *point + origin;
        }
    }
    return loops;
}

Rings flattened_rim(const Shape& shape) {
    Rings rings;
    for (const RimLoop& loop : rim_of(shape)) {
        Ring& ring = rings.emplace_back();
        for (const RimPiece& piece : loop) {
            ring.push_back(narrow(piece.from));
            const double sides = std::ceil(piece.sweep / (2 * pi) * sides_of_a_circle - 1e-6);
            for (int side = 1; side < sides; ++side)
                ring.push_back(narrow(piece.on_arc(side / sides, shape.radius())));
        }
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        if (ring.size() > 1 && ring.back() == ring[0]) ring.pop_back();
    }
    return rings;
}

}  // namespace vecgon::app
