#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/utf8.hpp"
#include "formats/scene_file.hpp"
#include "formats/write_back.hpp"
#include "platform/files.hpp"
#include "scene/offers.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/level_commands.hpp"
#include "ui/reading.hpp"

namespace vecgon::app {
namespace {

/// Of a long text, the part around where it differs from the other.
std::string differing_part(std::string_view text, std::string_view other) {
    constexpr std::size_t context = 120, most = 900;
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(text, other).in1 - text.begin());
    const auto same_at_end = static_cast<std::size_t>(
        std::mismatch(text.rbegin(), text.rend(), other.rbegin(), other.rend()).first -
        text.rbegin());
    const std::size_t from = same > context ? same - context : 0;
    const std::size_t to = std::clamp(text.size() - same_at_end + context, same, text.size());
    return (from > 0 ? "…" : "") + as_one_paragraph(text.substr(from, to - from), most) +
           (to < text.size() ? "…" : "");
}

/// Whether all that differs from the files is which offers are taken up.
bool is_as_read(const Scene& scene, Scene read) {
    take_up_as_in(read, scene);
    return write_scene(scene) == write_scene(read);
}

void follow_written_file(Ui& ui, ItemId id, const std::string& name) {
    read_then(ui, name, {ui.scene().level->path}, [id, name](Ui& later, const Document& document) {
        bool taken = false;
        History& history = later.editor().history;
        history.apply("Follow the written file",
                      [&](Scene& scene) { taken = take_reread_level(scene, document.scene, id); });
        if (!taken)
            return later.tell("Wrote " + name + ". The level has changed too: open it again");
        history.amend_all([level = history.committed().level](Scene& each) { each.level = level; });
        later.workspace.note_disk_state();
        later.offer_reload = false;
        if (later.workspace.origin().imported && is_as_read(later.scene(), document.scene))
            history.mark_saved();
        else
            history.mark_unsaved();
        later.tell("Wrote " + name);
    });
}

void write_back(Ui& ui, ItemId id) {
    // The file may have changed while the question was open.
    const Result<FileChange> change = plan_write_back(ui.scene(), id);
    const Result<void> written = change.and_then(
        [](const FileChange& planned) { return write_file(planned.path, planned.bytes); });
    if (!written)
        return ui.show(message("Not written", one_line(written.error().text(), 1000) + "."));
    follow_written_file(ui, id, one_line(change->path.filename(), 60));
}

bool draw_change(Ui& ui, const FileChange& change, ItemId id) {
    const Widgets& w = ui.widgets;
    w.heading(fmt::format("LINE {} IS", change.line));
    w.wrapped(differing_part(change.before, change.after), ui.theme().text_dim);
    w.heading("AND BECOMES");
    w.wrapped(differing_part(change.after, change.before), ui.theme().clear);
    ImGui::Spacing();
    if (change.others > 0)
        w.wrapped(fmt::format(
                      "It is shared with {} in this level. They all change.",
                      counted(change.others, "other tile or instance", "other tiles or instances")),
                  ui.theme().touch);
    else
        w.wrapped("Nothing else in this level shares it.", ui.theme().text);
    if (ui.scene().level && change.path != ui.scene().level->path)
        w.wrapped("Any other level that uses this file changes too.", ui.theme().touch);
    const Answer copy{"Copy the new text",
                      [&](Ui& later) { later.host.clipboard.write(change.after); }};
    if (change.bytes.empty()) {
        w.wrapped(
            "A page cannot change your files. Paste the new text there, or use the desktop "
            "program.",
            ui.theme().text);
        return answer_row(ui, {copy, {"Cancel"}});
    }
    w.wrapped(
        "Only this outline is written, and no other byte changes. Undo does not change the file "
        "back.",
        ui.theme().text);
    return answer_row(ui,
                      {{"Write", [id](Ui& later) { write_back(later, id); }}, copy, {"Cancel"}});
}

}  // namespace

void offer_write_back(Ui& ui) {
    const ItemId id = ui.selection().only();
    Result<FileChange> planned = plan_write_back(ui.scene(), id, !ui.host.files_are_copies);
    if (!planned)
        return ui.show(
            message("Cannot write it back", "That is because " + planned.error().cause + "."));
    std::string title = "Write back to " + one_line(planned->path.filename(), 60) + "?";
    ui.show({std::move(title),
             [change = std::move(*planned), id](Ui& in) { return draw_change(in, change, id); },
             620});
}

}  // namespace vecgon::app
