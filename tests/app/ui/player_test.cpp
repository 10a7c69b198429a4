#include "app/support/levels.hpp"
#include "app/ui/driver.hpp"
#include "formats/scene_file.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

using testing::HasSubstr;

class Playing : public Driven {
protected:
    /// A ball above a floor with a crate on it. With `y_up` it is in metres.
    void open_level(bool y_up = false) {
        const Vec2 unit = y_up ? Vec2{0.05F, -0.05F} : Vec2{1, 1};
        const auto block = [&](float x, float y, float width, float height) {
            return fixtures::box(x * unit.x, y * unit.y, width * unit.x, height * unit.y);
        };
        Scene level =
            fixtures::scene_of({{"Ball", fixtures::ball(Vec2{0, -30} * unit, 20 * unit.x)},
                                {"Floor", block(-200, 0, 600, 20)},
                                {"Crate", block(100, -60, 40, 60)}});
        level.settings.y_up = y_up;
        ui().workspace.open(level, {});
        wait();
    }
    void hold(Key held, int frames) {
        frame(KeyChanged{held, true, {}, false, held});
        wait(frames);
        frame(KeyChanged{held, false, {}, false, held});
    }
    Vec2 body() { return ui().editor().live_bodies.at(0).at; }
    void walk_into_the_crate() {
        open_level();
        click("Platformer player");
        hold(Key::right, 50);
    }
};

TEST_F(Playing, OneClickMakesAShapeAPlayerThatSaysWhatBlocksIt) {
    walk_into_the_crate();
    EXPECT_THAT(canvas_text(), HasSubstr("blocked by Crate: a wall, with a ledge of 60"));
    EXPECT_THAT(canvas_text(), HasSubstr("floor: Floor"));
    ctrl('Z');
    EXPECT_NE(as<PolygonItem>(*scene().items[0]), nullptr);
}

TEST_F(Playing, SpaceJumpsUpTheViewAndDoesNotPause) {
    open_level(true);
    click("Edit");
    click("menu Make it");
    click("menu Platformer player");
    wait(30);
    EXPECT_NEAR(body().y, 1, 1e-3);
    hold(Key::space, 21);
    EXPECT_NEAR(body().y, 1 + 5, 0.05);
    EXPECT_TRUE(ui().workspace.timeline.playing());
    wait(90);
    EXPECT_FALSE(ui().workspace.timeline.running());
}

TEST_F(Playing, AGamepadRunsAndJumps) {
    open_level();
    click("Platformer player");
    wait(30);
    for (int i = 0; i < 20; ++i) {
        sandbox->prepare(1);
        sandbox->frame({.gamepad = {-1, 0}, .gamepad_jump = true});
    }
    EXPECT_LT(body().x, -50);
    EXPECT_LT(body().y, -100);
}

TEST_F(Playing, DraggingThePeakTunesTheJumpInOneUndoStep) {
    open("jump");
    const std::string original = write_scene(scene());
    drag(on_canvas({91.2F, -100}), on_canvas({60, -50}));
    const Platformer tuning = as<Player>(*scene().items[0])->tuning;
    EXPECT_NEAR(tuning.jump_height, 50, 1);
    EXPECT_NEAR(tuning.seconds_to_peak, 0.25, 0.01);
    EXPECT_THAT(canvas_text(), HasSubstr("hits Far side"));
    ctrl('Z');
    EXPECT_EQ(write_scene(scene()), original);
}

TEST_F(Playing, AStuckWalkReplaysFromALinkAndFromAFileWithItsView) {
    walk_into_the_crate();
    frame(PointerMoved{on_canvas({50, -20})});
    frame(WheelTurned{{0, 1}});
    const Vec2 stuck = body();
    const Point seen = on_canvas(stuck);
    click("Copy link");
    ctrl('S');
    type(folder.path_of("stuck"));
    EXPECT_FALSE(ui().workspace.modified());
    const auto expect_the_same = [&] {
        wait(90);
        EXPECT_EQ(body(), stuck);
        EXPECT_THAT(canvas_text(), HasSubstr("blocked by Crate"));
        EXPECT_LT(norm(on_canvas(stuck) - seen), 0.01);
        EXPECT_FALSE(ui().workspace.modified());
    };
    open("polar");
    ctrl('V');
    expect_the_same();
    open("polar");
    drop(folder.path_of("stuck.vecgon"));
    expect_the_same();
}

TEST_F(Playing, AWalkCopiesAsATestAndAsAProgram) {
    walk_into_the_crate();
    click("Copy as GoogleTest");
    EXPECT_THAT(clipboard,
                testing::AllOf(HasSubstr("WalkOfBall"), HasSubstr("// Ball is blocked by Crate")));
    click("Copy as C++");
    EXPECT_THAT(clipboard, HasSubstr(".keeps_floor_speed = true,"));
    EXPECT_THAT(clipboard,
                testing::AllOf(HasSubstr("step_platformer"), HasSubstr("{{1.0f, 0.0f}, false}")));
}

TEST_F(Playing, StartFromHereMovesTheStartAndForgetsTheKeys) {
    walk_into_the_crate();
    click("Start from here");
    EXPECT_NEAR(scene().items[0]->polygon().position().x, 80, 1e-3);
    EXPECT_TRUE(ui().workspace.timeline.recording().value().spans.empty());
}

TEST_F(Playing, DraggingThePlayerStartsItWhereItIsLetGo) {
    walk_into_the_crate();
    drag(on_canvas(body()), on_canvas({200, -100}));
    EXPECT_LT(distance(scene().items[0]->polygon().position(), {200, -100}), 2);
}

TEST_F(Playing, AFaultyTwinJoinsTheRunThatWasPlayed) {
    walk_into_the_crate();
    click("Show the slide down slopes");
    EXPECT_NEAR(body().x, 80, 1e-3);
    EXPECT_EQ(ui().workspace.timeline.simulation().runs().size(), 2U);
}

TEST_F(Playing, TheMenuMakesShapesOneWayFromTheTopOfTheView) {
    open_level(true);
    ui().selection() = {{2, 3}, {}};
    click("Edit");
    click("menu One-way, or solid again");
    EXPECT_EQ(as<PolygonItem>(*scene().items[1])->one_way, Side::plus_y);
    EXPECT_EQ(as<PolygonItem>(*scene().items[2])->one_way, Side::plus_y);
}

TEST_F(Playing, ANewCameraFollowsThePlayer) {
    walk_into_the_crate();
    click("Add");
    click("menu Camera");
    EXPECT_EQ(as<CameraItem>(*scene().items.back())->target, "Ball");
    EXPECT_THAT(canvas_text(), HasSubstr("dead zone"));
}

TEST_F(Playing, ASceneWithNoPlayerIsStillSavedAsVersionOne) {
    open("playground");
    hold(Key::right, 10);
    ctrl('S');
    type(folder.path_of("old"));
    EXPECT_THAT(read_file(folder.path_of("old.vecgon")).value(), HasSubstr("\"version\": 1,"));
}

TEST_F(Playing, ANewPlayersPeakIsBroughtIntoView) {
    open_level();
    ui().workspace.show({{-40, -60}, {40, 10}});
    wait();
    click("Platformer player");
    wait(3);
    // Its feet start at y = -10, and it jumps 100 high.
    EXPECT_TRUE(ui().editor().view.camera.visible().holds({91.2, -110}));
    EXPECT_TRUE(ui().editor().view.camera.visible().holds({0, 0}));
}

}  // namespace vecgon::app
