#include <algorithm>
#include <cstdlib>
#include <utility>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "ui/dialogs/dialogs.hpp"

namespace vecgon::app {
namespace {

namespace fs = std::filesystem;

class FileChooser {
public:
    FileChooser(ChooserOptions options, std::function<void(Ui&, const fs::path&)> chosen)
        : extension_(std::move(options.extension)),
          name_(options.start.filename().string()),
          chosen_(std::move(chosen)) {
        std::error_code ignored;
        enter(fs::absolute(options.start.has_parent_path() ? options.start.parent_path() : ".",
                           ignored));
    }

    bool operator()(Ui& ui) {
        Widgets& w = ui.widgets;
        if (*finished_) return true;
        if (w.button("Up", "The folder above")) enter(folder_.parent_path());
        ImGui::SameLine();
        w.text(w.fitted(folder_.string(), ImGui::GetContentRegionAvail().x), ui.theme().text_dim);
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

    void enter(const fs::path& folder) {
        std::error_code error;
        folder_ = fs::weakly_canonical(folder, error);
        entries_.clear();
        for (fs::directory_iterator entry(folder_, error);
             !error && entry != fs::directory_iterator(); entry.increment(error)) {
            std::error_code ignored;
            std::string name = entry->path().filename().string();
            if (!name.starts_with('.'))
                entries_.push_back({!entry->is_directory(ignored), std::move(name)});
        }
        std::ranges::sort(entries_);
        trouble_ = error ? "Cannot list this folder: " + error.message() : "";
        focus_ = true;
    }

    /// True if a file was clicked again while it was the chosen one.
    bool list(Ui& ui) {
        Widgets& w = ui.widgets;
        std::optional<Entry> clicked;
        ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ui.theme().canvas));
        begin_padded_child(folder_.string().c_str(),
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
        const char* home = std::getenv("HOME");
        fs::path path = home != nullptr && name_.starts_with("~/")
                            ? fs::path(home) / name_.substr(2)
                            : folder_ / name_;
        std::error_code ignored;
        focus_ = true;
        if (fs::is_directory(path, ignored)) {
            enter(path);
            name_.clear();
            return false;
        }
        if (saving() && !path.has_extension()) path += extension_;
        if (!fs::exists(saving() ? path.parent_path() : path, ignored)) {
            trouble_ = saving() ? "There is no such folder." : "There is no such file.";
            return false;
        }
        if (!saving() || !fs::exists(path, ignored)) {
            chosen_(ui, path);
            return true;
        }
        const auto replace = [path, chosen = chosen_, finished = finished_](Ui& later) {
            *finished = true;
            chosen(later, path);
        };
        ui.show(question("Replace " + path.filename().string() + "?", "A file of that name exists.",
                         {{"Replace", replace}, {"Cancel"}}));
        return false;
    }

    std::string extension_, name_, trouble_;
    std::function<void(Ui&, const fs::path&)> chosen_;
    fs::path folder_;
    std::vector<Entry> entries_;
    bool focus_ = true;
    std::shared_ptr<bool> finished_ = std::make_shared<bool>(false);
};

}  // namespace

Dialog file_chooser(ChooserOptions options, std::function<void(Ui&, const fs::path&)> chosen) {
    std::string title = options.title;
    return {std::move(title), FileChooser(std::move(options), std::move(chosen)), 560};
}

}  // namespace vecgon::app
