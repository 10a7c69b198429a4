#include "scene/painter.hpp"

#include <gmock/gmock.h>

#include "app/support/fixtures.hpp"
#include "base/outline.hpp"
#include "canvas/fill_order.hpp"
#include "canvas/pen.hpp"
#include "canvas/svg.hpp"

namespace vecgon::app {

using namespace fixtures;

TEST(Painter, RepaintsOnlyAroundTheEdgesThatMoved) {
    Studied studied(scene_of(
        {{"A",
          PolygonItem{Polygon::create({{-300, -200}, {0, -200}, {20, -180}, {40, -200}, {300, 200}})
                          .value()}}}));
    View view;
    view.selection.items = {1};
    Painter painter;
    EXPECT_EQ(painter.paint(studied.facts(), view, dark_theme()).changed,
              (Rect{{0, 0}, {800, 600}}));
    EXPECT_TRUE(painter.paint(studied.facts(), view, dark_theme()).changed.empty());
    EXPECT_TRUE(painter.drawing().base.strokes.empty());

    edit_polygon(studied.scene, 1,
                 [](Polygon& polygon) { ASSERT_TRUE(polygon.set_vertex(2, {20, -230})); });
    studied.analysis.update(studied.scene, {});
    EXPECT_EQ(painter.paint(studied.facts(), view, dark_theme()).changed,
              (Rect{{400, 70}, {440, 120}}.padded(4)));
    EXPECT_EQ(painter.drawing().base.fills.size(), 1U);
}

TEST(Painter, ALongOutlineLooksTheSameSelectedOrNot) {
    const Studied studied(scene_of({{"A", PolygonItem{star(3000, 1000, 990)}}}));
    View view;
    view.camera.centre = {700, 700};
    view.camera.zoom = 5;
    const auto ends_drawn = [&] {
        std::vector<Vec2> ends;
        Painter painter;
        for (const Stroke& stroke : painter.paint(studied.facts(), view, dark_theme()).base.strokes)
            ends.push_back(stroke.b);
        return ends;
    };
    const std::vector<Vec2> plain = ends_drawn();
    view.selection.items = {1};
    EXPECT_GT(plain.size(), 150U);
    EXPECT_EQ(ends_drawn(), plain);
}

TEST(Painter, NoLabelCoversAnotherOrLeavesTheCanvas) {
    for (const EmbeddedFile& file : builtin_scene_files()) {
        const Studied studied(file.name);
        View view;
        view.camera.size = {420, 300};
        view.camera.fit(first_frame(studied.scene));
        const std::vector<Label> labels =
            Painter().paint(studied.facts(), view, light_theme()).labels;
        EXPECT_GT(labels.size(), 2U);
        for (std::size_t i = 0; i < labels.size(); ++i) {
            const Rect picture{{0, -headline_band(view.headline_rows, 1)}, view.camera.size};
            EXPECT_TRUE(picture.holds(labels[i].box.min) && picture.holds(labels[i].box.max))
                << labels[i].text;
            for (std::size_t j = 0; j < i; ++j)
                EXPECT_FALSE(labels[i].box.padded(-0.5).meets(labels[j].box)) << labels[i].text;
        }
    }
}

TEST(Pen, AnEdgeStaysOnItsPixelsWhenItsEndsAreBillionsAway) {
    View view;
    view.camera.centre = {30, 10};
    view.camera.zoom = 1e8;
    Layer layer;
    Pen(layer, view, {{}, view.camera.size}, {})
        .shape(Polygon::create({{0, 0}, {300, 100}, {0, 100}}).value(), rgb(1), {rgb(1)});
    ASSERT_EQ(layer.strokes.size(), 1U);
    for (const Vec2 end : {layer.strokes[0].a, layer.strokes[0].b})
        EXPECT_NEAR(end.y - 300, (end.x - 400) / 3, 0.01);
    EXPECT_EQ(layer.fills.size(), 1U);
}

TEST(BatchFills, DrawsSeparateFillsTogetherAndOverlappingOnesInOrder) {
    Layer layer;
    const VertexCache none;
    Pen pen(layer, {}, {{}, {800, 600}}, none);
    for (const float x : {0.F, 200.F, 20.F}) pen.shape(box(x, 0, 50, 50).polygon, rgb(1), {});
    const std::vector<FillBatch> batches = batch_fills(layer, {800, 600});
    ASSERT_EQ(batches.size(), 2U);
    EXPECT_EQ(batches[0].size(), 2U);
    EXPECT_EQ(batches[1].at(0).fill, &layer.fills[2]);
}

TEST(Svg, ANameStaysText) {
    const std::string svg = scene_as_svg(scene_of({{"<script>&\x01", box(0, 0, 9, 9)}}));
    EXPECT_THAT(svg, testing::HasSubstr(">&lt;script&gt;&amp; </text>"));
    EXPECT_THAT(svg, testing::Not(testing::HasSubstr("<script")));
}

}  // namespace vecgon::app
