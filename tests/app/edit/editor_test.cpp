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
    const auto knob = [&](Point Knobs::* which) {
        return narrow(editor.view.camera.to_world(knobs_of(shape(1), editor.view).*which));
    };
    drag(knob(&Knobs::rotate), {330, 53}, {.shift = true});
    EXPECT_EQ(shape(1).transform().rotation.degrees(), 90);
    drag(knob(&Knobs::scale), {250.25F + 128, 53 + 128});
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
