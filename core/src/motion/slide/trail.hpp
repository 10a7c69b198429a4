#pragma once

// A mover's whole path is worked out in double, among the pieces around it. Only its end is rounded
// to float, and that is checked exactly.

#include <cstddef>
#include <optional>

#include "motion/slide/settle.hpp"
#include "motion/slide/surface.hpp"

namespace vecgon::detail {

/// Enough for a curved wall of many facets. What is left of a move after that is dropped.
inline constexpr int max_surfaces = 32;

/// The places that a mover has passed, as moves from its start.
class Trail {
public:
    /// The mover is not empty.
    Trail(ShapeView mover, const WallSource& source);

    /// Call it first, with two corners of the box that the trail is likely to stay in.
    void expect(Wide from, Wide to);
    /// Exact. Call it before any leg.
    [[nodiscard]] bool starts_free() const { return space_.is_free(space_.mover().core); }

    /// Goes by `leg`, or up to what stops it. That surface's piece lasts until the next leg.
    std::optional<Surface> advance(Wide leg);
    /// Goes there without looking.
    void add(Wide place) { path_.push_back(place); }

    [[nodiscard]] Wide place() const noexcept { return path_[path_.size() - 1]; }
    [[nodiscard]] std::size_t mark() const noexcept { return path_.size(); }
    void rewind(std::size_t mark) noexcept { path_.shrink_to(mark); }

    /// Whether the mover was already where two surfaces now hold it, and had better stay. In a
    /// sharp wedge, a float step across is many along it, and it would never be still.
    [[nodiscard]] bool began_in_wedge(Wide a, Wide b, bool is_thin) const noexcept;

    /// The free move in floats that is nearest to the end, or to the last place before it that has
    /// one. For `as_given`, see `settle`.
    Settled finish(bool as_given);

    [[nodiscard]] Surroundings& space() noexcept { return space_; }
    [[nodiscard]] const Surroundings& space() const noexcept { return space_; }

private:
    Surroundings space_;
    /// How much of a leg is looked along at first.
    double stride_;
    SmallVector<Wide, 128> path_;
};

}  // namespace vecgon::detail
