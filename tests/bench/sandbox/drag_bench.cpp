// The CPU time of one frame of the sandbox while a vertex is dragged: the event, the edit, the
// analysis, the panels and the drawing, but not OpenGL.
#include <random>

#include <benchmark/benchmark.h>
#include <vecgon/polar.hpp>

#include "base/outline.hpp"
#include "canvas/fill_order.hpp"
#include "ui/sandbox.hpp"

namespace vecgon::app {
namespace {

Scene many_shapes() {
    std::mt19937 random(1);
    std::uniform_real_distribution<float> along(0, 2236);  // One shape for each 5 square radii.
    Scene scene;
    for (int i = 0; i < 10'000; ++i) {
        Polygon polygon = star(12, 10, 5);
        (void)polygon.set_transform(
            {{along(random), along(random)}, Angle::from_degrees(along(random))});
        add_item(scene, "Star " + std::to_string(i), PolygonItem{polygon});
    }
    return scene;
}

Scene long_outline() {
    constexpr int vertices = 100'000;
    Ring ring;
    for (int i = 0; i < vertices; ++i) {
        const double turn = 6.283185307179586 * i / vertices;
        const double radius =
            1000 + 200 * std::sin(7 * turn) + 40 * std::sin(91 * turn) + 4 * std::sin(1501 * turn);
        ring.push_back(from_polar({narrow(radius), Angle::from_radians(turn)}));
    }
    Scene scene;
    add_item(scene, "Coast", PolygonItem{Polygon::create(ring).value_or(Polygon{})});
    Polygon ship = star(12, 100, 50);
    (void)ship.translate({0, 1000});
    add_item(scene, "Ship", PolygonItem{ship});
    return scene;
}

/// `reach` is how much of the world around the vertex is in view; zero for the whole scene.
void drag_a_vertex(benchmark::State& state, Scene (*make)(), double reach) {
    Sandbox sandbox(Host{});
    Ui& ui = sandbox.ui();
    const auto frame = [&](std::optional<Event> event) {
        sandbox.prepare(1);
        sandbox.frame({std::move(event), 1.0 / 60, {1920, 1080}});
        benchmark::DoNotOptimize(batch_fills(ui.painter.drawing().base, ui.canvas.size()));
    };
    ui.workspace.open(make(), {});
    const Vec2 vertex = ui.scene().items[0]->polygon().vertex(0);
    if (reach > 0) ui.workspace.show(square_about(vertex, reach));
    for (int i = 0; i < 3; ++i) frame(std::nullopt);
    const Point start = ui.canvas.min + ui.editor().view.camera.to_screen(vertex);
    frame(PointerMoved{start});
    frame(ButtonChanged{Button::left, true});
    if (ui.selection().vertices.empty()) return state.SkipWithError("no vertex was picked up");

    double turn = 0, repainted = 0;
    for ([[maybe_unused]] auto each : state) {
        turn += 0.1;
        frame(PointerMoved{start + Point{std::cos(turn), std::sin(turn)} * 40});
        const Rect& changed = ui.painter.drawing().changed;
        if (!changed.empty())
            repainted += 100 * changed.size().x * changed.size().y /
                         (ui.canvas.size().x * ui.canvas.size().y);
    }
    state.counters["percent_repainted"] = {repainted, benchmark::Counter::kAvgIterations};
}

BENCHMARK_CAPTURE(drag_a_vertex, among_10000_shapes, many_shapes, 300)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drag_a_vertex, of_100000_all_in_view, long_outline, 0)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drag_a_vertex, of_100000_close_up, long_outline, 5)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vecgon::app
