#include "scene/editable.hpp"

#include "scene/layers.hpp"

namespace vecgon::app {

std::vector<const Item*> shapes_with_handles(const Scene& scene, const View& view) {
    constexpr std::size_t few_vertices = 200;
    std::vector<const Item*> shapes;
    std::size_t vertices = 0;
    for (const ItemPtr& item : scene.items) {
        if (visible_outline(*item) == nullptr) continue;
        shapes.push_back(item.get());
        vertices += item->polygon().vertex_count();
        // An outline that nothing runs into is a player's.
        if (vertices <= few_vertices && roles_of(item->content).collider) continue;
        const ItemPtr selected = find_item(scene, view.selection.only());
        shapes.clear();
        if (selected && visible_outline(*selected) != nullptr) shapes.push_back(selected.get());
        break;
    }
    const Locks locked(scene);
    std::erase_if(shapes, [&](const Item* item) {
        if (locked(*item)) return true;
        if (round_form(item->polygon(), item->radius()) == RoundForm::circle) return true;
        const double across = norm(item->bounds().size()) * view.camera.zoom;
        return across > 0 && across < 30 * view.ui_scale;
    });
    return shapes;
}

Rect group_bounds(const Scene& scene, const Selection& selection) {
    Rect box;
    if (selection.items.size() < 2) return box;
    auto item = scene.items.begin();
    for (const ItemId id : selection.items) {
        while (item != scene.items.end() && (*item)->id < id) ++item;
        if (item != scene.items.end() && (*item)->id == id && visible_outline(**item) != nullptr)
            box.add((*item)->bounds());
    }
    return box;
}

bool is_shown(const Handle& handle, ItemId item, const View& view) {
    return !handle.only_if_selected || view.selection.only() == item;
}

}  // namespace vecgon::app
