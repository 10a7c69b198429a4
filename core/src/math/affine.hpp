#pragma once

#include <vecgon/aabb.hpp>
#include <vecgon/detail/polygon_state.hpp>
#include <vecgon/transform.hpp>

#include "exact/compiler.hpp"
#include "math/trig.hpp"

namespace vecgon::detail {

/// Adding zero turns -0 into 0. No world coordinate is then -0, which processors order differently.
inline Vec2 offset_of(Vec2 translation) noexcept { return {translation.x + 0, translation.y + 0}; }

VECGON_INLINE Affine affine_of(const Transform& transform) noexcept {
    const Wide unit = unit_vector(transform.rotation);
    return {narrowed(unit * transform.scale.x), narrowed(Wide{-unit.y, unit.x} * transform.scale.y),
            offset_of(transform.translation)};
}

/// These four roundings, in this order, define a world coordinate. The vector kernels repeat them.
VECGON_INLINE float mapped(float x, float per_x, float y, float per_y, float offset) noexcept {
    return (unfused_product(x, per_x) + unfused_product(y, per_y)) + offset;
}

VECGON_INLINE Vec2 mapped(const Affine& m, Vec2 p) noexcept {
    return {mapped(p.x, m.x_axis.x, p.y, m.y_axis.x, m.offset.x),
            mapped(p.x, m.x_axis.y, p.y, m.y_axis.y, m.offset.y)};
}

/// A box that holds the mapped form of every point of `box`. It needs no allowance for rounding:
/// each step of `mapped` is monotone, so the extremes are at the corners even after rounding.
inline Aabb mapped(const Affine& m, const Aabb& box) noexcept {
    const auto extreme = [](Vec2 low, Vec2 high, float per_x, float per_y, float offset) {
        return mapped(per_x < 0 ? high.x : low.x, per_x, per_y < 0 ? high.y : low.y, per_y, offset);
    };
    return {{extreme(box.min, box.max, m.x_axis.x, m.y_axis.x, m.offset.x),
             extreme(box.min, box.max, m.x_axis.y, m.y_axis.y, m.offset.y)},
            {extreme(box.max, box.min, m.x_axis.x, m.y_axis.x, m.offset.x),
             extreme(box.max, box.min, m.x_axis.y, m.y_axis.y, m.offset.y)}};
}

inline bool is_finite_transform(const Transform& t) noexcept {
    // Zero times a finite number is zero, and times anything else NaN.
    const float probe =
        (t.translation.x * 0 + t.translation.y * 0) + (t.scale.x * 0 + t.scale.y * 0);
    return probe + t.rotation.degrees() * 0 == 0;
}

}  // namespace vecgon::detail
