#pragma once

// The private members of `Polygon`. Nothing here is part of the API.

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include <vecgon/aabb.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon::detail {

class PointGrid;
struct Outline;
struct PolygonAccess;

inline constexpr std::uint32_t fanout = 8;

/// Up to eight consecutive edges of one ring. Edge i runs from point i to point i + 1.
/// The points after the last edge repeat its end.
struct Leaf {
    std::array<float, fanout + 1> x{}, y{};
    std::uint32_t first_vertex = 0;
    std::uint32_t edge_count = 0;

    [[nodiscard]] Vec2 point(std::uint32_t i) const noexcept { return {x[i], y[i]}; }
};

/// Maps (x, y) to `x_axis * x + y_axis * y + offset`.
struct Affine {
    Vec2 x_axis{1, 0}, y_axis{0, 1}, offset{};
};

/// An outline that copies of a polygon share until one of them edits it.
class SharedOutline {
public:
    SharedOutline() noexcept = default;
    SharedOutline(const SharedOutline& other) noexcept;
    SharedOutline(SharedOutline&& other) noexcept;
    SharedOutline& operator=(SharedOutline other) noexcept;
    ~SharedOutline();

    /// Null for a polygon of no more than one leaf.
    [[nodiscard]] const Outline* get() const noexcept { return outline_; }

    /// An outline that no one else holds, made or copied if need be.
    [[nodiscard]] Outline& edit();

private:
    Outline* outline_ = nullptr;
};

/// What a move or a query needs to know of the outline, kept here to spare it a cache miss.
struct Summary {
    const Leaf* leaves = nullptr;
    /// Null for a small or an edited outline.
    const PointGrid* grid = nullptr;
    std::uint32_t leaf_count = 0;
    std::uint32_t ring_count = 0;
    /// For a strictly convex outline of one leaf, the cross product of an edge and the way to
    /// another vertex that is nearest to zero. Otherwise 0.
    float least_turn = 0;
    /// The largest local |x| or |y|.
    float reach = 0;
};

/// What follows from the transform.
struct Pose {
    /// Holds every world vertex. Tight for an outline too small to have a tree.
    Aabb box;
    Affine to_world;
    /// No world coordinate, nor any term of one, is larger than this.
    float magnitude = 0;
    /// 1 or -1, by its winding, if the world outline is known to be convex. Otherwise 0.
    float convex_winding = 0;
    /// Takes a world point in `box` to within `slack` of its local place, on both axes.
    Affine to_local;
    /// It also covers the rounding of the world vertices. Infinite or NaN if there is no inverse.
    float slack = 0;
};

struct PolygonState {
    PolygonState() noexcept = default;
    PolygonState(const PolygonState&) noexcept = default;
    PolygonState(PolygonState&& other) noexcept
        : summary(std::exchange(other.summary, {})),
          outline(std::move(other.outline)),
          pose(other.pose),
          only_leaf(other.only_leaf) {}
    PolygonState& operator=(const PolygonState&) noexcept = default;
    PolygonState& operator=(PolygonState&& other) noexcept {
        summary = std::exchange(other.summary, {});
        outline = std::move(other.outline);
        pose = other.pose;
        only_leaf = other.only_leaf;
        return *this;
    }
    ~PolygonState() = default;

    [[nodiscard]] bool empty() const noexcept { return summary.leaf_count == 0; }

    [[nodiscard]] std::span<const Leaf> leaves() const noexcept {
        return {summary.leaf_count > 1 ? summary.leaves : &only_leaf, summary.leaf_count};
    }

    Summary summary;
    SharedOutline outline;
    Pose pose;
    /// One ring of up to eight vertices is kept here, with no outline.
    Leaf only_leaf;
};

}  // namespace vecgon::detail
