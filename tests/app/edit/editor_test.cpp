#include "edit/editor.hpp"

#include <vecgon/relate.hpp>

#include "app/support/fixtures.hpp"
#include "edit/commands.hpp"

namespace vecgon::app {

using namespace fixtures;

class Editing : public testing::Test {
protected:
    Editing() {
        editor.open(scene_of({{"A", box(0, 0, 100, 100)}, {"B", box(200.25F, 3, 100, 100)}}));
    }

    [[nodiscard]] Point at(Vec2 world) const { return editor.view.camera.to_screen(world); }
    [[nodiscard]] const Polygon& shape(std::size_t index = 0) const {
        return editor.scene().items.at(index)->polygon();
    }
    [[nodiscard]] const PolygonItem& item(std::size_t index) const {
        return *as<PolygonItem>(*editor.scene().items.at(index));
    }
    [[nodiscard]] Knobs knobs(std::size_t index) const {
        return knobs_of(shape(index), item(index).radius, editor.view);
    }
    [[nodiscard]] Vec2 in_world(Point pixel) const {
        return narrow(editor.view.camera.to_world(pixel));
    }
    void press(Vec2 world, Button button = Button::left, Mods mods = {}, double after = 1) {
        editor.press({button, true, mods, clock += after}, at(world));
    }
    void click(Vec2 world, Button button = Button::left, Mods mods = {}, double after = 1) {
        press(world, button, mods, after);
        editor.release(button, at(world), mods);
    }
    /// With no move in between, as when the whole drag falls within one frame.
    void drag(Vec2 from, Vec2 to, Mods mods = {}) {
        press(from);
        editor.release(Button::left, at(to), mods);
    }

