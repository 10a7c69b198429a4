#include <vecgon/smoothing.hpp>

#include <cmath>

#include "motion/decay.hpp"

namespace vecgon {

using namespace detail;

namespace {

bool can_turn(AngularBody body, Angle target, float rate, float seconds) noexcept {
    return is_usable(rate) && is_usable(seconds) && std::isfinite(body.angle.degrees()) &&
           std::isfinite(body.velocity.degrees()) && std::isfinite(target.degrees());
}

/// In degrees, with `to` wrapped and `to - from` in (-180, 180].
struct ShortWay {
    double from, to;
};

ShortWay short_way(Angle angle, Angle target) noexcept {
    const double from = wrapped(angle).degrees();
    const double to = wrapped(target).degrees();
    if (to - from > 180) return {from + 360, to};
    return {to - from <= -180 ? from - 360 : from, to};
}

}  // namespace

float step_toward(float value, float target, float speed, float seconds) noexcept {
    return step_toward(Vec2{value, 0}, Vec2{target, 0}, speed, seconds).position.x;
}

float damp(float value, float target, float rate, float seconds) noexcept {
    return damp(Vec2{value, 0}, Vec2{target, 0}, rate, seconds).x;
}

Angle damp(Angle angle, Angle target, float rate, float seconds) noexcept {
    if (!can_turn({angle}, target, rate, seconds)) return angle;
    const auto [from, to] = short_way(angle, target);
    return wrapped(Angle::from_degrees(decayed(from, to, rate, seconds)));
}

ScalarBody step_spring(ScalarBody body, float target, float rate, float seconds) noexcept {
    const Body next =
        step_spring(Body{{body.value, 0}, {body.velocity, 0}}, Vec2{target, 0}, rate, seconds);
    return {next.position.x, next.velocity.x};
}

AngularBody step_spring(AngularBody body, Angle target, float rate, float seconds) noexcept {
    if (!can_turn(body, target, rate, seconds)) return body;
    const auto [from, to] = short_way(body.angle, target);
    const auto next = spring_after(from, body.velocity.degrees(), to, rate, seconds);
    return {wrapped(Angle::from_degrees(next.position)), Angle::from_degrees(next.velocity)};
}

}  // namespace vecgon
