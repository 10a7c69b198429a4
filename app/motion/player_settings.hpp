#pragma once

#include <cstdint>

#include <vecgon/platformer.hpp>

#include "base/field.hpp"

namespace vecgon::app {

enum class PlayerStyle : std::uint8_t { platformer, top_down };
enum class UpAxis : std::uint8_t { minus_y, plus_y };
enum class JumpSide : std::uint8_t { right, left, none };

/// Stick tilts below this are ignored.
inline constexpr float player_dead_zone = 0.15F;
/// A tilt further down than this drops through one-way shapes, so that a slanted run does not.
inline constexpr float drop_tilt = 0.7F;

inline constexpr Range allowed_jump_height{1e-6F, 1e9};
inline constexpr Range allowed_seconds_to_peak{0.01F, 100};

/// A shape that the keys move. The defaults suit one that is 40 units tall.
struct PlayerSettings {
    Polygon polygon;  ///< Where it starts.
    float radius = 0;
    PlayerStyle style = PlayerStyle::platformer;
    Platformer tuning{.top_speed = 240,
                      .seconds_to_top_speed = 0.12F,
                      .jump_height = 100,
                      .seconds_to_peak = 0.38F,
                      .fall_multiplier = 1.5F,
                      .short_hop_height = 30,
                      .coyote_seconds = 0.1F,
                      .buffer_seconds = 0.1F,
                      .max_fall_speed = 1000};
    Angle max_slope = Angle::from_degrees(50);
    float step_height = 12;
    float snap = 12;
    UpAxis up = UpAxis::minus_y;
    JumpSide arc_side = JumpSide::right;
    bool show_euler = false, show_slide = false, show_bounce = false;
    bool compare_rates = false;

    [[nodiscard]] Shape shape() const { return {polygon, radius}; }
    [[nodiscard]] bool jumps() const { return style == PlayerStyle::platformer; }
    [[nodiscard]] bool shows_arc() const { return jumps() && arc_side != JumpSide::none; }
};

Fields fields(PlayerSettings&);

/// The longer side of its box. Never zero.
double size_of(const PlayerSettings&);
/// Scales the default lengths and speeds to its shape.
void tune_to_size(PlayerSettings&);

/// Seen from above there is no up, and every surface is a wall.
Walk walk_of(const PlayerSettings&);
/// A unit vector: the way that its arc is drawn.
Vec2 forward_of(const PlayerSettings&);
/// The middle of the underside of a body's box.
Vec2 feet_of(const Shape& body, Vec2 up);

}  // namespace vecgon::app
