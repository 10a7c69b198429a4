#include <gmock/gmock.h>

#include "app/support/levels.hpp"
#include "scene/replay.hpp"

namespace vecgon::app {
namespace {

using fixtures::box;
using fixtures::box_player;
using fixtures::hold;
using fixtures::level_with;
using testing::Contains;
using testing::HasSubstr;

/// A scene paused at the end of these keys.
struct Played : fixtures::Studied {
    Played(Scene level, std::vector<KeyRecording::Span> keys)
        : Studied(fixtures::with_keys(std::move(level), std::move(keys))) {
        timeline.seek(std::ssize(recorded_keys(scene, scene.settings.hz)));
    }
    [[nodiscard]] Vec2 position(ItemId id = 1) const {
        return timeline.simulation().primary_run(id)->at(timeline.now()).position();
    }
    [[nodiscard]] std::string verdict() const { return headlines().at(0); }
};

PolygonItem ground(const Ring& ring) { return {Polygon::create(ring).value()}; }

constexpr Vec2 rightward{1, 0};

}  // namespace

TEST(Player, NamesALedgeAndSetsItAgainstTheStepHeight) {
    const Played played(level_with("Crate", box(100, -12, 30, 12)), {hold(60, rightward)});
    EXPECT_EQ(played.verdict(),
              "Hero is blocked by Crate: a wall, with a ledge of 12 against a step height of 8");
    EXPECT_NEAR(played.position().x, 90, 1e-3);
}

TEST(Player, NamesACliffAndSetsItAgainstTheSteepestFloor) {
    // atan 2 is 63.43 degrees.
    const Played played(level_with("Cliff", ground({{100, 0}, {200, -200}, {200, 0}})),
                        {hold(60, rightward)});
    EXPECT_EQ(played.verdict(),
              "Hero is blocked by Cliff: too steep, 63.43° against a limit of 50°");
}

TEST(Player, NamesATallWallAndALowCeiling) {
    EXPECT_EQ(Played(level_with("Tower", box(100, -900, 30, 900)), {hold(60, rightward)}).verdict(),
              "Hero is blocked by Tower: a wall, 90° against a limit of 50°");
    EXPECT_THAT(Played(level_with("Roof", ground({{0, -80}, {200, -20}, {200, -80}})),
                       {hold(60, rightward)})
                    .verdict(),
                HasSubstr("blocked by Roof: a ceiling"));
}

TEST(Player, StillSaysWhatBlockedItOnceTheKeyIsLetGo) {
    const Scene level = level_with("Crate", box(100, -12, 30, 12));
    EXPECT_THAT(Played(level, {hold(60, rightward), hold(60, {})}).verdict(),
                HasSubstr("was blocked by Crate"));
    EXPECT_EQ(Played(level, {hold(60, rightward), hold(5, -rightward), hold(5, {})}).verdict(),
              "Hero stands on Floor: a level floor");
}

TEST(Player, SaysWhenItIsCrushedOrHasFallenOut) {
    EXPECT_THAT(Played(level_with("Rock", box(-200, -300, 400, 300)), {hold(2, {})}).verdict(),
                testing::AllOf(HasSubstr("Hero is crushed"), HasSubstr("Rock")));
    EXPECT_THAT(Played(level_with("Post", box(-90, -9, 9, 9)), {hold(200, rightward)}).verdict(),
                HasSubstr("has fallen out of the level"));
}

TEST(Player, SeenFromAboveSlidesAlongAWallOrIsBlockedByIt) {
    Player player = box_player();
    player.style = PlayerStyle::top_down;
    const Scene level = level_with("Tower", box(100, -900, 30, 900), player);
    EXPECT_EQ(Played(level, {hold(60, rightward)}).verdict(),
              "Hero is blocked by Tower: a wall, facing (-1, 0)");
    EXPECT_THAT(Played(level, {hold(60, {1, -1})}).verdict(), HasSubstr("slides along Tower"));
}

TEST(Player, JumpsUpThroughAOneWayShapeAndDropsBack) {
    PolygonItem shelf = box(-50, -70, 100, 5);
    shelf.one_way = Side::minus_y;
    const Scene level = level_with("Shelf", shelf);
    EXPECT_NEAR(Played(level, {hold(5, {}), hold(60, {}, true)}).position().y, -90, 1e-3);
    EXPECT_NEAR(Played(level, {hold(5, {}), hold(60, {}, true), hold(40, {0, 1})}).position().y,
                -20, 1e-3);
}

TEST(Player, RidesAPlatform) {
    const MovingPlatform lift{.polygon = box(-30, 0, 60, 10).polygon, .path = {{120, -50}, {}, 2}};
    const Played played(fixtures::scene_of({{"Hero", box_player()}, {"Lift", lift}}),
                        {hold(60, {})});
    // The first step only finds the floor, and the lift has barely started by then.
    EXPECT_LT(distance(played.position(), {120, -70}), 0.2F);
}

TEST(Player, IsNotCarriedOffWhenAnotherShapeTakesItsFloorsPlaceInTheList) {
    PolygonItem post = box(0, 0, 9, 9);
    post.polygon.set_position({300, -300});
    Scene scene = fixtures::scene_of({{"Hero", box_player()},
                                      {"Gone", box(-90, -90, 9, 9)},
                                      {"Floor", box(-100, 0, 500, 20)},
                                      {"Post", post}});
    Timeline timeline;
    timeline.set_scene(scene);
    timeline.update(0.1, {});
    remove_items(scene, std::array<ItemId, 1>{2});
    timeline.set_scene(scene);
    timeline.update(0.1, {});
    EXPECT_LT(distance(timeline.simulation().runs()[0].samples.back().position(), {0, -20}), 1e-3F);
}

TEST(Player, IsTunedToItsOwnSizeInPixelsOrInMetres) {
    for (const float height : {48.F, 1.6F}) {
        const Content shape = box(7, 9, height / 2, height);
        const Player made = std::get<Player>(converted(shape, conversions_of(shape).at(0)));
        EXPECT_FLOAT_EQ(made.tuning.jump_height, 2.5F * height);
        EXPECT_NEAR(made.tuning.top_speed, 6 * height, height / 10);
        EXPECT_LT(distance(made.polygon.position(), {7 + height / 4, 9 + height / 2}), 1e-5F);
    }
}

TEST(Player, TriesItsJumpOnTheLevel) {
    // 240 × (0.38 + 0.38 / √1.5) is 165.7, and half of its width is 10.
    const auto trial = [](float far_side) {
        const fixtures::Studied studied(
            fixtures::scene_of({{"Hero", box_player()}, {"Bank", box(far_side, 0, 99, 99)}}));
        return report_on(*studied.scene.items[0], studied.facts()).at(0).verdicts.at(1).text;
    };
    EXPECT_EQ(trial(172), "A running jump from its start lands on Bank");
    EXPECT_EQ(trial(190), "A running jump from its start hits Bank, and finds no floor");
}

TEST(Player, ShowsTheNumbersThatAnotherEngineNeeds) {
    Player player = box_player();
    player.tuning.seconds_to_peak = 0.5F;
    const fixtures::Studied studied(fixtures::scene_of({{"Hero", player}}));
    EXPECT_THAT(
        report_on(*studied.scene.items[0], studied.facts()).at(0).formula,
        testing::AllOf(HasSubstr("2 × 100 / 0.5 = 400"), HasSubstr("2 × 100 / 0.5² = 800")));
}

TEST(ClassicPlatformers, JumpLowerSlideAndBounce) {
    fixtures::Studied studied("jump");
    studied.timeline.seek(240);
    // Semi-implicit Euler loses height × dt / time to peak: 100 / 30 / 0.38 is 8.8.
    EXPECT_THAT(studied.headlines(), Contains(HasSubstr("(Euler, 30 Hz) jumped 91.")));
    EXPECT_THAT(studied.headlines(), Contains(HasSubstr("(Euler, 144 Hz) jumped 98.")));
    EXPECT_THAT(studied.headlines(), Contains(HasSubstr("(sliding) has slid")));
    EXPECT_THAT(studied.headlines(), Contains(HasSubstr("(bouncing) left the ground")));
    EXPECT_THAT(studied.headlines().at(0), HasSubstr("Player stands on Hill"));
}

TEST(KeyDrivenMover, SaysWhyItIsStillWhileTheKeysAreHeld) {
    Mover mover;
    mover.stepper = StepperId::input;
    mover.solid = true;
    const auto verdict = [&] {
        return Played(fixtures::scene_of({{"M", mover}, {"Wall", box(50, -99, 9, 198)}}),
                      {hold(60, rightward)})
            .verdict();
    };
    EXPECT_THAT(verdict(), HasSubstr("M is blocked by Wall"));
    mover.speed = 0;
    EXPECT_EQ(verdict(), "M is still: its speed is zero");
}

TEST(CameraItem, StaysPutUntilItsTargetLeavesTheDeadZone) {
    const CameraItem camera{
        .target = "Hero", .look_ahead_seconds = {}, .lag_seconds = 0, .position = {}};
    const Played inside(level_with("Eye", camera), {hold(9, rightward)});
    EXPECT_EQ(inside.position(3).x, 0);
    EXPECT_THAT(inside.headlines(), Contains("Eye lets Hero move freely inside the dead zone"));
    EXPECT_NEAR(Played(level_with("Eye", camera), {hold(60, rightward)}).position(3).x, 240 - 40,
                1e-2);
}

TEST(PartWalkedBy, KeepsOnlyTheShapesNearTheWalkAndWalksTheSame) {
    Scene whole = builtin_scene("platformer").value();
    const ItemId cloud = add_item(whole, "Cloud", box(300, -900, 90, 20));
    const Scene part = part_walked_by(whole, 1);
    EXPECT_FALSE(find_item(part, cloud));
    EXPECT_EQ(replay_players(part).runs()[0].samples.back().position(),
              replay_players(whole).runs()[0].samples.back().position());
}

TEST(ClassicPlatformers, TheFrameRateJumpStillHasCoyoteTime) {
    Player player = box_player();
    player.show_euler = true;
    // It leaves the floor after 410 / 240 s, in step 103.
    const Played played(level_with("Pit", box(0, 900, 9, 9), player),
                        {hold(106, rightward), hold(30, rightward, true)});
    EXPECT_THAT(played.headlines(), Contains(HasSubstr("(Euler, 144 Hz) jumped 98.")));
}

TEST(Player, KeepsAPlatformsSpeedInAJumpUnlessToldNotTo) {
    const MovingPlatform ferry{.polygon = box(-30, 0, 60, 10).polygon, .path = {{400, 0}, {}, 4}};
    const auto drift = [&](bool keeps) {
        Player player = box_player();
        player.tuning.keeps_floor_speed = keeps;
        const Scene level = fixtures::scene_of({{"Hero", player}, {"Ferry", ferry}});
        // Halfway, the ferry is at its top speed of 3 × 400 / 4.
        EXPECT_EQ(Played(level, {hold(60, {})}).verdict(),
                  "Hero rides Ferry, which carries it at 300 units a second");
        return Played(level, {hold(60, {}), hold(21, {}, true)}).position().x -
               Played(level, {hold(60, {}), hold(1, {}, true)}).position().x;
    };
    EXPECT_NEAR(drift(true), 100, 1);
    EXPECT_EQ(drift(false), 0);
}

TEST(Player, WalksAnEditedLevelAsItWouldOneThatWasJustOpened) {
    Scene scene = builtin_scene("platformer").value();
    Timeline edited;
    edited.set_playing(false);
    edited.set_scene(scene);
    const auto expect_as_opened = [&] {
        edited.set_scene(scene);
        const fixtures::Studied opened(scene);
        const app::Run& expected = opened.timeline.simulation().runs()[0];
        const app::Run& actual = edited.simulation().runs()[0];
        EXPECT_TRUE(std::ranges::equal(actual.samples, expected.samples, {}, &Sample::position,
                                       &Sample::position));
        EXPECT_EQ(actual.trial.value().end, expected.trial.value().end);
    };
    for (ItemId id = 1; id <= scene.last_id; ++id) {
        edit_polygon(scene, id, [](Polygon& p) { p.set_position(p.position() + Vec2{3, -2}); });
        expect_as_opened();
    }
    // The trial jump lands on this where it starts, though the run has since taken it away.
    add_item(scene, "Ferry",
             MovingPlatform{.polygon = box(150, -80, 90, 5).polygon, .path = {{0, -900}, {}, 30}});
    expect_as_opened();
    edit_polygon(scene, 1, [](Polygon& p) { p.set_position(p.position() + Vec2{1, 0}); });
    expect_as_opened();
    remove_items(scene, std::array<ItemId, 1>{3});
    expect_as_opened();
}

TEST(Player, FollowsItsArcUntilItHitsOrLands) {
    const auto free_seconds = [](const PolygonItem& other) {
        const fixtures::Studied studied(fixtures::scene_of({{"Hero", box_player()}, {"B", other}}));
        return studied.timeline.simulation().runs()[0].trial.value().free_seconds;
    };
    EXPECT_NEAR(free_seconds(box(70, -300, 9, 300)), 60 / 240.0, 0.02);
    // It falls 150 from the peak, at a gravity of 1.5 × 2 × 100 / 0.38².
    EXPECT_NEAR(free_seconds(box(0, 50, 900, 9)), 0.38 + 0.38, 1e-4);
}

TEST(Player, SaysWhenThereIsNoRoomToTryAJump) {
    const fixtures::Studied studied(level_with("Rock", box(-200, -300, 400, 300)));
    EXPECT_EQ(report_on(*studied.scene.items[0], studied.facts()).at(0).verdicts.at(1).text,
              "There is no room for a jump from its start");
}

TEST(Player, SaysWhenItsJumpCannotBeComputed) {
    Player player = box_player();
    player.tuning.short_hop_height = 1e-37F;
    EXPECT_THAT(Played(level_with("Post", box(-90, -9, 9, 9), player), {hold(2, {})}).verdict(),
                HasSubstr("does not fit a float"));
}

TEST(Player, RestsBesideAPlatformThatGoesNowhere) {
    Timeline timeline;
    timeline.set_scene(level_with(
        "Lift", MovingPlatform{.polygon = box(50, -9, 9, 9).polygon, .path = {{}, {}, 2}}));
    timeline.update(0.1, {});
    EXPECT_FALSE(timeline.running());
}

TEST(Player, CountsAsFiveMoversTowardTheLimit) {
    Scene scene;
    for (int i = 0; i < 101; ++i) add_item(scene, "", box_player());
    Timeline timeline;
    timeline.set_scene(scene);
    EXPECT_EQ(timeline.simulation().runs().size(), 100U);
}

}  // namespace vecgon::app
