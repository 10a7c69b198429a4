#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "pieces.hpp"

namespace vecgon::detail {

/// A closed convex set of moves.
struct Region {
    /// Its shortest move, and that move's squared length.
    Wide nearest;
    double squared_distance = 0;
    /// How often rounding has spoilt a move in the regions that it was cut from.
    int failures = 0;
    std::vector<Wide> corners;
};

/// The moves that are not yet ruled out, as convex regions that are taken shortest first.
class OpenMoves {
public:
    /// Starts with all moves up to `reach` long. No cut leaves a region thinner than `sliver`.
    OpenMoves(double reach, double sliver);

    /// Whether a move of up to `length` is left.
    [[nodiscard]] bool has_move_within(double length) const noexcept;

    Region take_nearest();

    /// Puts back what is left of `region` without the convex set `cut`, which holds
    /// `region.nearest`.
    void put_back(Region region, std::span<HalfPlane> cut);

private:
    void add(const std::vector<Wide>& corners, int failures);

    std::vector<Region> heap_;
    std::vector<Wide> inside_, outside_;
    double reach_;
    double sliver_;
};

}  // namespace vecgon::detail
