#include "ui/player_commands.hpp"

#include <fmt/format.h>

#include "edit/commands.hpp"

namespace vecgon::app {

const Run* selected_player(Ui& ui) {
    const Run* run = ui.workspace.timeline.simulation().primary_run(ui.selection().only());
    return run != nullptr && run->player ? run : nullptr;
}

void start_player_here(Ui& ui) {
    Timeline& timeline = ui.workspace.timeline;
    const std::vector<const Run*> players = timeline.simulation().players();
    if (players.empty()) return;
    const Run* selected = selected_player(ui);
    const Run* run = selected != nullptr ? selected : players[0];
    start_from_here(ui.editor(), {run->item, run->at(timeline.now()).position(), run->radius});
    ui.workspace.refresh();
    timeline.restart();
}

void replay_keys(Ui& ui) {
    Timeline& timeline = ui.workspace.timeline;
    std::optional<KeyRecording> keys = timeline.recording();
    if (!keys)
        return ui.tell(
            fmt::format("Only a run of up to {} s can be replayed", KeyRecording::max_seconds));
    timeline.replay(std::move(*keys));
    timeline.set_playing(true);
}

void convert_later(Ui& ui, ItemId id, const Conversion<Content>& into) {
    ui.deferred.emplace_back([id, into](Ui& later) {
        convert_item(later.editor(), id, into);
        later.workspace.refresh();
        // The timeline takes room from the canvas, and a jump's peak may be far above the shape.
        if (const ItemPtr made = find_item(later.scene(), id))
            later.workspace.reveal(extent_of(made->content));
        later.workspace.timeline.set_playing(true);
        if (later.workspace.timeline.needs().jump)
            later.tell(
                "Arrows or WASD run, Space jumps, Down drops through, K pauses and R restarts");
    });
}

}  // namespace vecgon::app
