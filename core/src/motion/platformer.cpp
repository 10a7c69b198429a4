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
double take_off(Runner& runner, bool is_held, double speed, double jump_speed,
                const Platformer& platformer) noexcept {
    RunMemory& memory = runner.memory;
    const bool is_pressed = is_held && !runner.jump_was_held;
    runner.jump_was_held = is_held;
    if (is_pressed) memory.buffer_left = static_cast<float>(amount_of(platformer.buffer_seconds));
    runner.jumped = (is_pressed || memory.buffer_left > 0) &&
                    (runner.walker.on_floor || memory.coyote_left > 0);
    // What a spring has thrown is not cut short.
    if (speed > memory.rise * (1 + 0x1p-10)) memory.rise = 0;
    if (runner.jumped) {
        memory.rise = speed <= jump_speed ? saturated({jump_speed, 0}).x : 0;
        memory.buffer_left = 0;
        memory.is_cut_short = false;
        speed = std::max(speed, jump_speed);
    }
    memory.is_cut_short = memory.rise > 0 && (memory.is_cut_short || !is_held);
    return speed;
}

/// The step in which it leaves a floor, or lands, counts in the player's favour.
void run_timers(Runner& runner, bool was_on_floor, bool chose_to_leave,
                const Platformer& platformer, float seconds) noexcept {
    RunMemory& memory = runner.memory;
    if (runner.walker.on_floor) {
        memory.coyote_left = static_cast<float>(amount_of(platformer.coyote_seconds));
        return;
    }
    memory.coyote_left = chose_to_leave ? 0 : less(memory.coyote_left, was_on_floor ? 0 : seconds);
    memory.buffer_left = less(memory.buffer_left, seconds);
}

/// A floor's speed becomes the body's own when it leaves, and the floor's again when it lands.
void hand_over_drift(Runner& runner, bool was_on_floor, const Slopes& slopes) noexcept {
    Walker& walker = runner.walker;
    const double own = slopes.sideways(widened(walker.velocity));
    double drift = walker.on_floor || walker.on_wall ? 0 : runner.memory.drift;
    if (was_on_floor && !walker.on_floor) drift = slopes.run_of(widened(walker.floor_velocity));
    // A wall has taken its share already.
    const double gain = walker.on_wall && own == 0 ? 0 : drift - runner.memory.drift;
    if (gain != 0) walker.velocity = saturated(widened(walker.velocity) + slopes.across * gain);
    runner.memory.drift = saturated({drift, 0}).x;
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
    RunMemory& memory = runner.memory;
    const bool was_on_floor = walker.on_floor;
    const Wide velocity = all_finite(walker.velocity) ? widened(walker.velocity) : Wide{};

    const double stick = all_finite(input.run) ? slopes.run_of(widened(input.run)) : 0;
    Axis run{slopes.run_of(velocity), seconds};
    run.approach(std::clamp(stick, -1.0, 1.0) * amount_of(platformer.top_speed) + memory.drift,
                 rates->acceleration);

    // Where `up` turns, as on a planet, last step's run is no throw.
    const Wide last_up = was_on_floor && memory.up != Vec2{} ? unit_or_zero(memory.up) : slopes.up;
    memory.up = walk.up;
    const double thrown = wide_dot(velocity, last_up);
    const double lift =
        platformer.keeps_floor_speed ? slopes.height(widened(walker.floor_velocity)) : 0;
    const double rise = take_off(runner, input.jump, thrown,
                                 rates->take_off_speed + std::max(lift, 0.0), platformer);
    const bool goes_up = runner.jumped || thrown > Slopes::rounding_of(velocity);
    const Axis fall =
        flight(rise, seconds, memory.is_cut_short ? rates->release_gravity : rates->gravity, *rates,
               platformer);

    walker.drop_through = walker.drop_through || input.drop;
    const Collider* floor = world.collider(walker.floor);
    const bool drops = walker.drop_through && floor != nullptr && floor->one_way != Vec2{};
    // Gravity waits until it has left the floor, so a fall from a ledge is a whole parabola.
    const double weight = was_on_floor && !goes_up && !drops ? 0 : 1;
    walker.velocity = saturated(slopes.across * run.speed + slopes.up * (fall.speed * weight));
    const Wide move =
        slopes.across * run.distance_at_end() + slopes.up * (fall.distance_at_end() * weight);
    walker = walk_by(body, walker, move, world, walk, seconds);

    run_timers(runner, was_on_floor, goes_up || drops, platformer, seconds);
    if (platformer.keeps_floor_speed) hand_over_drift(runner, was_on_floor, slopes);
    memory.rise =
        std::clamp(saturated({slopes.height(widened(walker.velocity)), 0}).x, 0.0F, memory.rise);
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
