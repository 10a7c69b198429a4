#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "canvas/svg.hpp"
#include "formats/export.hpp"
#include "formats/link.hpp"
#include "platform/files.hpp"
#include "recording/frame_scene.hpp"
#include "scene/cpp_program.hpp"
#include "scene/replay.hpp"
#include "ui/dialogs/progress_dialog.hpp"
#include "ui/file_commands.hpp"
#include "ui/player_commands.hpp"
#include "ui/shape_commands.hpp"

namespace vecgon::app {
namespace {

FilePath suggested_path(const Origin& origin, const std::string& extension) {
    if (origin.file.empty())
        return (origin.builtin.empty() ? "untitled" : origin.builtin) + extension;
    const FilePath path = origin.file.with_extension(extension);
    return path == origin.file && origin.imported
               ? path.parent() / (path.stem() + "-vecgon" + extension)
               : path;
}

/// Tells what was done, and what became of the recorded keys.
void tell_with_keys(Ui& ui, const std::string& done) {
    const std::string note = ui.workspace.note_on_keys();
    ui.tell(note.empty() ? done : done + ". " + note);
}

/// Says so if `path` is a file that the scene was imported from.
bool refuse_imported(Ui& ui, const FilePath& path, std::string title) {
    const Origin& origin = ui.workspace.origin();
    if (!is_one_of(path, origin.imports)) return false;
    ui.show(message(std::move(title),
                    "That file was imported, and holds more than vecgon would write back. Choose "
                    "another name."));
    return true;
}

void save_to(Ui& ui, const FilePath& path, const std::function<void(Ui&)>& then) {
    if (refuse_imported(ui, path, "Not saved")) return;
    if (const Result<void> saved = ui.workspace.save_as(path); !saved) {
        return ui.show(message("Not saved", one_line(saved.error().text(), 1000) +
                                                "\nAny older file of that name is unchanged."));
    }
    ui.remember(path);
    ui.offer_reload = false;
    tell_with_keys(
        ui, ui.host.files_are_copies ? "Downloaded " + path.filename() : "Saved " + path.text());
    if (then) then(ui);
}

/// A download needs no question: it replaces nothing.
void choose_where(Ui& ui, FileRequest request, FileChosen chosen) {
    if (ui.host.files_are_copies)
        chosen(ui, request.start.filename());
    else
        ui.show(file_chooser(std::move(request), std::move(chosen)));
}

FileRequest request_to_save(const Ui& ui) {
    if (const std::optional<Playback>& playback = ui.workspace.playback) {
        const FilePath path = suggested_path(ui.workspace.origin(), ".vecgon");
        return {"Save this frame as a scene",
                path.parent() / fmt::format("{}-frame-{}.vecgon", path.stem(), playback->number()),
                ".vecgon"};
    }
    return {"Save the scene", suggested_path(ui.workspace.origin(), ".vecgon"), ".vecgon"};
}

FileChosen saver(std::function<void(Ui&)> then) {
    return [next = std::move(then)](Ui& ui, const FilePath& path) { save_to(ui, path, next); };
}

void report_export(Ui& ui, const std::string& done, const std::vector<std::string>& warnings) {
    if (warnings.empty()) return ui.tell(done);
    constexpr std::size_t listed = 8;
    ui.show(message(
        done + ", but not all of it fits the format",
        fmt::format("{}{}",
                    fmt::join(std::span(warnings).first(std::min(listed, warnings.size())), "\n"),
                    warnings.size() > listed ? "\n…" : "")));
}

/// In a job, since a test asks the library again, and a scene is read back.
void export_then(Ui& ui, Scene scene, std::string_view key, std::string failure,
                 std::function<void(Ui&, Exported)> then) {
    const ExportFormat* format = find_export_format(key);
    work_then<Exported>(
        ui, fmt::format("Writing {}…", format->label), std::move(failure),
        [format, part = std::move(scene)](Progress*) { return export_scene(part, format->key); },
        std::move(then));
}

void copy_scene_as(Ui& ui, Scene scene, std::string_view key) {
    export_then(ui, std::move(scene), key, "Not copied",
                [format = find_export_format(key)](Ui& later, const Exported& exported) {
                    later.host.clipboard.write(exported.text);
                    report_export(later, fmt::format("Copied as {}", format->label),
                                  exported.warnings);
                });
}

/// For a copy that is made from the analysis.
void unless_results_are_missing(Ui& ui, void (*copy)(Ui&)) {
    if (ui.workspace.analysis.complete()) return copy(ui);
    ui.show(question("Copy without all of the results?",
                     "The analysis is not finished, so shapes and answers may be left out.",
                     {{"Copy anyway", copy}, {"Cancel"}}));
}

void copy_program(Ui& ui) {
    const ItemPtr item =
        ui.selection().items.empty() ? nullptr : find_item(ui.scene(), ui.selection().items[0]);
    if (!item) return;
    ui.host.clipboard.write(cpp_snippet(*item, ui.workspace.facts()));
    const std::string done = "Copied a C++ program for " + item->name;
    if (roles_of(item->content).actor)
        tell_with_keys(ui, done);
    else
        ui.tell(done);
}

/// In a level, the test is about the selection and what it runs into.
void copy_test_of_selection(Ui& ui) {
    const Analysis& analysis = ui.workspace.analysis;
    std::vector<ItemId> partners;
    for (const PairAnswers& pair : analysis.pairs()) partners.push_back(pair.b.id());
    for (const Analysis::Answered& each : analysis.answers())
        partners.insert(partners.end(), each.answer.subjects.begin(), each.answer.subjects.end());
    Scene part = ui.scene();
    std::erase_if(part.items, [&](const ItemPtr& item) {
        return !ui.selection().holds(item->id) &&
               std::ranges::find(partners, item->id) == partners.end();
    });
    copy_scene_as(ui, part, "gtest");
}

void copy_test_of_walk(Ui& ui, const Scene& scene, ItemId player) {
    work_then<Exported>(
        ui, "Writing GoogleTest…", "Not copied",
        [scene, player](Progress*) { return export_scene(part_walked_by(scene, player), "gtest"); },
        [](Ui& later, const Exported& exported) {
            later.host.clipboard.write(exported.text);
            tell_with_keys(later, "Copied the walk as GoogleTest, with the shapes along its way");
        });
}

std::string canvas_as_svg(Ui& ui) {
    View view = ui.editor().view;
    view.hover = {};
    view.true_arcs = true;
    const TextWidth width = [&](std::string_view text, Font font) {
        return ui.widgets.fonts.width(text, font);
    };
    return write_svg(Painter().paint(ui.workspace.facts(), view, ui.theme(), width));
}

}  // namespace

void save(Ui& ui, std::function<void(Ui&)> then) {
    const Origin origin = ui.workspace.origin();
    if (origin.file.empty() || origin.imported)
        return choose_where(ui, request_to_save(ui), saver(std::move(then)));
    if (!ui.workspace.changed_on_disk() || !file_info(origin.file))
        return save_to(ui, origin.file, then);
    ui.show(question(
        "Replace " + one_line(origin.name, 60) + "?", "It has changed on disk since it was opened.",
        {{"Replace", [file = origin.file, then](Ui& later) { save_to(later, file, then); }},
         {"Cancel"}}));
}

void save_as(Ui& ui) {
    ui.show((ui.host.files_are_copies ? file_namer : file_chooser)(request_to_save(ui), saver({})));
}

void export_as(Ui& ui, std::string_view key) {
    if (find_export_format(key) != nullptr &&
        ask_about_preview(ui, [key](Ui& later) { export_as(later, key); }))
        return;
    const ExportFormat* known = find_export_format(key);
    const std::string extension = "." + std::string(known != nullptr ? known->extension : key);
    choose_where(
        ui, {"Export as " + extension, suggested_path(ui.workspace.origin(), extension), extension},
        [format = std::string(key)](Ui& later, const FilePath& path) {
            if (refuse_imported(later, path, "Not exported")) return;
            if (format == "png") {
                later.png_wanted = path;
                return;
            }
            const auto write = [path](Ui& ready, const Exported& exported) {
                if (const Result<void> written = write_file(path, exported.text); !written)
                    return ready.show(
                        message("Not exported", one_line(written.error().text(), 1000)));
                report_export(ready, "Exported " + path.filename(), exported.warnings);
            };
            if (format == "svg") return write(later, {canvas_as_svg(later), {}});
            export_then(later, later.workspace.with_keys(later.scene()), format, "Not exported",
                        write);
        });
}

void copy_selection_as(Ui& ui, std::string_view key) {
    if (ask_about_preview(ui, [key](Ui& later) { copy_selection_as(later, key); })) return;
    copy_scene_as(ui, selected_part(ui.workspace.with_keys(ui.scene()), ui.selection()), key);
}

void copy_link(Ui& ui) {
    const Link link{ui.workspace.with_keys(ui.scene()), ui.workspace.name(),
                    ui.editor().view.camera.fitted(), ui.selection().items};
    const Result<std::string> address = write_link(link, ui.host.page_address);
    if (!address) {
        return ui.show(question("This scene is too large for a link",
                                "Send it as a file instead: " + address.error().cause + ".",
                                {{"Save the file", [](Ui& later) { save(later); }}, {"Cancel"}}));
    }
    ui.host.clipboard.write(*address);
    const std::string note = ui.workspace.note_on_keys();
    ui.tell(
        fmt::format("Copied a link of {}. {}", counted(address->size(), "character"),
                    note.empty() ? "It holds the scene itself, and pastes into vecgon too" : note));
}

void copy_as_cpp(Ui& ui) {
    if (ui.workspace.reshaper.settings) return copy_reshape_program(ui);
    unless_results_are_missing(ui, copy_program);
}

void copy_as_test(Ui& ui) {
    constexpr std::size_t small_scene = 20;
    Scene scene = ui.workspace.with_keys(ui.scene());
    if (const Playback* playback = ui.workspace.watched()) {
        begin_experiment(scene, playback->recording());
        // In a level, the test is about the event and the selection.
        Selection about = ui.selection();
        if (const FrameEvent* event = playback->featured_event()) {
            for (const TrackId track : {event->a, event->b}) {
                if (track != no_track && !about.holds(item_of_track(track)))
                    about.toggle(item_of_track(track));
            }
            return copy_scene_as(ui, selected_part(scene, about), "gtest");
        }
    }
    if (const Run* run = selected_player(ui)) return copy_test_of_walk(ui, scene, run->item);
    if (scene.items.size() <= small_scene || ui.selection().items.empty())
        return copy_scene_as(ui, scene, "gtest");
    unless_results_are_missing(ui, copy_test_of_selection);
}

}  // namespace vecgon::app
