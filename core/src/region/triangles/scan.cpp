// A scan line passes the vertices. Each stretch of the inside that it meets keeps a front: the
// path, from its lower edge to its upper one, behind which all is triangles.

#include <algorithm>
#include <utility>

#include "exact/expansion.hpp"
#include "exact/predicates.hpp"
#include "math/small_vector.hpp"
#include "region/triangles/mesh.hpp"

namespace vecgon::detail {
namespace {

/// A point of a front.
struct Knot {
    std::uint32_t point = 0;
    std::uint32_t down = no_index, up = no_index;
    /// The diagonal that leads up from here, if that is no edge of the outline.
    std::uint32_t diagonal = no_index;
};

/// Its ends, and the point that the scan line passed last.
struct Front {
    std::uint32_t bottom = 0, top = 0, newest = 0;
};

/// An edge that the scan line meets. Those at even places have the inside above, and its front.
struct ScannedEdge {
    std::uint32_t from = 0, to = 0;
    Front front;
};

/// The vertices as a slanted line passes them. An upright one would pass a level's columns one by
/// one, and make long fans that take many flips to undo. No grid has rows near the golden ratio.
std::vector<KeyedIndex> scan_order(std::span<const Vec2> points) {
    // The product is exact, so the sum and what its rounding lost give the order exactly.
    const auto lean_of = [](Vec2 point) { return double{0.618034F} * point.y; };
    std::vector<KeyedIndex> order(points.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) {
        order[i] = {ordered_bits(points[i].x + lean_of(points[i]) + 0), i};
    }
    sort_by_key(order);
    const auto tie_break = [&](const KeyedIndex& item) {
        const Vec2 point = points[item.index];
        const double sum = point.x + lean_of(point);
        return std::pair{accurate_sum({point.x, lean_of(point), -sum}), point.y};
    };
    for (std::size_t first = 0, end = 1; first < order.size(); first = end++) {
        while (end < order.size() && order[end].key == order[first].key) ++end;
        std::span run(order.data() + first, end - first);
        sort_stably(run, [&](const KeyedIndex& a, const KeyedIndex& b) {
            return tie_break(a) < tie_break(b);
        });
    }
    return order;
}

class Scan {
public:
    explicit Scan(const FlatRings& rings) {
        const std::vector<std::uint32_t> places = list_points(rings);
        list_edges(rings, places);
        const std::size_t count = rings.points.size() + 2 * rings.size();
        mesh_.origins.reserve(3 * count);
        mesh_.twins.reserve(3 * count);
        knots_.reserve(2 * count);
        diagonals_.reserve(2 * count);
        status_.reserve(32);
    }

    Mesh run() {
        for (std::uint32_t point = 0; point < mesh_.points.size(); ++point) pass(point);
        return std::move(mesh_);
    }

private:
    /// Gives each vertex's point.
    std::vector<std::uint32_t> list_points(const FlatRings& rings) {
        const std::vector<KeyedIndex> order = scan_order(rings.points);
        std::vector<std::uint32_t> places(order.size());
        mesh_.points.reserve(order.size());
        mesh_.vertices.reserve(order.size());
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (i == 0 || rings.points[order[i].index] != mesh_.points.back()) {
                mesh_.points.push_back(rings.points[order[i].index]);
                mesh_.vertices.push_back(order[i].index);
            }
            places[order[i].index] = static_cast<std::uint32_t>(mesh_.points.size() - 1);
        }
        return places;
    }

    void list_edges(const FlatRings& rings, const std::vector<std::uint32_t>& places) {
        first_edges_.assign(mesh_.points.size(), no_index);
        edges_.reserve(places.size());
        for (std::size_t r = 0; r < rings.size(); ++r) {
            std::uint32_t before = places[rings.ends[r] - 1];
            for (std::uint32_t i = rings.begin_of(r); i < rings.ends[r]; before = places[i++]) {
                const auto [from, to] = std::minmax(before, places[i]);
                if (from == to) continue;
                edges_.push_back({to, first_edges_[from]});
                first_edges_[from] = static_cast<std::uint32_t>(edges_.size() - 1);
            }
        }
    }

    [[nodiscard]] int turn(std::uint32_t a, std::uint32_t b, std::uint32_t c) const noexcept {
        return orientation(mesh_.points[a], mesh_.points[b], mesh_.points[c]);
    }

