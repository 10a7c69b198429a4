#pragma once

// How far apart round shapes are. Neither is empty, and nothing here allocates.

#include <optional>

#include "exact/expansion.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon::detail {

/// The exact sign of the distance between the cores less the sum of the radii, which is positive.
int compare_gap(ShapeView a, ShapeView b) noexcept;

/// `locate`, for a finite point.
Location locate_in_round(ShapeView shape, Vec2 point) noexcept;

/// `intersects` and `gap`. Either shape may be empty, or have no radius.
bool shapes_intersect(ShapeView a, ShapeView b) noexcept;
std::optional<Gap> gap_between(ShapeView a, ShapeView b) noexcept;

/// Whether their boxes at most touch, as those of a shape and the level floor under it do. Exact.
inline bool boxes_keep_apart(ShapeView a, ShapeView b) noexcept {
    const Aabb& first = a.core_box();
    const Aabb& second = b.core_box();
    const double reach = reach_of(a, b).sum();
    if (reach == 0) {
        return first.max.x <= second.min.x || second.max.x <= first.min.x ||
               first.max.y <= second.min.y || second.max.y <= first.min.y;
    }
    const auto [low, high] = box_overlap(first, second);
    const Wide apart = displacement(high, low);
    const double most = std::max(apart.x, apart.y);
    if (std::abs(most - reach) > reach * 0x1p-50) return most >= reach;
    const auto axis = apart.x > apart.y ? &Vec2::x : &Vec2::y;
    return accurate_sum({low.*axis, -(high.*axis), -a.radius, -b.radius}) >= 0;
}

}  // namespace vecgon::detail
