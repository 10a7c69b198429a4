#pragma once

#include <cstddef>
#include <optional>

#include <vecgon/polygon.hpp>
#include <vecgon/segment.hpp>
#include <vecgon/vec2.hpp>

// Whether there is a result is exact (for `sweep` and `push_out`, on valid outlines). Its numbers
// are accurate to float. An empty polygon, or a non-finite point or move, finds nothing.

namespace vecgon {

/// A point on a polygon's boundary, in world coordinates, and how far away it is.
struct Nearest {
    Vec2 point{};
    /// Zero only for a point that is exactly on the boundary.
    float distance = 0;
    /// The index of the vertex that the point's edge starts at.
    std::size_t edge = 0;
};

/// The nearest point of any edge, from outside or from inside. Does not allocate.
[[nodiscard]] std::optional<Nearest> nearest_boundary_point(const Polygon& polygon,
                                                            Vec2 point) noexcept;

/// Whether the filled circle and the polygon share a point. Exact; touching counts. False if the
/// radius is negative or not finite. Does not allocate.
[[nodiscard]] bool intersects_circle(const Polygon& polygon, Vec2 centre, float radius) noexcept;

/// The shortest line between two polygons, with its ends in world coordinates.
struct Gap {
    /// Always positive, even where the two points round to the same float.
    float distance = 0;
    Vec2 on_a{}, on_b{};
};

/// Empty if the two meet. Does not allocate.
[[nodiscard]] std::optional<Gap> gap(const Polygon& a, const Polygon& b) noexcept;

/// Where a move first meets a polygon.
struct Hit {
    /// The fraction of the move, in [0, 1].
    float t = 0;
    /// A point of contact in world coordinates, on the polygon that stays still.
    Vec2 point{};
    /// A unit vector against the move: the normal of the surface, facing the mover. A ray or a
    /// point that starts on the boundary and leaves, or runs along it, still gets one against its
    /// move. Zero when the start is already inside.
    Vec2 normal{};
};

/// The first point of the polygon that is met on the way from `path.a` to `path.b`. Grazing counts,
/// and so does starting on the boundary. Does not allocate.
[[nodiscard]] std::optional<Hit> cast(Segment path, const Polygon& polygon) noexcept;

/// When the interiors would begin to overlap as `a` travels by `move`. Sliding along a touched
/// wall, leaving it, or ending in contact is no hit. If either shape has no area (a point, a
/// segment), it is their first contact.
///
/// After a hit, `a.translate(move * t)` leaves no overlap, unless there was one at the start, which
/// gives `t` = 0. No hit says nothing of the rounded end position: on a slope it can overlap by a
/// float step. `move_and_slide` deals with that.
[[nodiscard]] std::optional<Hit> sweep(const Polygon& a, Vec2 move, const Polygon& b);

/// The shortest move of `a` that ends the overlap, exact fits included, to 1e-4 of its length or a
/// few float steps. Empty if there is no overlap. After `a.translate(*result)`, `relate` gives
/// `touching` or `disjoint`: where rounding rules out a fit, it is the next shortest move.
/// It is also empty if every way out would leave the range of float.
[[nodiscard]] std::optional<Vec2> push_out(const Polygon& a, const Polygon& b);

}  // namespace vecgon
