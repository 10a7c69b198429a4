#include "model/motion/timeline.hpp"

#include <algorithm>

namespace vecgon::app {

void Timeline::take_stock() {
    needs_ = {};
    always_moving_ = false;
    crowd_items_.clear();
    for (const ItemPtr& item : scene_.items) {
        if (!item->visible || item->as<PolygonItem>() != nullptr) continue;
        if (const std::optional<Mover> mover = mover_of(*item)) {
            needs_.motion = true;
            needs_.axes = needs_.axes || mover->stepper == StepperId::input;
        } else if (const auto* launcher = item->as<Launcher>()) {
            needs_.motion = needs_.fire = true;
            needs_.mouse = needs_.mouse || launcher->aim == Aim::mouse;
        } else if (const auto* target = item->as<Target>()) {
            needs_.motion = true;
            needs_.mouse = needs_.mouse || target->travel == Travel::mouse;
            always_moving_ = always_moving_ || target->travel == Travel::line ||
                             target->travel == Travel::circle;
        } else if (item->as<Crowd>() != nullptr) {
            needs_.motion = always_moving_ = true;
            crowd_items_.push_back(item);
        }
        needs_.axes = needs_.axes || item->as<Stick>() != nullptr;
    }
}

void Timeline::set_scene(const Scene& scene) {
    if (scene.items == scene_.items && scene.settings == scene_.settings) return;
    const bool same_rate = scene.settings.hz == scene_.settings.hz;
    const Changes changes = changes_between(scene_.items, scene.items);
    scene_ = scene;
    const auto is_shape = [](const ItemPtr& item) { return item->as<PolygonItem>() != nullptr; };
    // Spares a large level with no movers a walk over its items in each frame of a drag.
    if (!needs_.motion && same_rate && std::ranges::all_of(changes.before, is_shape) &&
        std::ranges::all_of(changes.after, is_shape))
        return;
    take_stock();

    if (playing_) {
        // A flight that is over, or a mover that was retuned at rest, would show nothing new.
        const bool landed = std::ranges::any_of(simulation_.runs(), [&](const Run& run) {
            return run.shot == 0 && run.variant.primary() && run.at(now()).state.missile.hit;
        });
        const bool retuned = std::ranges::any_of(
            changes.after, [](const ItemPtr& item) { return item->as<Mover>() != nullptr; });
        forget_future();
        const bool replay =
            !needs_.axes && !changes.after.empty() && (landed || (retuned && at_rest_));
        if (replay || !simulation_.retune(scene)) return restart();
    } else {
        // What an edit does to a run shows at its start, so go back there unless keys were recorded
        // since.
        const bool idled =
            !needs_.axes && !needs_.fire && !needs_.mouse && now() > scene.settings.duration;
        if (first_ > 0 || !same_rate || idled) return restart();
        simulation_ = Simulation(scene);
    }
    at_rest_ = false;
    catch_up();
}

Controls Timeline::controls_at(std::int64_t tick) const {
    if (tape_.empty()) return {};
    if (tick >= recorded()) return {{}, tape_.back().mouse, false};
    return tape_[static_cast<std::size_t>(std::max(tick, first_) - first_)];
}

std::int64_t Timeline::last_tick() const {
    const std::int64_t ahead =
        std::llround(scene_.settings.duration * static_cast<float>(scene_.settings.hz));
    // It does not depend on being paused, so that the scrubber keeps its range as it is grabbed.
    return std::max(recorded() + ahead, cursor_);
}

Vec2 Timeline::muzzle(const Launcher& launcher) const {
    const ItemPtr carrier = find_followed(scene_, launcher.carrier);
    return carrier ? simulation_.locate(*carrier, now(), controls()).position : launcher.position;
}

bool Timeline::person_acts() const {
    return (needs_.axes && live_.axes != Vec2{}) || live_.fire || mouse_moved_;
}

bool Timeline::everything_rests() const {
    if (always_moving_ || cursor_ < recorded()) return false;
    return std::ranges::all_of(simulation_.runs(), [&](const Run& run) {
        // An expired missile's trail takes a moment to fade.
        if (run.shot != 0) return now() > run.expiry + 0.5;
        const Sample& last = run.samples.back();
        return last.step > 0 && !run.long_frame_follows(last) && length(last.velocity) < 1e-4F;
    });
}

void Timeline::update(double elapsed_seconds, const Controls& live) {
    mouse_moved_ =
        playing_ && (mouse_moved_ || (needs_.mouse && live.mouse && live.mouse != live_.mouse));
    live_ = {live.axes, live.mouse ? live.mouse : live_.mouse,
             needs_.fire && (live_.fire || live.fire)};
    if (!playing_ && live_.fire) step();
    if (!playing_ || !needs_.motion) return;
    if (at_rest_) {
        if (!person_acts()) return;
        at_rest_ = false;
        owed_ticks_ = 1;
    } else {
        // After a stall, time is lost rather than made up for, so that a slow frame cannot
        // snowball.
        owed_ticks_ += std::min(elapsed_seconds, 0.1) * speed * scene_.settings.hz;
    }
    for (; owed_ticks_ >= 1 - 1e-6 && !at_rest_; owed_ticks_ -= 1) {
        const bool acted = person_acts();
        advance();
        at_rest_ = !acted && everything_rests();
    }
    if (at_rest_) owed_ticks_ = 0;
    catch_up();
}

void Timeline::forget_future() {
    simulation_.rewind(cursor_);
    tape_.resize(static_cast<std::size_t>(cursor_ - first_), controls_at(recorded()));
}

void Timeline::advance() {
    if (cursor_ >= recorded() || person_acts()) {
        forget_future();
        tape_.push_back(playing_ || live_.fire
                            ? live_
                            : Controls{live_.axes, controls_at(recorded()).mouse, false});
        simulation_.advance(tape_.back());
        live_.fire = mouse_moved_ = false;
    }
    ++cursor_;
    const std::int64_t oldest = cursor_ - std::int64_t{kept_seconds} * scene_.settings.hz;
    if (oldest <= first_) return;
    tape_.erase(tape_.begin(), tape_.begin() + (oldest - first_));
    first_ = oldest;
    simulation_.forget_before(first_);
}

void Timeline::catch_up() {
    const std::int64_t until = playing_ ? std::max(cursor_, recorded()) : last_tick();
    simulation_.rewind(until);
    while (needs_.motion && simulation_.tick() < until)
        simulation_.advance(controls_at(simulation_.tick()));
    crowds_.resize(crowd_items_.size());
    for (std::size_t i = 0; i < crowds_.size(); ++i) crowds_[i].update(crowd_items_[i], now());
}

void Timeline::set_playing(bool playing) {
    playing_ = playing;
    at_rest_ = false;
    owed_ticks_ = 0;
    catch_up();
}

void Timeline::step() {
    if (playing_) set_playing(false);
    if (needs_.motion) advance();
    catch_up();
}

void Timeline::seek(std::int64_t tick) {
    if (playing_) set_playing(false);
    cursor_ = std::clamp(tick, first_, last_tick());
    catch_up();
}

void Timeline::restart() {
    simulation_ = Simulation(scene_);
    tape_.clear();
    first_ = cursor_ = 0;
    set_playing(playing_);
}

}  // namespace vecgon::app
