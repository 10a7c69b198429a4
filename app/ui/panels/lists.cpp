#include "ui/panels/panels.hpp"

namespace vecgon::app {

void scroll_to_row(std::size_t row) {
    const float height = ImGui::GetTextLineHeightWithSpacing();
    const float top = static_cast<float>(row) * height, room = ImGui::GetWindowHeight();
    ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), std::min(top + height - room, top), top));
}

void draw_lists(Ui& ui) {
    ListTab& tab = ui.lists.tab;
    const bool has_layers = !ui.scene().layers.empty();
    if (tab == ListTab::layers && !has_layers) tab = ListTab::items;
    const bool has_events = ui.workspace.playback.has_value();
    if (has_layers || has_events || ui.workspace.snag_finder.on) {
        const auto button = [&](const char* name, ListTab own, const char* tooltip) {
            if (!ui.widgets.button(name, tooltip, tab == own)) return;
            tab = own;
            ui.lists.has_keys = false;
            ui.lists.followed.clear();
            if (own == ListTab::snags) ui.workspace.snag_finder.on = true;
        };
        if (has_events) {
            button("Events", ListTab::events, "What went wrong, and in which frame");
            ui.widgets.same_line_if_room("Items");
        }
        button("Items", ListTab::items, "Every item, by name");
        if (has_layers) {
            ui.widgets.same_line_if_room("Layers");
            button("Layers", ListTab::layers, "Hide and lock layers, and make tiles solid");
        }
        if (has_layers || ui.workspace.snag_finder.on) {
            ui.widgets.same_line_if_room("Spots");
            button("Spots", ListTab::snags, "The spots where a player sticks\nShortcut: N");
        }
    }
    if (tab == ListTab::items) draw_item_list(ui);
    if (tab == ListTab::layers) draw_layer_tree(ui);
    if (tab == ListTab::events) draw_event_list(ui);
    if (tab == ListTab::snags) draw_snag_list(ui);
}

}  // namespace vecgon::app
