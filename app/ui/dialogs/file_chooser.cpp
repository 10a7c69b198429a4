#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/ascii.hpp"
#include "base/numbers.hpp"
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
    w.describe("File name", tooltip, Control::text);
}

/// A box that scrolls. `row` draws each of those that can be seen.
void file_rows(Ui& ui, const char* id, std::size_t count,
               const std::function<void(std::size_t)>& row, float width = 0) {
    const Widgets& w = ui.widgets;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ui.theme().canvas));
    begin_padded_child(id, {width > 0 ? width : ImGui::GetContentRegionAvail().x,
                            std::min(w.px(280), ImGui::GetIO().DisplaySize.y - w.px(220))});
    visible_rows(count, row);
    ImGui::EndChild();
    ImGui::PopStyleColor();
}

/// The ".2" of "Lesson 1.2" is none.
FilePath with_an_extension(const FilePath& path, const std::string& usual) {
    constexpr std::size_t max_length = 9;
    const std::string own = path.extension();
    const bool has_one =
        own.size() <= max_length && is_letter(char_at(own, 1)) &&
        skip_while(own, 1, [](char c) { return is_letter(c) || is_digit(c); }) == own.size();
    return has_one ? path : FilePath(path.text() + usual);
}

struct FileType {
    std::string label;
    std::string extensions;  ///< Each with its dot and a space after it. Empty for every file.

    [[nodiscard]] bool holds(const FilePath& path) const {
        return extensions.empty() ||
               (!path.extension().empty() && holds_text(extensions, path.extension() + " "));
    }
};

std::vector<FileType> file_types(const FileRequest& request) {
    const FileType any{"Every file", ""}, images{"Images", ".png .jpg .jpeg "};
    if (!request.extension.empty())
        return {{request.extension + " files", request.extension + " "}, any};
    if (request.images_only) return {images, any};
    std::vector<FileType> types{{"Scenes", ".vecgon "},
                                {"Levels", ".tmx .tmj .tsx .tsj .ldtk .ldtkl .tscn .tres .svg "},
                                {"Recordings and logs", ".jsonl .ndjson .log .txt "},
                                {"Shapes and tables", ".wkt .geojson .json .csv .tsv .txt "},
                                images};
    FileType known{"The usual types", ""};
    for (const FileType& type : types) known.extensions += type.extensions;
    types.insert(types.begin(), known);
    types.push_back(any);
    return types;
}

/// Each with its name, and only those that exist.
std::vector<std::pair<std::string, FilePath>> usual_places(const Ui& ui) {
    constexpr std::size_t max_recent = 3;
    std::vector<std::pair<std::string, FilePath>> places;
    const auto add = [&](const std::string& name, const FilePath& folder) {
        if (is_folder(folder) &&
            std::ranges::count(places, folder, [](const auto& place) { return place.second; }) == 0)
            places.emplace_back(name.empty() ? folder.text() : name, folder);
    };
    if (const FilePath& home = ui.host.paths.home; !home.empty()) {
        add("Home", home);
        for (const char* name : {"Desktop", "Documents", "Downloads"}) add(name, home / name);
    }
    add("Started in", real_path("."));
    const std::size_t fixed = places.size();
    for (const FilePath& file : ui.preferences.recent) {
        if (places.size() < fixed + max_recent) add(file.parent().filename(), file.parent());
    }
    for (const FilePath& drive : ui.host.paths.drives) places.emplace_back(drive.text(), drive);
    return places;
}

class FileChooser {
public:
    FileChooser(FileRequest request, FileChosen chosen)
        : types_(file_types(request)),
          extension_(std::move(request.extension)),
          name_(request.start.filename()),
          chosen_(std::move(chosen)) {
        enter(request.start.parent().empty() ? "." : request.start.parent());
    }

    bool operator()(Ui& ui) {
        Widgets& w = ui.widgets;
        if (*finished_) return true;
        if (w.button("Up", "The folder above")) enter(folder_.parent());
        ImGui::SameLine();
        w.text(w.fitted_end(folder_.text(), ImGui::GetContentRegionAvail().x), ui.theme().text_dim);
        list_places(ui);
        bool submit = list(ui);
        name_field(w, name_, std::exchange(focus_, false),
                   "A name in this folder, or a whole path");
        choose_type(ui);
        if (!trouble_.empty()) w.wrapped(trouble_, ui.theme().hit);
        const bool answered =
            answer_row(ui, {{saving() ? "Save" : "Open", [&](Ui&) { submit = true; }}, {"Cancel"}});
        return submit ? accept(ui) : answered;
    }

private:
    struct Entry {
        bool is_file = false;
        std::string name;
    };

    [[nodiscard]] bool saving() const { return !extension_.empty(); }

    void enter(const FilePath& folder) {
        folder_ = real_path(folder);
        entries_.clear();
        left_out_ = 0;
        const Result<std::vector<FilePath>> listed = list_folder(folder_);
        for (const FilePath& path : listed.value_or(std::vector<FilePath>{})) {
            if (path.filename().starts_with('.')) continue;
            const bool is_file = !is_folder(path);
            if (is_file && !types_[type_].holds(path))
                ++left_out_;
            else
                entries_.push_back({is_file, path.filename()});
        }
        std::ranges::sort(entries_, {}, [](const Entry& entry) {
            return std::tuple{entry.is_file, lowered(entry.name), entry.name};
        });
        trouble_ = listed ? "" : "Cannot list this folder: " + listed.error().cause;
        focus_ = true;
    }

    void list_places(Ui& ui) {
        if (!places_) places_ = usual_places(ui);
        const float room = ImGui::GetContentRegionAvail().x;
        file_rows(
            ui, "places", places_->size(),
            [&](std::size_t i) {
                const auto& [name, folder] = (*places_)[i];
                if (ui.widgets.row(name, folder == folder_, ui.theme().text, folder.text()))
                    enter(folder);
            },
            std::min(ui.widgets.px(130), room * 0.3F));
        ImGui::SameLine();
    }

    void choose_type(Ui& ui) {
        Widgets& w = ui.widgets;
        w.label("Show");
        const std::string rest =
            left_out_ > 0 ? fmt::format(" ({} left out)", counted(left_out_, "file")) : "";
        if (!w.begin_combo("Show", types_[type_].label + rest,
                           "A name that you type may be of any type"))
            return;
        for (std::size_t i = 0; i < types_.size(); ++i) {
            if (!w.row(types_[i].label, i == type_, ui.theme().text, types_[i].extensions))
                continue;
            type_ = i;
            enter(folder_);
        }
        ImGui::EndCombo();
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
        if (saving()) path = with_an_extension(path, extension_);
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

    std::vector<FileType> types_;
    std::size_t type_ = 0, left_out_ = 0;
    std::optional<std::vector<std::pair<std::string, FilePath>>> places_;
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
    return {std::move(title), FileChooser(std::move(request), std::move(chosen)), 640};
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
                if (!path.empty()) then(ui, with_an_extension(path, extension));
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
