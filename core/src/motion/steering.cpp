#include <vecgon/steering.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

#include "exact/expansion.hpp"
#include "exact/float_step.hpp"
#include "exact/predicates.hpp"
#include "exact/wide.hpp"
#include "math/elementary.hpp"
#include "math/trig.hpp"
#include "motion/decay.hpp"

namespace vecgon {

using namespace detail;

namespace {

bool can_step(Body body, Vec2 target, float seconds) noexcept {
    return is_usable(seconds) && is_finite(body.position) && is_finite(body.velocity) &&
           is_finite(target);
}

Wide capped(Wide v, double max_length) noexcept {
    const double size = wide_length(v);
    return size > max_length ? v * (max_length / size) : v;
}

/// An arriving body, seen from its own position.
struct Approach {
    Wide to_target;
    Wide velocity;
};

/// Whether it can brake evenly to a stop, and then cross what is left, all within `time`.
bool can_settle(const Approach& now, Arrive limits, double time, double rounding) noexcept {
    const double speed = wide_length(now.velocity);
    const double shortest_stop = speed / limits.max_acceleration;
    if (shortest_stop > time) return false;
    const double even_stop =
        speed > 0 ? 2 * wide_dot(now.to_target, now.velocity) / (speed * speed) : 0;
    const double stop = std::clamp(even_stop, shortest_stop, time);
    const double spare = time - stop;
    const double reach = spare / 2 *
                         std::min<double>(limits.max_acceleration * spare / 2,  //
                                          limits.max_speed);
    return wide_length(now.to_target - now.velocity * (stop / 2)) <= reach + rounding;
}

/// One stretch of constant acceleration, toward the fastest velocity that still allows a stop.
Approach accelerated(const Approach& now, Arrive limits, double time) noexcept {
    // Planning to brake a little softly leaves something in hand to correct for rounding.
    const double brake = limits.max_acceleration * (1 - 0x1p-10);
    const Wide ahead = now.to_target - now.velocity * (time / 2);
    const double room = wide_length(ahead);
    // The speed s with room - s time / 2 = s^2 / (2 brake), in the form that does not cancel.
    const Wide stoppable =
        ahead * (2 / (time / 2 + square_root(time * time / 4 + 2 * room / brake)));
    const Wide change = capped(stoppable, limits.max_speed) - now.velocity;
    const Wide velocity = now.velocity + capped(change, limits.max_acceleration * time);
    return {ahead - velocity * (time / 2), velocity};
}

/// Whether a missile that moves `travel` and turns by `turn` at each step should fly
/// straight. The target is given in the missile's frame, in which it flies along +x.
bool needs_room(Wide target, double travel, Angle turn, double hit_radius,
                bool extending) noexcept {
    // Its tightest path is a regular polygon, whose centre is half a turn behind its shoulder. It
    // can aim exactly at any point outside the circle through that polygon's corners.
    const Wide half_turn = cosine_and_sine(turn / 2);
    const double radius = travel / (2 * half_turn.y);
    const Wide centre{-travel / 2, radius * half_turn.x};
    const double from_centre = wide_length(Wide{target.x, std::abs(target.y)} - centre);
    // With a third of a turn to each step, the margin would cost a whole step and gain nothing.
    const double margin = turn.radians() < 2 ? radius / 10 : 0;
    return from_centre < (extending ? radius + margin : radius - hit_radius / 2);
}

/// How far along `direction` the target first comes within `radius`, if it does within `travel`.
std::optional<double> travel_to_hit(Wide to_target, Wide direction, double travel, double radius,
                                    double rounding) noexcept {
    const double along = wide_dot(to_target, direction);
    const double closest = std::clamp(along, 0.0, travel);
    if (wide_length(to_target - direction * closest) > radius) return std::nullopt;
    // It goes a little way in, so that the rounded position is within the radius too.
    const double inner = radius - rounding;
    const double aside = wide_cross(to_target, direction);
    return std::clamp(along - square_root(std::max(inner * inner - aside * aside, 0.0)), 0.0,
                      travel);
}

}  // namespace

Vec2 damp(Vec2 position, Vec2 target, float rate, float seconds) noexcept {
    if (!is_usable(rate) || !can_step({position}, target, seconds)) return position;
    return narrowed(decayed(widened(position), widened(target), rate, seconds));
}

Body step_spring(Body body, Vec2 target, float rate, float seconds) noexcept {
    if (!is_usable(rate) || !can_step(body, target, seconds)) return body;
    const auto next = spring_after(widened(body.position), widened(body.velocity), widened(target),
                                   rate, seconds);
    return {narrowed(next.position), narrowed(next.velocity)};
}

Body step_arrive(Body body, Vec2 target, Arrive limits, float seconds) noexcept {
    if (!is_usable(limits.max_speed) || !is_usable(limits.max_acceleration) ||
        !can_step(body, target, seconds)) {
        return body;
    }
    // A long frame is cut up, so that it follows nearly the same path as many short ones.
    const double time_to_full_speed = double{limits.max_speed} / limits.max_acceleration;
    const int parts =
        static_cast<int>(std::clamp(std::ceil(32 * seconds / time_to_full_speed), 1.0, 64.0));
    const double time = double{seconds} / parts;
    const double rounding = float_step(widened(target));

    Approach now{displacement(body.position, target), widened(body.velocity)};
    Wide position = widened(body.position);
    for (int part = 0; part < parts; ++part) {
        if (can_settle(now, limits, time * (parts - part), rounding)) return {target, {}};
        const Approach next = accelerated(now, limits, time);
        position = position + (now.velocity + next.velocity) * (time / 2);
        now = next;
    }
    Body next{narrowed(position), narrowed(now.velocity)};
    // Far from the origin, the last slow steps can each round away to nothing.
    const bool stalled =
        next.position == body.position &&
        wide_length(widened(next.velocity)) <= wide_length(widened(body.velocity)) &&
        wide_dot(now.velocity, displacement(body.position, target)) > 0;
    if (!stalled) return next;
    next.position = {std::nextafter(body.position.x, target.x),
                     std::nextafter(body.position.y, target.y)};
    return next.position == target ? Body{target, {}} : next;
}

Missile step_homing(Missile missile, Vec2 target, Homing homing, float seconds) noexcept {
    if (missile.hit || !is_usable(homing.speed) ||
        !can_step({missile.position, missile.direction}, target, seconds)) {
        return missile;
    }
    const Wide to_target = displacement(missile.position, target);
    const double range = wide_length(to_target);
    const double rounding = float_step(widened(target));
    const double hit_radius = std::max(2 * rounding, double{homing.hit_radius});
    if (range <= hit_radius) return {missile.position, normalized(missile.direction), true};

    const double travel = double{homing.speed} * seconds;
    const double turn = std::max(0.0, homing.turn_per_second.radians() * seconds);
    Wide direction = missile.direction == Vec2{} ? to_target : widened(missile.direction);
    direction = direction / wide_length(direction);
    const Wide seen{wide_dot(direction, to_target), wide_cross(direction, to_target)};

    bool extending = false;
    if (arctangent(std::abs(seen.y), seen.x) <= turn) {
        direction = to_target / range;
    } else if (turn > 0) {
        const Angle limit = homing.turn_per_second * seconds;
        extending = needs_room(seen, travel, limit, hit_radius, missile.extending);
        if (!extending) direction = turned(direction, cosine_and_sine(seen.y < 0 ? -limit : limit));
    }
    const std::optional<double> hit =
        travel_to_hit(to_target, direction, travel, hit_radius, 2 * rounding);
    return {narrowed(widened(missile.position) + direction * hit.value_or(travel)),
            narrowed(direction), hit.has_value(), extending && !hit};
}

float turning_radius(Homing homing) noexcept {
    if (!is_usable(homing.speed)) return 0;
    const double turn = homing.turn_per_second.radians();
    return turn > 0 ? static_cast<float>(homing.speed / turn)
                    : std::numeric_limits<float>::infinity();
}

std::optional<Intercept> intercept(Vec2 from, float speed, Vec2 target,
                                   Vec2 target_velocity) noexcept {
    if (!(speed >= 0) || !std::isfinite(speed) || !is_finite(from) || !is_finite(target) ||
        !is_finite(target_velocity)) {
        return std::nullopt;
    }
    if (from == target) return Intercept{0, target};

    // |offset + velocity t| = speed t, that is -surplus t^2 + 2 receding t + range^2 = 0.
    const Wide offset = displacement(from, target);
    const Wide velocity = widened(target_velocity);
    const double range_squared = wide_dot(offset, offset);
    const double speed_squared = double{speed} * speed;
    const double surplus =
        accurate_sum({speed_squared, -velocity.x * velocity.x, -velocity.y * velocity.y});
    const double receding = accurate_dot({from, target}, {{}, target_velocity});
    if (receding >= 0 && surplus <= 0) return std::nullopt;

    const double sideways = accurate_cross({from, target}, {{}, target_velocity});
    const double discriminant = surplus >= 0 ? receding * receding + surplus * range_squared
                                             : speed_squared * range_squared - sideways * sideways;
    if (discriminant < 0) return std::nullopt;
    const double root = square_root(discriminant);
    const double time =
        receding < 0 ? range_squared / (root - receding) : (root + receding) / surplus;

    const Intercept found{static_cast<float>(time), narrowed(widened(target) + velocity * time)};
    if (!std::isfinite(found.seconds) || !is_finite(found.point)) return std::nullopt;
    return found;
}

}  // namespace vecgon
