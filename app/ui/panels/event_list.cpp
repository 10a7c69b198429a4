#include <fmt/format.h>

#include "base/numbers.hpp"
#include "recording/event_words.hpp"
#include "ui/panels/panels.hpp"
#include "ui/playback_commands.hpp"

namespace vecgon::app {
namespace {

void draw_kind_filters(Ui& ui, Playback& playback) {
    for (std::size_t i = 0; i < event_kinds; ++i) {
        const auto kind = static_cast<EventKind>(i);
        const EventNames& names = names_of(kind);
        const std::size_t count = playback.frames_of(kind).size();
        bool shown = playback.shows(kind);
        if (count > 0 &&
            ui.widgets.checkbox(counted(count, names.one, names.many), shown,
                                std::string(names.help) + ". Untick to pass over them."))
            playback.set_shown(kind, shown);
    }
}

void draw_event_row(Ui& ui, const Playback& playback, std::size_t row, bool featured) {
    const Recording& recording = playback.recording();
    const FrameEvent& event = playback.event_in(row);
    const std::int64_t number = recording.numbers[event.frame];
    const std::string headline = headline_of(recording, event);
    if (!ui.widgets.row(
            fmt::format("{}  {}", number, headline), featured, ui.theme().of(tone_of(event.kind)),
            fmt::format("Frame {}: {}\nClick to go there, and see why.", number, headline)))
        return;
    ui.lists.has_keys = true;
    ui.deferred.emplace_back([row](Ui& later) { go_to_event(later, row); });
}

}  // namespace

void draw_event_list(Ui& ui) {
    Playback& playback = *ui.workspace.playback;
    draw_kind_filters(ui, playback);
    if (playback.listed().empty()) {
        if (playback.shows(EventKind::overlap) && playback.shows(EventKind::tunnel))
            ui.widgets.wrapped("Nothing to list: no shape tunnels or begins to overlap another.",
                               ui.theme().text_dim);
        return;
    }
    if (const auto next =
            ui.lists.steps != 0 ? playback.next_row(ui.lists.steps > 0) : std::nullopt)
        ui.deferred.emplace_back([row = *next](Ui& later) { go_to_event(later, row); });

    ImGui::Spacing();
    ImGui::BeginChild("events",
                      {0, std::max(ImGui::GetContentRegionAvail().y, ui.widgets.px(100))});
    const std::optional<std::size_t> featured = playback.featured_row();
    if (std::exchange(ui.lists.featured_event, featured) != featured && featured)
        scroll_to_row(*featured);
    visible_rows(playback.listed().size(),
                 [&](std::size_t row) { draw_event_row(ui, playback, row, row == featured); });
    ImGui::EndChild();
}

}  // namespace vecgon::app
