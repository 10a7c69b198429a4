#pragma once

#include "app/support/fixtures.hpp"

namespace vecgon::app::fixtures {

/// A box 20 wide and 40 tall that stands at the origin, and runs at 240 a second at once.
inline Player box_player() {
    Player player;
    player.polygon = box(-10, -20, 20, 40).polygon;
    player.polygon.set_position({0, -20});
    player.tuning.seconds_to_top_speed = 0;
    player.step_height = 8;
    return player;
}

/// That player on a floor that ends at x = 400, with one more item.
inline Scene level_with(const char* name, const Content& content,
                        const Player& player = box_player()) {
    return scene_of({{"Hero", player}, {"Floor", box(-100, 0, 500, 20)}, {name, content}});
}

inline Scene with_keys(Scene scene, std::vector<KeyRecording::Span> spans) {
    scene.recording = std::make_shared<const KeyRecording>(KeyRecording{60, std::move(spans)});
    return scene;
}

inline KeyRecording::Span hold(int steps, Vec2 axes, bool jump = false) {
    return {steps, {axes, std::nullopt, false, jump}};
}

}  // namespace vecgon::app::fixtures
