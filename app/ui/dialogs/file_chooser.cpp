#include <algorithm>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/ascii.hpp"
#include "platform/files.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace vecgon::app {
namespace {

void name_field(Widgets& w, std::string& name, bool focus, std::string_view tooltip) {
    w.label("Name");
    if (focus) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    ImGui::InputText("##name", &name, ImGuiInputTextFlags_AutoSelectAll);
    w.fonts.need(name);
    w.describe("File name", tooltip);
}

/// A box that scrolls. `row` draws each of those that can be seen.
void file_rows(Ui& ui, const char* id, std::size_t count,
               const std::function<void(std::size_t)>& row) {
    const Widgets& w = ui.widgets;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ui.theme().canvas));
    begin_padded_child(id, {ImGui::GetContentRegionAvail().x,
                            std::min(w.px(280), ImGui::GetIO().DisplaySize.y - w.px(190))});
    visible_rows(count, row);
    ImGui::EndChild();
    ImGui::PopStyleColor();
}

class FileChooser {
public:
    FileChooser(FileRequest request, FileChosen chosen)
        : extension_(std::move(request.extension)),
          name_(request.start.filename()),
          chosen_(std::move(chosen)) {
        enter(request.start.parent().empty() ? "." : request.start.parent());
    }

    bool operator()(Ui& ui) {
        Widgets& w = ui.widgets;
        if (*finished_) return true;
        if (w.button("Up", "The folder above")) enter(folder_.parent());
        for (const FilePath& drive : ui.host.paths.drives) {
            w.same_line_if_room(drive.text());
            if (w.button(drive.text().c_str(), "The top of this drive")) enter(drive);
        }
        if (ui.host.paths.drives.empty()) ImGui::SameLine();
        w.text(w.fitted(folder_.text(), ImGui::GetContentRegionAvail().x), ui.theme().text_dim);
        bool submit = list(ui);

        name_field(w, name_, std::exchange(focus_, false),
                   "A name in this folder, or a whole path");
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
        file_rows(ui, folder_.text().c_str(), entries_.size(), [&](std::size_t i) {
            const Entry& entry = entries_[i];
            const Color color = entry.is_file ? ui.theme().text : ui.theme().items[0];
            if (w.row(entry.is_file ? entry.name : entry.name + "/", entry.name == name_, color))
                clicked = entry;
        });
        if (clicked && !clicked->is_file) enter(folder_ / clicked->name);
        return clicked && clicked->is_file && std::exchange(name_, clicked->name) == clicked->name;
    }

    bool accept(Ui& ui) {
        const FilePath& home = ui.host.paths.home;
        FilePath path = !home.empty() && (name_.starts_with("~/") || name_.starts_with("~\\"))
                            ? home / name_.substr(2)
                            : folder_ / name_;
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
    FileChosen chosen_;
    FilePath folder_;
    std::vector<Entry> entries_;
    bool focus_ = true;
    std::shared_ptr<bool> finished_ = std::make_shared<bool>(false);
};

}  // namespace

Dialog file_chooser(FileRequest request, FileChosen chosen) {
    std::string title = request.title;
    return {std::move(title), FileChooser(std::move(request), std::move(chosen)), 560};
}

Dialog file_namer(FileRequest request, FileChosen chosen) {
    return {std::move(request.title),
            [name = request.start.filename(), extension = request.extension,
             then = std::move(chosen), focus = true](Ui& ui) mutable {
                name_field(ui.widgets, name, std::exchange(focus, false),
                           "The browser chooses the folder");
                bool submit = false;
                const bool answered =
                    answer_row(ui, {{"Save", [&](Ui&) { submit = true; }}, {"Cancel"}});
                if (!submit) return answered;
                std::ranges::replace(name, '/', '_');
                const FilePath path(trimmed(name));
                focus = path.empty();
                if (!path.empty())
                    then(ui, path.extension().empty() ? path.text() + extension : path);
                return !path.empty();
            }};
}

Dialog file_list(std::vector<FilePath> paths, FileChosen chosen) {
    return {"Which file do you want to open?",
            [files = std::move(paths), then = std::move(chosen)](Ui& ui) {
                const FilePath* clicked = nullptr;
                file_rows(ui, "files", files.size(), [&](std::size_t i) {
                    if (ui.widgets.row(files[i].text(), false, ui.theme().text))
                        clicked = &files[i];
                });
                if (clicked != nullptr) then(ui, *clicked);
                return answer_row(ui, {{"Cancel"}}) || clicked != nullptr;
            },
            560};
}

}  // namespace vecgon::app
