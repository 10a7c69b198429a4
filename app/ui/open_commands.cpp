#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "formats/builtin_scenes.hpp"
#include "platform/files.hpp"
#include "ui/dialogs/progress_dialog.hpp"
#include "ui/file_commands.hpp"

namespace vecgon::app {
namespace {

void unless_edits_would_be_lost(Ui& ui, const std::function<void(Ui&)>& go_on) {
    if (!ui.workspace.modified()) return go_on(ui);
    ui.show(question(
        fmt::format("Save the changes to {}?", one_line(ui.workspace.origin().name, 60)),
        "They are lost otherwise.",
        {{"Save", [go_on](Ui& later) { save(later, go_on); }}, {"Discard", go_on}, {"Cancel"}}));
}

void switch_to(Ui& ui, Scene scene, Origin origin) {
    ui.workspace.open(std::move(scene), std::move(origin));
    ui.offer_reload = false;
    ui.item_filter.clear();
    ui.notice.clear();
}

void read_then(Ui& ui, const std::string& what, std::function<Result<Document>(Progress*)> read,
               std::function<void(Ui&, Document)> then) {
    work_then(ui, "Reading " + what, "Could not read " + what, std::move(read), std::move(then));
}

void read_file_then_open(Ui& ui, const FilePath& path, bool keep_view) {
    read_then(
        ui, one_line(path.filename(), 60),
        [path](Progress* progress) { return open_document(path, progress); },
        [path, keep_view](Ui& read, Document result) {
            const bool asks = read.workspace.modified();
            const auto document = std::make_shared<Document>(std::move(result));
            unless_edits_would_be_lost(read, [path, keep_view, document, asks](Ui& later) {
                // The answer was Save, and that may have been to this very file.
                if (asks && !later.workspace.modified())
                    return read_file_then_open(later, path, keep_view);

                take_document(later, std::move(*document), path);
                if (keep_view) later.workspace.show({});
            });
        });
}

}  // namespace

void new_scene(Ui& ui) {
    unless_edits_would_be_lost(ui, [](Ui& later) { switch_to(later, {}, {}); });
}

void open_builtin(Ui& ui, std::string_view name) {
    unless_edits_would_be_lost(ui, [key = std::string(name)](Ui& later) {
        if (const auto scene = builtin_scene(key)) switch_to(later, *scene, {scene->title, key});
    });
}

void take_document(Ui& ui, Document document, const FilePath& path) {
    Origin origin = path.empty() ? Origin{"Standard input", {}, {}, true, document.warnings}
                                 : origin_of(document, path);
    switch_to(ui, std::move(document.scene), std::move(origin));
    if (!path.empty()) ui.preferences.remember(path);
    if (!document.imported) return;
    ui.selection() = {};
    ui.tell(fmt::format(
        "Read as {}: {}{}", document.format, counted(ui.scene().items.size(), "item"),
        document.warnings.empty()
            ? ""
            : ", with " + counted(document.warnings.size(), "warning") + " under Problems"));
}

void open_file(Ui& ui, const FilePath& path) { read_file_then_open(ui, path, false); }
void reload(Ui& ui) { read_file_then_open(ui, ui.workspace.origin().file, true); }

void choose_and_open(Ui& ui) {
    pick_file(ui, {"Open a scene, or a file of shapes", ui.workspace.origin().file.parent() / ""},
              open_file);
}

void offer_recovery(Ui& ui) {
    const auto slot = std::make_shared<std::unique_ptr<RecoverySlot>>(
        RecoverySlot::find_abandoned(ui.host.paths.unsaved_work));
    if (!*slot) return;
    const FilePath original = (*slot)->original();
    const std::string name = original.empty() ? "Recovered" : original.filename();
    const auto restore = [slot, original, name](Ui& asked) {
        read_then(
            asked, "the unsaved work",
            [file = (*slot)->scene_file()](Progress* progress) {
                return open_document(file, progress);
            },
            [slot, original, name](Ui& later, Document document) {
                Origin origin{name, {}, original};
                if (!original.empty()) origin.sources = {original};
                switch_to(later, std::move(document.scene), std::move(origin));
                if ((*slot)->original_has_changed()) later.workspace.forget_disk_state();
                later.workspace.recovery.adopt(std::move(*slot));
                later.editor().history.mark_unsaved();
            });
    };
    const auto discard = [slot](Ui& later) {
        (*slot)->discard();
        if (!file_info((*slot)->scene_file())) offer_recovery(later);
    };
    ui.show(question(
        "Restore unsaved work?",
        fmt::format("vecgon stopped with unsaved changes to {}.",
                    original.empty() ? "a scene that was never saved" : one_line(original.text())),
        {{"Restore", restore}, {"Discard", discard}, {"Ask next time"}}));
}

void ask_to_quit(Ui& ui) {
    ui.dialogs.clear();
    unless_edits_would_be_lost(ui, [](Ui& later) {
        later.editor().history.mark_saved();
        later.quit = true;
    });
}

void paste(Ui& ui) {
    ui.host.clipboard.read(ui.reply<std::string>([](Ui& answered, std::string pasted) {
        read_then(
            answered, "the clipboard",
            [text = std::move(pasted)](Progress* progress) {
                return read_document(text, "clipboard", progress);
            },
            [](Ui& later, Document document) { later.show(paste_preview(std::move(document))); });
    }));
}

}  // namespace vecgon::app
