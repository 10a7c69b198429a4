#include "app/ui/driver.hpp"
#include "formats/scene_file.hpp"
#include "motion/steppers.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

using testing::HasSubstr;

class EveryScene : public Driven, public testing::WithParamInterface<std::string_view> {};

TEST_P(EveryScene, CanBeDraggedTypedIntoUndoneAndSaved) {
    open(GetParam());
    ASSERT_EQ(ui().workspace.origin().builtin, GetParam());
    const std::string original = write_scene(scene());
    const auto held = [&] {
        // A launcher that rides on something has no handle.
        const Item& item = **std::ranges::find_if(scene().items, [](const ItemPtr& each) {
            return as<PolygonItem>(*each) != nullptr || !handles_of(each->content).empty();
        });
        return as<PolygonItem>(item) != nullptr ? item.polygon().vertex(0)
                                                : handles_of(item.content).back().at;
    };
    const Point from = on_canvas(held());
    drag(from, from + Point{-14, -10});
    EXPECT_GT(norm(on_canvas(held()) - from), 3);
    const std::string dragged = write_scene(scene());
    ui().selection() = {{scene().items[0]->id}, {}};
    wait();

    const Kind& kind = kind_of(scene().items[0]->content);
    const std::map<std::string_view, std::pair<const char*, const char*>> typed{
        {"polygon", {"Position x", "\"translation\": [0.75"}},
        {"vectors", {"a x", "\"a\": [0.75"}},
        {"stick", {"Dead zone", "\"dead_zone\": 0.75"}},
        {"mover", {"Start x", "[0.75, "}},
        {"camera", {"Lag", "\"lag_seconds\": 0.75"}},
        {"launcher", {"Speed", "\"speed\": 0.75"}},
    };
    const auto [control, written] =
        typed.contains(kind.key) ? typed.at(kind.key) : std::pair{"Radius", "\"radius\": 0.75"};
    type_into(control, "0.75");
    ctrl('S');
    type(folder.path_of("s"));
    const std::string saved = read_file(folder.path_of("s.vecgon")).value_or("");
    EXPECT_THAT(saved, HasSubstr(written));
    // A recording stays open when one of its frames is saved.
    const std::string name = ui().workspace.playback ? "Replay of a game" : "s.vecgon";
    EXPECT_EQ(sandbox->title(), name + " - vecgon");

    ctrl('Z');
    EXPECT_EQ(write_scene(scene()), dragged);
    EXPECT_EQ(sandbox->title(), name + " (unsaved) - vecgon");
    ctrl('Z');
    EXPECT_EQ(write_scene(scene()), original);
    ctrl('Y');
    ctrl('Y');
    EXPECT_EQ(write_scene(scene()), saved);
    click("Copy as C++");
    EXPECT_THAT(clipboard, HasSubstr("int main()"));
}

INSTANTIATE_TEST_SUITE_P(Sandbox, EveryScene, testing::ValuesIn(builtin_names()),
                         [](const auto& each) { return std::string(each.param); });

TEST_F(Driven, TheFirstDragChangesTheVerdict) {
    EXPECT_THAT(canvas_text(), HasSubstr("A overlaps B"));
    drag(on_canvas({-20, 20}), on_canvas({60, 20}));
    EXPECT_THAT(canvas_text(), HasSubstr("A and B are apart"));
}

TEST_F(Driven, ApplyingThePushOutLeavesTheShapesTouching) {
    open("stuck");
    click("Apply push-out");
    EXPECT_THAT(canvas_text(), HasSubstr("Crate touches Slot"));
}

TEST_F(Driven, AHairlineGapCanBeSeen) {
    open("hairline");
    click("Zoom to the gap");
    const Gap apart = ui().workspace.analysis.pairs().at(0).of<GapQuery>().value().nearest;
    EXPECT_GT(norm(on_canvas(apart.on_a) - on_canvas(apart.on_b)), 50);
}

TEST_F(Driven, EveryKindOfItemCanBeAddedToAnyScene) {
    for (const Content& content : all_kinds()) {
        if (image_of(content) != nullptr) continue;
        click("Add");
        click("menu " + std::string(kind_of(content).label));
        if (const auto presets = presets_of(content); !presets.empty())
            click("menu " + std::string(presets.back().label));
        EXPECT_EQ(scene().items.back()->content.index(), content.index());
        EXPECT_EQ(ui().selection().only(), scene().items.back()->id);
    }
}

