#pragma once

#include <deque>
#include <vector>

#include "model/motion/crowd_run.hpp"
#include "model/motion/simulation.hpp"

namespace vecgon::app {

/// Playback of a simulation. It records the controls, so that a run can be scrubbed, replayed, and
/// worked out again after an edit. While paused, the runs reach into the predicted future.
class Timeline {
public:
    /// Older history is dropped, which bounds the memory.
    static constexpr int kept_seconds = 60;

    /// What a scene's items listen to, and whether any of them moves.
    struct Needs {
        bool motion = false, axes = false, fire = false, mouse = false;
    };

    /// Call after every edit. While playing, the run goes on with the new numbers; while paused,
    /// the whole of it is worked out again.
    void set_scene(const Scene&);
    /// `live.fire` is a press since the last call.
    void update(double elapsed_seconds, const Controls& live);

    void set_playing(bool);
    void step();
    void seek(std::int64_t tick);
    void restart();

    float speed = 1;  ///< Below 1 is slow motion.

    [[nodiscard]] bool playing() const { return playing_; }
    /// False while paused, and while everything is at rest: the clock then waits.
    [[nodiscard]] bool running() const { return playing_ && needs_.motion && !at_rest_; }
    [[nodiscard]] const Needs& needs() const { return needs_; }
    [[nodiscard]] std::int64_t first_tick() const { return first_; }
    [[nodiscard]] std::int64_t tick() const { return cursor_; }
    [[nodiscard]] std::int64_t last_tick() const;
    [[nodiscard]] double now() const { return simulation_.time_of(cursor_); }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] const std::vector<CrowdRun>& crowds() const { return crowds_; }
    /// The controls as they are held now, and as they were in the step that led to this tick.
    [[nodiscard]] const Controls& live() const { return live_; }
    [[nodiscard]] Controls controls() const { return controls_at(cursor_ - 1); }
    /// Where a launcher is now.
    [[nodiscard]] Vec2 muzzle(const Launcher&) const;

private:
    [[nodiscard]] std::int64_t recorded() const {
        return first_ + static_cast<std::int64_t>(tape_.size());
    }
    [[nodiscard]] Controls controls_at(std::int64_t tick) const;
    [[nodiscard]] bool person_acts() const;
    [[nodiscard]] bool everything_rests() const;
    void take_stock();
    void forget_future();
    void advance();
    void catch_up();

    Scene scene_;
    Needs needs_;
    bool always_moving_ = false;
    Simulation simulation_;
    std::vector<ItemPtr> crowd_items_;
    std::vector<CrowdRun> crowds_;
    std::deque<Controls> tape_;  ///< One for each tick from `first_` on.
    Controls live_;
    bool mouse_moved_ = false;
    std::int64_t first_ = 0, cursor_ = 0;
    double owed_ticks_ = 0;
    bool playing_ = true, at_rest_ = false;
};

}  // namespace vecgon::app
