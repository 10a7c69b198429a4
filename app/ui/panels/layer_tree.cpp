#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "scene/layers.hpp"
#include "scene/offers.hpp"
#include "ui/icons.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

struct LayerRow {
    LayerId id = 0;
    std::size_t depth = 0;
    std::size_t own = 0, items = 0;  ///< Its own items, and those with the layers below it.
    bool has_children = false, has_selected = false;
};

/// Each after its parent, without those in a folded one.
std::vector<LayerRow> layer_rows(Ui& ui) {
    const std::vector<SceneLayer>& layers = ui.scene().layers;
    std::vector<LayerRow> all(layers.size() + 1);
    for (const ItemPtr& item : ui.scene().items) ++all[item->layer].own;
    if (const ItemPtr only = find_item(ui.scene(), ui.selection().only()))
        all[only->layer].has_selected = true;
    std::vector<std::vector<LayerId>> children(all.size());
    for (auto id = static_cast<LayerId>(layers.size()); id > 0; --id) {
        LayerRow& parent = all[layers[id - 1U].parent];
        all[id].id = id;
        parent.items += all[id].items += all[id].own;
        parent.has_children = true;
        children[layers[id - 1U].parent].push_back(id);
    }
    std::vector<LayerRow> rows;
    for (std::vector<LayerId> open = children[0]; !open.empty();) {
        const LayerId id = open.back();
        open.pop_back();
        rows.push_back(all[id]);
        if (ui.lists.folded.contains(id)) continue;
        for (const LayerId child : children[id]) {
            all[child].depth = all[id].depth + 1;
            open.push_back(child);
        }
    }
    return rows;
}

void edit_later(Ui& ui, std::string label, std::function<void(Scene&)> edit) {
    ui.deferred.emplace_back([step = std::move(label), change = std::move(edit)](Ui& later) {
        later.editor().history.apply(step, change);
    });
}

void select_layer(Ui& ui, LayerId id) {
    const std::vector<bool> within = subtree_of(ui.scene(), id);
    Selection next;
    for (const ItemPtr& item : ui.scene().items) {
        if (within[item->layer] || (ui.mods.ctrl && ui.selection().holds(item->id)))
            next.items.push_back(item->id);
    }
    ui.selection() = std::move(next);
}

void draw_layer_row(Ui& ui, const LayerRow& row, bool unseen) {
    const Theme& theme = ui.theme();
    const LayerId id = row.id;
    const SceneLayer& layer = ui.scene().layers[id - 1U];
    if (ui.widgets.row_icon(layer.hidden ? icon::hidden : icon::shown,
                            layer.hidden ? theme.text_dim : theme.text, "show layer " + layer.name,
                            "Hide or show. A hidden layer takes no part, and is not exported"))
        edit_later(ui, layer.hidden ? "Show layer" : "Hide layer", [id](Scene& scene) {
            set_layer_hidden(scene, id, !scene.layers[id - 1U].hidden);
        });
    if (ui.widgets.row_icon(layer.locked ? icon::locked : icon::unlocked,
                            layer.locked ? theme.text : theme.text_dim.faded(0.45),
                            "lock layer " + layer.name,
                            "Lock or unlock. A locked layer cannot be picked on the canvas"))
        edit_later(ui, layer.locked ? "Unlock layer" : "Lock layer", [id](Scene& scene) {
            scene.layers[id - 1U].locked = !scene.layers[id - 1U].locked;
        });
    constexpr std::size_t deepest_indent = 5;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         ui.widgets.px(10) *
                             static_cast<float>(std::min(row.depth, deepest_indent)));
    const bool folded = ui.lists.folded.contains(id);
    if (row.has_children &&
        ui.widgets.row_icon(folded ? icon::folded : icon::unfolded, theme.text_dim,
                            "fold layer " + layer.name, "Fold or unfold")) {
        if (ui.lists.folded.erase(id) == 0) ui.lists.folded.insert(id);
    }
    const Color color = unseen || row.items == 0 ? theme.text_dim
                        : row.own > 0            ? theme.of(hue_of_layer(id))
                                                 : theme.text;
    const std::string count = row.items > 0 ? std::to_string(row.items) : "";
    const float room =
        ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(count.c_str()).x - ui.widgets.px(6);
    if (ui.widgets.row(
            layer.name, row.has_selected, color,
            fmt::format("{}: {}\nA click selects them, and a double-click zooms to them.",
                        one_line(layer_path(ui.scene(), id)), counted(row.items, "item")),
            std::max(room, 1.F)))
        select_layer(ui, id);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0) && row.items > 0)
        ui.workspace.show(extent_of(selected_part(ui.scene(), ui.selection())));
    ImGui::SameLine(0, ui.widgets.px(6));
    ui.widgets.text(count, theme.text_dim);
}

void draw_offers(Ui& ui, bool properties) {
    const std::span<const Offer> offers = offers_of(ui.scene());
    bool first = true;
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const Offer& offer = offers[i];
        if (offer.is_property != properties || offer.items.empty()) continue;
        if (std::exchange(first, false)) {
            ImGui::Spacing();
            ui.widgets.heading(properties ? "SOLID BY PROPERTY" : "SOLID BY LAYER");
        }
        const bool solid = is_taken_up(ui.scene(), offer);
        const std::string tooltip = fmt::format(
            "Makes {} of the tiles that have no collision shape\nOn the command line: --solid "
            "\"{}\"",
            counted(offer.items.size(), "box", "boxes"), offer.name);
        ImGui::PushID(static_cast<int>(i));
        const bool ticked = ui.widgets.row_icon(solid ? icon::ticked : icon::rectangle,
                                                solid ? ui.theme().accent : ui.theme().text_dim,
                                                "solid " + offer.name, tooltip);
        if (ui.widgets.row(offer.name, false, ui.theme().text, tooltip) || ticked)
            edit_later(ui, solid ? "Make not solid" : "Make solid", [i, solid](Scene& scene) {
                set_solid(scene, scene.level->offers[i], !solid);
            });
        ImGui::PopID();
    }
}

}  // namespace

void draw_layer_tree(Ui& ui) {
    ImGui::BeginChild("layers",
                      {0, std::max(ImGui::GetContentRegionAvail().y, ui.widgets.px(100))});
    const std::vector<LayerRow> rows = layer_rows(ui);
    const std::vector<bool> unseen = inherited(ui.scene(), &SceneLayer::hidden);
    visible_rows(rows.size(),
                 [&](std::size_t i) { draw_layer_row(ui, rows[i], unseen[rows[i].id]); });
    draw_offers(ui, true);
    draw_offers(ui, false);
    ImGui::EndChild();
}

}  // namespace vecgon::app
