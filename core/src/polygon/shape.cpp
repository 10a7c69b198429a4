#include <vecgon/shape.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "exact/expansion.hpp"
#include "kernels/kernels.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// Gives an empty core a few vertices, if all is sound, and returns the shape's radius.
float assign(Polygon& core, std::initializer_list<Vec2> vertices, float radius) noexcept {
    const std::span ring(vertices.begin(), vertices.size());
    const auto is_sound = [radius](Vec2 vertex) { return all_finite(vertex, {radius, 0}); };
    if (radius < 0 || !std::ranges::all_of(ring, is_sound)) return 0;
    PolygonState& state = PolygonAccess::state(core);
    assign_rings(state, {&ring, 1});
    kernels().place(state, state.pose.to_world);
    return radius + 0;
}

/// The least float that is no less than the sum, or else the greatest.
float sum_rounded_up(float a, float b) noexcept {
    const float sum = saturated({double{a} + b, 0}).x;
    const bool is_short = accurate_sum({a, b, -sum}) > 0;
    return is_short ? std::nextafter(sum, std::numeric_limits<float>::max()) : sum;
}

}  // namespace

Shape::Shape(Polygon core, float radius) noexcept : core_(std::move(core)), radius_(radius + 0) {
    if (!(radius >= 0) || !std::isfinite(radius)) core_ = Polygon();
    if (ShapeView(core_).empty()) radius_ = 0;
}

Shape::Shape(Circle circle) noexcept : radius_(assign(core_, {circle.centre}, circle.radius)) {}

Shape::Shape(Capsule capsule) noexcept
    : radius_(assign(core_, {capsule.a, capsule.b}, capsule.radius)) {}

Shape::Shape(Segment segment) noexcept : Shape(Capsule{segment.a, segment.b}) {}

Shape::Shape(Aabb box) noexcept {
    if (box.min.x > box.max.x || box.min.y > box.max.y) return;
    assign(core_, {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, 0);
}

Aabb Shape::bounds() const noexcept {
    const auto [min, max] = core_.bounds();
    if (radius_ == 0 || empty()) return {min, max};
    return {{0 - sum_rounded_up(-min.x, radius_), 0 - sum_rounded_up(-min.y, radius_)},
            {sum_rounded_up(max.x, radius_), sum_rounded_up(max.y, radius_)}};
}

}  // namespace vecgon
