#pragma once

#include <cstdint>
#include <vector>

#include "region/overlay/chains.hpp"

namespace vecgon::detail {

/// Triangles as half-edges. Those of triangle t are 3t to 3t + 2, in positive order.
struct Mesh {
    /// Each place once, and the index of the first vertex there.
    std::vector<Vec2> points;
    std::vector<std::uint32_t> vertices;
    /// The point that a half-edge leaves, and the half-edge that runs back along it, or `no_index`
    /// on the boundary.
    std::vector<std::uint32_t> origins, twins;

    static constexpr std::uint32_t next(std::uint32_t edge) noexcept {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }
    static constexpr std::uint32_t previous(std::uint32_t edge) noexcept {
        return edge % 3 == 0 ? edge + 2 : edge - 1;
    }
};

/// Some triangulation of a valid outline.
Mesh scan_into_triangles(const FlatRings& rings);

/// Flips diagonals until it is the constrained Delaunay triangulation.
void make_delaunay(Mesh& mesh);

}  // namespace vecgon::detail
