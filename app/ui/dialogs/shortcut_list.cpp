#include "ui/actions.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace vecgon::app {

Dialog shortcut_list(const Host& host) {
    std::vector<Row> rows{
        {"Pan", "Right or middle drag"},
        {"Zoom at the pointer", "Wheel"},
        {"Add a vertex", "Double-click an edge"},
        {"Remove a vertex", "Right-click it"},
        {"Menus; the canvas's menu", "F10; right-click or Shift+F10"},
        {"Next control; next pane", "Tab; F6"},
        {"Add to the selection", "Ctrl+click"},
        {"Take a range of rows; move among them", "Shift+click; arrows"},
        {"Lock an axis", "Shift while dragging"},
        {"Cancel, or deselect", "Esc"},
        {"Nudge; ten times as far", "Arrows; Shift+arrows"},
        {"Nudge by one float", "Alt+arrows"},
        {"Finish a drawing; take a point back", "Enter; Backspace"},
        {"Steer, while it runs", "Arrows or WASD"},
        {"Jump; drop through", "Space or Up; Down"},
        {"Fire or jump, or else play and pause", "Space"},
    };
    for (const Action& action : actions()) {
        if (const Chord chord = chord_of(action, host); chord.key != Key::none)
            rows.push_back({action.label, chord_text(chord)});
    }
    return {"Shortcuts",
            [rows](Ui& ui) {
                const Widgets& w = ui.widgets;
                const float room = ImGui::GetContentRegionAvail().x;
                const bool wide = room > w.px(600), cramped = room < w.px(400);
                const auto cell = [&](const std::string& words, Color color) {
                    ImGui::TableNextColumn();
                    if (cramped)
                        w.wrapped(words, color);
                    else
                        w.text(words, color);
                };
                const std::size_t lines = wide ? (rows.size() + 1) / 2 : rows.size();
                if (ImGui::BeginTable("shortcuts", wide ? 4 : 2,
                                      cramped ? ImGuiTableFlags_SizingStretchSame
                                              : ImGuiTableFlags_SizingStretchProp)) {
                    for (std::size_t line = 0; line < lines; ++line) {
                        ImGui::TableNextRow();
                        for (std::size_t i = line; i < rows.size(); i += lines) {
                            cell(rows[i].label, ui.theme().text);
                            cell(rows[i].value, ui.theme().text_dim);
                        }
                    }
                    ImGui::EndTable();
                }
                return answer_row(ui, {{"Close"}}) || ui.pressed(Key::f1);
            },
            760};
}

}  // namespace vecgon::app
