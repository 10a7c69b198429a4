#include <unordered_map>

#include "draw/easel.hpp"

namespace vecgon::app {

void paint_shapes(const Easel& e, std::size_t tint_limit) {
    std::unordered_map<ItemId, RingSpan> paths;
    for (const ItemPtr& item : e.facts.scene.items) {
        const Polygon* polygon = visible_polygon(*item);
        if (polygon == nullptr || !e.pen.sees(polygon->bounds())) continue;
        const bool selected = e.view.selection.holds(item->id);
        const Color color = e.theme.of(item->id);
        const Rect box = e.view.camera.to_screen(widen(polygon->bounds()));
        const double across = norm(box.size());
        if (across < e.pen.px(3)) {
            e.pen.dot(box.centre(), 1.2, selected ? e.theme.text : color);
            continue;
        }
        if (e.facts.scene.settings.show_bounds) e.pen.box(box, {color.faded(0.45), 1, true});
        const double width = selected ? 2.4 : across < e.pen.px(30) ? 1 : 1.5;
        const RingSpan path =
            e.pen.shape(*polygon, color.faded(selected ? 0.26 : 0.16), {color, width});
        if (polygon->vertex_count() <= tint_limit) paths[item->id] = path;
    }
    if (paths.size() < 2) return;
    for (const Meeting& meeting : e.facts.analysis.survey().meetings().pairs) {
        const auto a = paths.find(meeting.a);
        const auto b = paths.find(meeting.b);
        if (a != paths.end() && b != paths.end())
            e.pen.fill_common(a->second, b->second, e.theme.hit.faded(0.45));
    }
}

void label_shapes(const Easel& e) {
    // Few enough tries that a scene of many shapes costs no more than a screenful of labels.
    int tries = 300;
    for (const ItemPtr& item : e.facts.scene.items) {
        const Polygon* polygon = visible_polygon(*item);
        if (polygon == nullptr || !e.pen.sees(polygon->bounds())) continue;
        const Rect box = e.view.camera.to_screen(widen(polygon->bounds()));
        if (norm(box.size()) < e.pen.px(e.facts.scene.items.size() > 20 ? 70 : 10)) continue;
        if (e.labels.full() || --tries < 0) return;
        const Color color = e.theme.of(item->id);
        // At a corner, a name that is longer than its shape is wide would seem to be a neighbour's.
        if (box.size().x < e.pen.px(estimated_width(item->label(), Font::normal))) {
            const double x = box.centre().x;
            if (e.labels.at({x, box.max.y + e.pen.px(6)}, {0.5, 0}, item->label(), color,
                            Font::normal) ||
                e.labels.at({x, box.min.y - e.pen.px(6)}, {0.5, 1}, item->label(), color,
                            Font::normal))
                continue;
        }
        // Beside the vertex nearest to the top left corner, which is clear of the shape itself.
        Point corner = e.pen.at(polygon->vertex(0));
        const std::size_t stride = polygon->vertex_count() / 64 + 1;
        for (std::size_t i = 0; i < polygon->vertex_count(); i += stride) {
            const Point p = e.pen.at(polygon->vertex(i));
            if (p.x + 2 * p.y < corner.x + 2 * corner.y) corner = p;
        }
        e.labels.beside(corner, item->label(), color, {-1, -1}, Font::normal);
    }
}

}  // namespace vecgon::app
