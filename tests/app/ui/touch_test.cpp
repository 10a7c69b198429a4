#include "edit/touch.hpp"

#include "app/ui/driver.hpp"

namespace vecgon::app {

class Touched : public Driven {
protected:
    Touched() {
        ui().workspace.open(fixtures::scene_of({{"A", fixtures::box(0, 0, 100, 100)}}), {});
        wait();
    }

    void deliver() {
        while (!queue.empty()) frame(queue.take());
        wait();
    }
    void stroke(Point from, Point to) {
        touch.down(1, from, clock += 1);
        for (const double t : {0.5, 1.0}) touch.move(1, from + (to - from) * t);
        touch.up(1);
        deliver();
    }
    [[nodiscard]] Vec2 corner() { return scene().items[0]->polygon().vertex(0); }

    InputQueue queue;
    Touch touch{queue, can_scroll_at};
};

TEST_F(Touched, AFingerBesideAVertexDragsIt) {
    const Point beside{-12, -12};
    stroke(on_canvas({0, 0}) + beside, on_canvas({-10, 20}) + beside);
    EXPECT_NEAR(distance(corner(), {-10, 20}), 0, 0.2);
    EXPECT_EQ(scene().items[0]->polygon().vertex(1), (Vec2{100, 0}));
}

TEST_F(Touched, OnNothingAFingerPansAndATapDeselects) {
    const Point before = on_canvas({0, 0}), empty = ui().canvas.min + Point{20, 300};
    stroke(empty, empty + Point{30, 50});
    EXPECT_NEAR(norm(on_canvas({0, 0}) - before - Point{30, 50}), 0, 1e-6);
    EXPECT_EQ(ui().selection().only(), 1U);
    stroke(empty, empty + Point{2, 1});
    EXPECT_TRUE(ui().selection().items.empty());
}

TEST_F(Touched, APinchKeepsTheWorldUnderBothFingersAndTakesBackADrag) {
    const Point first = on_canvas({0, 0}) + Point{20, 0};
    touch.down(1, on_canvas({0, 0}), clock);
    touch.move(1, first);
    deliver();
    ASSERT_NE(corner(), Vec2{});
    const Camera before = ui().editor().view.camera;
    const Point second = first + Point{100, 0}, origin = ui().canvas.min;
    touch.down(2, second, clock);
    touch.move(1, first + Point{-20, 40});
    touch.move(2, second + Point{80, 40});
    touch.up(2);
    touch.up(1);
    deliver();
    EXPECT_FALSE(ui().workspace.modified());
    EXPECT_NEAR(norm(on_canvas(narrow(before.to_world(first - origin))) - first - Point{-20, 40}),
                0, 0.01);
    EXPECT_NEAR(norm(on_canvas(narrow(before.to_world(second - origin))) - second - Point{80, 40}),
                0, 0.01);
}

TEST_F(Touched, ASwipeScrollsAPanelAndPressesNothing) {
    size = {1280, 260};
    ctrl('E');
    const Rect row = place("Seek");
    stroke(row.centre(), row.centre() - Point{0, 30});
    EXPECT_EQ(place("Seek").min.y, row.min.y - 30);
    EXPECT_EQ(ui().workspace.origin().builtin, "");
    stroke(place("Seek").centre(), place("Seek").centre());
    EXPECT_EQ(ui().workspace.origin().builtin, "seek");
}

TEST_F(Touched, OnAPhoneTheCanvasAndTheToolsFit) {
    size = {360, 700};
    wait();
    EXPECT_EQ(ui().canvas.size().x, 360);
    for (const char* tool : {"Draw", "Add", "Undo", "Fit"}) EXPECT_LE(place(tool).max.x, 360);
}

}  // namespace vecgon::app
