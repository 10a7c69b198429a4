#pragma once

#include <cstdint>
#include <optional>

#include <vecgon/contact.hpp>

#include "kernels/kernels.hpp"
#include "math/distance.hpp"

namespace vecgon::detail {

/// The nearest pair of a vertex of one polygon and an edge of the other.
struct ClosestFeatures {
    /// Good to 2^-37.
    double squared = unbounded;
    Vec2 vertex{};
    Segment edge{};
    bool vertex_is_of_a = false;

    /// The unit vector from b toward a, if they are apart.
    [[nodiscard]] Wide normal() const noexcept;
    /// The two points. Their distance is left at zero.
    [[nodiscard]] Gap ends() const noexcept;
};

/// Only `squared` is set, to `limit`, if no pair's is less. Neither polygon is empty.
ClosestFeatures closest_features(const Polygon& a, const Polygon& b, double limit = unbounded,
                                 const Kernels& path = kernels()) noexcept;

/// `Nearest::edge`. The polygon is not empty.
inline std::uint32_t edge_nearest_to(const Polygon& polygon, Vec2 point) noexcept {
    return static_cast<std::uint32_t>(nearest_boundary_point(polygon, point)->edge);
}

/// `gap`, with its distances estimated by the kernels of one instruction set.
std::optional<Gap> gap_by(const Kernels& path, const Polygon& a, const Polygon& b) noexcept;

}  // namespace vecgon::detail