    void pass(std::uint32_t point) {
        const auto side_of = [&](const ScannedEdge& edge) {
            return edge.to == point ? 0 : turn(edge.from, edge.to, point);
        };
        const auto low = static_cast<std::size_t>(
            std::ranges::partition_point(
                status_, [&](const ScannedEdge& edge) { return side_of(edge) > 0; }) -
            status_.begin());
        SmallVector<std::uint32_t, 8> tips;
        std::size_t high = low;
        for (; high < status_.size() && side_of(status_[high]) == 0; ++high) {
            // Where a ring touches the middle of an edge, that starts anew.
            if (status_[high].to != point) tips.push_back(status_[high].to);
        }
        for (std::uint32_t e = first_edges_[point]; e != no_index; e = edges_[e].second) {
            tips.push_back(edges_[e].first);
        }
        sort_stably(tips, [&](std::uint32_t a, std::uint32_t b) { return turn(point, a, b) > 0; });

        Front upper;
        if (low == high) {
            if (low % 2 == 1) upper = split(status_[low - 1].front, point);
        } else {
            // Each stretch but the uppermost has the point on its upper edge.
            for (std::size_t i = low - low % 2; i + 1 < high; i += 2)
                add_on_top(status_[i].front, point, no_index);
            if (high % 2 == 1) {
                upper = status_[high - 1].front;
                add_at_bottom(upper, point, no_index);
            }
            if (tips.empty() && low % 2 == 1) join(status_[low - 1].front, upper);
        }

        const auto at = status_.begin() + static_cast<std::ptrdiff_t>(low);
        if (tips.size() > high - low) status_.insert(at, tips.size() - (high - low), ScannedEdge{});
        if (tips.size() < high - low)
            status_.erase(at, at + static_cast<std::ptrdiff_t>(high - low - tips.size()));
        for (std::size_t i = 0; i < tips.size(); ++i) {
            ScannedEdge& edge = status_[low + i] = {point, tips[i], upper};
            if ((low + i) % 2 == 1 || i + 1 == tips.size()) continue;
            const std::uint32_t knot = add_knot({point});
            edge.front = {knot, knot, knot};
        }
    }

    std::uint32_t add_knot(Knot knot) {
        knots_.push_back(knot);
        return static_cast<std::uint32_t>(knots_.size() - 1);
    }

    std::uint32_t add_diagonal() {
        diagonals_.push_back(no_index);
        return static_cast<std::uint32_t>(diagonals_.size() - 1);
    }

    void add_half_edge(std::uint32_t origin, std::uint32_t diagonal) {
        const auto edge = static_cast<std::uint32_t>(mesh_.origins.size());
        const std::uint32_t twin =
            diagonal == no_index ? no_index : std::exchange(diagonals_[diagonal], edge);
        mesh_.origins.push_back(origin);
        mesh_.twins.push_back(twin);
        if (twin != no_index) mesh_.twins[twin] = edge;
    }

    /// Makes a triangle of a knot and its neighbours, if the front is convex there.
    bool clip(std::uint32_t knot) {
        const Knot middle = knots_[knot];
        if (middle.down == no_index || middle.up == no_index) return false;
        Knot& lower = knots_[middle.down];
        Knot& upper = knots_[middle.up];
        if (lower.point == upper.point || turn(upper.point, middle.point, lower.point) <= 0)
            return false;
        const std::uint32_t diagonal = add_diagonal();
        add_half_edge(upper.point, middle.diagonal);
        add_half_edge(middle.point, lower.diagonal);
        add_half_edge(lower.point, diagonal);
        lower.diagonal = diagonal;
        lower.up = middle.up;
        upper.down = middle.down;
        return true;
    }

    void add_on_top(Front& front, std::uint32_t point, std::uint32_t diagonal) {
        const std::uint32_t knot = add_knot({point, front.top});
        knots_[front.top].up = knot;
        knots_[front.top].diagonal = diagonal;
        front.top = front.newest = knot;
        while (clip(knots_[knot].down)) {
        }
    }

    void add_at_bottom(Front& front, std::uint32_t point, std::uint32_t diagonal) {
        const std::uint32_t knot = add_knot({point, no_index, front.bottom, diagonal});
        knots_[front.bottom].down = knot;
        front.bottom = front.newest = knot;
        while (clip(knots_[knot].up)) {
        }
    }

    /// At a point in the middle of a stretch, which always sees the newest. Gives the upper part.
    Front split(Front& front, std::uint32_t point) {
        Knot copy = knots_[front.newest];
        copy.down = no_index;
        const std::uint32_t knot = add_knot(copy);
        if (copy.up != no_index) knots_[copy.up].down = knot;
        Front upper{knot, copy.up == no_index ? knot : front.top, knot};
        front.top = front.newest;
        const std::uint32_t diagonal = add_diagonal();
        add_on_top(front, point, diagonal);
        add_at_bottom(upper, point, diagonal);
        return upper;
    }

    /// One ends at the point where the other begins.
    void join(Front& lower, const Front& upper) {
        const Knot start = knots_[upper.bottom];
        knots_[lower.top].up = start.up;
        knots_[lower.top].diagonal = start.diagonal;
        knots_[start.up].down = lower.top;
        lower.top = upper.top;
    }

    Mesh mesh_;
    /// For each point, a list of the edges that leave it: each has its end, and the next.
    std::vector<std::uint32_t> first_edges_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges_;
    std::vector<ScannedEdge> status_;
    std::vector<Knot> knots_;
    /// The half-edge that each has so far.
    std::vector<std::uint32_t> diagonals_;
};

}  // namespace

Mesh scan_into_triangles(const FlatRings& rings) { return Scan(rings).run(); }

}  // namespace vecgon::detail
