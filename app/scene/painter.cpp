#include "scene/painter.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "canvas/grid.hpp"
#include "canvas/svg.hpp"
#include "scene/layers.hpp"
#include "scene/paint_parts.hpp"
#include "scene/preview.hpp"
#include "scene/report.hpp"
#include "scene/sticking.hpp"

namespace vecgon::app {
namespace {

/// Common areas are tinted for pairs of up to this many vertices: fewer, the more pairs there are.
std::size_t tint_limit_for(const Analysis& analysis) {
    if (!analysis.has_all_meetings()) return 0;
    const std::size_t meetings = analysis.meetings().pairs.size();
    return meetings <= 8 ? SIZE_MAX : meetings <= 500 ? 2000 : 0;
}

void paint_art(const ImportedLevel& level, const std::vector<bool>& hidden_layers, Pen& pen) {
    // Dimmed, so that the colliders stand out on any picture.
    constexpr float opacity = 0.55F;
    for (const LayerArt& art : level.art) {
        if (!hidden_layers[art.layer]) pen.sprites(art.batch, opacity);
    }
}

void paint_headlines(const std::vector<Verdict>& lines, const Canvas& canvas) {
    Font font = Font::strong;
    for (const Verdict& line : lines)
        canvas.labels.headline(line.text, canvas.theme.of(line.tone),
                               std::exchange(font, Font::normal));
}

/// It takes the place of all that is said about the shapes as they are.
void paint_preview_overlay(const Facts& facts, const Canvas& canvas) {
    paint_headlines(canvas.view.preview->verdicts, canvas);
    for (const ItemPtr& item : facts.scene.items) {
        if (item->visible && !canvas.view.preview->uses(item->id))
            paint_item(item->content, facts.context_of(*item), canvas);
    }
    mark_rejected_pieces(canvas.view.preview->pieces, canvas);
    paint_invalid_places(facts, canvas);
    paint_editing(facts.scene, canvas);
    label_colliders(facts, canvas);
    label_axes(canvas);
}

/// In this order, since labels are placed first come, first served.
void paint_overlay(const Facts& facts, const Canvas& canvas) {
    if (canvas.view.preview) return paint_preview_overlay(facts, canvas);
    const auto is_remark = [](const ItemPtr& item) { return roles_of(item->content).remark; };
    for (const ItemPtr& item : facts.scene.items) {
        if (item->visible && is_remark(item))
            paint_item(item->content, facts.context_of(*item), canvas);
    }
    paint_snags(canvas);
    const bool explained = canvas.view.annotate && canvas.view.annotate(canvas);
    if (!canvas.view.chosen_snag && !explained)
        paint_headlines(headlines(facts, canvas.view.selection.items), canvas);
    for (const Analysis::Split& split : facts.splits()) mark_rejected_pieces(*split.pieces, canvas);
    const std::vector<ItemPtr> moving = facts.moving_colliders();
    for (const PairAnswers& pair : facts.analysis.pairs()) {
        if (facts.is_shown(pair, canvas.view.selection.items) && (pair.featured || !explained))
            paint_pair(pair, !moving.empty() || explained, canvas);
    }
    for (const ItemPtr& item : moving) paint_item(item->content, facts.context_of(*item), canvas);
    paint_invalid_places(facts, canvas);
    for (const ItemPtr& item : facts.scene.items) {
        if (item->visible && !is_remark(item) && std::ranges::count(moving, item) == 0)
            paint_item(item->content, facts.context_of(*item), canvas);
    }
    paint_terms(canvas);
    paint_editing(facts.scene, canvas);
    label_colliders(facts, canvas);
    label_axes(canvas);
}

}  // namespace

Rect Painter::changed_area(const Facts& facts, const View& view, const Look& look) {
    const SceneCollider* selected = facts.analysis.colliders().find(view.selection.only());
    const std::optional<Rect> moved =
        selected != nullptr
            ? vertex_cache_.follow(selected->id(), {selected->item, &selected->core()})
            : vertex_cache_.follow(0, nullptr);
    const Rect canvas{{}, view.camera.size};
    if (look != look_) return canvas;

    Rect world;
    const Changes changes = changes_between(items_, facts.scene.items);
    const auto shows_image = [](const ItemPtr& item) { return image_of(item->content) != nullptr; };
    if (std::ranges::any_of(changes.before, shows_image) ||
        std::ranges::any_of(changes.after, shows_image))
        return canvas;
    std::vector<SceneCollider> after = colliders_among(changes.after);
    for (const SceneCollider& shape : colliders_among(changes.before)) {
        const bool in_part = moved && shape.id() == selected->id() && !shape.is_round() &&
                             !selected->is_round() &&
                             (!look.show_bounds || shape.bounds() == selected->bounds());
        world.add(in_part ? *moved : shape.bounds());
        if (in_part) std::erase(after, *selected);
    }
    for (const SceneCollider& shape : after) world.add(shape.bounds());
    std::vector<ItemId> toggled;
    std::ranges::set_symmetric_difference(selected_, view.selection.items,
                                          std::back_inserter(toggled));
    for (const ItemId id : toggled) {
        if (const SceneCollider* shape = facts.analysis.colliders().find(id))
            world.add(shape->bounds());
    }

    const Rect pixels = view.camera.to_screen(world).padded(4 * view.ui_scale);
    if (world.empty() || !pixels.meets(canvas)) return {};
    return {{std::max(std::floor(pixels.min.x), 0.0), std::max(std::floor(pixels.min.y), 0.0)},
            {std::min(std::ceil(pixels.max.x), canvas.max.x),
             std::min(std::ceil(pixels.max.y), canvas.max.y)}};
}

const Drawing& Painter::paint(const Facts& facts, const View& view, const Theme& theme,
                              const TextWidth& width) {
    const std::size_t tint_limit = tint_limit_for(facts.analysis);
    const Look look{view.camera,
                    view.ui_scale,
                    &theme,
                    facts.scene.settings.show_bounds,
                    tint_limit,
                    view.preview,
                    view.preview ? std::vector<Analysis::Split>{} : facts.splits(),
                    facts.ground(),
                    view.show_art ? facts.scene.level : nullptr,
                    inherited(facts.scene, &SceneLayer::hidden)};
    drawing_.changed = changed_area(facts, view, look);
    look_ = look;
    if (items_ != facts.scene.items) items_ = facts.scene.items;
    selected_ = view.selection.items;

    drawing_.size = view.camera.size;
    drawing_.ui_scale = view.ui_scale;
    drawing_.background = theme.canvas;
    drawing_.band = headline_band(view.headline_rows, view.ui_scale);
    drawing_.band_color = theme.panel;
    drawing_.base.clear();
    drawing_.overlay.clear();
    drawing_.labels.clear();
    Labeller labels(drawing_, theme, width);

    if (!drawing_.changed.empty()) {
        Pen pen(drawing_.base, view, drawing_.changed, vertex_cache_);
        const Canvas base{view, theme, pen, labels};
        if (look.art) paint_art(*look.art, look.hidden_layers, pen);
        for (const ItemPtr& item : facts.scene.items) {
            if (const auto image = placed_image_of(*item)) pen.image(*image);
        }
        paint_grid(base);
        paint_colliders(facts, tint_limit, base);
        for (const Analysis::Split& split : look.splits)
            paint_pieces(*split.pieces, theme.of(split.item->hue()), base);
        if (view.preview) paint_preview(*view.preview, base);
    }
    Pen pen(drawing_.overlay, view, {{}, drawing_.size}, vertex_cache_);
    paint_overlay(facts, {view, theme, pen, labels});
    return drawing_;
}

std::string scene_as_svg(const Scene& scene, std::vector<std::string>* warnings) {
    View view;
    view.true_arcs = true;
    view.camera.size = {1200, 800 - headline_band(view.headline_rows, 1)};
    view.camera.y_up = scene.settings.y_up;
    view.camera.fit(first_frame(scene));
    Analysis analysis;
    analysis.update(scene, {});
    Timeline timeline;
    timeline.set_playing(false);
    timeline.set_scene(scene);
    if (warnings != nullptr) *warnings = timeline.warnings();
    return write_svg(Painter().paint({scene, analysis, timeline}, view, light_theme()));
}

}  // namespace vecgon::app
