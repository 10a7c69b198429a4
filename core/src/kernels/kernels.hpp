#pragma once

// The hot loops are written once, over the eight-lane types of simd/, and compiled once for
// each instruction set. All of them give the same bits.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <vecgon/pairs.hpp>
#include <vecgon/query.hpp>

#include "kernels/box_node.hpp"
#include "kernels/strip.hpp"
#include "math/affine.hpp"
#include "outline/edge_tree.hpp"

namespace vecgon::detail {

/// One leaf of a polygon, and a box that holds it in the world.
struct PlacedLeaf {
    const Leaf& leaf;
    const Affine& to_world;
    const Aabb& box;

    [[nodiscard]] VECGON_INLINE Vec2 vertex(std::uint32_t i) const noexcept {
        return mapped(to_world, leaf.point(i));
    }
    [[nodiscard]] VECGON_INLINE Segment edge(std::uint32_t i) const noexcept {
        return {vertex(i), vertex(i + 1)};
    }
};

/// Bit 8v + e stands for vertex v of the named leaf and edge e of the other.
struct NearPairs {
    std::uint64_t from_a = 0, from_b = 0;
};

/// Bit 8i + j stands for edge i of the mover's leaf and edge j of the wall's.
struct EdgesOnCourse {
    std::uint64_t pairs = 0;
    /// For each of those, no later than the time at which the two meet.
    std::array<float, std::size_t{fanout} * fanout> earliest;
};

/// How a path meets a polygon that has no tree.
struct PathCrossings {
    /// Bit 8l + e stands for edge e of leaf l, which the path crosses between the ends of both.
    /// One by which it surely leaves may be missing.
    std::uint32_t edges = 0;
    bool starts_inside = false;
    /// If not, the rest means nothing.
    bool sure = false;
};

/// What floats can tell of two convex leaves by the separating axis theorem. In a set of axes, bit
/// i stands for edge i of a, and bit 8 + i for edge i of b.
struct SeparatingAxes {
    /// Their interiors surely do not meet. The rest is then not set.
    bool apart;
    /// The axes that exact arithmetic might show to part them at the start.
    unsigned doubtful;
    /// The axes that may be the best: see each kernel.
    unsigned candidates;
    /// For a move: whether it surely does not pass by on one side.
    bool on_course;
    /// The world vertices of a and of b.
    std::array<std::array<float, fanout>, 2> x, y;
};

struct Kernels {
    const char* name;

    /// Gives a polygon the pose that follows from a finite map. False, with nothing changed, if a
    /// world vertex would not be finite.
    bool (*place)(PolygonState& state, const Affine& to_world) noexcept;

    Location (*locate)(const PolygonState& polygon, Vec2 point) noexcept;

    bool (*intersects)(const PolygonState& a, const PolygonState& b) noexcept;

    /// Takes boxes off the front of `rest` and writes out the pairs that each makes with later
    /// ones, until there are `enough`. Returns their number, which can exceed that by the strip's
    /// size.
    std::size_t (*prune_boxes)(const StripEntries& entries, Strip& rest, Pair* out,
                               std::size_t enough) noexcept;

    /// The pairs of a vertex and an edge that may be the nearest, and no further than `limit`.
    NearPairs (*near_pairs)(const PlacedLeaf& a, const PlacedLeaf& b, double limit) noexcept;
    /// The pairs of edges that may meet by the time `limit` as the mover travels.
    void (*edges_on_course)(const PlacedLeaf& mover, Vec2 move, const PlacedLeaf& wall,
                            double limit, EdgesOnCourse& out) noexcept;
    PathCrossings (*cross_path)(const PolygonState& flat, Segment path) noexcept;
    /// These two are for polygons that pass `suit_convex_kernels`. The candidates are the axes of
    /// least overlap; and, for a move, the last to stop parting the two.
    void (*convex_overlap)(const PolygonState& a, const PolygonState& b,
                           SeparatingAxes& out) noexcept;
    void (*convex_impact)(const PolygonState& a, Vec2 move, const PolygonState& b,
                          SeparatingAxes& out) noexcept;
    /// Calls the visitor on the items whose boxes meet `box`, until it returns true.
    bool (*any_item_meeting)(const BoxTreeView& tree, const Aabb& box, std::uint32_t mask,
                             ItemVisitor visit);
    /// Calls the visitor on the items that `swept` may reach by the time `limit`, about nearest
    /// first, until it returns true. The visitor may lower `limit`.
    bool (*any_item_reached)(const BoxTreeView& tree, const SweptBox& swept, std::uint32_t mask,
                             const float& limit, ItemVisitor visit);
};

/// Whether both are convex, of one leaf, and of a size at which no product leaves the range of
/// float.
inline bool suit_convex_kernels(const PolygonState& a, const PolygonState& b) noexcept {
    return a.pose.convex_winding != 0 && b.pose.convex_winding != 0 &&
           std::min(a.pose.magnitude, b.pose.magnitude) > 0x1p-30F &&
           std::max(a.pose.magnitude, b.pose.magnitude) < 0x1p40F;
}

extern const Kernels plain_kernels;
extern const Kernels sse2_kernels;
extern const Kernels avx2_kernels;
extern const Kernels neon_kernels;
extern const Kernels wasm_kernels;

/// The kernels that this processor can run, from the slowest to the fastest.
std::span<const Kernels* const> available_kernels() noexcept;

/// The fastest. Only tests assign to this, to run the whole library on each path in turn.
inline Kernels& chosen_kernels() noexcept {
    static Kernels chosen = *available_kernels().back();
    return chosen;
}

inline const Kernels& kernels() noexcept { return chosen_kernels(); }

}  // namespace vecgon::detail
