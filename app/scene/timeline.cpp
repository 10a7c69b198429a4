#include "scene/timeline.hpp"

#include <algorithm>
#include <utility>

#include "base/notes.hpp"
#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

/// What running an actor costs in memory: its own polygons, and the samples kept of its paths.
struct Load {
    std::size_t polygons = 0, colliding = 0, steps = 0;
};

Load load_of(const Actor& actor, int hz) {
    int steps = actor.emitter ? hz : 0;
    if (actor.emitter && actor.emitter->interval > 0)
        steps *= 1 + static_cast<int>(actor.emitter->lifetime / actor.emitter->interval);
    if (actor.body) {
        for (const Variant& variant : variants_of(actor, hz)) steps += variant.hz;
    }
    if (actor.player) steps *= Timeline::cost_of_a_players_step;
    return {actor.polygons, actor.colliding, static_cast<std::size_t>(steps)};
}

std::vector<Vec2> player_starts(const Simulation& simulation) {
    std::vector<Vec2> starts;
    for (const Run* run : simulation.players()) starts.push_back(run->mover.position);
    return starts;
}

std::string excess_of(Load load) {
    if (load.polygons > Timeline::max_polygons)
        return "a scene's crowds may have " + counted(Timeline::max_polygons, "polygon") +
               " in all";
    if (load.colliding > Timeline::max_colliding)
        return "a scene's arenas may have " +
               counted(Timeline::max_colliding, "enemy or bullet", "enemies and bullets") +
               " in all";
    if (load.steps > Timeline::max_steps_a_second)
        return "a scene's movers may take " + counted(Timeline::max_steps_a_second, "step") +
               " a second in all";
    return {};
}

}  // namespace

void Timeline::choose_actors() {
    needs_ = {};
    actors_.clear();
    not_run_.clear();
    std::map<ItemId, Animation> earlier = std::exchange(animations_, {});
    Notes notes;
    Load total;
    for (const ItemPtr& item : scene_.items) {
        ActorPtr actor = actor_of(item);
        if (!actor) continue;
        const Load load = load_of(*actor, scene_.settings.hz);
        const Load sum{total.polygons + load.polygons, total.colliding + load.colliding,
                       total.steps + load.steps};
        if (const std::string why = excess_of(sum); !why.empty()) {
            notes.add("Some items are kept but not run, since " + why, item->name);
            not_run_[item->id] = why;
            continue;
        }
        total = sum;
        needs_ |= actor->needs;
        actors_.push_back(std::move(actor));
        if (!roles_of(item->content).animated) continue;
        Animation& animation = animations_[item->id] = std::move(earlier[item->id]);
        animation.edited = std::exchange(animation.item, item) != item;
    }
    warnings_ = notes.lines();
}

void Timeline::update_walls(const Changes& changes, bool were_kept) {
    const BodyPtr last_walker = std::exchange(walker_, walker_of(scene_));
    const std::vector<SceneCollider> before = walls_among(changes.before, last_walker);
    const std::vector<SceneCollider> after = walls_among(changes.after, walker_);
    if (!were_kept || !needs_.motion || walker_ != last_walker) {
        walls_ = needs_.motion ? walls_of(scene_) : Colliders{};
        *moving_walls_ = Walls(walls_);
    } else if (!before.empty() || !after.empty()) {
        // Building the world of a large level again would stall each frame of a drag.
        walls_.replace(before, after);
        moving_walls_->replace(before, after);
    }
    if (before.empty() && after.empty()) return;
    for (auto& [id, animation] : animations_) animation.walls_edited = true;
}

Simulation Timeline::fresh_simulation() const {
    return {actors_, moving_walls_, scene_.settings.hz};
}

const std::any* Timeline::state_of(ItemId id) const {
    const auto found = animations_.find(id);
    return found != animations_.end() ? &found->second.state : nullptr;
}

std::string_view Timeline::why_not_run(ItemId id) const {
    const auto found = not_run_.find(id);
    return found != not_run_.end() ? found->second : std::string_view{};
}

void Timeline::set_scene(const Scene& scene) {
    const bool new_keys = scene.recording && scene.recording != scene_.recording;
    if (scene.items == scene_.items && scene.settings == scene_.settings && !new_keys) return;
    const bool same_rate = scene.settings.hz == scene_.settings.hz;
    const Changes changes = changes_between(scene_.items, scene.items);
    scene_ = scene;
    const auto acts = [](const ItemPtr& item) { return roles_of(item->content).actor; };
    // Spares a large level with no movers a walk over its items in each frame of a drag.
    if (!needs_.motion && same_rate && !new_keys && std::ranges::none_of(changes.before, acts) &&
        std::ranges::none_of(changes.after, acts))
        return;
    const bool kept_walls = needs_.motion;
    choose_actors();
    update_walls(changes, kept_walls);

    if (new_keys) return replay(*scene.recording);
    if (replaying_ && (first_ > 0 || !same_rate)) return replay(*settled_);
    Simulation fresh = fresh_simulation();
    // A twin or a camera that joins a player's run is given the same keys.
    const bool joined = needs_.player && first_ == 0 && same_rate &&
                        fresh.mover_runs() != simulation_.mover_runs() &&
                        player_starts(fresh) == player_starts(simulation_);
    if (playing_ && !replaying_ && !joined) {
        // A flight that is over, or a mover that was retuned at rest, would show nothing new.
        const bool landed = std::ranges::any_of(simulation_.runs(), [&](const Run& run) {
            return run.shot == 0 && run.variant.primary() && run.at(now()).state.missile.hit;
        });
        const bool retuned = std::ranges::any_of(changes.after, [](const ItemPtr& item) {
            const ActorPtr actor = actor_of(item);
            return actor && actor->body;
        });
        forget_future();
        const bool again =
            !needs_.axes && !changes.after.empty() && (landed || (retuned && at_rest_));
        if (again || !simulation_.retune(std::move(fresh))) return restart();
        edited_in_mid_run_ = cursor_ > 0;
    } else {
        // What an edit does to a run shows at its start, so go back there unless keys were recorded
        // since.
        const bool idled =
            !needs_.axes && !needs_.fire && !needs_.mouse && now() > scene.settings.duration;
        if (first_ > 0 || !same_rate || (idled && !replaying_)) return restart();
        simulation_ = std::move(fresh);
        edited_in_mid_run_ = false;
    }
    at_rest_ = false;
    catch_up();
}

