#include <vecgon/motion.hpp>

#include <algorithm>
#include <cmath>

#include "exact/wide.hpp"
#include "math/trig.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// How far a step goes: zero unless the speed and the time are both finite and positive.
double step_length(float speed, float seconds) noexcept {
    const double travel = static_cast<double>(speed) * seconds;
    return speed > 0 && seconds > 0 && std::isfinite(travel) ? travel : 0;
}

Vec2 advanced(Vec2 position, Wide direction, double travel) noexcept {
    const double size = wide_length(direction);
    if (!(travel > 0 && size > 0 && std::isfinite(size))) return position;
    return narrowed(widened(position) + direction / size * travel);
}

}  // namespace

Step step_toward(Vec2 position, Vec2 target, float speed, float seconds) noexcept {
    if (!is_finite(position) || !is_finite(target)) return {.position = position};
    const double travel = step_length(speed, seconds);
    const Wide remaining = displacement(position, target);
    const Vec2 next =
        travel >= wide_length(remaining) ? target : advanced(position, remaining, travel);
    if (next == target) return {.position = target, .arrived = true};
    return {.position = next, .stalled = travel > 0 && next == position};
}

Vec2 step_along(Vec2 position, Vec2 direction, float speed, float seconds) noexcept {
    return advanced(position, widened(direction), step_length(speed, seconds));
}

Vec2 step_heading(Vec2 position, Angle heading, float speed, float seconds) noexcept {
    return advanced(position, unit_vector(-heading), step_length(speed, seconds));
}

Vec2 step_with_input(Vec2 position, Vec2 axes, float speed, float seconds) noexcept {
    const double tilt = std::min(wide_length(widened(axes)), 1.0);
    return advanced(position, widened(axes), tilt * step_length(speed, seconds));
}

Vec2 radial_dead_zone(Vec2 axes, float size) noexcept {
    const double dead = size > 0 ? size : 0;
    const double tilt = wide_length(widened(axes));
    if (!is_finite(axes) || dead >= 1 || tilt <= dead) return {};
    return narrowed(widened(axes) / tilt * ((std::min(tilt, 1.0) - dead) / (1 - dead)));
}

Vec2 axial_dead_zone(Vec2 axes, float size) noexcept {
    if (!is_finite(axes)) return {};
    return {radial_dead_zone({axes.x, 0}, size).x, radial_dead_zone({0, axes.y}, size).y};
}

}  // namespace vecgon
