#include "draw/painter.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "draw/easel.hpp"

namespace vecgon::app {

Rect Painter::changed_area(const Scene& scene, const View& view, const Look& look) {
    const ItemPtr selected = find_item(scene, view.selection.only());
    const std::optional<Rect> moved =
        hot_.follow(selected && visible_polygon(*selected) != nullptr ? selected : nullptr);
    const Rect canvas{{}, view.camera.size};
    if (look != look_) return canvas;

    Rect world;
    const auto add_whole = [&](const ItemPtr& item) {
        if (item && visible_polygon(*item) != nullptr) world.add(widen(item->polygon().bounds()));
    };
    Changes changes = changes_between(items_, scene.items);
    for (const ItemPtr& item : changes.before) {
        const bool in_part =
            moved && item->id == selected->id &&
            (!look.show_bounds || item->polygon().bounds() == selected->polygon().bounds());
        if (in_part) {
            world.add(*moved);
            std::erase(changes.after, selected);
        } else {
            add_whole(item);
        }
    }
    std::ranges::for_each(changes.after, add_whole);
    std::vector<ItemId> toggled;
    std::ranges::set_symmetric_difference(selected_, view.selection.items,
                                          std::back_inserter(toggled));
    for (const ItemId id : toggled) add_whole(find_item(scene, id));

    const Rect pixels = view.camera.to_screen(world).padded(4 * view.ui_scale);
    if (world.empty() || !pixels.meets(canvas)) return {};
    return {{std::max(std::floor(pixels.min.x), 0.0), std::max(std::floor(pixels.min.y), 0.0)},
            {std::min(std::ceil(pixels.max.x), canvas.max.x),
             std::min(std::ceil(pixels.max.y), canvas.max.y)}};
}

const Drawing& Painter::paint(const Facts& facts, const View& view, const Theme& theme,
                              const TextWidth& width) {
    const std::size_t meetings = facts.analysis.survey().meetings().pairs.size();
    const std::size_t tint_limit = meetings <= 8 ? SIZE_MAX : meetings <= 500 ? 2000 : 0;
    const Look look{view.camera, view.ui_scale, &theme, facts.scene.settings.show_bounds,
                    tint_limit};
    drawing_.changed = changed_area(facts.scene, view, look);
    look_ = look;
    if (items_ != facts.scene.items) items_ = facts.scene.items;
    selected_ = view.selection.items;

    drawing_.size = view.camera.size;
    drawing_.ui_scale = view.ui_scale;
    drawing_.background = theme.canvas;
    drawing_.base.clear();
    drawing_.overlay.clear();
    drawing_.labels.clear();
    Labeller labels(drawing_, theme, width);

    if (!drawing_.changed.empty()) {
        Pen pen(drawing_.base, view, drawing_.changed, hot_);
        const Easel base{facts, view, theme, pen, labels};
        paint_grid(base);
        paint_shapes(base, tint_limit);
    }

    Pen pen(drawing_.overlay, view, {{}, drawing_.size}, hot_);
    const Easel overlay{facts, view, theme, pen, labels};
    Font font = Font::strong;
    for (const Verdict& line : headlines(facts, view.selection.items))
        labels.headline(line, std::exchange(font, Font::normal));
    paint_findings(overlay);
    for (const ItemPtr& item : facts.scene.items) {
        if (!item->visible) continue;
        std::visit(
            [&]<class K>(const K& content) {
                if constexpr (!std::is_same_v<K, PolygonItem>) paint_item(content, *item, overlay);
            },
            item->content);
    }
    paint_editing(overlay);
    label_shapes(overlay);
    label_axes(overlay);
    return drawing_;
}

}  // namespace vecgon::app
