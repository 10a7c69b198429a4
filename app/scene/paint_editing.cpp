#include <array>
#include <numbers>

#include "base/numbers.hpp"
#include "base/outline.hpp"
#include "scene/editable.hpp"
#include "scene/layers.hpp"
#include "scene/paint_parts.hpp"

namespace vecgon::app {
namespace {

using Part = Pick::Part;

bool hovered(const Canvas& canvas, Part part, ItemId item, std::size_t index = 0) {
    return canvas.view.hover.part == part && canvas.view.hover.item == item &&
           canvas.view.hover.index == index;
}

/// The vertices on the canvas, or none if they are so many that they would hide the outline.
std::vector<Vec2> vertices_to_show(const Canvas& canvas, const Polygon& polygon) {
    constexpr std::size_t max_shown = 400;
    const Rect world = canvas.view.camera.visible();
    const Rect bounds = widen(polygon.bounds());
    if (polygon.vertex_count() > max_shown && world.holds(bounds.min) && world.holds(bounds.max))
        return {};
    std::vector<Vec2> shown;
    canvas.pen.vertex_cache().each_vertex(
        polygon, {0, polygon.vertex_count()}, world, [&](Vec2 vertex) {
            if (shown.size() <= max_shown && world.holds(widen(vertex))) shown.push_back(vertex);
        });
    if (shown.size() > max_shown) shown.clear();
    return shown;
}

void paint_vertices(const Canvas& canvas, const Item& item) {
    const Polygon& polygon = item.polygon();
    const Color color = canvas.theme.of(item.hue());
    for (const Vec2 vertex : vertices_to_show(canvas, polygon))
        canvas.pen.knob(canvas.pen.at(vertex), 4.2, color, canvas.theme.canvas);
    if (canvas.view.selection.only() == item.id) {
        for (const std::size_t i : canvas.view.selection.vertices)
            canvas.pen.knob(canvas.pen.at(polygon.vertex(i)), 5.5, canvas.theme.text, color);
    }
    if (hovered(canvas, Part::vertex, item.id, canvas.view.hover.index)) {
        const Vec2 vertex = polygon.vertex(canvas.view.hover.index);
        canvas.pen.knob(canvas.pen.at(vertex), 6.5, canvas.theme.text, color);
        canvas.labels.beside(canvas.pen.at(vertex), exact(vertex), canvas.theme.text);
    }
}

/// A diamond, so that it is not taken for a vertex.
void paint_radius_knob(const Canvas& canvas, const Item& item, const Knobs& knobs, const Ink& ink) {
    const bool hot = hovered(canvas, Part::radius, item.id);
    if (hot) canvas.pen.line(canvas.pen.at(knobs.radius_from), knobs.radius, {ink.color, 1, true});
    const double r = canvas.pen.px(5.5);
    const std::array<Point, 4> corners{knobs.radius + Point{r, 0}, knobs.radius + Point{0, r},
                                       knobs.radius - Point{r, 0}, knobs.radius - Point{0, r}};
    canvas.pen.dot(knobs.radius, 4, canvas.theme.canvas);
    for (std::size_t i = 0; i < 4; ++i) canvas.pen.line(corners[i], corners[(i + 1) % 4], ink);
    if (hot)
        canvas.labels.beside(knobs.radius, "radius " + exact(item.radius()), ink.color, {-1, 1});
}

Ink knob_ink(const Canvas& canvas, Part part, ItemId item, Color color) {
    return hovered(canvas, part, item) ? Ink{canvas.theme.text, 2.2} : Ink{color, 1.6};
}

void paint_turn_and_scale_knobs(const Canvas& canvas, const Knobs& knobs, ItemId item,
                                Color color) {
    const double r = canvas.pen.px(6.5);
    if (const std::optional<Point> at = knobs.rotate) {
        const Ink ink = knob_ink(canvas, Part::rotate, item, color);
        canvas.pen.arc(*at, r, 0, 1.55 * std::numbers::pi, ink);
        canvas.pen.arrow(*at + Point{-0.9 * r, -r}, *at + Point{0.5 * r, -r}, ink);
    }
    for (const double way : {-1.0, 1.0}) {
        const Point tip = knobs.scale + Point{r, r} * (0.85 * way);
        for (const Point to : {knobs.scale, tip - Point{r * way, 0}, tip - Point{0, r * way}})
            canvas.pen.line(tip, to, knob_ink(canvas, Part::scale, item, color));
    }
}

void paint_knobs(const Canvas& canvas, const Item& item) {
    const Knobs knobs = knobs_of(item.polygon(), item.radius(), canvas.view);
    const Color color = canvas.theme.of(item.hue());
    paint_turn_and_scale_knobs(canvas, knobs, item.id, color);
    paint_radius_knob(canvas, item, knobs, knob_ink(canvas, Part::radius, item.id, color));
    canvas.pen.dot(canvas.pen.at(pivot(item.polygon())), 2.5, canvas.theme.of(item.hue()));
}

void paint_handles(const Canvas& canvas, const Item& item) {
    const Handles all = handles_of(item.content);
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!is_shown(all[i], item.id, canvas.view)) continue;
        const bool selected = canvas.view.selection.holds(item.id);
        const bool hot = hovered(
            canvas, moves_whole_item(item.content, i) ? Part::body : Part::handle, item.id, i);
        const Color color = canvas.theme.of(item.hue());
        canvas.pen.knob(canvas.pen.at(all[i].at), hot ? 6.5 : 4.5,
                        hot || selected ? canvas.theme.text : color,
                        hot || selected ? color : canvas.theme.canvas);
    }
}

