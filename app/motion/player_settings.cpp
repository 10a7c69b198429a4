#include "motion/player_settings.hpp"

#include <array>

#include "base/numbers.hpp"
#include "base/outline.hpp"

namespace vecgon::app {
namespace {

constexpr double default_player_size = 40;

Field duration_field(std::string_view key, std::string_view label, float& value,
                     std::string_view help) {
    return {key, label, &value, help, "seconds", {0, 0.5}, {0, 100}};
}

Fields platformer_fields(PlayerSettings& p) {
    static constexpr std::array<Option, 2> ups{
        {{"-y", "−y, as on a screen"}, {"+y", "+y, as on a graph"}}};
    static constexpr std::array<Option, 3> sides{
        {{"right", "To the right"}, {"left", "To the left"}, {"none", "Not shown"}}};
    const double size = size_of(p);
    const auto length_field = [&](std::string_view key, std::string_view label, float& value,
                                  std::string_view help, double sizes) {
        return Field{key, label, &value, help, "units", {0, sizes * size}, not_negative};
    };
    Platformer& t = p.tuning;
    return {
        {"jump_height",
         "Jump height",
         &t.jump_height,
         "With the key held to the peak",
         "units",
         {size / 4, 8 * size},
         allowed_jump_height},
        {"seconds_to_peak",
         "Time to peak",
         &t.seconds_to_peak,
         "Gravity and the take-off speed follow from this and the height",
         "seconds",
         {0.1, 1},
         allowed_seconds_to_peak},
        {"fall_multiplier",
         "Faster fall",
         &t.fall_multiplier,
         "How much stronger gravity is on the way down",
         "times",
         {0.5, 4},
         {0.01F, 100}},
        length_field("step_height", "Step height", p.step_height,
                     "It walks up a ledge this high without a jump", 1),
        {"max_slope",
         "Max slope",
         &p.max_slope,
         "The steepest floor that it can stand on",
         "degrees",
         {0, 89},
         {0, 89}},
        {"show_euler", "Show the frame-rate jump", &p.show_euler,
         "A classic mistake: adding gravity and then moving makes a slow machine jump lower"},
        {"show_slide", "Show the slide down slopes", &p.show_slide,
         "A classic mistake: gravity slides a standing body along a slope"},
        {"show_bounce", "Show the bounce downhill", &p.show_bounce,
         "A classic mistake: running level off a slope leaves the ground, again and again"},
        duration_field("seconds_to_top_speed", "Run-up", t.seconds_to_top_speed,
                       "From rest to top speed, and as long to stop. Zero is at once"),
        length_field("short_hop_height", "Short hop", t.short_hop_height,
                     "The height of a jump whose key is let go at once. Zero turns it off", 4),
        duration_field("coyote_seconds", "Coyote time", t.coyote_seconds,
                       "It can still jump for this long after running off a ledge"),
        duration_field("buffer_seconds", "Jump buffer", t.buffer_seconds,
                       "A press this long before landing still jumps"),
        {"max_fall_speed",
         "Max fall",
         &t.max_fall_speed,
         "Its fastest fall. Zero is no limit",
         "units a second",
         {0, 50 * size},
         not_negative},
        {"keeps_floor_speed", "Keep a platform's speed", &t.keeps_floor_speed,
         "A jump from a moving platform goes along with it, and higher from one that rises"},
        length_field("snap", "Ground snap", p.snap,
                     "It stays on ground that drops by up to this in a step", 1),
        {"up", "Up", choice(p.up, ups), "Gravity pulls the other way"},
        {"arc_side", "Jump arc", choice(p.arc_side, sides), "Which way the arc is drawn and tried"},
    };
}

}  // namespace

Fields fields(PlayerSettings& p) {
    static constexpr std::array<Option, 2> styles{
        {{"platformer", "Platformer"}, {"top_down", "Top-down"}}};
    const double size = size_of(p);
    Fields all{
        {"style", "Style", choice(p.style, styles),
         "Seen from the side it calls step_platformer, and from above move_and_slide"},
        {"top_speed",
         "Top speed",
         &p.tuning.top_speed,
         "With a key held, or the stick at full tilt",
         "units a second",
         {0, 20 * size},
         not_negative},
    };
    for (const Field& field : platformer_fields(p)) all.push_back(field.when(p.jumps()));
    all.push_back({"compare_rates", "Compare frame rates", &p.compare_rates,
                   "Also run it at 30, 60 and 144 Hz, with the same keys"});
    all.push_back({"radius",
                   "Radius",
                   &p.radius,
                   "Rounds its body by this much",
                   "units",
                   {0, size},
                   not_negative});
    return all;
}

double size_of(const PlayerSettings& p) {
    const Point size = bounds_of(p.polygon, p.radius).size();
    const double longer = std::max(size.x, size.y);
    return longer > 0 ? longer : default_player_size;
}

void tune_to_size(PlayerSettings& p) {
    const double scale = size_of(p) / default_player_size;
    Platformer& t = p.tuning;
    for (float* value : {&t.top_speed, &t.jump_height, &t.short_hop_height, &t.max_fall_speed,
                         &p.step_height, &p.snap}) {
        const double scaled = *value * scale;
        *value = narrow(std::clamp(tidy(scaled, scaled / 10), allowed_jump_height.low,
                                   allowed_jump_height.high));
    }
}

Walk walk_of(const PlayerSettings& p) {
    if (!p.jumps()) return {.up = {}};
    return {{0, p.up == UpAxis::plus_y ? 1.F : -1.F}, p.max_slope, p.step_height, p.snap};
}

Vec2 forward_of(const PlayerSettings& p) { return {p.arc_side == JumpSide::left ? -1.F : 1.F, 0}; }

Vec2 feet_of(const Shape& body, Vec2 up) {
    const Aabb box = body.bounds();
    return {narrow(widen(box).centre().x), up.y > 0 ? box.min.y : box.max.y};
}

}  // namespace vecgon::app
