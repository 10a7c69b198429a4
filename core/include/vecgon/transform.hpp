#pragma once

#include <optional>

#include <vecgon/angle.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

/// Scales, then rotates, both about the local origin; then translates. A negative scale mirrors.
struct Transform {
    Vec2 translation{};
    Angle rotation{};
    Vec2 scale{1, 1};

    friend constexpr bool operator==(const Transform&, const Transform&) noexcept = default;
};

/// From local to world coordinates. It gives the same bits on every supported processor, and
/// quarter turns and mirrors add no rounding.
[[nodiscard]] Vec2 transformed(Vec2 local, const Transform& transform) noexcept;

/// From world to local coordinates, accurate to float. Empty if a scale is zero, or if the input or
/// the result is not finite.
[[nodiscard]] std::optional<Vec2> untransformed(Vec2 world, const Transform& transform) noexcept;

}  // namespace vecgon
