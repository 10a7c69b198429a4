#include "app/support/levels.hpp"

namespace vecgon::app {
namespace {

Timeline playing_a_level() {
    Timeline timeline;
    timeline.set_scene(fixtures::level_with("Tower", fixtures::box(100, -900, 30, 900)));
    return timeline;
}

void hold_for(Timeline& timeline, int steps, const Controls& controls) {
    for (int i = 0; i < steps; ++i) timeline.update(1.0 / 60, controls);
}

}  // namespace

TEST(KeyRecording, HoldsTheSameKeysForTheSameTimeAtAnyRate) {
    const KeyRecording keys{
        60,
        {fixtures::hold(30, {1, 0}), {1, {{}, Vec2{2, 3}, true}}, fixtures::hold(29, {}, true)}};
    for (const int hz : {30, 60, 144}) {
        const std::vector<Controls> steps = controls_by_step(keys, hz);
        EXPECT_EQ(std::ssize(steps), hz);
        EXPECT_EQ(std::ranges::count(steps, Vec2{1, 0}, &Controls::axes), hz / 2);
        EXPECT_EQ(std::ranges::count(steps, true, &Controls::fire), 1);
    }
}

TEST(KeyRecording, EndsAtTheLastKeyAndLeavesOutAnIdleMouse) {
    Timeline timeline = playing_a_level();
    hold_for(timeline, 10, {{1, 0}, Vec2{5, 5}});
    hold_for(timeline, 10, {{}, Vec2{6, 6}});
    EXPECT_EQ(timeline.recording(), (KeyRecording{60, {fixtures::hold(10, {1, 0})}}));
}

TEST(KeyRecording, KeepsATapThatFallsBetweenTwoSteps) {
    Timeline timeline = playing_a_level();
    hold_for(timeline, 5, {{1, 0}, {}});
    timeline.update(0.001, {{}, {}, false, true});
    hold_for(timeline, 5, {});
    EXPECT_EQ(timeline.recording().value().spans.back(), fixtures::hold(1, {}, true));
}

TEST(KeyRecording, IsGivenUpOnlyForAKeyPastTheFirstMinute) {
    Timeline timeline;
    timeline.set_scene(
        fixtures::level_with("Lift", MovingPlatform{fixtures::box(0, -300, 9, 9).polygon}));
    hold_for(timeline, 10, {{1, 0}, {}});
    hold_for(timeline, 3700, {});
    EXPECT_EQ(timeline.recording(), (KeyRecording{60, {fixtures::hold(10, {1, 0})}}));
    hold_for(timeline, 1, {{1, 0}, {}});
    EXPECT_FALSE(timeline.recording());
}

TEST(KeyRecording, IsWorkedOutAgainAfterAnEditUntilThePersonTakesOver) {
    Scene scene = fixtures::with_keys(fixtures::level_with("Post", fixtures::box(-90, -9, 9, 9)),
                                      {fixtures::hold(60, {1, 0})});
    Timeline timeline;
    const auto x_at_speed = [&](float speed) {
        edit_item(scene, 1,
                  [&](Item& item) { std::get<Player>(item.content).tuning.top_speed = speed; });
        timeline.set_scene(scene);
        return timeline.simulation().runs()[0].at(timeline.now()).position().x;
    };
    timeline.set_scene(scene);
    hold_for(timeline, 30, {});
    EXPECT_NEAR(x_at_speed(120), 60, 1e-2);
    hold_for(timeline, 30, {{1, 0}, {}});
    EXPECT_NEAR(x_at_speed(10), 120, 1e-2);
    EXPECT_TRUE(timeline.edited_in_mid_run());
}

}  // namespace vecgon::app
