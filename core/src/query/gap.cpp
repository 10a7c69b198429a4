// Between shapes that do not meet, some shortest line ends at a vertex. For each pair of leaves,
// all the distances from a vertex to an edge are estimated in float, eight at a time. Only those
// that could be the least are then worked out accurately.

#include "query/gap.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "math/distance.hpp"
#include "query/best_first.hpp"

namespace vecgon {

using namespace detail;

namespace {

FramedLeaf framed(const UpToEight<WorldEdge>& edges, Vec2 origin, double scale) noexcept {
    FramedLeaf leaf;
    for (std::uint32_t i = 0; i <= fanout; ++i) {
        const Vec2 world =
            i < edges.count ? edges.items[i].segment.a : edges.items[edges.count - 1].segment.b;
        const Vec2 point = narrowed(displacement(origin, world) * scale);
        leaf.x[i] = point.x;
        leaf.y[i] = point.y;
    }
    return leaf;
}

struct GapSearch {
    const Kernels& path;
    const EdgeView& a;
    const EdgeView& b;
    double least = unbounded;
    Vec2 vertex{};
    Segment edge{};
    bool vertex_is_of_a = false;

    [[nodiscard]] double limit() const noexcept { return least; }
    [[nodiscard]] static double bound(const Aabb& of_a, const Aabb& of_b) noexcept {
        return squared_distance(of_a, of_b);
    }

    void visit(const TreeNode& in_a, const TreeNode& in_b) noexcept {
        const UpToEight<WorldEdge> edges_a = a.edges(in_a);
        const UpToEight<WorldEdge> edges_b = b.edges(in_b);
        const Aabb frame = box_union(in_a.box, in_b.box);
        const Wide size = displacement(frame.min, frame.max);
        const double scale = 1 / std::max(size.x, size.y);
        const NearPairs near =
            path.near_pairs(framed(edges_a, frame.min, scale), framed(edges_b, frame.min, scale),
                            square_root(least) * scale);
        refine(near.from_a, edges_a, edges_b, true);
        refine(near.from_b, edges_b, edges_a, false);
    }

    void refine(std::uint64_t pairs, const UpToEight<WorldEdge>& vertices,
                const UpToEight<WorldEdge>& edges, bool from_a) noexcept {
        for (; pairs != 0; pairs &= pairs - 1) {
            const auto bit = static_cast<std::uint32_t>(std::countr_zero(pairs));
            if (bit / fanout >= vertices.count || bit % fanout >= edges.count) continue;
            const Vec2 point = vertices.items[bit / fanout].segment.a;
            const Segment candidate = edges.items[bit % fanout].segment;
            const double squared = squared_distance(candidate, point);
            if (squared >= least) continue;
            least = squared;
            vertex = point;
            edge = candidate;
            vertex_is_of_a = from_a;
        }
    }
};

}  // namespace

std::optional<Gap> detail::gap_by(const Kernels& path, const Polygon& a,
                                  const Polygon& b) noexcept {
    const EdgeView first(a);
    const EdgeView second(b);
    if (first.empty() || second.empty() || intersects(a, b)) return std::nullopt;
    GapSearch search{path, first, second};
    best_first_leaf_pairs(first, first.root(), second, second.root(), search);
    const Vec2 foot = nearest_point(search.edge, search.vertex);
    const float distance = distance_from(search.least);
    return search.vertex_is_of_a ? Gap{distance, search.vertex, foot}
                                 : Gap{distance, foot, search.vertex};
}

std::optional<Gap> gap(const Polygon& a, const Polygon& b) noexcept {
    return gap_by(kernels(), a, b);
}

}  // namespace vecgon
