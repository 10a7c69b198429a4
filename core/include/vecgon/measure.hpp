#pragma once

#include <optional>

#include <vecgon/polygon.hpp>
#include <vecgon/vec2.hpp>

// Everything here is measured on the world vertices.

namespace vecgon {

/// The filled area of a valid outline: holes subtract, whatever their winding. Where edges cross it
/// is only an estimate. Never negative.
[[nodiscard]] double area(const Polygon& polygon) noexcept;

/// The length of all edges, those of holes included. A ring of two vertices has two edges.
[[nodiscard]] double perimeter(const Polygon& polygon) noexcept;

/// The centre of mass of the filled area of a valid outline. Empty if `area` is zero.
[[nodiscard]] std::optional<Vec2> centroid(const Polygon& polygon) noexcept;

/// Whether it is one ring, with area, that goes round once and never turns the other way. Exact.
/// Repeated and collinear vertices are fine.
[[nodiscard]] bool is_convex(const Polygon& polygon) noexcept;

}  // namespace vecgon
