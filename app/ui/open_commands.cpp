#include <fmt/format.h>

#include "base/ascii.hpp"
#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "formats/builtin_scenes.hpp"
#include "formats/file_choice.hpp"
#include "formats/image_file.hpp"
#include "formats/link.hpp"
#include "formats/scene_file.hpp"
#include "platform/files.hpp"
#include "recording/event_words.hpp"
#include "scene/offers.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/dialogs/progress_dialog.hpp"
#include "ui/file_commands.hpp"
#include "ui/reading.hpp"
#include "ui/scene_guide.hpp"

namespace vecgon::app {
namespace {

void offer_to_save(Ui& ui, const std::function<void(Ui&)>& go_on) {
    if (!ui.workspace.modified()) return go_on(ui);
    ui.show(question(
        fmt::format("Save the changes to {}?", one_line(ui.workspace.name(), 60)),
        "They are lost otherwise.",
        {{"Save", [go_on](Ui& later) { save(later, go_on); }}, {"Discard", go_on}, {"Cancel"}}));
}

/// Those of a built-in scene are set aside.
void unless_edits_would_be_lost(Ui& ui, const std::function<void(Ui&)>& go_on) {
    if (ui.workspace.origin().builtin.empty()) return offer_to_save(ui, go_on);
    go_on(ui);
}

std::string sentence(std::string cause) {
    if (!cause.empty() && is_letter(cause[0]))
        cause[0] = static_cast<char>(lower(cause[0]) - 'a' + 'A');
    return one_line(cause, 1000) + ".";
}

void switch_to(Ui& ui, Scene scene, Origin origin, std::shared_ptr<Recording> recording = nullptr) {
    ui.workspace.open(std::move(scene), std::move(origin), std::move(recording));
    ui.offer_reload = false;
    ui.item_filter.clear();
    ui.lists = {};
    if (ui.scene().layers.size() > 1 || !offers_of(ui.scene()).empty())
        ui.lists.tab = ListTab::layers;
    if (ui.workspace.playback) ui.lists.tab = ListTab::events;
    if (ui.workspace.playback || !ui.scene().notes.empty()) ui.lists_in_front = true;
    ui.notice.clear();
}

/// Reads it again, and goes on from the same place.
void retake_document(Ui& ui, Document document, const FilePath& path) {
    take_up_as_in(document.scene, ui.scene());
    std::optional<Playback>& playback = ui.workspace.playback;
    const std::int64_t number = playback ? playback->number() : 0;
    const bool following = playback && playback->following();
    const bool was_blank = playback && playback->recording().tracks.empty();
    take_document(ui, std::move(document), path);
    if (!was_blank) ui.workspace.show({});
    if (!playback) return;
    playback->seek(playback->recording().frame_at(number));
    playback->set_following(following);
}

void read_file_then_open(Ui& ui, const ReadRequest& request, bool keep_view) {
    read_then(ui, one_line(request.path.filename(), 60), request,
              [request, keep_view](Ui& read, Document result) {
                  const bool asks = read.workspace.modified();
                  const auto document = std::make_shared<Document>(std::move(result));
                  unless_edits_would_be_lost(read, [request, keep_view, document, asks](Ui& later) {
                      // The answer was Save, and that may have been to this very file.
                      if (asks && !later.workspace.modified())
                          return read_file_then_open(later, request, keep_view);

                      if (keep_view)
                          return retake_document(later, std::move(*document), request.path);
                      take_document(later, std::move(*document), request.path);
                  });
              });
}

/// As against a built-in scene that has only been looked at.
bool is_own_work(const Ui& ui) {
    return !ui.scene().items.empty() &&
           (ui.workspace.origin().builtin.empty() || ui.workspace.modified());
}

/// An image needs no preview: it is what it looks like.
void add_document(Ui& ui, Document document) {
    if (document.recording)
        return unless_edits_would_be_lost(ui, [frames = std::move(document)](Ui& later) {
            take_document(later, frames, {}, "Pasted frames");
        });
    if (document.format != image_format) return ui.show(paste_preview(std::move(document)));
    Scene& added = document.scene;
    const bool y_up = ui.scene().settings.y_up;
    added.settings.y_up = y_up;
    edit_item(added, added.items[0]->id,
              [&](Item& item) { stand_new_item_upright(item.content, y_up); });
    ui.workspace.paste(added);
}

void add_file(Ui& ui, const FilePath& path) {
    read_then(ui, one_line(path.filename(), 60), {path}, add_document);
}

void paste_bytes(Ui& ui, std::string bytes) {
    const bool is_image = is_image_file(bytes);
    read_then(ui, "the clipboard", {is_image ? "Sprite" : "clipboard", std::move(bytes)},
              [is_image](Ui& later, Document document) {
                  if (is_image && !is_own_work(later))
                      take_document(later, std::move(document), {}, "Pasted image");
                  else
                      add_document(later, std::move(document));
              });
}

void choose_from(Ui& ui, const FilePath& folder) {
    ui.show(file_chooser({"Open a scene, or a file of shapes", folder / ""}, open_file));
}

using SharedSlot = std::shared_ptr<std::unique_ptr<RecoverySlot>>;

SharedSlot abandoned_slot(const Ui& ui) {
    return std::make_shared<SharedSlot::element_type>(
        RecoverySlot::find_abandoned(ui.host.paths.unsaved_work));
}

std::string restored_name(const Scene& scene, const FilePath& original) {
    if (!original.empty()) return original.filename();
    return scene.title.empty() ? "Recovered" : scene.title;
}

std::string words_for(const RecoverySlot& slot) {
    if (!slot.original().empty()) return one_line(slot.original().text());
    // A larger one is cut off, and so goes without its title sooner than hold up the start.
    constexpr std::size_t max_bytes = 1U << 20U;
    const Result<Scene> scene =
        read_scene(read_file_part(slot.scene_file(), 0, max_bytes).value_or(""));
    return scene && !scene->title.empty() ? in_quotes(scene->title)
                                          : "a scene that was never saved";
}

void restore(Ui& ui, const SharedSlot& slot) {
    // A worker cannot see this file, so it is given the bytes.
    const FilePath& file = (*slot)->scene_file();
    Result<std::string> bytes = read_file(file);
    if (!bytes) return ui.show(message("Could not read the unsaved work", bytes.error().text()));
    read_then(ui, "the unsaved work", {file, std::move(*bytes)},
              [slot](Ui& later, Document document) {
                  const FilePath original = (*slot)->original();
                  Origin origin{restored_name(document.scene, original), {}, original};
                  if (!original.empty()) origin.sources = {original};
                  switch_to(later, std::move(document.scene), std::move(origin));
                  if ((*slot)->original_has_changed()) later.workspace.forget_disk_state();
                  later.workspace.recovery.adopt(std::move(*slot));
                  later.editor().history.mark_unsaved();
                  later.tell("Restored the unsaved work");
              });
}

}  // namespace

void new_scene(Ui& ui) {
    unless_edits_would_be_lost(ui, [](Ui& later) { switch_to(later, {}, {}); });
}

void open_builtin(Ui& ui, std::string_view name) {
    unless_edits_would_be_lost(ui, [key = std::string(name)](Ui& later) {
        if (const auto document = builtin_document(key))
            switch_to(later, document->scene, {document->scene.title, key}, document->recording);
    });
}

void take_document(Ui& ui, Document document, const FilePath& path, const std::string& nameless) {
    Origin origin = path.empty() ? Origin{nameless, {}, {}, true, document.warnings}
                                 : origin_of(document, path);
    switch_to(ui, std::move(document.scene), std::move(origin), document.recording);
    if (!path.empty()) ui.remember(path);
    if (document.recording)
        return ui.tell(fmt::format("Read as a {}: {}. E goes to the next event", document.format,
                                   counted(document.recording->numbers.size(), "frame")));
    if (!document.imported || document.format == image_format) return;
    ui.selection() = {};
    ui.tell(fmt::format(
        "Read as {}: {}{}", document.format, counted(ui.scene().items.size(), "item"),
        document.warnings.empty()
            ? ""
            : ", with " + counted(document.warnings.size(), "warning") + " under Problems"));
}

void open_file(Ui& ui, const FilePath& path) { read_file_then_open(ui, {path}, false); }

void reload(Ui& ui) { read_file_then_open(ui, {ui.workspace.origin().file}, true); }

void choose_and_add_image(Ui& ui) {
    if (!ui.host.ask_for_files)
        return ui.show(file_chooser(
            {"Add a PNG or JPEG image", ui.workspace.origin().file.parent() / "", {}, true},
            add_file));
    ui.asked_files_for = FilePurpose::adding;
    ui.host.ask_for_files(false);
}

void take_files(Ui& ui, const std::vector<FilePath>& paths) {
    const FilePurpose purpose = std::exchange(ui.asked_files_for, FilePurpose::unasked);
    if (purpose == FilePurpose::adding) return add_file(ui, paths[0]);
    if (paths.size() == 1 && !ui.host.files_are_copies && is_folder(paths[0]))
        return choose_from(ui, paths[0]);
    // Copies that were picked one by one have lost their folders.
    const bool loose =
        std::ranges::all_of(paths, [](const FilePath& path) { return path.parent().empty(); });
    const bool adds_image = purpose == FilePurpose::unasked && is_own_work(ui);
    const auto open = [adds_image, others = loose ? paths : std::vector<FilePath>{}](
                          Ui& later, const FilePath& path) {
        if (adds_image && is_named_as_image(path)) return add_file(later, path);
        read_file_then_open(later, {path, std::nullopt, others}, false);
    };
    std::vector<FilePath> offered = files_to_offer(paths);
    if (offered.size() == 1)
        open(ui, offered[0]);
    else
        ui.show(file_list(std::move(offered), open));
}

void open_link(Ui& ui, std::string_view address) {
    Result<Link> read = read_link(address);
    if (!read) return ui.show(message("Could not open the link", sentence(read.error().cause)));
    unless_edits_would_be_lost(ui, [link = std::move(*read)](Ui& later) {
        switch_to(later, link.scene, {link.name.empty() ? "Link" : link.name});
        later.selection() = {link.selected, {}};
        if (!link.view.empty()) later.workspace.show(link.view);
    });
}

void choose_and_open(Ui& ui) {
    if (!ui.host.ask_for_files) return choose_from(ui, ui.workspace.origin().file.parent());
    ui.asked_files_for = FilePurpose::opening;
    ui.host.ask_for_files(false);
}

void choose_folder_and_open(Ui& ui) { ui.host.ask_for_files(true); }

bool restore_unsaved_work(Ui& ui) {
    const SharedSlot slot = abandoned_slot(ui);
    const bool found = *slot != nullptr;
    if (found) restore(ui, slot);
    return found;
}

void offer_recovery(Ui& ui) {
    const SharedSlot slot = abandoned_slot(ui);
    if (!*slot) return;
    const auto discard = [slot](Ui& later) {
        (*slot)->discard();
        if (!file_info((*slot)->scene_file())) offer_recovery(later);
    };
    ui.show(question(
        "Restore unsaved work?",
        fmt::format(
            "vecgon stopped with unsaved changes to {}.{}", words_for(**slot),
            *abandoned_slot(ui)
                ? " More unsaved work is kept, and is offered after Discard or at the next start."
                : ""),
        {{"Restore", [slot](Ui& later) { restore(later, slot); }},
         {"Discard", discard},
         {"Ask next time"}}));
}

void ask_to_quit(Ui& ui) {
    const auto quit = [](Ui& later) {
        later.workspace.discard_set_aside();
        later.editor().history.mark_saved();
        later.quit = true;
    };
    ui.dialogs.clear();
    offer_to_save(ui, [quit](Ui& later) {
        const std::vector<std::string> names = later.workspace.set_aside();
        if (names.empty()) return quit(later);
        const auto show = [name = names[0]](Ui& same) {
            same.editor().history.mark_saved();
            open_builtin(same, name);
        };
        std::vector<std::string_view> titles;
        for (const SceneEntry& entry : scene_guide()) {
            if (std::ranges::count(names, entry.name) > 0) titles.push_back(entry.title);
        }
        later.show(question("Quit without your changes to the built-in scenes?",
                            fmt::format("You changed: {}.", fmt::join(titles, "; ")),
                            {{"Show me", show}, {"Quit", quit}, {"Cancel"}}));
    });
}

void paste(Ui& ui) {
    ui.host.clipboard.read(ui.reply<std::string>([](Ui& answered, std::string pasted) {
        if (is_link(pasted)) return open_link(answered, pasted);
        // A file manager copies a file as its path, or as a URL of that.
        const std::string_view line = trimmed(pasted);
        if (const FilePath path = line.substr(line.starts_with("file:///") ? 7 : 0);
            is_named_as_image(path) && file_info(path))
            return take_files(answered, {path});
        const auto read_image = answered.host.clipboard.read_image;
        if (!read_image || !(pasted.empty() || is_image_file(pasted)))
            return paste_bytes(answered, std::move(pasted));
        work_then<std::string>(
            answered, "Reading the clipboard", "Could not read the clipboard",
            [read_image](Progress*) { return read_image(); }, paste_bytes);
    }));
}

}  // namespace vecgon::app
