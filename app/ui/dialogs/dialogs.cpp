#include "ui/dialogs/dialogs.hpp"

namespace vecgon::app {

void draw_dialog(Ui& ui) {
    constexpr const char* id = "##dialog";
    const auto top = [&] { return ui.dialogs.empty() ? nullptr : ui.dialogs.back(); };
    if (const auto working = top(); working && working->work && working->work(ui))
        std::erase(ui.dialogs, working);
    const std::shared_ptr<Dialog> dialog = top();
    if (dialog && ImGui::GetTime() >= dialog->hidden_until && !ImGui::IsPopupOpen(id))
        ImGui::OpenPopup(id);
    if (!ImGui::IsPopupOpen(id)) return;

    Widgets& w = ui.widgets;
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::min(w.px(dialog ? dialog->width : 100), display.x);
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {w.px(18), w.px(14)});
    const bool open = ImGui::BeginPopupModal(
        id, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return;
    if (dialog) {
        w.wrapped(dialog->title, ui.theme().text, Font::strong);
        ImGui::Spacing();
        ImGui::PushID(dialog.get());
        if (dialog->body(ui)) std::erase(ui.dialogs, dialog);
        ImGui::PopID();
    }
    if (ui.dialogs.empty()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

bool answer_row(Ui& ui, const std::vector<Answer>& answers) {
    ImGui::Dummy({0, ui.widgets.px(6)});
    const Answer* chosen = ui.pressed(Key::enter)    ? &answers.front()
                           : ui.pressed(Key::escape) ? &answers.back()
                                                     : nullptr;
    for (const Answer& answer : answers) {
        const bool first = &answer == &answers.front();
        if (!first) ui.widgets.same_line_if_room(answer.label);
        if (ui.widgets.button(answer.label,
                              first                        ? "Enter"
                              : &answer == &answers.back() ? "Esc"
                                                           : "",
                              first))
            chosen = &answer;
    }
    if (chosen != nullptr && chosen->act) chosen->act(ui);
    return chosen != nullptr;
}

Dialog question(std::string title, std::string text, std::vector<Answer> answers) {
    return {std::move(title), [words = std::move(text), choices = std::move(answers)](Ui& ui) {
                ui.widgets.wrapped(words, ui.theme().text);
                return answer_row(ui, choices);
            }};
}

Dialog message(std::string title, std::string text) {
    return question(std::move(title), std::move(text), {{"OK"}});
}

}  // namespace vecgon::app
