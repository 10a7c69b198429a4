#pragma once

#include <optional>

#include <vecgon/aabb.hpp>
#include <vecgon/angle.hpp>
#include <vecgon/contact.hpp>
#include <vecgon/polygon.hpp>
#include <vecgon/query.hpp>
#include <vecgon/segment.hpp>
#include <vecgon/transform.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

/// The points within `radius` of `centre`.
struct Circle {
    Vec2 centre{};
    float radius = 0;

    friend constexpr bool operator==(Circle, Circle) noexcept = default;
};

/// The points within `radius` of the segment from `a` to `b`.
struct Capsule {
    Vec2 a{}, b{};
    float radius = 0;

    friend constexpr bool operator==(Capsule, Capsule) noexcept = default;
};

/// Every point within `radius` of a core polygon: a circle, a capsule, or any outline with rounded
/// corners. The transform moves the core. The radius is in world units, so no scale changes it.
///
/// It is a value, as cheap to copy and to move as a `Polygon`. `false` means a non-finite input or
/// result; nothing has changed then.
class Shape {
public:
    /// Empty: it meets nothing. So is a shape made from a non-finite value or a negative radius.
    Shape() noexcept = default;

    // NOLINTBEGIN(google-explicit-constructor): each of these is a shape.
    /// Keeps the polygon's transform.
    Shape(Polygon core, float radius = 0) noexcept;
    /// These four are in local coordinates, and do not allocate. A box that holds nothing is empty.
    Shape(Circle circle) noexcept;
    Shape(Capsule capsule) noexcept;
    Shape(Segment segment) noexcept;
    Shape(Aabb box) noexcept;
    // NOLINTEND(google-explicit-constructor)

    [[nodiscard]] bool empty() const noexcept { return core_.vertex_count() == 0; }

    /// Its vertices and rings, for drawing. A circle's core has one vertex, and a capsule's two.
    [[nodiscard]] const Polygon& core() const noexcept { return core_; }

    /// Zero for one that was made empty.
    [[nodiscard]] float radius() const noexcept { return radius_; }

    /// The smallest box of floats that holds the shape. All zero for an empty one.
    [[nodiscard]] Aabb bounds() const noexcept;

    /// The rest are the core's.
    [[nodiscard]] Vec2 position() const noexcept { return core_.position(); }
    bool set_position(Vec2 translation) noexcept { return core_.set_position(translation); }
    [[nodiscard]] Transform transform() const noexcept { return core_.transform(); }
    bool set_transform(const Transform& transform) noexcept {
        return core_.set_transform(transform);
    }
    bool translate(Vec2 offset) noexcept { return core_.translate(offset); }
    bool rotate(Angle angle) noexcept { return core_.rotate(angle); }

private:
    Polygon core_;
    float radius_ = 0;
};

// These have the contracts of their namesakes for polygons, exactness included, with true arcs and
// true normals. With no radius they give the same bits.

/// With a radius, `boundary` is exactly that far from the core.
[[nodiscard]] Location locate(const Shape& shape, Vec2 point) noexcept;

/// Whether the point is inside or on the boundary.
[[nodiscard]] bool contains(const Shape& shape, Vec2 point) noexcept;

/// Whether the two share a point. Touching counts.
[[nodiscard]] bool intersects(const Shape& a, const Shape& b) noexcept;

/// Whether the cores are nearer than the sum of the radii. With both radii zero, whether `relate`
/// gives neither `disjoint` nor `touching`.
[[nodiscard]] bool overlaps(const Shape& a, const Shape& b);

/// The shortest line between the two surfaces. Empty if the shapes meet.
[[nodiscard]] std::optional<Gap> gap(const Shape& a, const Shape& b) noexcept;

/// The first point of the shape on the way from `path.a` to `path.b`. Grazing counts.
[[nodiscard]] std::optional<Hit> cast(Segment path, const Shape& shape) noexcept;

/// With a positive radius, when `overlaps` would begin as `a` travels by `move`. So touching,
/// grazing and leaving are no hit, even where a core has no area.
[[nodiscard]] std::optional<Hit> sweep(const Shape& a, Vec2 move, const Shape& b);

/// The shortest move of `a` after which `overlaps` is false. Empty if it is false already.
[[nodiscard]] std::optional<Vec2> push_out(const Shape& a, const Shape& b);

/// When `a` would hit `b` while it travels by `move` and turns about its own origin by `turn`, both
/// evenly. The turn may exceed 360 degrees. With no turn, this is `sweep`.
///
/// It is not exact, but safe. Its margin is 1e-4 of the distance from a's origin to its furthest
/// point, and at least four float steps. It is never late, and may stop short by the margin or hit
/// a miss that near. From a start within the margin, only going deeper by more than the margin is a
/// hit, so a resting blade can turn away. A deeper overlap at the start gives `t` = 0 and no
/// normal.
[[nodiscard]] std::optional<Hit> sweep_turning(const Shape& a, Vec2 move, Angle turn,
                                               const Shape& b);

}  // namespace vecgon
