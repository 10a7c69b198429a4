#include <vecgon/validate.hpp>

#include <algorithm>
#include <optional>
#include <tuple>

#include "exact/predicates.hpp"
#include "math/segment.hpp"
#include "outline/outline.hpp"
#include "polygon/edge_view.hpp"
#include "polygon/suspect_edges.hpp"

namespace vecgon {

using namespace detail;

namespace {

std::optional<Fault> ring_fault(const Polygon& polygon, IndexRange ring) noexcept {
    std::size_t corners = 0;
    Segment line;
    for (std::size_t i = ring.begin; i < ring.end; ++i) {
        const Segment edge = polygon.edge(i);
        if (edge.a == edge.b) continue;
        if (corners++ == 0) line = edge;
        if (orientation(line.a, line.b, edge.b) != 0) return std::nullopt;
    }
    return corners < 3 ? Fault::too_few_vertices : Fault::no_area;
}

/// One passage of a ring through a point.
struct Passage {
    Vec2 from, at, to;

    /// 1 or -1 for the two sides of the passage, and 0 if the way to `point` runs along it.
    [[nodiscard]] int side_of(Vec2 point) const noexcept {
        const auto runs_along = [&](Vec2 end) {
            return orientation(at, end, point) == 0 && dot_sign({at, end}, {at, point}) > 0;
        };
        if (runs_along(from) || runs_along(to)) return 0;
        const bool left_of_in = orientation(from, at, point) > 0;
        const bool left_of_out = orientation(at, to, point) > 0;
        const bool turns_left = orientation(from, at, to) >= 0;
        return (turns_left ? left_of_in && left_of_out : left_of_in || left_of_out) ? 1 : -1;
    }
};

/// The edges of which each fault has one, and the nodes that have any below them.
class Suspects {
public:
    explicit Suspects(const Polygon& polygon) : is_suspect_(find_suspect_edges(polygon)) {
        std::uint32_t count = 0;
        count_before_.push_back(0);
        for (const Leaf& leaf : PolygonAccess::state(polygon).leaves()) {
            for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
                if (is_suspect_[leaf.first_vertex + i]) ++count;
            }
            count_before_.push_back(count);
        }
    }

    [[nodiscard]] bool has(const WorldEdge& edge) const noexcept { return is_suspect_[edge.index]; }
    [[nodiscard]] bool has_any(LeafRange range) const noexcept {
        return count_before_[range.last + 1] != count_before_[range.first];
    }

private:
    std::vector<bool> is_suspect_;
    std::vector<std::uint32_t> count_before_;  // Each leaf, and the end.
};

/// The tree alone is quickest on most outlines, where a leaf's box meets two or three others. Once
/// it has tried this many pairs for each leaf, it has spent about what the scan line costs.
constexpr std::size_t pairs_per_leaf = 6;

/// Searches one outline for pairs of edges that cross or overlap. Boxes cannot part long slanting
/// edges, so if the search drags on it finds the suspects, and from then on passes over the rest.
/// That changes neither what it finds nor the order.
class EdgeSearch {
public:
    EdgeSearch(const Polygon& polygon, const std::vector<bool>& flat_rings,
               std::vector<Problem>& problems, std::size_t max_problems) noexcept
        : polygon_(polygon),
          view_(polygon),
          pairs_left_(pairs_per_leaf * PolygonAccess::state(polygon).summary.leaf_count),
          flat_rings_(flat_rings),
          problems_(problems),
          max_(max_problems) {}

    void run() {
        if (!view_.empty() && problems_.size() < max_) search(view_.root(), view_.root());
    }

private:
    /// Checks each pair of an edge below one node and an edge below the same or a later node
    /// of its level. True once there are enough problems.
    bool search(const TreeNode& one, const TreeNode& other) {
        // Edges that have collapsed to a point cannot be at fault, and there may be very many.
        if (one.box.min == one.box.max || other.box.min == other.box.max) return false;
        if (suspects_ && !suspects_->has_any(view_.leaves(one)) &&
            !suspects_->has_any(view_.leaves(other)))
            return false;
        const bool same = one.index == other.index;
        if (one.is_leaf()) {
            if (!suspects_ && pairs_left_-- == 0) suspects_.emplace(polygon_);
            return any_edge_pair(view_, one, view_, other,
                                 [&](const WorldEdge& e, const WorldEdge& f) {
                                     return e.index < f.index ? check(e, f) : !same && check(f, e);
                                 });
        }
        const UpToEight<TreeNode> firsts = view_.children(one);
        const UpToEight<TreeNode> seconds = same ? firsts : view_.children(other);
        for (const TreeNode& first : firsts) {
            for (const TreeNode& second : seconds) {
                if (first.index > second.index || !boxes_meet(first.box, second.box)) continue;
                if (search(first, second)) return true;
            }
        }
        return false;
    }

