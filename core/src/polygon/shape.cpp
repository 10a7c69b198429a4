#include <vecgon/shape.hpp>

#include <cmath>
#include <utility>

#include "exact/expansion.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon {

using namespace detail;

namespace {

Polygon core_of(std::initializer_list<Vec2> ring) noexcept {
    return Polygon::create(ring).value_or(Polygon());
}

/// The least float that is no less than the sum, or else the greatest.
float sum_rounded_up(float a, float b) noexcept {
    const float sum = saturated({double{a} + b, 0}).x;
    const bool is_short = accurate_sum({a, b, -sum}) > 0;
    return is_short ? std::nextafter(sum, std::numeric_limits<float>::max()) : sum;
}

}  // namespace

Shape::Shape(Polygon core, float radius) noexcept {
    if (!(radius >= 0) || !std::isfinite(radius)) return;
    core_ = std::move(core);
    radius_ = empty() ? 0 : radius + 0;
}

Shape::Shape(Circle circle) noexcept : Shape(core_of({circle.centre}), circle.radius) {}

Shape::Shape(Capsule capsule) noexcept : Shape(core_of({capsule.a, capsule.b}), capsule.radius) {}

Shape::Shape(Segment segment) noexcept : Shape(core_of({segment.a, segment.b})) {}

Shape::Shape(Aabb box) noexcept {
    if (box.min.x > box.max.x || box.min.y > box.max.y) return;
    core_ = core_of({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}});
}

Aabb Shape::bounds() const noexcept {
    const auto [min, max] = core_.bounds();
    if (radius_ == 0 || empty()) return {min, max};
    return {{0 - sum_rounded_up(-min.x, radius_), 0 - sum_rounded_up(-min.y, radius_)},
            {sum_rounded_up(max.x, radius_), sum_rounded_up(max.y, radius_)}};
}

}  // namespace vecgon
