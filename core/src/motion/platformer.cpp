#include <vecgon/platformer.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

#include "motion/decay.hpp"
#include "motion/walk/slopes.hpp"
#include "motion/walk/walk.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon {

using namespace detail;

namespace {

constexpr double unlimited = std::numeric_limits<double>::infinity();

/// Motion along one axis, with time still to spend.
struct Axis {
    double speed = 0, seconds = 0, distance = 0;

    /// Spends time until the speed is `target`.
    void approach(double target, double acceleration) noexcept {
        if (speed == target) return;
        const double needed = std::abs(target - speed) / acceleration;
        const double time = std::min(seconds, needed);
        const double next =
            needed <= seconds ? target : speed + std::copysign(acceleration * time, target - speed);
        distance += (speed + next) / 2 * time;
        speed = next;
        seconds -= time;
    }

    [[nodiscard]] double distance_at_end() const noexcept { return distance + speed * seconds; }
};

double fall_limit(const Platformer& platformer) noexcept {
    return platformer.max_fall_speed > 0 ? amount_of(platformer.max_fall_speed) : 0x1p120;
}

/// Upward is positive.
Axis flight(double speed, double seconds, double gravity, const PlatformerRates& rates,
            const Platformer& platformer) noexcept {
    Axis axis{speed, seconds};
    if (speed > 0) axis.approach(0, gravity);
    // A game may throw it down faster than the limit.
    if (speed > -fall_limit(platformer)) axis.approach(-fall_limit(platformer), rates.fall_gravity);
    return axis;
}

float less(float timer, float seconds) noexcept { return timer > seconds ? timer - seconds : 0; }

/// Starts a jump if one is asked for and allowed. Returns the upward speed.
double take_off(Runner& runner, bool is_held, double speed, const PlatformerRates& rates,
                const Platformer& platformer) noexcept {
    const bool is_pressed = is_held && !runner.jump_was_held;
    runner.jump_was_held = is_held;
    if (is_pressed) runner.buffer_left = static_cast<float>(amount_of(platformer.buffer_seconds));
    runner.jumped = (is_pressed || runner.buffer_left > 0) &&
                    (runner.walker.on_floor || runner.coyote_left > 0);
    if (runner.jumped) {
        speed = std::max<double>(speed, rates.take_off_speed);
        runner.buffer_left = 0;
        runner.rising = true;
        runner.cut_short = false;
    }
    // A spring that throws it faster than a jump is not cut short.
    runner.rising = runner.rising && speed <= rates.take_off_speed;
    runner.cut_short = runner.rising && (runner.cut_short || !is_held);
    return speed;
}

}  // namespace

std::optional<PlatformerRates> platformer_rates(const Platformer& platformer) noexcept {
    if (!is_usable(platformer.jump_height) || !is_usable(platformer.seconds_to_peak) ||
        !is_usable(platformer.fall_multiplier)) {
        return std::nullopt;
    }
    const double take_off_speed = 2.0 * platformer.jump_height / platformer.seconds_to_peak;
    const double gravity = take_off_speed / platformer.seconds_to_peak;
    const double hop = amount_of(platformer.short_hop_height);
    const double harder = hop > 0 ? std::max(1.0, platformer.jump_height / hop) : 1;
    const double ramp = amount_of(platformer.seconds_to_top_speed);
    const PlatformerRates rates{
        static_cast<float>(ramp > 0 ? amount_of(platformer.top_speed) / ramp : unlimited),
        static_cast<float>(take_off_speed), static_cast<float>(gravity),
        static_cast<float>(gravity * platformer.fall_multiplier),
        static_cast<float>(gravity * harder)};
    if (!is_usable(rates.take_off_speed) || !is_usable(rates.gravity) ||
        !is_usable(rates.fall_gravity) || !is_usable(rates.release_gravity)) {
        return std::nullopt;
    }
    return rates;
}

Runner step_platformer(Shape& body, Runner runner, PlatformerInput input, const World& world,
                       const Walk& walk, const Platformer& platformer, float seconds) {
    const std::optional<PlatformerRates> rates = platformer_rates(platformer);
    const Slopes slopes(walk);
    if (!rates || !is_usable(seconds) || !slopes.has_up() || body.empty()) return runner;
    Walker& walker = runner.walker;
    const Wide velocity = all_finite(walker.velocity) ? widened(walker.velocity) : Wide{};

    const double stick = all_finite(input.run) ? slopes.run_of(widened(input.run)) : 0;
    Axis run{slopes.run_of(velocity), seconds};
    run.approach(std::clamp(stick, -1.0, 1.0) * amount_of(platformer.top_speed),
                 rates->acceleration);

    const double rise = take_off(runner, input.jump, slopes.height(velocity), *rates, platformer);
    const bool is_thrown = runner.jumped || slopes.points_up(velocity);
    const Axis fall =
        flight(rise, seconds, runner.cut_short ? rates->release_gravity : rates->gravity, *rates,
               platformer);

    const bool was_on_floor = walker.on_floor;
    walker.drop_through = walker.drop_through || input.drop;
    const bool drops = walker.drop_through;
    // Gravity waits until it has left the floor, so a fall from a ledge is a whole parabola.
    const double weight = was_on_floor && !is_thrown && !drops ? 0 : 1;
    walker.velocity = saturated(slopes.across * run.speed + slopes.up * (fall.speed * weight));
    const Wide move =
        slopes.across * run.distance_at_end() + slopes.up * (fall.distance_at_end() * weight);
    walker = walk_by(body, walker, move, world, walk, seconds);

    // The step in which it leaves a floor, or lands, counts in the player's favour.
    if (walker.on_floor) {
        runner.coyote_left = static_cast<float>(amount_of(platformer.coyote_seconds));
    } else {
        runner.coyote_left =
            is_thrown || drops ? 0 : less(runner.coyote_left, was_on_floor ? 0 : seconds);
        runner.buffer_left = less(runner.buffer_left, seconds);
    }
    runner.rising = runner.rising && slopes.points_up(widened(walker.velocity));
    runner.cut_short = runner.cut_short && runner.rising;
    return runner;
}

float jump_height_after(const Platformer& platformer, float seconds) noexcept {
    const std::optional<PlatformerRates> rates = platformer_rates(platformer);
    if (!rates || !is_usable(seconds)) return 0;
    const Axis axis = flight(rates->take_off_speed, seconds, rates->gravity, *rates, platformer);
    return saturated({axis.distance_at_end(), 0}).x;
}

std::optional<float> jump_seconds(const Platformer& platformer, float height) noexcept {
    const std::optional<PlatformerRates> rates = platformer_rates(platformer);
    if (!rates || !std::isfinite(height) || height > platformer.jump_height) return std::nullopt;
    const double drop = double{platformer.jump_height} - height;
    const double limit = fall_limit(platformer);
    const double to_limit = limit / rates->fall_gravity;
    const double falling = drop <= limit * to_limit / 2
                               ? square_root(2 * drop / rates->fall_gravity)
                               : drop / limit + to_limit / 2;
    return saturated({platformer.seconds_to_peak + falling, 0}).x;
}

}  // namespace vecgon
