#pragma once

#include <optional>

#include <vecgon/vec2.hpp>

namespace vecgon {

/// The points from `a` to `b`, both included. With `a == b` it is one point.
struct Segment {
    Vec2 a{}, b{};

    friend constexpr bool operator==(Segment, Segment) noexcept = default;
};

/// The exact sign of `cross(b - a, point - a)`: 1 if the point is a positive turn from the
/// segment's direction, -1 if a negative one, 0 if it is on the line. 0 for non-finite input.
[[nodiscard]] int side(Segment segment, Vec2 point) noexcept;

/// Whether the point is on the segment. Exact. The ends count. False for non-finite input.
[[nodiscard]] bool contains(Segment segment, Vec2 point) noexcept;

/// Whether the two share a point. Exact. Touching counts. False for non-finite input.
[[nodiscard]] bool intersects(Segment first, Segment second) noexcept;

/// What two segments share: a point, as a result with `a == b`, or a stretch that runs the way
/// `first` does. Empty exactly when `intersects` is false. A crossing point is accurate to float;
/// any other point is an end of one of the segments.
[[nodiscard]] std::optional<Segment> intersection(Segment first, Segment second) noexcept;

/// The point of the segment that is nearest to `point`, accurate to float. Beyond an end it is that
/// end itself. NaN for non-finite input.
[[nodiscard]] Vec2 nearest_point(Segment segment, Vec2 point) noexcept;

}  // namespace vecgon
