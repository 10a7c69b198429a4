// Between shapes that do not meet, some shortest line ends at a vertex. For each pair of leaves,
// all the distances from a vertex to an edge are estimated in float, eight at a time. Only those
// that could be the least are then worked out accurately.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "exact/compiler.hpp"
#include "math/distance.hpp"
#include "query/best_first.hpp"

#if defined(VECGON_SSE2)
#include "kernels/simd/sse2.hpp"
#elif defined(VECGON_NEON)
#include "kernels/simd/neon.hpp"
#else
#include "kernels/simd/plain.hpp"
#endif

namespace vecgon {

using namespace detail;
using namespace detail::VECGON_PATH;

namespace {

using Row = std::array<float, fanout>;

/// In a frame of size 1, a coordinate is rounded by 2^-25, and an estimate takes some twenty more
/// steps that each move it by at most 2^-23.
constexpr double estimate_error = 0x1p-18;

/// A leaf's vertices, moved and scaled into the unit square. Spare places repeat the last.
struct FramedLeaf {
    std::array<float, fanout + 1> x, y;

    FramedLeaf(const UpToEight<WorldEdge>& edges, Vec2 origin, double scale) noexcept {
        for (std::uint32_t i = 0; i <= fanout; ++i) {
            const Vec2 world =
                i < edges.count ? edges.items[i].segment.a : edges.items[edges.count - 1].segment.b;
            const Vec2 framed = narrowed(displacement(origin, world) * scale);
            x[i] = framed.x;
            y[i] = framed.y;
        }
    }
};

/// The squared distances from each vertex of one leaf to each edge of another.
struct Estimates {
    std::array<Floats, fanout> by_vertex;
    Floats least_by_edge = splat(4);

    Estimates(const FramedLeaf& vertices, const FramedLeaf& edges) noexcept {
        const Floats start_x = load(edges.x.data());
        const Floats start_y = load(edges.y.data());
        const Floats along_x = load(edges.x.data() + 1) - start_x;
        const Floats along_y = load(edges.y.data() + 1) - start_y;
        // An edge shorter than 2^-30 is as good as its start.
        auto inverses =
            std::bit_cast<Row>(max(along_x * along_x + along_y * along_y, splat(0x1p-60F)));
        for (float& inverse : inverses) inverse = 1 / inverse;
        const Floats per_x = along_x * load(inverses.data());
        const Floats per_y = along_y * load(inverses.data());
        for (std::uint32_t v = 0; v < fanout; ++v) {
            const Floats x = splat(vertices.x[v]) - start_x;
            const Floats y = splat(vertices.y[v]) - start_y;
            const Floats share = min(max(x * per_x + y * per_y, splat(0)), splat(1));
            const Floats off_x = x - share * along_x;
            const Floats off_y = y - share * along_y;
            by_vertex[v] = off_x * off_x + off_y * off_y;
            least_by_edge = min(least_by_edge, by_vertex[v]);
        }
    }
};

struct GapSearch {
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
        const FramedLeaf leaf_a(edges_a, frame.min, scale);
        const FramedLeaf leaf_b(edges_b, frame.min, scale);
        const Estimates from_a(leaf_a, leaf_b);
        const Estimates from_b(leaf_b, leaf_a);

        const auto lows = std::bit_cast<Row>(min(from_a.least_by_edge, from_b.least_by_edge));
        float lowest = lows[0];
        for (const float low : lows) lowest = std::min(lowest, low);
        const double reach =
            std::min(std::sqrt(lowest) + estimate_error, std::sqrt(least) * scale) + estimate_error;
        const Floats within = splat(static_cast<float>(reach * reach));
        refine(from_a, within, edges_a, edges_b, true);
        refine(from_b, within, edges_b, edges_a, false);
    }

    void refine(const Estimates& estimates, const Floats& within,
                const UpToEight<WorldEdge>& vertices, const UpToEight<WorldEdge>& edges,
                bool from_a) noexcept {
        if (bits(estimates.least_by_edge <= within) == 0) return;
        for (std::uint32_t v = 0; v < vertices.count; ++v) {
            unsigned rest = bits(estimates.by_vertex[v] <= within) & ((1U << edges.count) - 1);
            for (; rest != 0; rest &= rest - 1) {
                const auto e = static_cast<std::size_t>(std::countr_zero(rest));
                const Vec2 point = vertices.items[v].segment.a;
                const double squared = squared_distance(edges.items[e].segment, point);
                if (squared >= least) continue;
                least = squared;
                vertex = point;
                edge = edges.items[e].segment;
                vertex_is_of_a = from_a;
            }
        }
    }
};

}  // namespace

std::optional<Gap> gap(const Polygon& a, const Polygon& b) noexcept {
    const EdgeView first(a);
    const EdgeView second(b);
    if (first.empty() || second.empty() || intersects(a, b)) return std::nullopt;
    GapSearch search{first, second};
    best_first_leaf_pairs(first, first.root(), second, second.root(), search);
    const Vec2 foot = nearest_point(search.edge, search.vertex);
    const float distance = distance_from(search.least);
    return search.vertex_is_of_a ? Gap{distance, search.vertex, foot}
                                 : Gap{distance, foot, search.vertex};
}

}  // namespace vecgon
