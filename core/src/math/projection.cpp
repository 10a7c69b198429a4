#include <vecgon/projection.hpp>

#include "exact/wide.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// The part of `v` along a direction that is not zero.
Wide part_along(Vec2 v, Vec2 direction) noexcept {
    const Wide d = widened(direction);
    return d * (wide_dot(widened(v), d) / wide_dot(d, d)) + Wide{};  // Adding 0 turns -0 into 0.
}

}  // namespace

Vec2 project(Vec2 v, Vec2 onto) noexcept {
    return onto == Vec2{} ? Vec2{} : narrowed(part_along(v, onto));
}

// Subtracting the projection from `v` would cancel when the two are nearly parallel.
Vec2 reject(Vec2 v, Vec2 normal) noexcept {
    return normal == Vec2{} ? v : narrowed(part_along(v, perpendicular(normal)));
}

Vec2 reflect(Vec2 v, Vec2 normal) noexcept {
    if (normal == Vec2{}) return v;
    return narrowed(part_along(v, perpendicular(normal)) - part_along(v, normal));
}

}  // namespace vecgon
