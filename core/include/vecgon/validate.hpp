#pragma once

#include <cstddef>
#include <vector>

#include <vecgon/polygon.hpp>
#include <vecgon/vec2.hpp>

// An outline is valid if every ring has area, and no two edges cross or share a stretch. This is
// judged exactly, on the world vertices, ignoring repeats. Rings may touch themselves or each other
// at points. A ring that passes through to the other side crosses, even if it does so at a vertex.

namespace vecgon {

/// The ways in which an outline can be invalid.
enum class Fault {
    too_few_vertices,  ///< A ring has fewer than three vertices, not counting repeats.
    no_area,           ///< A ring's vertices all lie on one line.
    edges_cross,       ///< The outline passes through itself.
    edges_overlap,     ///< Two edges share a stretch.
};

/// One fault, and where it is.
struct Problem {
    Fault fault = Fault::too_few_vertices;
    /// The ring of `first_edge`.
    std::size_t ring = 0;
    /// Edges are named by the index of the vertex they start at, the lower one first. For a fault
    /// of a whole ring, both are the ring's first vertex.
    std::size_t first_edge = 0, second_edge = 0;
    /// In world coordinates: the crossing, an end of the shared stretch, or the ring's first
    /// vertex.
    Vec2 point{};

    friend constexpr bool operator==(const Problem&, const Problem&) noexcept = default;
};

/// What is wrong with an outline, ordered by edge. The search stops at `max_problems`, since a
/// scribble of n vertices can have n^2 of them. A ring with no area is reported once, and not also
/// for running back over itself.
[[nodiscard]] std::vector<Problem> validate(const Polygon& polygon, std::size_t max_problems = 100);

/// Whether `validate` finds nothing. An empty polygon is valid.
[[nodiscard]] bool is_valid(const Polygon& polygon);

/// The ascending indices of the vertices that repeat the one before, close a ring, or lie exactly
/// between their neighbours. Removing them all leaves the same world shape.
[[nodiscard]] std::vector<std::size_t> redundant_vertices(const Polygon& polygon);

}  // namespace vecgon
