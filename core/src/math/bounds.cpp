#include <vecgon/bounds.hpp>

#include <cmath>

#include "exact/wide.hpp"
#include "math/boxes.hpp"

namespace vecgon {

using namespace detail;

namespace {

Aabb or_empty_box(Aabb box) noexcept { return is_empty(box) ? empty_box : box; }

}  // namespace

bool is_empty(Aabb box) noexcept { return !(box.min.x <= box.max.x && box.min.y <= box.max.y); }

Vec2 box_centre(Aabb box) noexcept {
    return is_empty(box) ? nan_point : narrowed((widened(box.min) + widened(box.max)) / 2);
}

Vec2 box_size(Aabb box) noexcept { return is_empty(box) ? Vec2{} : box.max - box.min; }

Aabb box_from_centre(Vec2 centre, Vec2 size) noexcept {
    if (!is_finite(centre) || !(size.x >= 0 && size.y >= 0)) return empty_box;
    const Wide half = widened(size) / 2;
    return {narrowed(widened(centre) - half), narrowed(widened(centre) + half)};
}

Aabb box_around(std::span<const Vec2> points) noexcept {
    Aabb box = empty_box;
    for (const Vec2 point : points) {
        if (!is_finite(point)) return empty_box;
        box = box_union(box, {point, point});
    }
    return box;
}

Aabb box_around(std::initializer_list<Vec2> points) noexcept {
    return box_around(std::span(points.begin(), points.size()));
}

Aabb merged(Aabb a, Aabb b) noexcept {
    if (is_empty(a)) return or_empty_box(b);
    return is_empty(b) ? a : box_union(a, b);
}

std::optional<Aabb> box_intersection(Aabb a, Aabb b) noexcept {
    if (!intersects(a, b)) return std::nullopt;
    return box_overlap(a, b);
}

Aabb inflated(Aabb box, float margin) noexcept {
    if (is_empty(box)) return empty_box;
    return or_empty_box({box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}});
}

Aabb translated(Aabb box, Vec2 offset) noexcept {
    if (is_empty(box) || !is_finite(offset)) return empty_box;
    return {box.min + offset, box.max + offset};
}

Vec2 clamp_to_box(Vec2 point, Aabb box) noexcept {
    if (is_empty(box) || std::isnan(point.x) || std::isnan(point.y)) return nan_point;
    return lower(upper(point, box.min), box.max);
}

bool encloses(Aabb outer, Aabb inner) noexcept {
    return !is_empty(inner) && box_holds(outer, inner.min) && box_holds(outer, inner.max);
}

}  // namespace vecgon