    bool check(const WorldEdge& first, const WorldEdge& second) {
        const Segment e = first.segment;
        const Segment f = second.segment;
        if (e.a == e.b || f.a == f.b) return false;
        // Most pairs are neighbours, which can only be at fault by doubling back.
        if ((e.b == f.a || f.b == e.a) && cross_sign(e, f) != 0) return false;
        if (suspects_ && !suspects_->has(first) && !suspects_->has(second)) return false;
        if (!segments_meet(e, f)) return false;

        const Segment shared = *intersection(e, f);
        const std::uint32_t ring = view_.ring_of(first.index);
        if (flat_rings_[ring] && ring == view_.ring_of(second.index)) return false;
        const bool overlap = shared.a != shared.b;
        if (!overlap && !crosses(first, second, shared.a)) return false;
        problems_.push_back({overlap ? Fault::edges_overlap : Fault::edges_cross, ring, first.index,
                             second.index, shared.a});
        return problems_.size() == max_;
    }

    /// Whether the outline passes through itself where two edges share the one point `at`.
    [[nodiscard]] bool crosses(const WorldEdge& first, const WorldEdge& second,
                               Vec2 at) const noexcept {
        const Segment e = first.segment;
        const Segment f = second.segment;
        // A meeting at an edge's end is left to the edge that starts there.
        if (on_segment(f, e.b) || on_segment(e, f.b)) return false;
        if (!on_segment(f, e.a) && !on_segment(e, f.a)) return true;
        const Passage one = passage(first, at);
        const Passage other = passage(second, at);
        return one.side_of(other.from) * one.side_of(other.to) < 0;
    }

    [[nodiscard]] Passage passage(const WorldEdge& edge, Vec2 at) const noexcept {
        const auto [a, b] = edge.segment;
        return {a == at ? view_.vertex(view_.previous_distinct(edge.index)) : a, at, b};
    }

    const Polygon& polygon_;
    EdgeView view_;
    std::size_t pairs_left_;
    std::optional<Suspects> suspects_;
    const std::vector<bool>& flat_rings_;
    std::vector<Problem>& problems_;
    std::size_t max_;
};

void add_redundant_vertices(const Polygon& polygon, IndexRange ring,
                            std::vector<std::size_t>& redundant) {
    const Vec2 first = polygon.vertex(ring.begin);
    std::size_t end = ring.end;
    while (end > ring.begin + 1 && polygon.vertex(end - 1) == first) --end;

    Vec2 before = polygon.vertex(end - 1);
    for (std::size_t i = ring.begin; i < end;) {
        const Vec2 here = polygon.vertex(i);
        std::size_t next = i + 1;
        while (next < end && polygon.vertex(next) == here) ++next;
        const Vec2 after = next < end ? polygon.vertex(next) : first;
        if (here != before && on_segment({before, after}, here)) redundant.push_back(i);
        while (++i < next) redundant.push_back(i);
        before = here;
    }
    for (; end < ring.end; ++end) redundant.push_back(end);
}

}  // namespace

std::vector<Problem> validate(const Polygon& polygon, std::size_t max_problems) {
    std::vector<Problem> problems;
    std::vector<bool> flat_rings(polygon.ring_count());
    for (std::size_t r = 0; r < polygon.ring_count() && problems.size() < max_problems; ++r) {
        const IndexRange ring = polygon.ring(r);
        if (const std::optional<Fault> fault = ring_fault(polygon, ring)) {
            problems.push_back({*fault, r, ring.begin, ring.begin, polygon.vertex(ring.begin)});
            flat_rings[r] = true;
        }
    }
    EdgeSearch(polygon, flat_rings, problems, max_problems).run();
    std::sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::tie(a.first_edge, a.second_edge) < std::tie(b.first_edge, b.second_edge);
    });
    return problems;
}

bool is_valid(const Polygon& polygon) { return validate(polygon, 1).empty(); }

std::vector<std::size_t> redundant_vertices(const Polygon& polygon) {
    std::vector<std::size_t> redundant;
    for (std::size_t r = 0; r < polygon.ring_count(); ++r) {
        add_redundant_vertices(polygon, polygon.ring(r), redundant);
    }
    return redundant;
}

}  // namespace vecgon
