#include <vecgon/vec2.hpp>

#include <cmath>
#include <compare>

#include "exact/expansion.hpp"
#include "exact/predicates.hpp"
#include "exact/wide.hpp"
#include "math/trig.hpp"

namespace vecgon {

using namespace detail;

bool is_finite(Vec2 v) noexcept { return std::isfinite(v.x) && std::isfinite(v.y); }

float dot(Vec2 a, Vec2 b) noexcept { return static_cast<float>(wide_dot(widened(a), widened(b))); }

float cross(Vec2 a, Vec2 b) noexcept {
    return static_cast<float>(wide_cross(widened(a), widened(b)));
}

float length(Vec2 v) noexcept { return static_cast<float>(wide_length(widened(v))); }

float length_squared(Vec2 v) noexcept { return dot(v, v); }

float distance(Vec2 a, Vec2 b) noexcept {
    return static_cast<float>(wide_length(displacement(a, b)));
}

Vec2 normalized(Vec2 v) noexcept {
    const double size = wide_length(widened(v));
    return size == 0 ? Vec2{} : narrowed(widened(v) / size);
}

Vec2 clamp_length(Vec2 v, float max_length) noexcept {
    if (!(max_length > 0)) return {};
    const double size = wide_length(widened(v));
    return size <= max_length ? v : narrowed(widened(v) / size * max_length);
}

Vec2 lerp(Vec2 a, Vec2 b, float t) noexcept {
    // Measuring from the nearer end makes both ends exact.
    const Wide span = displacement(a, b);
    return narrowed(t < 0.5F ? widened(a) + span * t : widened(b) - span * (1.0 - t));
}

Vec2 rotated(Vec2 v, Angle angle) noexcept {
    return narrowed(turned(widened(v), unit_vector(angle)) + Wide{});  // Adding 0 turns -0 into 0.
}

Angle angle_between(Vec2 from, Vec2 to) noexcept {
    return direction_of(
        {wide_dot(widened(from), widened(to)), wide_cross(widened(from), widened(to))});
}

namespace length_order {
namespace {

std::partial_ordering compare_lengths(Vec2 a, Vec2 b) noexcept {
    const Wide u = widened(a);
    const Wide v = widened(b);
    // Rounding is monotone, so sums that differ once rounded are already in the right order.
    const std::partial_ordering rough = wide_dot(u, u) <=> wide_dot(v, v);
    if (!std::is_eq(rough) || !is_finite(a)) return rough;
    return accurate_sum({u.x * u.x, u.y * u.y, -v.x * v.x, -v.y * v.y}) <=> 0.0;
}

}  // namespace

bool operator<(Vec2 a, Vec2 b) noexcept { return std::is_lt(compare_lengths(a, b)); }
bool operator>(Vec2 a, Vec2 b) noexcept { return std::is_gt(compare_lengths(a, b)); }
bool operator<=(Vec2 a, Vec2 b) noexcept { return std::is_lteq(compare_lengths(a, b)); }
bool operator>=(Vec2 a, Vec2 b) noexcept { return std::is_gteq(compare_lengths(a, b)); }

}  // namespace length_order
}  // namespace vecgon
