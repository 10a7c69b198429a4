#include <gmock/gmock.h>

#include "app/support/fixtures.hpp"

#include "motion/diagnosis.hpp"

namespace vecgon::app {

using namespace fixtures;

namespace {

Scene with_mover(std::string_view builtin, const std::function<void(Mover&)>& change) {
    Scene scene = builtin_scene(builtin).value();
    edit_item(scene, 1, [&](Item& item) { change(std::get<Mover>(item.content)); });
    return scene;
}

Vec2 position_now(const Timeline& timeline, std::size_t run = 0) {
    return timeline.simulation().runs().at(run).at(timeline.now()).position();
}

void play(Timeline& timeline, int ticks, const Controls& controls = {}) {
    for (int i = 0; i < ticks; ++i) timeline.update(1.0 / 60, controls);
}

}  // namespace

TEST(Timeline, TheDiscIsNoFasterOnADiagonalButTheClassicOneIs) {
    Timeline timeline;
    timeline.set_scene(scene_of({{"Disc", Disc{.position = {}, .show_faulty = true}}}));
    play(timeline, 60, {{1, 1}, {}, false});
    EXPECT_NEAR(length(position_now(timeline, 0)), 100, 1e-3);
    EXPECT_NEAR(length(position_now(timeline, 1)), 141.421, 1e-2);
}

TEST(Timeline, ThePathDoesNotDependOnTheDisplaysFrameRate) {
    Timeline steady, jerky;
    for (Timeline* timeline : {&steady, &jerky})
        timeline->set_scene(builtin_scene("homing").value());
    for (int i = 0; i < 40; ++i) jerky.update(i % 2 == 0 ? 0.003 : 0.047, {});
    play(steady, 60);
    ASSERT_EQ(jerky.tick(), 60);
    EXPECT_EQ(position_now(steady), position_now(jerky));
}

TEST(Timeline, ScrubbingBackAndPlayingReplaysTheRecordedKeys) {
    Timeline timeline;
    timeline.set_scene(builtin_scene("playground").value());
    play(timeline, 30, {{1, 0}, {}, false});
    play(timeline, 30, {{0, -1}, {}, false});
    const Vec2 end = position_now(timeline);
    timeline.seek(10);
    EXPECT_NEAR(position_now(timeline).x, -200 + 180.0 / 6, 1e-3);
    timeline.set_playing(true);
    play(timeline, 50);
    EXPECT_EQ(position_now(timeline), end);
}

TEST(Timeline, AnEditWhilePausedRedrawsTheWholePath) {
    Timeline timeline;
    timeline.set_scene(builtin_scene("seek").value());
    timeline.seek(30);
    Scene scene = with_mover("seek", [](Mover& mover) { mover.speed = 100; });
    timeline.set_scene(scene);
    EXPECT_EQ(timeline.tick(), 30);
    EXPECT_NEAR(distance(position_now(timeline), {-220, 110}), 50, 1e-3);
    EXPECT_NEAR(distance(timeline.simulation().runs()[0].at(3).position(), {-220, 110}), 300, 1e-2);
}

TEST(Timeline, AfterALongOrbitItInventsNoTimeAndAnEditShowsTheWholeFlight) {
    Timeline timeline;
    timeline.set_scene(builtin_scene("homing").value());
    play(timeline, 66 * 60);
    timeline.set_playing(false);
    EXPECT_EQ(diagnose(timeline.simulation().runs()[0], timeline.now()).text,
              "hit over a minute ago");
    timeline.set_scene(with_mover("homing", [](Mover& m) { m.turn = Angle::from_degrees(450); }));
    const std::string text = diagnose(timeline.simulation().runs()[0], timeline.now()).text;
    const std::string lead = "will hit after ";
    ASSERT_THAT(text, testing::StartsWith(lead));
    // A smooth flight turns 140.8 degrees on a circle of radius 30.56, then goes straight for 19.9.
    // Turning before each step gains up to one step on that, and the text has two decimals.
    EXPECT_NEAR(std::stod(text.substr(lead.size())), 140.8 / 450 + 19.9 / 240, 1.0 / 60 + 0.005);
}

TEST(Diagnosis, SaysWhenNoInterceptExists) {
    const Studied slow(with_mover("intercept", [](Mover& m) { m.speed = 20; }));
    EXPECT_THAT(slow.headlines(), testing::Contains(testing::HasSubstr("too slow to meet")));
}

TEST(Timeline, KeepsOneMinuteHoweverLongItRuns) {
    Timeline timeline;
    timeline.set_scene(builtin_scene("missile").value());
    for (int second = 0; second < 150; ++second) {
        play(timeline, 1, {{}, {}, true});
        play(timeline, 59);
    }
    EXPECT_EQ(timeline.tick() - timeline.first_tick(), 3600);
    EXPECT_LE(timeline.simulation().runs().size(), 62U);
}

TEST(Timeline, RestsOnceTheBallHasArrivedAndWakesOnAnEdit) {
    Timeline timeline;
    Scene scene = builtin_scene("seek").value();
    timeline.set_scene(scene);
    play(timeline, 200);
    EXPECT_FALSE(timeline.running());
    EXPECT_EQ(position_now(timeline), (Vec2{180, -90}));
    edit_item(scene, 2, [](Item& item) { shift(item.content, {10, 0}); });
    timeline.set_scene(scene);
    play(timeline, 10);
    EXPECT_EQ(position_now(timeline), (Vec2{190, -90}));
}

TEST(Timeline, KeepsButDoesNotRunCrowdsPastTheTotal) {
    Scene scene;
    for (const int count : {50'000, 49'990, 11, 10})
        add_item(scene, "Crowd " + std::to_string(count), Crowd{{}, count});
    Timeline timeline;
    timeline.set_scene(scene);
    const auto run = [&] {
        std::string digits;
        for (ItemId id = 1; id <= 4; ++id) digits += timeline.state_of(id) != nullptr ? '1' : '0';
        return digits;
    };
    EXPECT_EQ(run(), "1101");
    EXPECT_THAT(timeline.warnings(),
                testing::ElementsAre(testing::AllOf(testing::HasSubstr("100,000 polygons"),
                                                    testing::HasSubstr("Crowd 11"))));
    edit_item(scene, 1, [](Item& item) { item.visible = false; });
    timeline.set_scene(scene);
    EXPECT_EQ(run(), "0111");
    EXPECT_THAT(timeline.warnings(), testing::IsEmpty());
}

TEST(Timeline, KeepsButDoesNotRunMoversPastTheTotal) {
    Scene scene;
    scene.settings = {.hz = 1000, .duration = 0.1F};
    for (int i = 0; i < 32; ++i) add_item(scene, "M", Mover{});
    const Studied studied(scene);
    EXPECT_EQ(studied.timeline.simulation().runs().size(), 30U);
    EXPECT_THAT(report_on(*scene.items[30], studied.facts()).at(0).verdicts.at(0).text,
                testing::HasSubstr("kept but not run"));
}

TEST(Simulation, AMissileFlies600ASecondAndExpires) {
    const Studied fired("missile");
    const app::Run& shot = fired.timeline.simulation().runs().at(0);
    EXPECT_NEAR(shot.at(1).position().x, -380 + 519.615, 0.01);
    EXPECT_NEAR(shot.at(1).position().y, 220 - 300, 0.01);
    EXPECT_TRUE(shot.alive_at(1.5));
    EXPECT_FALSE(shot.alive_at(1.52));
}

TEST(Simulation, ThePlaygroundsWallsStopMissilesAndThePlayer) {
    Timeline timeline;
    timeline.set_scene(builtin_scene("playground").value());
    play(timeline, 1, {{}, Vec2{-1000, 120}, true});
    play(timeline, 70, {{-1, 0}, {}, false});
    EXPECT_EQ(position_now(timeline, 2), (Vec2{-320, 120}));
    EXPECT_NEAR(position_now(timeline, 0).x, -320 + 14, 1e-3);
}

TEST(Simulation, DampFollowsOneCurveAtEveryRateAndThroughALongFrame) {
    const Studied smoothing("smoothing");
    int compared = 0;
    for (const app::Run& run : smoothing.timeline.simulation().runs()) {
        if (run.item != 4 || run.variant.faulty) continue;
        const Sample& sample = run.at(1);
        EXPECT_NEAR(distance(sample.position(), sample.target), 360 * std::exp(-4 * sample.time),
                    1e-2)
            << run.label();
        ++compared;
    }
    EXPECT_EQ(compared, 4);
}

TEST(Diagnosis, SaysTremblingAndStalled) {
    const auto verdict_on = [](const Scene& scene, std::size_t run) {
        return diagnose(Studied(scene).timeline.simulation().runs().at(run), 0).text;
    };
    EXPECT_THAT(verdict_on(with_mover("seek", [](Mover& m) { m.show_faulty = true; }), 1),
                testing::HasSubstr("trembling"));
    const Scene far = with_mover("seek", [](Mover& m) {
        m.position = {2e6F, -90};
        m.speed = 3;
    });
    EXPECT_EQ(verdict_on(far, 0),
              "has stalled: its step of 0.05 is below the float spacing here, 0.125");
}

TEST(ClassicMistakes, AsinGetsOneOf360DegreesRight) {
    std::vector<int> right;
    for (int degrees = -179; degrees <= 180; ++degrees) {
        const Angle angle = Angle::from_degrees(degrees);
        if (std::abs(angle_from_asin(rotated({100, 0}, angle)).degrees() - degrees) < 0.01)
            right.push_back(degrees);
    }
    EXPECT_EQ(right, std::vector{45});
}

}  // namespace vecgon::app
