#pragma once

// Which vertices of one leaf may be nearest to which edges of another, by estimates in float.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

/// In a frame of size 1, a coordinate is rounded by 2^-23, and an estimate takes some twenty more
/// steps that each move it by at most as much.
inline constexpr float estimate_error = 0x1p-18F;

/// A leaf's edges, moved and scaled into the unit square.
VECGON_INLINE Edges framed(const PlacedLeaf& placed, Vec2 corner, float scale) noexcept {
    const Edges edges = posed_edges(placed.to_world, placed.leaf);
    return {(edges.a - splat(corner)) * splat(scale), (edges.b - splat(corner)) * splat(scale)};
}

/// The squared distances from each vertex of one leaf to each edge of another.
struct Estimates {
    std::array<Floats, fanout> by_vertex;
    Floats least_by_edge = splat(4);
    std::uint32_t count;

    VECGON_INLINE Estimates(Points vertices, std::uint32_t vertex_count,
                            const Edges& edges) noexcept
        : count(vertex_count) {
        keep_in_memory(vertices);
        const Points along = edges.b - edges.a;
        // An edge shorter than 2^-30 is as good as its start.
        const Points per_length = along * (splat(1) / max(dot(along, along), splat(0x1p-60F)));
        for (std::uint32_t v = 0; v < count; ++v) {
            const Points from_start = splat(lane(vertices, v)) - edges.a;
            const Floats share = min(max(dot(from_start, per_length), splat(0)), splat(1));
            const Points off = from_start - along * share;
            by_vertex[v] = dot(off, off);
            least_by_edge = min(least_by_edge, by_vertex[v]);
        }
    }

    /// See `NearPairs`.
    [[nodiscard]] VECGON_INLINE std::uint64_t pairs_within(const Floats& limit,
                                                           unsigned edges) const noexcept {
        std::uint64_t pairs = 0;
        for (std::uint32_t v = 0; v < count; ++v) {
            pairs |= std::uint64_t{bits(by_vertex[v] <= limit) & edges} << (fanout * v);
        }
        return pairs;
    }
};

constexpr std::uint64_t all_pairs(const Leaf& vertices, const Leaf& edges) noexcept {
    constexpr std::uint64_t each_row = 0x0101'0101'0101'0101;
    return (each_row >> (fanout * (fanout - vertices.edge_count))) * first_lanes(edges.edge_count);
}

inline NearPairs near_pairs(const PlacedLeaf& a, const PlacedLeaf& b, double limit) noexcept {
    const Aabb frame = box_union(a.box, b.box);
    const float size = std::max(frame.max.x - frame.min.x, frame.max.y - frame.min.y);
    if (!(size > 0x1p-100F && size < 0x1p100F)) {
        return {all_pairs(a.leaf, b.leaf), all_pairs(b.leaf, a.leaf)};
    }
    const float scale = 1 / size;
    const Edges of_a = framed(a, frame.min, scale);
    const Edges of_b = framed(b, frame.min, scale);
    const Estimates from_a(of_a.a, a.leaf.edge_count, of_b);
    const Estimates from_b(of_b.a, b.leaf.edge_count, of_a);
    const float lowest = least(min(from_a.least_by_edge, from_b.least_by_edge));
    const auto allowed = static_cast<float>(std::min(limit * scale, 2.0));
    const float reach = std::min(std::sqrt(lowest) + estimate_error, allowed) + estimate_error;
    const Floats within = splat(reach * reach);
    return {from_a.pairs_within(within, first_lanes(b.leaf.edge_count)),
            from_b.pairs_within(within, first_lanes(a.leaf.edge_count))};
}

}  // namespace vecgon::detail::VECGON_PATH
