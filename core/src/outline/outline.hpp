#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include <vecgon/polygon.hpp>

#include "outline/edge_tree.hpp"
#include "outline/point_grid.hpp"
#include "outline/unpaired_edges.hpp"

namespace vecgon::detail {

inline constexpr std::size_t max_vertices = UINT32_MAX - fanout;

/// Whether a large outline gets a `PointGrid`.
enum class PointIndex : std::uint8_t { none, grid };

/// A ring's vertices are `begin` to `end`. Its leaves are consecutive, and all but the last full.
struct Ring {
    std::uint32_t begin = 0, end = 0;
    std::uint32_t first_leaf = 0;
};

/// The number of polygons that share an outline. A copied outline starts again with one.
struct OwnerCount {
    OwnerCount() = default;
    OwnerCount(const OwnerCount& /*other*/) noexcept {}
    OwnerCount& operator=(const OwnerCount&) = delete;

    std::atomic<std::size_t> value{1};
};

/// The local geometry of a polygon of several leaves. The leaves are the only copy of the vertices.
struct Outline {
    std::vector<Leaf> leaves;
    EdgeTree tree;
    std::vector<Ring> rings;
    /// None or one. An optional would make every small outline larger.
    std::vector<PointGrid> grid;
    UnpairedEdges unpaired_edges;
    OwnerCount owners;

    /// Fills an empty outline. Every ring must have a vertex.
    void assign(std::span<const std::span<const Vec2>> source, PointIndex index);
    void add_vertex(Vec2 local);
    void set_vertex(std::uint32_t index, Vec2 local);

    [[nodiscard]] std::uint32_t vertex_count() const noexcept { return rings.back().end; }
    [[nodiscard]] std::uint32_t ring_of(std::uint32_t vertex) const noexcept;

    /// The local edge that starts at `vertex`.
    [[nodiscard]] Segment edge(std::uint32_t vertex) const noexcept;

    /// Whether the first leaf of some ring is in the range.
    [[nodiscard]] bool starts_a_ring(LeafRange range) const noexcept;

    /// The local ends of the two open paths that the range's edges form besides whole rings. Ends
    /// that coincide cancel. The edges cross a line an odd number of times just if an odd number of
    /// these are on one side of it.
    [[nodiscard]] std::array<Vec2, 4> path_ends(LeafRange range) const noexcept;

    [[nodiscard]] Summary summary() const noexcept;
};

/// Gives an empty polygon these rings, each of which has a vertex. These three bring the summary up
/// to date, but not the pose.
void assign_rings(PolygonState& state, std::span<const std::span<const Vec2>> rings,
                  PointIndex index = PointIndex::grid);
void add_vertex_to(PolygonState& state, Vec2 local);
void set_vertex_of(PolygonState& state, std::uint32_t index, Vec2 local);

inline Ring ring_at(const PolygonState& state, std::size_t index) noexcept {
    const Outline* outline = state.outline.get();
    return outline == nullptr ? Ring{0, state.only_leaf.edge_count, 0} : outline->rings[index];
}

/// The one that starts at `vertex`.
inline Segment local_edge(const PolygonState& state, std::uint32_t vertex) noexcept {
    const Outline* outline = state.outline.get();
    if (outline != nullptr) return outline->edge(vertex);
    return {state.only_leaf.point(vertex), state.only_leaf.point(vertex + 1)};
}

struct PolygonAccess {
    static const PolygonState& state(const Polygon& polygon) noexcept { return polygon.state_; }
    static PolygonState& state(Polygon& polygon) noexcept { return polygon.state_; }
};

}  // namespace vecgon::detail
