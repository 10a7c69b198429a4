#pragma once

// Exact comparisons of a distance with the sum of two radii. Each gives the sign of the distance
// less that sum.

#include "exact/predicates.hpp"

namespace vecgon::detail {

/// Two radii, neither negative. Their sum is not a float, and not always a double.
struct Reach {
    float first = 0, second = 0;

    [[nodiscard]] double sum() const noexcept { return double{first} + second; }
    [[nodiscard]] double squared() const noexcept { return sum() * sum(); }
};

/// Squared distances that are good to 2^-37 are in doubt only within this share of each other.
inline constexpr double squared_doubt = 0x1p-34;

/// The length of `offset`.
int compare_length(const Offset& offset, Reach reach) noexcept;

/// The part of `offset` that is across `line`, which has a length.
int compare_width(Segment line, const Offset& offset, Reach reach) noexcept;

/// The distance of `point + shift` from the segment.
int compare_distance(Segment segment, Vec2 point, Vec2 shift, Reach reach) noexcept;

}  // namespace vecgon::detail