TEST_F(Driven, TheShapeToolsAreOnKeysOnTheToolbarAndInTheAddMenu) {
    ui().workspace.open(fixtures::scene_of({{"A", fixtures::box(-100, -100, 200, 200)}}), {});
    wait();
    key(Key{'C'});
    drag(on_canvas({0, 0}), on_canvas({30, 0}));
    EXPECT_EQ(round_form(scene().items.at(1)->polygon(), scene().items[1]->radius()),
              RoundForm::circle);
    click("Capsule");
    EXPECT_EQ(ui().editor().tool(), Tool::capsule);
    click("Add");
    click("menu Rectangle");
    EXPECT_EQ(ui().editor().tool(), Tool::rectangle);
    key(Key::escape);
    EXPECT_EQ(ui().editor().tool(), Tool::select);
}

TEST_F(Driven, ARadiusIsTypedAndANegativeOneRefused) {
    open("stuck");
    type_into("Radius", "3");
    type_into("Radius", "-1");
    EXPECT_EQ(scene().items[0]->radius(), 3);
    click("Apply push-out");
    // Its underside, 20 below its origin, clears the slot's top at -100 by its radius.
    EXPECT_FLOAT_EQ(scene().items[0]->polygon().position().y, -123);
    EXPECT_THAT(canvas_text(), HasSubstr("Crate touches Slot"));
}

TEST_F(Driven, PolarAndCartesianDriveEachOther) {
    open("polar");
    type_into("Point x", "0");
    EXPECT_NEAR(as<PolarPoint>(*scene().items[0])->heading.degrees(), 90, 1e-4);
    click("Radians");
    type_into("Rotation", "3.14159265");
    type_into("Radius", "2");
    EXPECT_NEAR(offset(*as<PolarPoint>(*scene().items[0])).x, -2, 1e-6);
}

TEST_F(Driven, WhileADiscRunsItsKeysWinAndWhilePausedArrowsNudge) {
    open("disc");
    frame(KeyChanged{Key{'D'}, true, {}, false, Key{'D'}});
    wait(29);
    frame(KeyChanged{Key{'D'}, false, {}, false, Key{'D'}});
    key(Key::none);
    EXPECT_THAT(canvas_text(), HasSubstr("centre (50, 0)"));
    frame(KeyChanged{Key::up, true, {}, false, Key::up});
    wait(70);
    frame(KeyChanged{Key::up, false, {}, false, Key::up});
    EXPECT_TRUE(ui().canvas.holds(on_canvas(ui().editor().live_bodies.at(0).at)));
    key(Key::down);
    EXPECT_FALSE(ui().workspace.modified());
    click("Pause");
    key(Key::down);
    EXPECT_GT(as<Disc>(*scene().items[0])->position.y, 0);
}

TEST_F(Driven, SpaceFiresAndMissilesExpire) {
    open("missile");
    key(Key::space);
    EXPECT_THAT(canvas_text(), HasSubstr("2 missiles in flight"));
    wait(130);
    EXPECT_THAT(canvas_text(), HasSubstr("0 missiles in flight"));
    EXPECT_EQ(sandbox->seconds_of_rest(), HUGE_VAL);
}

TEST_F(Driven, ABallFollowsTheMouse) {
    open("seek");
    ui().selection() = {{2}, {}};
    wait();
    click("Travel");
    click("Follows the mouse");
    frame(PointerMoved{on_canvas({-100, 100})});
    wait(120);
    EXPECT_NEAR(distance(ui().editor().live_bodies.at(0).at, {-100, 100}), 0, 1e-3);
}

TEST_F(Driven, AnOrbitIsMendedWithASliderWhilePaused) {
    open("homing");
    click("Pause");
    EXPECT_THAT(canvas_text(), HasSubstr("is orbiting"));
    const Rect slider = place("Turn rate slider");
    drag(slider.centre(), {slider.max.x - 5, slider.centre().y});
    EXPECT_THAT(canvas_text(), testing::Not(HasSubstr("is orbiting")));
    ctrl('Z');
    EXPECT_FALSE(ui().workspace.modified());
}

}  // namespace vecgon::app
