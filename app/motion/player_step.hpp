#pragma once

#include "motion/classic_platformer.hpp"
#include "motion/footing.hpp"
#include "motion/key_recording.hpp"
#include "motion/player_settings.hpp"

namespace vecgon::app {

/// Moves `body` for one step, and says what it met.
Footing step_player(Shape& body, const Footing& before, const PlayerSettings&, Mistake,
                    const Controls&, const Walls&, float seconds);

/// A full jump at top speed from where a player starts, as far as its first landing.
struct TrialJump {
    Vec2 end;  ///< Of the body's origin.
    std::optional<Surface> first_hit, landing;
    float free_seconds = 0;  ///< For how long it follows its arc and touches nothing.
    bool crushed = false;
};

TrialJump try_jump(const PlayerSettings&, const Walls&);

}  // namespace vecgon::app
