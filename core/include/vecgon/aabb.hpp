#pragma once

#include <vecgon/vec2.hpp>

namespace vecgon {

/// An axis-aligned box, boundary included. It holds nothing if `min` exceeds `max` on an axis.
struct Aabb {
    Vec2 min{}, max{};

    friend constexpr bool operator==(Aabb, Aabb) noexcept = default;
};

/// The boundary counts. False for a non-finite point.
[[nodiscard]] bool contains(Aabb box, Vec2 point) noexcept;

/// Touching counts. False if either box holds nothing or has a NaN.
[[nodiscard]] bool intersects(Aabb a, Aabb b) noexcept;

}  // namespace vecgon
