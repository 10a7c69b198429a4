#pragma once

#include "items/kind.hpp"
#include "motion/player_settings.hpp"

namespace vecgon::app {

struct Player : PlayerSettings {
    static constexpr Kind kind{"player",
                               "Player",
                               "A shape that runs and jumps with the keys, and says what blocks it",
                               {.outline = true, .actor = true},
                               2};
};

Handles handles(const Player&);
void drag(Player&, std::size_t handle, Vec2 to);
Rect extent(const Player&);
void start_at_size(Player&, float unit);
void stand_upright(Player&, bool y_up);
std::vector<Conversion<Player>> conversions(const Player&);

/// Where the feet are, so long into a full jump at top speed from `feet`.
Vec2 arc_point(const Player&, Vec2 feet, Vec2 forward, float seconds);

Report describe(const Player&, const ItemContext&);
void paint(const Player&, const ItemContext&, const Canvas&);
void write_code(const Player&, const ItemContext&, Snippet&);

Actor actor(const Player&);

}  // namespace vecgon::app
