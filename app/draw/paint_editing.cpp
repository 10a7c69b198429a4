#include <array>
#include <numbers>

#include "base/numbers.hpp"
#include "draw/easel.hpp"

namespace vecgon::app {
namespace {

using Part = Pick::Part;

bool hovered(const Easel& e, Part part, ItemId item, std::size_t index = 0) {
    return e.view.hover.part == part && e.view.hover.item == item && e.view.hover.index == index;
}

/// The vertices on the canvas, or none if they are so many that they would hide the outline.
std::vector<Vec2> vertices_to_show(const Easel& e, const Polygon& polygon) {
    constexpr std::size_t max_shown = 400;
    const Rect world = e.view.camera.visible();
    const Rect bounds = widen(polygon.bounds());
    if (polygon.vertex_count() > max_shown && world.holds(bounds.min) && world.holds(bounds.max))
        return {};
    std::vector<Vec2> shown;
    e.pen.hot().each_vertex(polygon, {0, polygon.vertex_count()}, world, [&](Vec2 vertex) {
        if (shown.size() <= max_shown && world.holds(widen(vertex))) shown.push_back(vertex);
    });
    if (shown.size() > max_shown) shown.clear();
    return shown;
}

void paint_vertices(const Easel& e, const Item& item) {
    const Polygon& polygon = item.polygon();
    const Color color = e.theme.of(item.id);
    for (const Vec2 vertex : vertices_to_show(e, polygon))
        e.pen.knob(e.pen.at(vertex), 4.2, color, e.theme.canvas);
    if (e.view.selection.only() == item.id) {
        for (const std::size_t i : e.view.selection.vertices)
            e.pen.knob(e.pen.at(polygon.vertex(i)), 5.5, e.theme.text, color);
    }
    if (hovered(e, Part::vertex, item.id, e.view.hover.index)) {
        const Vec2 vertex = polygon.vertex(e.view.hover.index);
        e.pen.knob(e.pen.at(vertex), 6.5, e.theme.text, color);
        e.labels.beside(e.pen.at(vertex), exact(vertex), e.theme.text);
    }
}

void paint_knobs(const Easel& e, const Item& item) {
    const Knobs knobs = knobs_of(item.polygon(), e.view);
    const auto ink = [&](Part part) {
        return hovered(e, part, item.id) ? Ink{e.theme.text, 2.2} : Ink{e.theme.of(item.id), 1.6};
    };
    const double r = e.pen.px(6.5);
    e.pen.arc(knobs.rotate, r, 0, 1.55 * std::numbers::pi, ink(Part::rotate));
    e.pen.arrow(knobs.rotate + Point{-0.9 * r, -r}, knobs.rotate + Point{0.5 * r, -r},
                ink(Part::rotate));
    for (const double way : {-1.0, 1.0}) {
        const Point tip = knobs.scale + Point{r, r} * (0.85 * way);
        for (const Point to : {knobs.scale, tip - Point{r * way, 0}, tip - Point{0, r * way}})
            e.pen.line(tip, to, ink(Part::scale));
    }
    e.pen.dot(e.pen.at(pivot(item.polygon())), 2.5, e.theme.of(item.id));
}

void paint_handles(const Easel& e, const Item& item) {
    const Handles all = handles_of(item.content);
    const bool is_shape = item.as<PolygonItem>() != nullptr;
    const bool selected = e.view.selection.holds(item.id);
    for (std::size_t i = is_shape ? 1 : 0; i < all.size(); ++i) {
        const bool hot = hovered(e, i == 0 ? Part::body : Part::handle, item.id, i);
        const Color color = e.theme.of(item.id);
        e.pen.knob(e.pen.at(all[i].at), hot ? 6.5 : 4.5, hot || selected ? e.theme.text : color,
                   hot || selected ? color : e.theme.canvas);
    }
}

void paint_draft(const Easel& e) {
    std::vector<Point> points;
    points.reserve(e.view.draft.size());
    for (const Vec2 vertex : e.view.draft) points.push_back(e.pen.at(vertex));
    e.pen.fill(points, e.theme.text.faded(0.08));
    for (std::size_t i = 0; i < points.size(); ++i) {
        e.pen.line(points[i], points[(i + 1) % points.size()],
                   {e.theme.text, 1.5, i + 1 == points.size()});
    }
    for (const Point point : points) e.pen.knob(point, 4.2, e.theme.text, e.theme.canvas);
    e.labels.beside(points.back(), exact(e.view.draft.back()), e.theme.text);
}

}  // namespace

void paint_editing(const Easel& e) {
    const Scene& scene = e.facts.scene;
    for (const Item* item : shapes_with_handles(scene, e.view)) paint_vertices(e, *item);
    for (const ItemPtr& item : scene.items) {
        const auto* shape = item->as<PolygonItem>();
        if (!item->visible) continue;
        if (shape == nullptr || shape->moves) paint_handles(e, *item);
        if (shape != nullptr && e.view.selection.only() == item->id) paint_knobs(e, *item);
    }
    if (!e.view.draft.empty()) paint_draft(e);
    if (e.view.snapped) e.pen.circle(e.pen.at(*e.view.snapped), e.pen.px(11), {e.theme.touch, 1.5});
    if (const auto& box = e.view.box) {
        e.pen.fill(
            std::array<Point, 4>{
                box->min, {box->max.x, box->min.y}, box->max, {box->min.x, box->max.y}},
            e.theme.accent.faded(0.15));
        e.pen.box(*box, {e.theme.accent, 1});
    }
}

}  // namespace vecgon::app
