#include "motion/simulation.hpp"

#include <algorithm>

namespace vecgon::app {
namespace {

bool starts_alike(const Run& a, const Run& b) {
    const bool steers = a.mover.stepper == StepperId::homing;
    if (a.camera || b.camera) return a.item == b.item;
    if (!a.player != !b.player || (a.player && a.player->style != b.player->style)) return false;
    return a.item == b.item && a.variant == b.variant && a.mover.stepper == b.mover.stepper &&
           a.mover.position == b.mover.position && (!steers || a.mover.heading == b.mover.heading);
}

/// Puts a camera where it is after following this sample's target.
void aim_camera(const Run& run, float seconds, Sample& sample) {
    sample.camera = step_camera(sample.camera, sample.target, *run.camera, seconds);
    sample.state.body.position = sample.camera.centre;
}

/// Keeps what blocked a body for as long as it is left standing there.
std::shared_ptr<const Footing> kept_footing(Footing now, const Sample& last, const Sample& next) {
    if (!next.steered && next.position() == last.position() && last.footing && !now.block)
        now.block = last.footing->block;
    return std::make_shared<const Footing>(std::move(now));
}

}  // namespace

Simulation::Simulation(std::span<const ActorPtr> actors, Colliders walls, int hz)
    : Simulation(actors, std::make_shared<Walls>(std::move(walls)), hz) {}

Simulation::Simulation(std::span<const ActorPtr> actors, std::shared_ptr<Walls> walls, int hz)
    : hz_(hz), walls_(std::move(walls)) {
    for (const ActorPtr& actor : actors) {
        if (actor->can_be_followed() && !actor->item->name.empty())
            followed_.emplace(actor->item->name, actor);
    }
    for (const ActorPtr& actor : actors) {
        if (actor->emitter) emitters_.push_back(actor);
        if (!actor->body) continue;
        const MoverSettings& mover = *actor->body;
        for (const Variant variant : variants_of(*actor, hz_)) {
            Run& run = runs_.emplace_back();
            run.item = actor->item->id;
            run.hue = actor->item->hue();
            run.mover = mover;
            run.variant = variant;
            run.radius = actor->radius;
            if (uses(stepper_of(mover), "target")) run.target = followed(mover.target);
            run.player = actor->player;
            run.camera = actor->camera;
            if (mover.solid) run.body = run.player ? run.player->shape() : body_of(mover);
            run.samples.push_back({0, 0, initial_state(mover), {}, mover.position});
        }
    }
    mover_runs_ = runs_.size();
    walls_->set_ground(nullptr);
    for (Run& run : runs_) start(run);
}

void Simulation::start(Run& run) const {
    Sample& first = run.samples[0];
    first.target = input_for(run, first, {}).target;
    if (run.camera) aim_camera(run, 1, first);
    if (!run.player) return;
    first.footing = std::make_shared<const Footing>();
    if (!run.player->shows_arc() || !run.variant.primary()) return;
    walls_->move_platforms(0);
    run.trial = try_jump(*run.player, *walls_);
}

bool Simulation::retune(Simulation fresh) {
    const auto id_of = [](const ActorPtr& actor) { return actor->item->id; };
    if (!craters_.empty() && !fresh.walls_->fits(*craters_.back().ground)) return false;
    if (fresh.hz_ != hz_ ||
        !std::ranges::equal(fresh.runs_, std::span(runs_).first(mover_runs_), starts_alike) ||
        !std::ranges::equal(fresh.emitters_, emitters_, {}, id_of, id_of)) {
        return false;
    }
    for (std::size_t i = 0; i < mover_runs_; ++i) {
        if (tick_ > 0) fresh.runs_[i].samples = std::move(runs_[i].samples);
        runs_[i] = std::move(fresh.runs_[i]);
    }
    emitters_ = std::move(fresh.emitters_);
    followed_ = std::move(fresh.followed_);
    walls_ = std::move(fresh.walls_);
    return true;
}

const Run* Simulation::primary_run(ItemId id) const {
    const auto movers = std::span(runs_).first(mover_runs_);
    const auto found = std::ranges::lower_bound(movers, id, {}, &Run::item);
    return found != movers.end() && found->item == id ? &*found : nullptr;
}

std::vector<const Run*> Simulation::runs_of(ItemId id) const {
    std::vector<const Run*> found;
    for (const Run& run : runs_) {
        if (run.item == id) found.push_back(&run);
    }
    return found;
}

std::vector<const Run*> Simulation::players() const {
    std::vector<const Run*> found;
    for (const Run& run : runs_) {
        if (run.player && run.variant.primary()) found.push_back(&run);
    }
    return found;
}

ActorPtr Simulation::followed(const std::string& name) const {
    const auto found = followed_.find(name);
    return found != followed_.end() ? found->second : nullptr;
}

Vec2 Simulation::muzzle(const Emitter& emitter, double time, const Controls& controls) const {
    const ActorPtr carrier = followed(emitter.carrier);
    return carrier ? locate(*carrier, time, controls).position : emitter.position;
}

TargetState Simulation::locate(const Actor& actor, double time, const Controls& controls) const {
    if (actor.path) return actor.path->at(time, controls.mouse);
    const Run* run = primary_run(actor.item->id);
    if (run == nullptr) return {};
    return {run->at(time).position(), run->at(time).velocity};
}

StepInput Simulation::input_for(const Run& run, const Sample& from,
                                const Controls& controls) const {
    const TargetState target =
        run.target ? locate(*run.target, from.time, controls) : TargetState{from.position(), {}};
    const float seconds = run.long_frame_follows(from) ? static_cast<float>(long_frame_length)
                                                       : 1.F / static_cast<float>(run.variant.hz);
    return {target.position, target.velocity, controls.axes, seconds};
}

void Simulation::advance(const Controls& controls) {
    walls_->set_ground(craters_.empty() ? nullptr : craters_.back().ground);
    for (const ActorPtr& actor : emitters_) {
        const Emitter& emitter = *actor->emitter;
        const auto period = std::max(std::llround(1.0 * emitter.interval * hz_), 1LL);
        if (emitter.interval > 0 ? tick_ % period == 0
                                 : controls.fire || (tick_ == 0 && emitter.fire_at_start))
            fire(*actor, controls);
    }
    const double until = time_of(++tick_) + same_instant;
    // Cameras go last, to see where their targets have got to.
    for (const bool cameras : {false, true}) {
        for (Run& run : runs_) {
            if (run.camera.has_value() != cameras) continue;
            const double end = std::min(until, run.expiry + same_instant);
            while (run.time_of_step(run.samples.back().step + 1) <= end) step(run, controls);
        }
    }
    // After all have moved, so that none sees a different world from the rest.
    for (Crater& blast : std::exchange(blasts_, {})) {
        if (dig(blast, craters_.empty() ? nullptr : &craters_.back(), *walls_))
            craters_.push_back(std::move(blast));
    }
}

const Crater* Simulation::crater_by(double time) const {
    const auto later = std::ranges::upper_bound(
        craters_, time + same_instant, {}, [&](const Crater& each) { return time_of(each.tick); });
    return later == craters_.begin() ? nullptr : &*std::prev(later);
}

void Simulation::fire(const Actor& actor, const Controls& controls) {
    const Emitter& emitter = *actor.emitter;
    const double now = time_of(tick_);
    const Vec2 from = muzzle(emitter, now, controls);
    Run& run = runs_.emplace_back();
    run.item = actor.item->id;
    run.hue = actor.item->hue();
    run.mover = emitter.missile(from, controls.mouse);
    run.variant.hz = hz_;
    run.shot = ++shots_;
    run.crater = emitter.crater;
    run.birth_tick = tick_;
    run.birth = now;
    // The lifetime is a float, so 0.1 s is a hair over or under six steps.
    run.expiry = now + emitter.lifetime * (1 + 1e-6);
    run.samples.push_back({now, 0, initial_state(run.mover), {}, from});
}

void Simulation::step(Run& run, const Controls& controls) {
    const Sample& last = run.samples.back();
    const StepInput input = input_for(run, last, controls);
    Sample next{run.time_of_step(last.step + 1), last.step + 1, last.state, {}, input.target};
    const Stepper& stepper = stepper_of(run.mover);
    next.steered = run.mover.stepper == StepperId::input && input.axes != Vec2{};
    if (run.player) {
        play(run, controls, input.seconds, next);
    } else if (run.camera) {
        next.camera = last.camera;
        next.target =
            run.target ? locate(*run.target, next.time, controls).position : run.mover.position;
        aim_camera(run, input.seconds, next);
    } else if (!last.state.missile.hit && (run.target || !uses(stepper, "target"))) {
        (run.variant.faulty ? stepper.faulty_step : stepper.step)(next.state, run.mover, input);
        if (!is_finite(next.position())) next.state = last.state;
        if (run.mover.solid) collide(run, last.position(), next);
    }
    next.velocity =
        narrow((widen(next.position()) - widen(last.position())) * (1.0 / input.seconds));
    if (last.state.missile.hit) {
        next.target = last.target;
    } else if (run.target) {
        next.target = locate(*run.target, next.time, controls).position;
    }
    run.samples.push_back(next);
}

void Simulation::play(Run& run, const Controls& controls, float seconds, Sample& next) {
    const Sample& last = run.samples.back();
    walls_->move_platforms(next.time);
    run.body.set_position(last.position());
    Footing footing = step_player(run.body, *last.footing, *run.player, run.variant.mistake,
                                  controls, *walls_, seconds);
    next.state.body.position = run.body.position();
    next.footing = kept_footing(std::move(footing), last, next);
}

void Simulation::collide(Run& run, Vec2 from, Sample& next) {
    MoverState& state = next.state;
    walls_->move_platforms(next.time);
    if (run.shot != 0) {
        if (const auto hit = cast({from, state.body.position}, walls_->world())) {
            state.body.position = hit->point;
            state.missile.hit = true;
            if (run.crater > 0) blasts_.push_back({hit->point, run.crater, tick_});
        }
    } else if (run.body.set_transform({from})) {
        Footing footing = slide_among(run.body, state.body.position - from, *walls_);
        state.arrived = state.arrived && run.body.transform().translation == state.body.position;
        state.body.position = run.body.transform().translation;
        // Most steps touch nothing, and a great many are kept.
        const Sample& last = run.samples.back();
        if (!footing.touches.empty() || footing.runner.walker.crushed ||
            (last.footing && last.footing->block))
            next.footing = kept_footing(std::move(footing), last, next);
    }
}

void Simulation::rewind(std::int64_t tick) {
    if (tick >= tick_) return;
    tick_ = tick;
    while (!craters_.empty() && craters_.back().tick > tick) craters_.pop_back();
    for (; runs_.size() > mover_runs_ && runs_.back().birth_tick >= tick; --shots_)
        runs_.pop_back();
    for (Run& run : runs_) run.samples.resize(run.index_at(time_of(tick)) + 1);
}

void Simulation::forget_before(std::int64_t tick) {
    const double time = time_of(tick);
    while (craters_.size() > 1 && craters_[1].tick <= tick) craters_.pop_front();
    std::erase_if(runs_, [&](const Run& run) { return run.expiry < time; });
    for (Run& run : runs_) {
        run.samples.erase(run.samples.begin(),
                          run.samples.begin() + static_cast<std::ptrdiff_t>(run.index_at(time)));
    }
}

}  // namespace vecgon::app
