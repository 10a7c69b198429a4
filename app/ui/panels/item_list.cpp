#include <algorithm>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/ascii.hpp"
#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "edit/commands.hpp"
#include "ui/icons.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

using Rows = std::vector<const Item*>;

std::size_t row_of(const Rows& rows, ItemId id) {
    return static_cast<std::size_t>(std::ranges::lower_bound(rows, id, {}, &Item::id) -
                                    rows.begin());
}

/// As a click on that row does.
void choose_row(Ui& ui, const Rows& rows, ItemId id, Mods mods) {
    Lists& lists = ui.lists;
    Selection& selection = ui.selection();
    lists.cursor = id;
    lists.has_keys = true;
    if (mods.shift && selection.holds(lists.anchor)) {
        std::vector<ItemId> range;
        for (const Item* item : rows) {
            const bool between =
                item->id >= std::min(id, lists.anchor) && item->id <= std::max(id, lists.anchor);
            if (between || (mods.ctrl && selection.holds(item->id))) range.push_back(item->id);
        }
        selection = {std::move(range), {}};
    } else {
        lists.anchor = id;
        if (mods.ctrl)
            selection.toggle(id);
        else
            selection = {{id}, {}};
    }
    lists.followed = selection.items;
}

/// The row to scroll to, if the keys or the canvas have chosen another.
std::optional<std::size_t> follow_selection(Ui& ui, const Rows& rows) {
    Lists& lists = ui.lists;
    const std::vector<ItemId>& selected = ui.selection().items;
    if (rows.empty()) return std::nullopt;
    if (lists.followed != selected) {
        lists.followed = selected;
        if (selected.empty()) return std::nullopt;
        if (!ui.selection().holds(lists.cursor)) lists.cursor = lists.anchor = selected[0];
        return std::min(row_of(rows, lists.cursor), rows.size() - 1);
    }
    if (lists.steps == 0) return std::nullopt;
    const auto row = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
        static_cast<std::ptrdiff_t>(row_of(rows, lists.cursor)) + lists.steps, 0,
        std::ssize(rows) - 1));
    choose_row(ui, rows, rows[row]->id, {.shift = lists.extends});
    if (const Rect box = extent_of(rows[row]->content);
        !box.empty() && !ui.editor().view.camera.visible().meets(box))
        ui.workspace.show({box.centre(), box.centre()});
    return row;
}

void draw_item_row(Ui& ui, const Rows& rows, const Item& item) {
    Widgets& w = ui.widgets;
    const Theme& theme = ui.theme();
    const auto toggle_later = [&](void (*toggle)(Editor&, std::span<const ItemId>)) {
        ui.deferred.emplace_back(
            [toggle, id = item.id](Ui& later) { toggle(later.editor(), std::span(&id, 1)); });
    };
    if (w.row_icon(item.visible ? icon::shown : icon::hidden,
                   item.visible ? theme.text : theme.text_dim.faded(0.6), "show " + item.name,
                   "Hide or show. A hidden item takes no part\nShortcut: H", Control::pointer_only))
        toggle_later(toggle_hidden);
    if (w.row_icon(item.locked ? icon::locked : icon::unlocked,
                   item.locked ? theme.text : theme.text_dim.faded(0.45), "lock " + item.name,
                   "Lock or unlock. A locked item cannot be picked on the canvas\nShortcut: L",
                   Control::pointer_only))
        toggle_later(toggle_locked);
    const std::string tooltip = one_line(item.name) + " (" +
                                std::string(kind_of(item.content).label) +
                                ")\nCtrl+click adds it to the selection, Shift+click takes a "
                                "range, and a double-click zooms to it.";
    if (w.row(item.label(), ui.selection().holds(item.id),
              item.visible ? theme.of(item.hue()) : theme.text_dim, tooltip))
        choose_row(ui, rows, item.id, ui.mods);
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0))
        ui.workspace.show(extent_of(item.content));
}

}  // namespace

void draw_item_list(Ui& ui) {
    Widgets& w = ui.widgets;
    const std::vector<ItemPtr>& items = ui.scene().items;
    const bool many = items.size() > 8;
    w.heading(many ? counted(items.size(), "ITEM", "ITEMS") : "ITEMS");
    if (items.empty())
        w.wrapped("None yet. Draw a polygon, use Add, or paste vertices with Ctrl+V.",
                  ui.theme().text_dim);
    if (many) {
        ImGui::SetNextItemWidth(-1);
        ImGui::InputTextWithHint("##filter", "Filter by name", &ui.item_filter);
        w.fonts.need(ui.item_filter);
        w.describe("Filter", "Lists only the items whose name holds this text", Control::text);
    } else {
        ui.item_filter.clear();
    }
    Rows rows;
    rows.reserve(items.size());
    for (const ItemPtr& item : items) {
        if (ui.item_filter.empty() || holds_text(item->name, ui.item_filter))
            rows.push_back(item.get());
    }
    if (many && rows.empty()) w.text("No name matches.", ui.theme().text_dim);
    const std::optional<std::size_t> chosen = follow_selection(ui, rows);
    if (many)
        ImGui::BeginChild("items", {0, std::max(ImGui::GetContentRegionAvail().y, w.px(100))});
    if (many && chosen) scroll_to_row(*chosen);
    visible_rows(rows.size(), [&](std::size_t i) { draw_item_row(ui, rows, *rows[i]); });
    if (many) ImGui::EndChild();
}

}  // namespace vecgon::app
