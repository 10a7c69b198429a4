#include "motion/player_code.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "motion/diagnosis.hpp"

namespace vecgon::app {
namespace {

constexpr std::string_view keys_type = R"(struct Keys {
    Vec2 axes{};  // The arrow keys or the stick, along the world's axes.
    bool jump = false;
};

)";

std::string platformer_definitions(const PlayerSettings& player) {
    const Walk walk = walk_of(player);
    const Platformer& t = player.tuning;
    const PlatformerRates rates = platformer_rates(t).value_or(PlatformerRates{});
    std::string tuning;
    for (const auto& [name, value] : {std::pair{"top_speed", t.top_speed},
                                      {"seconds_to_top_speed", t.seconds_to_top_speed},
                                      {"jump_height", t.jump_height},
                                      {"seconds_to_peak", t.seconds_to_peak},
                                      {"fall_multiplier", t.fall_multiplier},
                                      {"short_hop_height", t.short_hop_height},
                                      {"coyote_seconds", t.coyote_seconds},
                                      {"buffer_seconds", t.buffer_seconds},
                                      {"max_fall_speed", t.max_fall_speed}})
        tuning += fmt::format("    .{} = {},\n", name, cpp_float(value));
    tuning += fmt::format("    .keeps_floor_speed = {},\n", t.keeps_floor_speed);
    return fmt::format(R"(const Walk walk{{
    .up = {},
    .max_slope = {},
    .step_height = {},
    .snap = {},
}};

// It takes off at {} units a second. Gravity is {} going up, and {} coming down.
const Platformer platformer{{
{}}};

{}Runner update(Shape& body, Runner runner, Keys keys, const World& walls, float seconds) {{
    const PlatformerInput input{{
        .run = axial_dead_zone(keys.axes, {}),
        .jump = keys.jump,
        .drop = dot(keys.axes, walk.up) < {},
    }};
    return step_platformer(body, runner, input, walls, walk, platformer, seconds);
}}
)",
                       cpp_vec2(walk.up), cpp_angle(walk.max_slope), cpp_float(walk.step_height),
                       cpp_float(walk.snap), brief(rates.take_off_speed), brief(rates.gravity),
                       brief(rates.fall_gravity), tuning, keys_type, cpp_float(player_dead_zone),
                       cpp_float(-drop_tilt));
}

std::string top_down_definitions(const PlayerSettings& player) {
    return fmt::format(R"(const float top_speed = {};  // units a second

{}WorldSlide update(Shape& body, Keys keys, const World& walls, float seconds) {{
    const Vec2 axes = radial_dead_zone(keys.axes, {});
    return move_and_slide(body, step_with_input({{}}, axes, top_speed, seconds), walls);
}}
)",
                       cpp_float(player.tuning.top_speed), keys_type, cpp_float(player_dead_zone));
}

std::string keys_function(std::span<const Controls> keys) {
    KeyRecording held;
    for (const Controls& each : keys) held.append({each.axes, std::nullopt, false, each.jump});
    std::string rows;
    int until = 0;
    for (const KeyRecording::Span& span : held.spans) {
        rows += fmt::format("        {{{}, {{{}, {}}}}},\n", until += span.steps,
                            cpp_vec2(span.controls.axes), span.controls.jump);
    }
    return fmt::format(R"(// Stands in for your game's keys: those that the sandbox recorded.
Keys keys_at(int frame) {{
    struct Held {{
        int until;
        Keys keys;
    }};
    static const std::vector<Held> recorded{{
{}    }};
    for (const Held& held : recorded) {{
        if (frame < held.until) return held.keys;
    }}
    return {{}};
}}
)",
                       rows);
}

std::string expect_sample(const Run& run, const ItemHeader& item, const Sample& sample) {
    std::string text =
        fmt::format("\n    // {}\n    play_until({});\n",
                    cpp_comment(item.label() + " " + diagnose(run, sample.time).text),
                    sample.step) +
        expect_number("body.position().x", sample.position().x) +
        expect_number("body.position().y", sample.position().y);
    if (!run.player->jumps()) return text + expect_truth("slide.crushed", sample.crushed());
    const Walker& walker = sample.footing->runner.walker;
    return text + expect_truth("runner.walker.on_floor", walker.on_floor) +
           expect_truth("runner.walker.on_wall", walker.on_wall) +
           expect_truth("runner.walker.crushed", walker.crushed);
}

}  // namespace

MotionCode write_player_motion(const PlayerSettings& player, std::span<const Controls> keys,
                               const Level& level, Snippet& out, const TestFile* file) {
    const bool jumps = player.jumps();
    if (jumps) out.headers.insert("platformer");
    out.definitions += (jumps ? platformer_definitions(player) : top_down_definitions(player)) +
                       "\nShape make_body() {\n" + cpp_shape("body", player.shape(), "    ") +
                       "    return body;\n}\n\n" + keys_function(keys);
    std::string step = write_level(level, out, file);
    out.main += "    Shape body = make_body();\n";
    out.main += jumps ? "    Runner runner;\n" : "    [[maybe_unused]] WorldSlide slide;\n";
    step += fmt::format("        {}, keys_at(frame), walls, 1.0f / hz);\n",
                        jumps ? "runner = update(body, runner" : "slide = update(body");
    return {step, "body.position()"};
}

void write_player_test(const Run& run, const ItemHeader& item, std::span<const Controls> keys,
                       const Level& level, TestFile& file) {
    Snippet parts;
    const MotionCode motion = write_player_motion(*run.player, keys, level, parts, &file);
    file.headers.merge(parts.headers);
    const std::string space = fmt::format("walk_{}", item.id);
    file.add_definitions(
        fmt::format("namespace {0} {{\n\n{1}\n}}  // namespace {0}\n", space, parts.definitions));
    std::string body = fmt::format(R"(    using namespace {};
{}    const int hz = {};
    int frame = 0;
    const auto play_frame = [&] {{
{}    }};
    const auto play_until = [&](int end) {{
        for (; frame < end; ++frame) play_frame();
    }};
)",
                                   space, parts.main, run.variant.hz, motion.step);
    if (!keys.empty() && keys.size() + 1 < run.samples.size())
        body += expect_sample(run, item, run.samples[keys.size()]);
    file.add_test("WalkOf", item, nullptr, body + expect_sample(run, item, run.samples.back()));
}

}  // namespace vecgon::app
