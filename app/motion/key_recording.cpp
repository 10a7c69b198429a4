#include "motion/key_recording.hpp"

namespace vecgon::app {

void KeyRecording::append(const Controls& controls) {
    if (spans.empty() || spans.back().controls != controls) spans.push_back({0, controls});
    ++spans.back().steps;
}

Fields recording_fields(KeyRecording& recording) {
    return {{.key = "hz", .label = {}, .value = &recording.hz, .help = {}, .allowed = {1, 1000}}};
}

Fields span_fields(KeyRecording::Span& span) {
    Controls& held = span.controls;
    return {
        {.key = "steps", .label = {}, .value = &span.steps, .help = {}, .allowed = {1, 1e9}},
        Field{.key = "axes", .label = {}, .value = &held.axes, .help = {}, .allowed = {-1, 1}}.when(
            held.axes != Vec2{}),
        {"jump", {}, &held.jump, {}},
        {"fire", {}, &held.fire, {}},
    };
}

std::vector<Controls> controls_by_step(const KeyRecording& recording, int hz) {
    std::vector<Controls> all;
    std::int64_t recorded = 0;
    bool fire = false;
    for (const KeyRecording::Span& span : recording.spans) {
        for (int i = 0; i < span.steps; ++i) {
            // A press counts once, however many steps or how few begin during it.
            fire = fire || span.controls.fire;
            for (++recorded; std::ssize(all) * recording.hz < recorded * hz; fire = false) {
                all.push_back(span.controls);
                all.back().fire = fire;
            }
        }
    }
    return all;
}

Controls controls_in_step(std::span<const Controls> all, std::int64_t step) {
    if (step < std::ssize(all)) return all[static_cast<std::size_t>(step)];
    return {{}, all.empty() ? std::nullopt : all.back().mouse};
}

}  // namespace vecgon::app