Controls Timeline::controls_at(std::int64_t tick) const {
    if (tape_.empty()) return {};
    if (tick >= recorded()) return {{}, tape_.back().mouse, false};
    return tape_[static_cast<std::size_t>(std::max(tick, first_) - first_)];
}

std::optional<KeyRecording> Timeline::recording() const {
    if (settled_ || first_ > 0) return settled_;
    KeyRecording keys{scene_.settings.hz};
    for (Controls controls : tape_) {
        if (!needs_.mouse && !controls.fire) controls.mouse.reset();
        keys.append(controls);
    }
    if (!keys.spans.empty() && keys.spans.back().controls == Controls{}) keys.spans.pop_back();
    return keys;
}

std::int64_t Timeline::last_tick() const {
    // It does not depend on being paused, so that the scrubber keeps its range as it is grabbed.
    return std::max(recorded() + look_ahead_steps(scene_.settings), cursor_);
}

bool Timeline::person_acts() const {
    return (needs_.axes && live_.axes != Vec2{}) || live_.fire || live_.jump || mouse_moved_;
}

bool Timeline::everything_rests() const {
    if (cursor_ < recorded()) return false;
    const std::vector<const Run*> players = simulation_.players();
    const auto fell_out = [](const Run* run) { return run->samples.back().fell_out(); };
    if (!players.empty() && std::ranges::all_of(players, fell_out)) return true;
    return !needs_.never_rests && std::ranges::all_of(simulation_.runs(), [&](const Run& run) {
        // An expired missile's trail takes a moment to fade.
        if (run.shot != 0) return now() > run.expiry + 0.5;
        const Sample& last = run.samples.back();
        if (last.fell_out()) return true;
        // At the top of a jump it is still, but not for long.
        if (run.player && last.footing->runner.walker.velocity != Vec2{}) return false;
        return last.step > 0 && !run.long_frame_follows(last) && length(last.velocity) < 1e-4F;
    });
}

void Timeline::update(double elapsed_seconds, const Controls& live) {
    mouse_moved_ =
        playing_ && (mouse_moved_ || (needs_.mouse && live.mouse && live.mouse != live_.mouse));
    jump_unseen_ = playing_ && (jump_unseen_ || (live.jump && !jump_held_));
    jump_held_ = live.jump;
    live_ = {live.axes, live.mouse ? live.mouse : live_.mouse,
             needs_.fire && (live_.fire || live.fire), needs_.jump && (jump_held_ || jump_unseen_)};
    if (!playing_ && live_.fire) step();
    if (!playing_ && catching_up_) animate_items();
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
        if (person_acts()) {
            settled_.reset();
            replaying_ = false;
        }
        forget_future();
        tape_.push_back(playing_ || live_.fire
                            ? live_
                            : Controls{live_.axes, controls_at(recorded()).mouse, false});
        simulation_.advance(tape_.back());
        live_.fire = mouse_moved_ = jump_unseen_ = false;
        live_.jump = live_.jump && jump_held_;
    }
    ++cursor_;
    const std::int64_t oldest = cursor_ - std::int64_t{kept_seconds} * scene_.settings.hz;
    if (oldest <= first_) return;
    if (first_ == 0 && !settled_ && tape_.back().axes == Vec2{} && !tape_.back().jump &&
        !tape_.back().fire && !needs_.mouse)
        settled_ = recording();
    tape_.erase(tape_.begin(), tape_.begin() + static_cast<std::ptrdiff_t>(oldest - first_));
    first_ = oldest;
    simulation_.forget_before(first_);
}

void Timeline::catch_up() {
    const std::int64_t until = playing_ ? std::max(cursor_, recorded()) : last_tick();
    simulation_.rewind(until);
    while (needs_.motion && simulation_.tick() < until)
        simulation_.advance(controls_at(simulation_.tick()));
    animate_items();
}

void Timeline::animate_items() {
    catching_up_ = false;
    for (auto& [id, animation] : animations_) {
        const AnimationContext context{walls_, now(), playing_,
                                       std::exchange(animation.edited, false),
                                       std::exchange(animation.walls_edited, false)};
        if (!animate_item(animation.item->content, animation.state, context)) catching_up_ = true;
    }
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
    simulation_ = fresh_simulation();
    tape_.clear();
    first_ = cursor_ = 0;
    settled_.reset();
    replaying_ = edited_in_mid_run_ = false;
    set_playing(playing_);
}

void Timeline::replay(KeyRecording keys) {
    restart();
    const std::vector<Controls> steps = controls_by_step(keys, scene_.settings.hz);
    tape_.assign(steps.begin(), steps.end());
    settled_ = std::move(keys);
    replaying_ = true;
    simulation_.rewind(0);
    catch_up();
}

}  // namespace vecgon::app
