#include "formats/rings.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include <vecgon/pairs.hpp>
#include <vecgon/query.hpp>
#include <vecgon/relate.hpp>
#include <vecgon/segment.hpp>

namespace vecgon::app {
namespace {

/// For each ring that is a hole, the shell that it is in.
using Shells = std::vector<std::optional<std::size_t>>;

bool scanned_before(Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }

struct ScanEdge {
    Segment span;  ///< From the end that is scanned first.
    std::size_t ring;
    bool reversed;
};

/// Orders edges that one scan line meets, and points on that line, by rising y.
struct Below {
    using is_transparent = void;

    bool operator()(const ScanEdge& edge, Vec2 point) const { return side(edge.span, point) > 0; }
    bool operator()(Vec2 point, const ScanEdge& edge) const { return side(edge.span, point) < 0; }
    bool operator()(const ScanEdge& a, const ScanEdge& b) const {
        const auto side_of = [](Segment earlier, Segment later) {
            const int start = side(earlier, later.a);
            return start != 0 ? start : side(earlier, later.b);
        };
        return scanned_before(a.span.a, b.span.a) ? side_of(a.span, b.span) > 0
                                                  : side_of(b.span, a.span) < 0;
    }
};

/// Nests rings with a scan line in n log n time: the edge just below a ring's first vertex says
/// what the ring is in. Rings may touch at points. As in Shamos and Hoey's test, edges are compared
/// when they become neighbours, so a crossing is found before it can upset their order.
class NestingScan {
public:
    explicit NestingScan(const Rings& rings)
        : rings_(rings), places_(rings.size()), shells_(rings.size()) {}

    /// Empty if edges cross or overlap, or a ring has no inside.
    std::optional<Shells> run() {
        std::vector<Vec2> stops;
        std::vector<ScanEdge> edges;
        for (std::size_t r = 0; r < rings_.size(); ++r) {
            const Ring& ring = rings_[r];
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Vec2 from = ring[i];
                const Vec2 to = ring[(i + 1) % ring.size()];
                if (!is_finite(from)) return std::nullopt;
                if (from == to) continue;
                const bool reversed = scanned_before(to, from);
                edges.push_back({reversed ? Segment{to, from} : Segment{from, to}, r, reversed});
                stops.push_back(from);
            }
        }
        std::ranges::sort(stops, scanned_before);
        stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
        std::ranges::sort(edges, scanned_before, [](const ScanEdge& edge) { return edge.span.a; });
        auto next = edges.begin();
        for (const Vec2 stop : stops) {
            if (!end_edges_at(stop)) return std::nullopt;
            for (; next != edges.end() && next->span.a == stop; ++next) {
                if (!met_.insert(*next).second) return std::nullopt;
            }
            if (!settle_around(stop)) return std::nullopt;
        }
        if (std::ranges::count(places_, false, &Place::seen) > 0) return std::nullopt;
        return shells_;
    }

private:
    /// The innermost ring around a place, if there is one.
    using Region = std::optional<std::size_t>;
    struct Place {
        Region around;
        bool seen = false;
        bool floor_reversed = false;  ///< Of the edges that have the ring's inside above them.
    };

    [[nodiscard]] Region beside(const ScanEdge& edge, bool above) const {
        const Place& place = places_[edge.ring];
        return (edge.reversed == place.floor_reversed) == above ? edge.ring : place.around;
    }

    /// False if two edges go on through the stop.
    bool end_edges_at(Vec2 stop) {
        int passing = 0;
        for (auto [edge, end] = met_.equal_range(stop); edge != end;) {
            const bool ends = edge->span.b == stop;
            passing += ends ? 0 : 1;
            edge = ends ? met_.erase(edge) : std::next(edge);
        }
        return passing < 2;
    }

    /// Places the rings that begin at the stop. False if neighbours there cross, or disagree on
    /// what lies between them, as they do where rings cross at a vertex.
    bool settle_around(Vec2 stop) {
        const auto straddles = [](Segment line, Segment other) {
            return side(line, other.a) * side(line, other.b) < 0;
        };
        auto [edge, end] = met_.equal_range(stop);
        if (end != met_.end()) ++end;
        const ScanEdge* lower = edge == met_.begin() ? nullptr : &*std::prev(edge);
        for (; edge != end; lower = &*edge++) {
            Region between;
            if (lower != nullptr) {
                if (straddles(lower->span, edge->span) && straddles(edge->span, lower->span))
                    return false;
                between = beside(*lower, true);
            }
            if (!places_[edge->ring].seen) {
                places_[edge->ring] = {between, true, edge->reversed};
                if (between && !shells_[*between]) shells_[edge->ring] = between;
            }
            if (beside(*edge, false) != between) return false;
        }
        return true;
    }

    const Rings& rings_;
    std::vector<Place> places_;
    Shells shells_;
    std::set<ScanEdge, Below> met_;
};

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

/// For rings that cross, where only a test of each pair that meets gives an answer.
std::optional<Shells> shells_by_pairs(const Rings& rings) {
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
    Shells shell_of(rings.size());
    for (const auto& [outer, inner] : outer_and_inner) {
        if (depth[inner] % 2 == 1 && depth[outer] + 1 == depth[inner]) shell_of[inner] = outer;
    }
    return shell_of;
}

}  // namespace

std::optional<std::vector<Rings>> nest_rings(const Rings& rings) {
    if (rings.size() == 1) return std::vector<Rings>{rings};
    std::optional<Shells> shells = NestingScan(rings).run();
    if (!shells) shells = shells_by_pairs(rings);
    if (!shells) return std::nullopt;
    const Shells& shell_of = *shells;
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
    if (holes.empty()) return std::nullopt;
    const std::optional<Shells> shells = NestingScan(rings).run();
    // Where rings cross, each needs a look of its own, which can meet every edge.
    constexpr std::size_t max_looks = 64;
    for (std::size_t i = 0; i < holes.size() && (shells || i < max_looks); ++i) {
        if (shells ? (*shells)[i].has_value() != holes[i]
                   : lies_on(polygon, rings[i], holes[i] ? Location::outside : Location::inside))
            return i;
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
