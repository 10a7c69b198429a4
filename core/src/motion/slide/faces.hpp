#pragma once

// Convex sets in double, as rings of faces. Two faces make a segment, and one of no length a point.

#include <optional>
#include <span>

#include "exact/wide.hpp"
#include "math/small_vector.hpp"

namespace vecgon::detail {

struct Face {
    Wide start;
    /// Outward, and of unit length.
    Wide normal;
    double length = 0;
    /// Rises with the normal's angle. A ring starts at the least.
    double order = 0;

    [[nodiscard]] Wide direction() const noexcept { return {-normal.y, normal.x}; }
    [[nodiscard]] double height(Wide point) const noexcept {
        return wide_dot(normal, point - start);
    }
    [[nodiscard]] double foot(Wide point) const noexcept {
        return wide_dot(direction(), point - start);
    }
};

using Faces = SmallVector<Face, 192>;
using FaceRing = std::span<const Face>;

/// Appends the ring of these corners, in either winding. Edges no longer than `negligible` are left
/// out. False, with nothing appended, if they are not convex.
bool add_ring(std::span<const Wide> corners, double negligible, Faces& faces);

/// Appends the Minkowski sum. Neither ring is part of `faces`.
void add_sum(FaceRing a, FaceRing b, Faces& faces);

/// The corner that is furthest along `way`.
Wide support_of(FaceRing ring, Wide way) noexcept;

/// Where a point is beside a ring.
struct Level {
    /// Its distance outside, or less than zero by its depth inside.
    double height = 0;
    /// The way in which that grows.
    Wide normal;
    /// The face that it is highest above.
    const Face* face = nullptr;
    /// The corner that it is nearest to, unless it is nearer to the face between the corners.
    std::optional<Wide> corner{};
};
Level level_of(FaceRing ring, Wide point) noexcept;

/// When, in [0, 1), a point that goes from `start` by `leg` first sinks below a height. Zero if it
/// starts below, unless it keeps rising from there.
std::optional<double> time_to_sink(FaceRing ring, Wide start, Wide leg, double height) noexcept;

}  // namespace vecgon::detail
