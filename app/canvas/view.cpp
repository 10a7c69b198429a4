#include "canvas/view.hpp"

namespace vecgon::app {

void Selection::toggle(ItemId id) {
    vertices.clear();
    const auto at = std::ranges::lower_bound(items, id);
    if (at != items.end() && *at == id) {
        items.erase(at);
    } else {
        items.insert(at, id);
    }
}

Knobs knobs_of(const Polygon& polygon, const View& view) {
    const Rect box = view.camera.to_screen(widen(polygon.bounds())).padded(14 * view.ui_scale);
    return {{box.centre().x, box.min.y - 16 * view.ui_scale}, box.max};
}

}  // namespace vecgon::app
