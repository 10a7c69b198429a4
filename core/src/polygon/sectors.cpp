#include "polygon/sectors.hpp"

#include "polygon/crossing_number.hpp"

namespace vecgon::detail {

bool has_smaller_angle(Vec2 point, Vec2 tip, Vec2 other_tip) noexcept {
    const auto in_first_half = [point](Vec2 v) {
        return v.y > point.y || (v.y == point.y && v.x < point.x);
    };
    if (in_first_half(tip) != in_first_half(other_tip)) return in_first_half(tip);
    return tip != other_tip && orientation(point, tip, other_tip) > 0;
}

bool first_sector_is_filled(const EdgeView& view, Vec2 point) noexcept {
    // The crossing count for `point` + (e, e^2), which no edge through `point` adds to.
    const auto is_above = [point](Vec2 v) { return v.y > point.y; };
    return has_odd_crossing_number(view, view.root(), point, is_above, [&](Segment edge) {
        return side_of(edge, point) == (is_above(edge.b) ? 1 : -1);
    });
}

bool is_filled_after(const EdgeView& view, Segment ray) noexcept {
    bool filled = first_sector_is_filled(view, ray.a);
    for_each_ray(view, ray.a, [&](Vec2 tip) {
        if (!has_smaller_angle(ray.a, ray.b, tip)) filled = !filled;
    });
    return filled;
}

}  // namespace vecgon::detail
