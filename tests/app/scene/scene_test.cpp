#include <gmock/gmock.h>

#include "app/support/fixtures.hpp"
#include "base/outline.hpp"
#include "canvas/camera.hpp"
#include "scene/history.hpp"

namespace vecgon::app {

using namespace fixtures;

TEST(History, AGestureOfManyPreviewsIsOneStep) {
    History history(scene_of({{"P", Probe{}}}));
    for (int i = 0; i < 5; ++i) {
        Scene next = history.scene();
        edit_item(next, 1, [](Item& item) { shift(item.content, {1, 0}); });
        history.preview(next);
    }
    history.commit("Move");
    EXPECT_EQ(as<Probe>(*history.scene().items[0])->position.x, 5);
    history.undo();
    EXPECT_EQ(as<Probe>(*history.scene().items[0])->position.x, 0);
    EXPECT_EQ(history.undo_label(), "");
    EXPECT_EQ(history.redo_label(), "Move");
}

TEST(History, KnowsWhenUndoHasLedBackToWhatWasSaved) {
    History history;
    history.apply("One", [](Scene& scene) { scene.title = "1"; });
    history.mark_saved();
    history.undo();
    EXPECT_TRUE(history.modified());
    history.redo();
    EXPECT_FALSE(history.modified());
    history.undo();
    history.apply("Other", [](Scene& scene) { scene.title = "2"; });
    EXPECT_TRUE(history.modified());
}

TEST(History, DropsTheOldestStepsPastItsMemoryButNeverTheLast) {
    // Each step keeps one outline of 1,000 vertices, which counts as a little over 64,000 bytes.
    const auto titles_undone_to = [](std::size_t max_bytes) {
        History history(scene_of({{"A", PolygonItem{star(1000, 9, 8)}}}), max_bytes);
        for (int step = 1; step <= 6; ++step) {
            history.apply("Move", [&](Scene& scene) {
                scene.title = std::to_string(step);
                edit_item(scene, 1, [](Item& item) { shift(item.content, {1, 0}); });
            });
        }
        std::string titles;
        for (; !history.undo_label().empty(); titles += history.scene().title + ",") history.undo();
        while (!history.redo_label().empty()) history.redo();
        EXPECT_EQ(history.scene().items[0]->polygon().transform().translation.x, 6);
        return titles;
    };
    EXPECT_EQ(titles_undone_to(1'000'000), "5,4,3,2,1,,");
    EXPECT_EQ(titles_undone_to(200'000), "5,4,3,");
    EXPECT_EQ(titles_undone_to(1), "5,");
}

TEST(History, DropsAnEditThatIsVetoedAndSaysWhyOnce) {
    History history;
    history.veto = [](const Scene&, const Scene& after) { return after.notes; };
    EXPECT_TRUE(history.apply("One", [](Scene& scene) { scene.title = "1"; }));
    EXPECT_FALSE(history.apply("Two", [](Scene& scene) { scene.notes = "No"; }));
    EXPECT_EQ(history.take_refusal(), "No");
    EXPECT_EQ(history.take_refusal(), "");
    EXPECT_EQ(history.scene().notes, "");
    EXPECT_EQ(history.undo_label(), "One");
}

TEST(Kinds, EveryHandleGoesWhereItIsDragged) {
    int dragged = 0;
    for (Content content : all_kinds()) {
        size_new_item(content, 100);
        for (const Field& field : fields_of(content)) {
            if (bool* const* flag = std::get_if<bool*>(&field.value)) **flag = true;
        }
        for (std::size_t i = 0; i < handles_of(content).size(); ++i, ++dragged) {
            const Handle handle = handles_of(content)[i];
            // One that winds can only go round the end of the move.
            const Vec2 hub = handle.winds ? std::get<PolygonItem>(content).move : Vec2{};
            const Vec2 to = handle.winds ? hub + rotated(handle.at - hub, Angle::from_degrees(40))
                                         : handle.at + Vec2{6, 10};
            moves_whole_item(content, i) ? shift(content, {6, 10}) : drag_handle(content, i, to);
            // A heading's handle stays at the end of its arm.
            EXPECT_LT(distance(handles_of(content)[i].at, to), 1.5F)
                << kind_of(content).key << ' ' << i;
        }
    }
    EXPECT_GE(dragged, 18);
}

TEST(Scene, AMoverKeepsItsTargetThroughARename) {
    Scene scene = builtin_scene("seek").value();
    rename_item(scene, 2, "Goal");
    EXPECT_EQ(as<Mover>(*scene.items[0])->target, "Goal");
}

TEST(Outline, AVertexLandsWhereItIsPutUnderAnyTransform) {
    Polygon polygon = box(0, 0, 10, 10).polygon;
    ASSERT_TRUE(polygon.set_transform({{300, -200}, Angle::from_degrees(37), {-2, 0.5F}}));
    place_vertex(polygon, 2, {310, -190});
    EXPECT_EQ(polygon.vertex(2), (Vec2{310, -190}));
}

TEST(Outline, InsertingAndRemovingKeepTheRings) {
    Polygon polygon =
        Polygon::from_rings(Rings{{{0, 0}, {9, 0}, {0, 9}}, {{1, 1}, {2, 1}, {1, 2}}}).value();
    insert_vertex(polygon, 2, {0, 4});
    remove_vertices(polygon, std::vector<std::size_t>{4});
    EXPECT_EQ(local_rings(polygon), (Rings{{{0, 0}, {9, 0}, {0, 9}, {0, 4}}, {{2, 1}, {1, 2}}}));
}

TEST(Camera, ZoomsFarEnoughToSeeNeighbouringFloatsApart) {
    for (const float at : {0.001F, 123.456F, 3e7F}) {
        Camera camera;
        camera.centre = {at, at};
        for (int i = 0; i < 300; ++i) camera.zoom_at(camera.size * 0.5, 1.25);
        EXPECT_NEAR(camera.to_screen(Vec2{at, at}).x, 400, 0.01);
        EXPECT_NEAR(camera.to_screen(Vec2{std::nextafter(at, HUGE_VALF), at}).x, 800, 0.1);
    }
}

}  // namespace vecgon::app