    Editor editor;
    double clock = 0;
};

TEST_F(Editing, AVertexFollowsThePointerUnderRotationScaleAndFlip) {
    editor.history.apply("", [](Scene& scene) {
        edit_polygon(scene, 1, [](Polygon& p) {
            ASSERT_TRUE(p.set_transform({{-50, 20}, Angle::from_degrees(70), {-1.5F, 0.75F}}));
        });
    });
    const Vec2 other = shape().vertex(1);
    drag(shape().vertex(2), {-250, 40});
    EXPECT_NEAR(distance(shape().vertex(2), {-250, 40}), 0, 1e-4);
    EXPECT_EQ(shape().vertex(1), other);
}

TEST_F(Editing, AClickChangesNothingAndCancellingUndoesADrag) {
    click({100, 100});
    press({100, 100});
    editor.move(at({150, 150}), {});
    EXPECT_EQ(shape().vertex(2), (Vec2{150, 150}));
    editor.cancel();
    editor.release(Button::left, at({150, 150}), {});
    EXPECT_EQ(shape().vertex(2), (Vec2{100, 100}));
    EXPECT_FALSE(editor.history.modified());
}

TEST_F(Editing, ShiftLocksAnAxis) {
    drag({50, 50}, {90, 60}, {.shift = true});
    EXPECT_EQ(shape().transform().translation, (Vec2{40, 0}));
}

TEST_F(Editing, ADoubleClickAddsAVertexAndARightClickRemovesIt) {
    click({30, 1});
    click({30, 1}, Button::left, {}, 0.1);
    EXPECT_EQ(world_rings(shape())[0], (Ring{{0, 0}, {30, 0}, {100, 0}, {100, 100}, {0, 100}}));
    click({30, 1}, Button::right);
    EXPECT_EQ(shape().vertex_count(), 4U);
}

TEST_F(Editing, SnappingBuildsTouchingAndOneFloatStepEndsIt) {
    editor.snapping.on = true;
    drag({90, 40}, {187, 90});
    EXPECT_EQ(relate(shape(0), shape(1)), Relation::touching);
    nudge(editor, {1, 0}, Nudge::float_step);
    EXPECT_EQ(shape().bounds().max.x, std::nextafter(200.25F, 300.F));
    EXPECT_EQ(relate(shape(0), shape(1)), Relation::overlapping);
}

TEST_F(Editing, AVertexIsNudgedByOneFloat) {
    click({100, 100});
    nudge(editor, {0, -1}, Nudge::float_step);
    EXPECT_EQ(shape().vertex(2), (Vec2{100, std::nextafter(100.F, 0.F)}));
}

TEST_F(Editing, CtrlClickOnAnotherShapesVertexAddsThatShape) {
    click({250, 50});
    click({0, 0}, Button::left, {.ctrl = true});
    EXPECT_TRUE(editor.view.selection.holds(1));
    EXPECT_TRUE(editor.view.selection.holds(2));
}

TEST_F(Editing, ABoxSelectsItemsOrVertices) {
    drag({-40, -60}, {350, 150});
    EXPECT_EQ(editor.view.selection.items, (std::vector<ItemId>{1, 2}));
    drag({-40, 150}, {150, 80});
    EXPECT_EQ(editor.view.selection, (Selection{{1}, {2, 3}}));
    drag({0, 100}, {0, 120});
    EXPECT_EQ(shape().vertex(2), (Vec2{100, 120}));
}

TEST_F(Editing, TheKnobsTurnAndScaleAShapeInPlace) {
    click({250, 50});
    drag(in_world(knobs(1).rotate.value()), {330, 53}, {.shift = true});
    EXPECT_EQ(shape(1).transform().rotation.degrees(), 90);
    drag(in_world(knobs(1).scale), {250.25F + 128, 53 + 128});
    EXPECT_EQ(shape(1).bounds(), (Aabb{{150.25F, -47}, {350.25F, 153}}));
}

TEST_F(Editing, TheDrawToolMakesAPolygonClickByClick) {
    const Ring ring{{-200, -200}, {-100, -200}, {-150, -170}, {-150, -100}};
    editor.set_tool(Tool::draw);
    for (const Vec2 vertex : ring) click(vertex);
    click(ring[0]);
    EXPECT_EQ(world_rings(shape(2))[0], ring);
    EXPECT_EQ(editor.scene().items[2]->name, "C");
    EXPECT_EQ(editor.tool(), Tool::select);
}

TEST_F(Editing, EachShapeToolMakesItsShapeInOneDragAndOneStep) {
    editor.set_tool(Tool::rectangle);
    drag({-100, -100}, {-200, -160});
    EXPECT_EQ(world_rings(shape(2))[0],
              (Ring{{-200, -160}, {-100, -160}, {-100, -100}, {-200, -100}}));
    EXPECT_EQ(item(2).radius, 0);
    editor.set_tool(Tool::circle);
    drag({-100, 100}, {-70, 140});
    EXPECT_EQ(item(3).shape().bounds(), (Aabb{{-150, 50}, {-50, 150}}));
    editor.set_tool(Tool::capsule);
    drag({0, 200}, {90, 210}, {.shift = true});
    EXPECT_EQ(world_rings(shape(4))[0], (Ring{{0, 200}, {90, 200}}));
    EXPECT_GT(item(4).radius, 0);
    EXPECT_EQ(editor.tool(), Tool::select);
    for (const char* step : {"Draw capsule", "Draw circle", "Draw rectangle", ""}) {
        EXPECT_EQ(editor.history.undo_label(), step);
        editor.undo();
    }
}

TEST_F(Editing, ShiftMakesASquareAndAClickAShapeOfAHandySize) {
    editor.set_tool(Tool::rectangle);
    drag({-100, -100}, {-130, -20}, {.shift = true});
    EXPECT_EQ(shape(2).bounds(), (Aabb{{-180, -100}, {-100, -20}}));
    for (const Tool tool : {Tool::rectangle, Tool::circle, Tool::capsule}) {
        editor.set_tool(tool);
        click({-200, 150});
        const Rect box = editor.scene().items.back()->bounds();
        EXPECT_EQ(box.centre(), (Point{-200, 150}));
        EXPECT_GT(box.size().y, 20);
    }
    EXPECT_EQ(editor.scene().items.size(), 6U);
}

TEST_F(Editing, AFlatRectangleOrACancelledCircleAddsNothing) {
    editor.set_tool(Tool::rectangle);
    drag({-100, -100}, {-200, -100});
    editor.set_tool(Tool::circle);
    press({-100, -100});
    editor.move(at({-150, -100}), {});
    EXPECT_EQ(item(2).radius, 50);
    editor.cancel();
    editor.release(Button::left, at({-150, -100}), {});
    EXPECT_EQ(editor.scene().items.size(), 2U);
    EXPECT_FALSE(editor.history.modified());
}

TEST_F(Editing, TheDiamondRoundsAPolygonAndSharpensItAgain) {
    click({50, 50});
    const Vec2 knob = in_world(knobs(0).radius);
    drag(knob, knob + Vec2{-21, 21});
    EXPECT_NEAR(item(0).radius, 21 * std::sqrt(2.0), 1);
    EXPECT_EQ(shape().bounds(), (Aabb{{0, 0}, {100, 100}}));
    drag(in_world(knobs(0).radius), {60, 40});
    EXPECT_EQ(item(0).radius, 0);
}

TEST_F(Editing, ACircleIsHeldAnywhereWithinItsRadiusAndScalesWhole) {
    editor.open(scene_of({{"A", ball({0, 0}, 50)}}));
    drag({45, -45}, {145, -45});
    EXPECT_FALSE(editor.history.modified());
    drag({30, -30}, {50, -30});
    EXPECT_EQ(shape().vertex(0), (Vec2{20, 0}));
    drag(in_world(knobs(0).scale), {20 + 128, 128});
    EXPECT_EQ(item(0).shape().bounds(), (Aabb{{-80, -100}, {120, 100}}));
}

TEST_F(Editing, TheTurnKnobWindsPastAWholeTurn) {
    PolygonItem blade = pill({0, 0}, {100, 0}, 5);
    blade.moves = true;
    blade.move = {};
    editor.open(scene_of({{"A", blade}}));
    editor.view.selection.items = {1};
    press(handles_of(blade).at(1).at);
    for (const Vec2 to : {Vec2{0, 90}, {-90, 0}, {0, -90}, {90, 0}, {0, 90}})
        editor.move(at(to), {});
    editor.release(Button::left, at({0, 90}), {});
    EXPECT_EQ(item(0).turn.degrees(), 450);
    editor.undo();
    EXPECT_FALSE(editor.history.modified());
}

TEST_F(Editing, SnappingFindsARoundSurface) {
    editor.open(scene_of({{"A", box(0, -100, 50, 50)}, {"B", pill({-99, 50}, {199, 50}, 12.25F)}}));
    editor.snapping.on = true;
    drag({50, -50}, {51, 36});
    EXPECT_EQ(shape().vertex(2).y, 37.75F);
}

TEST_F(Editing, CleanUpLeavesCirclesAndCapsulesWhole) {
    editor.open(scene_of({{"A", ball({}, 1)}, {"B", pill({0, 0}, {9, 0}, 1)}}));
    select_all(editor);
    EXPECT_EQ(clean_up(editor), 0U);
}

TEST_F(Editing, CleanUpDropsRepeatedAndCollinearVertices) {
    editor.open(scene_of(
        {{"A", PolygonItem{Polygon::create({{0, 0}, {5, 0}, {9, 0}, {9, 0}, {0, 9}}).value()}}}));
    EXPECT_EQ(clean_up(editor), 2U);
    EXPECT_EQ(world_rings(shape())[0], (Ring{{0, 0}, {9, 0}, {0, 9}}));
}

TEST_F(Editing, ADuplicatedMoverFollowsTheDuplicatedTarget) {
    editor.open(builtin_scene("homing").value());
    select_all(editor);
    duplicate_selection(editor);
    EXPECT_EQ(as<Mover>(*editor.scene().items[0])->target, "Target");
    EXPECT_EQ(as<Mover>(*editor.scene().items[2])->target, "Target 2");
    EXPECT_EQ(editor.scene().items[3]->name, "Target 2");
}

TEST_F(Editing, WhileDrawingUndoTakesBackTheLastClick) {
    drag({100, 100}, {120, 120});
    editor.set_tool(Tool::draw);
    for (const float x : {-100.F, -200.F}) click({x, 0});
    editor.undo();
    EXPECT_EQ(editor.view.draft.size(), 2U);
    EXPECT_TRUE(editor.history.modified());
}

TEST(InputQueue, AHeldLetterDoesNotDelayItsRelease) {
    InputQueue queue;
    for (int i = 0; i < 50; ++i) {
        queue.push(KeyChanged{Key{'D'}, true, {}, i > 0});
        queue.push(TextTyped{'d'});
    }
    queue.push(KeyChanged{Key{'D'}, false});
    EXPECT_TRUE(std::get<KeyChanged>(queue.take().value()).down);
    EXPECT_TRUE(std::holds_alternative<TextTyped>(queue.take().value()));
    EXPECT_FALSE(std::get<KeyChanged>(queue.take().value()).down);
}

TEST(InputQueue, MergesMovesButKeepsThoseAroundAClick) {
    InputQueue queue;
    for (const Event& event : std::vector<Event>{PointerMoved{{1, 1}}, PointerMoved{{2, 2}},
                                                 ButtonChanged{}, PointerMoved{{3, 3}}})
        queue.push(event);
    EXPECT_EQ(std::get<PointerMoved>(queue.take().value()).at.x, 2);
    EXPECT_TRUE(std::holds_alternative<ButtonChanged>(queue.take().value()));
    EXPECT_EQ(std::get<PointerMoved>(queue.take().value()).at.x, 3);
    EXPECT_TRUE(queue.empty());
}

}  // namespace vecgon::app
