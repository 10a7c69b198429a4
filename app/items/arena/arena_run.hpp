#pragma once

#include <deque>
#include <optional>

#include "items/arena/battle.hpp"
#include "items/context.hpp"

namespace vecgon::app {

/// A battle on the timeline. It goes back by way of snapshots, and forward a few steps a call.
class ArenaRun {
public:
    /// False if it needs more calls to get there. An edit takes effect from the present step on.
    bool update(const ArenaRules&, const AnimationContext&);

    [[nodiscard]] const Battle& battle() const { return battle_; }
    /// The means of the last half second that was played. Stepping and scrubbing are not timed, so
    /// a picture of a given moment is always the same.
    [[nodiscard]] const std::optional<Battle::StageTimes>& times() const { return times_; }

private:
    void keep_snapshot();
    void record(const Battle::StageTimes&);

    Battle battle_;
    std::deque<Battle::State> snapshots_;  ///< Oldest first.
    std::optional<Battle::StageTimes> times_;
    Battle::StageTimes sums_{};
    int summed_ = 0;
};

}  // namespace vecgon::app
