// Between shapes that do not meet, some shortest line ends at a vertex. For each pair of leaves,
// all the distances from a vertex to an edge are estimated in float, eight at a time. Only those
// that could be the least are then worked out accurately.

#include "query/gap.hpp"

#include <bit>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "math/segment.hpp"
#include "query/best_first.hpp"

namespace vecgon {

using namespace detail;

namespace {

struct GapSearch {
    const Kernels& path;
    const Polygon& a;
    const Polygon& b;
    ClosestFeatures closest;

    [[nodiscard]] double limit() const noexcept { return closest.squared; }
    [[nodiscard]] static double bound(const Aabb& of_a, const Aabb& of_b) noexcept {
        return squared_distance(of_a, of_b);
    }

    void visit(const TreeNode& in_a, const TreeNode& in_b) noexcept {
        const PlacedLeaf of_a = placed_leaf(a, in_a);
        const PlacedLeaf of_b = placed_leaf(b, in_b);
        const NearPairs near = path.near_pairs(of_a, of_b, square_root(limit()));
        refine(near.from_a, of_a, of_b, true);
        refine(near.from_b, of_b, of_a, false);
    }

    VECGON_INLINE void refine(std::uint64_t pairs, const PlacedLeaf& vertices,
                              const PlacedLeaf& edges, bool from_a) noexcept {
        for (; pairs != 0; pairs &= pairs - 1) {
            const auto bit = static_cast<std::uint32_t>(std::countr_zero(pairs));
            const Vec2 point = vertices.vertex(bit / fanout);
            const Segment edge = edges.edge(bit % fanout);
            const double squared = squared_distance(edge, point);
            if (squared < closest.squared) closest = {squared, point, edge, from_a};
        }
    }
};

}  // namespace

Wide ClosestFeatures::normal() const noexcept {
    Wide away = displacement(edge.a, vertex);
    if (dot_sign(edge, {edge.b, vertex}) >= 0) {
        away = displacement(edge.b, vertex);
    } else if (dot_sign(edge, {edge.a, vertex}) > 0) {
        const Wide along = displacement(edge.a, edge.b);
        away = Wide{-along.y, along.x} * orientation(edge.a, edge.b, vertex);
    }
    return away / (vertex_is_of_a ? wide_length(away) : -wide_length(away)) + Wide{};
}

Gap ClosestFeatures::ends() const noexcept {
    const Vec2 foot = foot_on(edge, vertex);
    return vertex_is_of_a ? Gap{0, vertex, foot} : Gap{0, foot, vertex};
}

ClosestFeatures detail::closest_features(const Polygon& a, const Polygon& b, double limit,
                                         const Kernels& path) noexcept {
    const EdgeView first(a);
    const EdgeView second(b);
    GapSearch search{path, a, b, {limit}};
    best_first_leaf_pairs(first, first.root(), second, second.root(), search);
    return search.closest;
}

std::optional<Gap> detail::gap_by(const Kernels& path, const Polygon& a,
                                  const Polygon& b) noexcept {
    if (EdgeView(a).empty() || EdgeView(b).empty() || intersects(a, b)) return std::nullopt;
    const ClosestFeatures closest = closest_features(a, b, unbounded, path);
    Gap found = closest.ends();
    found.distance = distance_from(closest.squared);
    return found;
}

std::optional<Gap> gap(const Polygon& a, const Polygon& b) noexcept {
    return gap_by(kernels(), a, b);
}

}  // namespace vecgon
