#include "ui/ui.hpp"

namespace vecgon::app {

bool Ui::pressed(Key key) const {
    const auto* change = event ? std::get_if<KeyChanged>(&*event) : nullptr;
    return change != nullptr && !key_is_taken && change->down && !change->repeat &&
           change->key == key;
}

void Ui::remember(const FilePath& path) {
    if (!host.files_are_copies) preferences.remember(path);
}

void Ui::tell(std::string text) {
    notice = std::move(text);
    notice_until = ImGui::GetTime() + 6;
}

void Ui::preview(std::string label, const std::function<void(Scene&)>& edit) {
    Scene next = scene();
    edit(next);
    editor().history.preview(std::move(next));
    panel_edit = std::move(label);
}

void Ui::change_settings(std::string label, const SceneSettings& settings) {
    editor().history.amend_all([&](Scene& step) { take_view_settings(step.settings, settings); });
    if (settings != scene().settings)
        preview(std::move(label), [&](Scene& next) { next.settings = settings; });
}

}  // namespace vecgon::app
