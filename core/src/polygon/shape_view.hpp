#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include <vecgon/shape.hpp>

#include "exact/float_step.hpp"
#include "exact/reach.hpp"
#include "math/boxes.hpp"
#include "outline/outline.hpp"

namespace vecgon::detail {

/// The view of a polygon or a shape that the queries take.
struct ShapeView {
    // NOLINTBEGIN(google-explicit-constructor): a view.
    ShapeView(const Polygon& polygon, float round = 0) noexcept : core(polygon), radius(round) {}
    ShapeView(const Shape& shape) noexcept : core(shape.core()), radius(shape.radius()) {}
    // NOLINTEND(google-explicit-constructor)

    [[nodiscard]] const PolygonState& state() const noexcept { return PolygonAccess::state(core); }
    [[nodiscard]] bool empty() const noexcept { return state().empty(); }

    /// It holds the core, and is tight unless that has a tree.
    [[nodiscard]] const Aabb& core_box() const noexcept { return state().pose.box; }

    /// Whether the core is a point, a segment, or a convex outline of one leaf.
    [[nodiscard]] bool is_small_and_convex() const noexcept {
        return state().pose.convex_winding != 0 ||
               (state().summary.leaf_count == 1 && state().only_leaf.edge_count <= 2);
    }

    [[nodiscard]] bool is_disc() const noexcept {
        return state().summary.leaf_count == 1 && state().only_leaf.edge_count == 1;
    }

    const Polygon& core;
    float radius;
};

inline Reach reach_of(ShapeView a, ShapeView b) noexcept { return {a.radius, b.radius}; }

/// The largest |x| or |y|.
inline double magnitude_of(const Aabb& box) noexcept {
    return std::max(std::max(-box.min.x, -box.min.y), std::max(box.max.x, box.max.y));
}

inline double longer_side(const Aabb& box) noexcept {
    const Wide size = displacement(box.min, box.max);
    return std::max(size.x, size.y);
}

/// The nearest float, or else the end of their range.
inline Vec2 saturated(Wide point) noexcept {
    constexpr double most = std::numeric_limits<float>::max();
    return narrowed({std::clamp(point.x, -most, most), std::clamp(point.y, -most, most)});
}

/// Moved by anything from `from` to `to`, and grown by at least `margin`, or else to the end of the
/// range of float.
inline Aabb swept_box(const Aabb& box, Wide from, Wide to, double margin) noexcept {
    const Wide low = widened(box.min) + Wide{std::min(from.x, to.x), std::min(from.y, to.y)};
    const Wide high = widened(box.max) + Wide{std::max(from.x, to.x), std::max(from.y, to.y)};
    const double largest = std::max(std::max(-low.x, -low.y), std::max(high.x, high.y)) + margin;
    const double safe = margin + float_step(largest);
    return {saturated(low - Wide{safe, safe}), saturated(high + Wide{safe, safe})};
}

inline Aabb padded(const Aabb& box, double margin) noexcept {
    return swept_box(box, {}, {}, margin);
}

/// It holds every point of the shape that floats can.
inline Aabb loose_box(ShapeView shape) noexcept {
    return shape.radius == 0 ? shape.core_box() : padded(shape.core_box(), shape.radius);
}

}  // namespace vecgon::detail
