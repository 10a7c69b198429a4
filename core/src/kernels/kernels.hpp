#pragma once

// The hot loops are written once, over the eight-lane types of simd/, and compiled once for
// each instruction set. All of them give the same bits.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <vecgon/pairs.hpp>
#include <vecgon/query.hpp>

#include "kernels/strip.hpp"
#include "outline/edge_tree.hpp"

namespace vecgon::detail {

/// A leaf's vertices, moved and scaled into the unit square. Spare places repeat the last.
struct FramedLeaf {
    std::array<float, fanout + 1> x, y;
};

/// Bit 8v + e stands for vertex v of the named leaf and edge e of the other, spare places included.
struct NearPairs {
    std::uint64_t from_a = 0, from_b = 0;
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
    NearPairs (*near_pairs)(const FramedLeaf& a, const FramedLeaf& b, double limit) noexcept;
};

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
