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

TEST(History, RefusesAnEditPastTheLimitsOfAFile) {
    const PolygonItem part{star(1000, 9, 8)};
    Scene many_vertices, many_items;
    for (int i = 0; i < 1999; ++i) add_item(many_vertices, "", part);
    add_item(many_items, "", Probe{});
    many_items.items.resize(249'999, many_items.items[0]);
    for (const auto& [start, words] : {std::pair{&many_vertices, "2,000,000 vertices"},
                                       std::pair{&many_items, "250,000 items"}}) {
        History history(*start);
        const auto add = [&](Scene& scene) { add_item(scene, "", part); };
        EXPECT_TRUE(history.apply("To the limit", add));
        EXPECT_EQ(history.take_refusal(), "");
        EXPECT_FALSE(history.apply("Past it", add));
        EXPECT_THAT(history.take_refusal(), testing::HasSubstr(words));
        EXPECT_EQ(history.scene().items.size(), start->items.size() + 1);
        EXPECT_EQ(history.undo_label(), "To the limit");
    }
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
