#include "edit/picking.hpp"

#include <vecgon/query.hpp>

#include "base/outline.hpp"
#include "canvas/labels.hpp"
#include "scene/editable.hpp"
#include "scene/layers.hpp"

namespace vecgon::app {
namespace {

using Part = Pick::Part;

/// Keeps the nearest of the things offered that is within reach. Of equals, the later one wins.
class NearestPick {
public:
    NearestPick(const View& view, Point screen, double pixels)
        : view_(view), screen_(screen), reach_(pixels * view.ui_scale) {}

    void offer(const Pick& candidate, Point screen) {
        const double favour = view_.selection.holds(candidate.item) ? 1 : 0;
        const double away = norm(screen - screen_) - favour;
        if (!(away <= reach_)) return;
        reach_ = away;
        best = candidate;
    }
    void offer(const Pick& candidate) { offer(candidate, view_.camera.to_screen(candidate.at)); }

    Pick best;

private:
    const View& view_;
    Point screen_;
    double reach_;
};

Pick pick_handle(const Scene& scene, const View& view, Point screen, double reach) {
    NearestPick nearest(view, screen, 9 * reach);
    const Locks locked(scene);
    for (const Item* item : shapes_with_handles(scene, view)) {
        const std::size_t vertex =
            near_outline(item->polygon(), view.camera.to_world(screen)).vertex;
        nearest.offer({Part::vertex, item->id, vertex, item->polygon().vertex(vertex)});
    }
    if (const ItemPtr only = find_item(scene, view.selection.only());
        only && visible_outline(*only) != nullptr && !locked(*only)) {
        const Knobs knobs = knobs_of(only->polygon(), only->radius(), view);
        if (knobs.rotate)
            nearest.offer({Part::rotate, only->id, 0, pivot(only->polygon())}, *knobs.rotate);
        nearest.offer({Part::radius, only->id, 0, knobs.radius_from}, knobs.radius);
        nearest.offer({Part::scale, only->id, 0, pivot(only->polygon())}, knobs.scale);
    }
    if (const Rect group = group_bounds(scene, view.selection); !group.empty() && !view.preview) {
        const Knobs knobs = knobs_around(group, view);
        const ItemId first = view.selection.items[0];
        nearest.offer({Part::rotate, first, 0, narrow(group.centre())}, *knobs.rotate);
        nearest.offer({Part::scale, first, 0, narrow(group.centre())}, knobs.scale);
    }
    Pick by_words;
    for (const ItemPtr& item : scene.items) {
        if (!item->visible || locked(*item)) continue;
        const Handles all = handles_of(item->content);
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (!is_shown(all[i], item->id, view)) continue;
            const Pick held{moves_whole_item(item->content, i) ? Part::body : Part::handle,
                            item->id, i, all[i].at};
            nearest.offer(held);
            if (all[i].words != Point{} &&
                paragraph_box(view.camera.to_screen(held.at), all[i].words * view.ui_scale,
                              view.camera.size, view.ui_scale)
                    .holds(screen))
                by_words = held;
        }
    }
    return nearest.best.part != Part::nothing ? nearest.best : by_words;
}

Pick pick_shape(const Scene& scene, const View& view, Point screen, double reach) {
    const Point world = view.camera.to_world(screen);
    const Rect around = Rect{world, world}.padded(5 * reach * view.ui_scale / view.camera.zoom);
    NearestPick edge(view, screen, 5 * reach);
    Pick body;
    double smallest = HUGE_VAL;
    const Locks locked(scene);
    for (const ItemPtr& item : scene.items) {
        const Polygon* polygon = visible_outline(*item);
        if (polygon == nullptr || !around.meets(item->bounds()) || locked(*item)) continue;
        const NearOutline near = near_outline(*polygon, world);
        const Vec2 held = polygon->vertex(near.vertex);
        if (round_form(*polygon, item->radius()) != RoundForm::circle)
            edge.offer({Part::edge, item->id, near.edge, held},
                       view.camera.to_screen(near.on_edge));
        if (item->radius() > 0 && near.edge_distance >= item->radius() &&
            !contains(*polygon, narrow(world))) {
            edge.offer({Part::body, item->id, 0, held},
                       view.camera.to_screen(nearest_on_surface(*polygon, item->radius(), world)));
        }
        // The smallest, so that a shape inside another can be reached; but a selected one stays
        // held.
        const double size = view.selection.holds(item->id) ? 0.5 : 1;
        const double across = size * norm(item->bounds().size());
        if (across <= smallest && contains(Shape(*polygon, item->radius()), narrow(world))) {
            smallest = across;
            body = {Part::body, item->id, 0, held};
        }
    }
    return edge.best.part != Part::nothing ? edge.best : body;
}

}  // namespace

Pick pick(const Scene& scene, const View& view, std::span<const LiveBody> live, Point screen,
          double reach) {
    if (const Pick handle = pick_handle(scene, view, screen, reach); handle.part != Part::nothing)
        return handle;
    for (const LiveBody& body : live) {
        const double radius = std::max(10 * reach * view.ui_scale, body.radius * view.camera.zoom);
        if (norm(view.camera.to_screen(body.at) - screen) <= radius)
            return {Part::body, body.item, 0, body.at, true};
    }
    return pick_shape(scene, view, screen, reach);
}

Selection select_in_box(const Scene& scene, const View& view, const Rect& box) {
    const Rect world = view.camera.to_world(box);
    Selection selection;
    const Locks locked(scene);
    for (const ItemPtr& item : scene.items) {
        if (!item->visible || locked(*item)) continue;
        if (visible_outline(*item) != nullptr) {
            const Rect bounds = item->bounds();
            if (world.holds(bounds.min) && world.holds(bounds.max))
                selection.items.push_back(item->id);
        } else if (const auto anchor = anchor_of(item->content);
                   anchor && world.holds(widen(*anchor))) {
            selection.items.push_back(item->id);
        }
    }
    if (!selection.items.empty()) return selection;
    for (const Item* item : shapes_with_handles(scene, view)) {
        Selection some{{item->id}, {}};
        for (std::size_t i = 0; i < item->polygon().vertex_count(); ++i) {
            if (world.holds(widen(item->polygon().vertex(i)))) some.vertices.push_back(i);
        }
        if (!some.vertices.empty() && view.selection.holds(item->id)) return some;
        if (some.vertices.size() > selection.vertices.size()) selection = some;
    }
    return selection;
}

}  // namespace vecgon::app
