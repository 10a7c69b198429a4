#include "formats/rings.hpp"

#include <algorithm>
#include <array>

#include <vecgon/pairs.hpp>
#include <vecgon/query.hpp>
#include <vecgon/relate.hpp>

namespace vecgon::app {
namespace {

bool ring_encloses(const Polygon& outer, const Polygon& inner) {
    if (!contains(outer.bounds(), inner.bounds().min) ||
        !contains(outer.bounds(), inner.bounds().max))
        return false;
    // Rings that do not cross are settled by any one vertex that is off the other's boundary.
    for (std::size_t i = 0; i < inner.vertex_count(); ++i) {
        const Location where = locate(outer, inner.vertex(i));
        if (where != Location::boundary) return where == Location::inside;
    }
    return relate(outer, inner) == Relation::contains;
}

/// Whether all that is just around one of a polygon's rings is in that location of the polygon.
bool lies_on(const Polygon& polygon, const Ring& ring, Location where) {
    // One float step past an extreme vertex is outside the ring. Another ring may touch it there,
    // so all four must agree.
    return std::ranges::all_of(
        std::array{Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}, [&](Vec2 way) {
            const Vec2 far_end = std::ranges::max(ring, {}, [way](Vec2 v) { return dot(v, way); });
            const Vec2 step{way.x * float_spacing(far_end.x), way.y * float_spacing(far_end.y)};
            return locate(polygon, far_end + step) == where;
        });
}

}  // namespace

std::optional<std::vector<Rings>> nest_rings(const Rings& rings) {
    if (rings.size() == 1) return std::vector<Rings>{rings};
    std::vector<Polygon> polygons;
    for (const Ring& ring : rings) polygons.push_back(Polygon::create(ring).value_or(Polygon{}));
    const std::size_t max_pairs = 16 * rings.size() + 1'000'000;
    PairFinder finder;
    const std::span<const Pair> meeting = finder.find(polygons, max_pairs);
    if (meeting.size() == max_pairs) return std::nullopt;

    std::vector<std::pair<std::size_t, std::size_t>> outer_and_inner;
    std::vector<std::size_t> depth(rings.size());
    for (auto [outer, inner] : meeting) {
        if (!ring_encloses(polygons[outer], polygons[inner])) {
            std::swap(outer, inner);
            if (!ring_encloses(polygons[outer], polygons[inner])) continue;
        }
        outer_and_inner.emplace_back(outer, inner);
        ++depth[inner];
    }
    std::vector<std::optional<std::size_t>> shell_of(rings.size());
    for (const auto& [outer, inner] : outer_and_inner) {
        if (depth[inner] % 2 == 1 && depth[outer] + 1 == depth[inner]) shell_of[inner] = outer;
    }

    std::vector<Rings> pieces;
    std::vector<std::size_t> piece_of(rings.size());
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (shell_of[i]) continue;
        piece_of[i] = pieces.size();
        pieces.push_back({rings[i]});
    }
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (shell_of[i]) pieces[piece_of[*shell_of[i]]].push_back(rings[i]);
    }
    return pieces;
}

std::optional<std::size_t> first_inverted_ring(const Polygon& polygon, const Rings& rings,
                                               const std::vector<bool>& holes) {
    // One look can meet every edge, so looking at every ring would take quadratic time.
    constexpr std::size_t always_seen = 64;
    Rect shell;
    for (std::size_t i = 0, looks = 0; i < holes.size() && looks < 2 * always_seen; ++i) {
        if (!holes[i]) {
            shell = {};
            for (const Vec2 vertex : rings[i]) shell.add(widen(vertex));
        }
        if (i >= always_seen && shell.holds(widen(rings[i][0]))) continue;
        ++looks;
        if (lies_on(polygon, rings[i], holes[i] ? Location::outside : Location::inside)) return i;
    }
    return std::nullopt;
}

Rings segments_of(const Rings& lines) {
    Rings segments;
    for (const Ring& line : lines) {
        if (line.size() == 1) segments.push_back(line);
        for (std::size_t i = 1; i < line.size(); ++i) segments.push_back({line[i - 1], line[i]});
    }
    return segments;
}

}  // namespace vecgon::app
