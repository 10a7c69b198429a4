#pragma once

// The trapezoidal decomposition of a polygon, in double.

#include <array>
#include <vector>

#include <vecgon/polygon.hpp>

#include "exact/wide.hpp"

namespace vecgon::detail {

/// The points whose dot product with the unit `normal` is below `offset`.
struct HalfPlane {
    Wide normal;
    double offset = 0;

    /// How far inside a point is.
    [[nodiscard]] double depth(Wide point) const noexcept {
        return offset - wide_dot(normal, point);
    }
};

struct WideBox {
    Wide min, max;
};

/// A trapezoid: the part of its box that is inside both of its sides. It may have no area.
struct Trapezoid {
    WideBox box;
    std::array<Wide, 4> corners;
    std::array<HalfPlane, 2> sides;
};

/// `none` is for a polygon with no area, whose trapezoids are its edges.
enum class Cuts { vertical, horizontal, none };

/// Appends trapezoids that, within `window`, cover the polygon and nothing else. Where edges cross,
/// they are only roughly right.
void add_trapezoids(const Polygon& polygon, Cuts cuts, const Aabb& window,
                    std::vector<Trapezoid>& trapezoids);

}  // namespace vecgon::detail
