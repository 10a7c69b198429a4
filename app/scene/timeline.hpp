#pragma once

#include <any>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "motion/simulation.hpp"
#include "scene/scene.hpp"

namespace vecgon::app {

/// Playback of a simulation. It records the controls, so that a run can be scrubbed, replayed, and
/// worked out again after an edit. While paused, the runs reach into the predicted future.
class Timeline {
public:
    /// Older history is dropped, which bounds the memory.
    static constexpr int kept_seconds = KeyRecording::max_seconds;

    /// Items that would take a scene past any of these are kept but not run.
    static constexpr std::size_t max_polygons = 100'000;
    static constexpr std::size_t max_colliding = 12'000;
    static constexpr std::size_t max_steps_a_second = 30'000;
    /// In those steps. With what it touched, a player's sample takes that much more memory.
    static constexpr int cost_of_a_players_step = 5;

    /// Call after every edit. While playing, the run goes on with the new numbers; while paused,
    /// the whole of it is worked out again.
    void set_scene(const Scene&);
    /// `live.fire` is a press since the last call.
    void update(double elapsed_seconds, const Controls& live);

    void set_playing(bool);
    void step();
    void seek(std::int64_t tick);
    /// Forgets the recorded keys.
    void restart();
    /// Restarts with these keys. Until the person takes over, an edit works out the whole run
    /// again.
    void replay(KeyRecording);

    float speed = 1;  ///< Below 1 is slow motion.

    [[nodiscard]] bool playing() const { return playing_; }
    /// False while paused, and while everything is at rest: the clock then waits.
    [[nodiscard]] bool running() const { return playing_ && needs_.motion && !at_rest_; }
    /// Whether an animated item is still on its way to the present. Each `update` takes it further.
    [[nodiscard]] bool catching_up() const { return catching_up_; }
    [[nodiscard]] const Needs& needs() const { return needs_; }
    [[nodiscard]] std::int64_t first_tick() const { return first_; }
    [[nodiscard]] std::int64_t tick() const { return cursor_; }
    [[nodiscard]] std::int64_t last_tick() const;
    [[nodiscard]] double now() const { return simulation_.time_of(cursor_); }
    [[nodiscard]] const Simulation& simulation() const { return simulation_; }
    [[nodiscard]] Playhead playhead() const {
        return {simulation_, now(), playing_, controls_at(cursor_ - 1), live_};
    }
    /// The keys from the start to the last one. Empty if some were pressed after the first minute.
    [[nodiscard]] std::optional<KeyRecording> recording() const;
    /// Whether an edit took effect in mid-run, so that a replay may go another way.
    [[nodiscard]] bool edited_in_mid_run() const { return edited_in_mid_run_; }
    /// Of an animated item; otherwise null.
    [[nodiscard]] const std::any* state_of(ItemId) const;
    /// Which limit the item is past. Empty if it is run.
    [[nodiscard]] std::string_view why_not_run(ItemId) const;
    /// A line for each limit that some items are past.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

private:
    struct Animation {
        ItemPtr item;
        std::any state;
        bool edited = true, walls_edited = false;
    };

    [[nodiscard]] Simulation fresh_simulation() const;
    [[nodiscard]] std::int64_t recorded() const {
        return first_ + static_cast<std::int64_t>(tape_.size());
    }
    [[nodiscard]] Controls controls_at(std::int64_t tick) const;
    [[nodiscard]] bool person_acts() const;
    [[nodiscard]] bool everything_rests() const;
    void choose_actors();
    void update_walls(const Changes&, bool were_kept);
    void forget_future();
    void advance();
    void catch_up();
    void animate_items();

    Scene scene_;
    Needs needs_;
    std::vector<ActorPtr> actors_;
    std::map<ItemId, std::string> not_run_;
    std::vector<std::string> warnings_;
    /// Both are empty unless something moves. In the second, the platforms move too.
    Colliders walls_;
    BodyPtr walker_;
    std::shared_ptr<Walls> moving_walls_ = std::make_shared<Walls>();
    Simulation simulation_;
    std::map<ItemId, Animation> animations_;
    std::deque<Controls> tape_;  ///< One for each tick from `first_` on.
    Controls live_;
    /// What `recording` gives while the tape is no guide: in a replay, or once its start is
    /// dropped.
    std::optional<KeyRecording> settled_;
    bool replaying_ = false, edited_in_mid_run_ = false;
    bool mouse_moved_ = false;
    bool jump_held_ = false, jump_unseen_ = false;  ///< A tap between two ticks still counts.
    std::int64_t first_ = 0, cursor_ = 0;
    double owed_ticks_ = 0;
    bool playing_ = true, at_rest_ = false, catching_up_ = false;
};

}  // namespace vecgon::app
