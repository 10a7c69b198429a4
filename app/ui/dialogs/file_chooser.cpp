#include <algorithm>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "platform/files.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace vecgon::app {
namespace {

class FileChooser {
public:
    FileChooser(FileRequest request, std::function<void(Ui&, const FilePath&)> chosen)
        : extension_(std::move(request.extension)),
          name_(request.start.filename()),
          chosen_(std::move(chosen)) {
        enter(request.start.parent().empty() ? "." : request.start.parent());
    }

    bool operator()(Ui& ui) {
        Widgets& w = ui.widgets;
        if (*finished_) return true;
        if (w.button("Up", "The folder above")) enter(folder_.parent());
        ImGui::SameLine();
        w.text(w.fitted(folder_.text(), ImGui::GetContentRegionAvail().x), ui.theme().text_dim);
        bool submit = list(ui);

        w.label("Name");
        if (std::exchange(focus_, false)) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        ImGui::InputText("##name", &name_, ImGuiInputTextFlags_AutoSelectAll);
        w.describe("File name", "A name in this folder, or a whole path");
        if (!trouble_.empty()) w.wrapped(trouble_, ui.theme().hit);
        const bool answered =
            answer_row(ui, {{saving() ? "Save" : "Open", [&](Ui&) { submit = true; }}, {"Cancel"}});
        return submit ? accept(ui) : answered;
    }

private:
    struct Entry {
        bool is_file = false;
        std::string name;
        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    [[nodiscard]] bool saving() const { return !extension_.empty(); }

    void enter(const FilePath& folder) {
        folder_ = real_path(folder);
        entries_.clear();
        const Result<std::vector<FilePath>> listed = list_folder(folder_);
        for (const FilePath& path : listed.value_or(std::vector<FilePath>{})) {
            if (!path.filename().starts_with('.'))
                entries_.push_back({!is_folder(path), path.filename()});
        }
        std::ranges::sort(entries_);
        trouble_ = listed ? "" : "Cannot list this folder: " + listed.error().cause;
        focus_ = true;
    }

    /// True if a file was clicked again while it was the chosen one.
    bool list(Ui& ui) {
        Widgets& w = ui.widgets;
        std::optional<Entry> clicked;
        ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ui.theme().canvas));
        begin_padded_child(folder_.text().c_str(),
                           {ImGui::GetContentRegionAvail().x,
                            std::min(w.px(280), ImGui::GetIO().DisplaySize.y - w.px(190))});
        visible_rows(entries_.size(), [&](std::size_t i) {
            const Entry& entry = entries_[i];
            const Color color = entry.is_file ? ui.theme().text : ui.theme().items[0];
            if (w.row(entry.is_file ? entry.name : entry.name + "/", entry.name == name_, color))
                clicked = entry;
        });
        ImGui::EndChild();
        ImGui::PopStyleColor();
        if (clicked && !clicked->is_file) enter(folder_ / clicked->name);
        return clicked && clicked->is_file && std::exchange(name_, clicked->name) == clicked->name;
    }

    bool accept(Ui& ui) {
        const FilePath& home = ui.host.paths.home;
        FilePath path =
            !home.empty() && name_.starts_with("~/") ? home / name_.substr(2) : folder_ / name_;
        focus_ = true;
        if (is_folder(path)) {
            enter(path);
            name_.clear();
            return false;
        }
        if (saving() && path.extension().empty()) path = path.text() + extension_;
        if (!file_info(saving() ? path.parent() : path)) {
            trouble_ = saving() ? "There is no such folder." : "There is no such file.";
            return false;
        }
        if (!saving() || !file_info(path)) {
            chosen_(ui, path);
            return true;
        }
        const auto replace = [path, chosen = chosen_, finished = finished_](Ui& later) {
            *finished = true;
            chosen(later, path);
        };
        ui.show(question("Replace " + path.filename() + "?", "A file of that name exists.",
                         {{"Replace", replace}, {"Cancel"}}));
        return false;
    }

    std::string extension_, name_, trouble_;
    std::function<void(Ui&, const FilePath&)> chosen_;
    FilePath folder_;
    std::vector<Entry> entries_;
    bool focus_ = true;
    std::shared_ptr<bool> finished_ = std::make_shared<bool>(false);
};

}  // namespace

void pick_file(Ui& ui, FileRequest request, std::function<void(Ui&, const FilePath&)> chosen) {
    if (ui.host.pick_file) return ui.host.pick_file(request, ui.reply<FilePath>(std::move(chosen)));
    std::string title = request.title;
    ui.show({std::move(title), FileChooser(std::move(request), std::move(chosen)), 560});
}

}  // namespace vecgon::app
