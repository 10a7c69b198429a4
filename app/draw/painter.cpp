#include "draw/painter.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "draw/easel.hpp"

namespace vecgon::app {
namespace {

/// Where two versions of one outline differ, if that is only in some vertices: their edges, old and
/// new. The even-odd fill can change only between those.
std::optional<Rect> vertices_changed(const Polygon& before, const Polygon& after) {
    if (before.vertex_count() != after.vertex_count() ||
        before.ring_count() != after.ring_count() || before.transform() != after.transform()) {
        return std::nullopt;
    }
    Rect area;
    for (std::size_t r = 0; r < after.ring_count(); ++r) {
        const IndexRange ring = after.ring(r);
        if (ring.end != before.ring(r).end) return std::nullopt;
        for (std::size_t i = ring.begin; i < ring.end; ++i) {
            if (before.local_vertex(i) == after.local_vertex(i)) continue;
            const std::size_t previous = (i == ring.begin ? ring.end : i) - 1;
            for (const Vec2 v :
                 {before.vertex(i), after.vertex(i), after.vertex(previous), after.edge(i).b})
                area.add(widen(v));
        }
    }
    return area;
}

}  // namespace

Rect Painter::changed_area(const Scene& scene, const View& view, const Look& look) const {
    const Rect canvas{{}, view.camera.size};
    if (look != look_) return canvas;

    Rect world;
    const auto add_whole = [&](const ItemPtr& item) {
        if (item && visible_polygon(*item) != nullptr) world.add(widen(item->polygon().bounds()));
    };
    const Changes changes = changes_between(items_, scene.items);
    std::optional<Rect> part;
    if (changes.before.size() == 1 && changes.after.size() == 1 &&
        changes.before[0]->id == changes.after[0]->id) {
        const Polygon* before = visible_polygon(*changes.before[0]);
        const Polygon* after = visible_polygon(*changes.after[0]);
        if (before != nullptr && after != nullptr &&
            (!look.show_bounds || before->bounds() == after->bounds())) {
            part = vertices_changed(*before, *after);
        }
    }
    if (part) {
        world = *part;
    } else {
        std::ranges::for_each(changes.before, add_whole);
        std::ranges::for_each(changes.after, add_whole);
    }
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
        Pen pen(drawing_.base, view, drawing_.changed);
        const Easel base{facts, view, theme, pen, labels};
        paint_grid(base);
        paint_shapes(base, tint_limit);
    }

    Pen pen(drawing_.overlay, view, {{}, drawing_.size});
    const Easel overlay{facts, view, theme, pen, labels};
    Font font = Font::strong;
    for (const Verdict& line : headlines(facts, view.selection.items))
        labels.headline(line, std::exchange(font, Font::normal));
    paint_findings(overlay);
    for (const ItemPtr& item : facts.scene.items) {
        if (!item->visible) continue;
        std::visit(
            [&](const auto& content) {
                if constexpr (requires { paint_item(content, *item, overlay); })
                    paint_item(content, *item, overlay);
            },
            item->content);
    }
    paint_editing(overlay);
    label_shapes(overlay);
    label_axes(overlay);
    return drawing_;
}

}  // namespace vecgon::app
