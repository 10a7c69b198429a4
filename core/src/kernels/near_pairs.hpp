#pragma once

// Which vertices of one leaf may be nearest to which edges of another, by estimates in float.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

using Row = std::array<float, fanout>;

/// In a frame of size 1, a coordinate is rounded by 2^-25, and an estimate takes some twenty more
/// steps that each move it by at most 2^-23.
inline constexpr double estimate_error = 0x1p-18;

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

    /// See `NearPairs`.
    [[nodiscard]] std::uint64_t pairs_within(const Floats& limit) const noexcept {
        if (bits(least_by_edge <= limit) == 0) return 0;
        std::uint64_t pairs = 0;
        for (std::uint32_t v = 0; v < fanout; ++v) {
            pairs |= std::uint64_t{bits(by_vertex[v] <= limit)} << (fanout * v);
        }
        return pairs;
    }
};

inline NearPairs near_pairs(const FramedLeaf& a, const FramedLeaf& b, double limit) noexcept {
    const Estimates from_a(a, b);
    const Estimates from_b(b, a);
    const auto lows = std::bit_cast<Row>(min(from_a.least_by_edge, from_b.least_by_edge));
    float lowest = lows[0];
    for (const float low : lows) lowest = std::min(lowest, low);
    const double reach = std::min(std::sqrt(lowest) + estimate_error, limit) + estimate_error;
    const Floats within = splat(static_cast<float>(reach * reach));
    return {from_a.pairs_within(within), from_b.pairs_within(within)};
}

}  // namespace vecgon::detail::VECGON_PATH