void paint_draft(const Canvas& canvas) {
    std::vector<Point> points;
    points.reserve(canvas.view.draft.size());
    for (const Vec2 vertex : canvas.view.draft) points.push_back(canvas.pen.at(vertex));
    canvas.pen.fill(points, canvas.theme.text.faded(0.08));
    for (std::size_t i = 0; i < points.size(); ++i) {
        canvas.pen.line(points[i], points[(i + 1) % points.size()],
                        {canvas.theme.text, 1.5, i + 1 == points.size()});
    }
    for (const Point point : points)
        canvas.pen.knob(point, 4.2, canvas.theme.text, canvas.theme.canvas);
    canvas.labels.beside(points.back(), exact(canvas.view.draft.back()), canvas.theme.text);
}

}  // namespace

void paint_editing(const Scene& scene, const Canvas& canvas) {
    for (const Item* item : shapes_with_handles(scene, canvas.view)) paint_vertices(canvas, *item);
    const Locks locked(scene);
    for (const ItemPtr& item : scene.items) {
        if (!item->visible || locked(*item)) continue;
        paint_handles(canvas, *item);
        if (canvas.view.selection.only() == item->id && roles_of(item->content).outline)
            paint_knobs(canvas, *item);
    }
    if (const Rect group = group_bounds(scene, canvas.view.selection);
        !group.empty() && !canvas.view.preview)
        paint_turn_and_scale_knobs(canvas, knobs_around(group, canvas.view),
                                   canvas.view.selection.items[0], canvas.theme.text_dim);
    if (const std::optional<Vec2> pin = canvas.view.pin) {
        canvas.pen.cross(canvas.pen.at(*pin), 6, {canvas.theme.text, 1.5});
        canvas.labels.beside(canvas.pen.at(*pin), exact(*pin), canvas.theme.text);
    }
    if (!canvas.view.draft.empty()) paint_draft(canvas);
    if (canvas.view.snapped)
        canvas.pen.circle(canvas.pen.at(*canvas.view.snapped), canvas.pen.px(11),
                          {canvas.theme.touch, 1.5});
    if (const auto& box = canvas.view.box) {
        canvas.pen.fill(*box, canvas.theme.accent.faded(0.15));
        canvas.pen.box(*box, {canvas.theme.accent, 1});
    }
}

}  // namespace vecgon::app
