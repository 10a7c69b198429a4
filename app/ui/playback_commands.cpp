#include "ui/playback_commands.hpp"

#include "recording/frame_scene.hpp"
#include "recording/paint_frame.hpp"
#include "ui/player_commands.hpp"

namespace vecgon::app {
namespace {

bool has_simulation(Ui& ui) { return ui.workspace.timeline.needs().motion; }
bool shows_recording(Ui& ui) { return ui.workspace.watched() != nullptr; }
bool has_timeline(Ui& ui) { return has_simulation(ui) || shows_recording(ui); }

void play_or_pause(Ui& ui) {
    if (Playback* playback = ui.workspace.watched())
        return playback->set_playing(!playback->playing());
    ui.workspace.timeline.set_playing(!ui.workspace.timeline.playing());
}

void step_back(Ui& ui) {
    if (Playback* playback = ui.workspace.watched())
        return playback->seek(std::int64_t{playback->frame()} - 1);
    ui.workspace.timeline.seek(ui.workspace.timeline.tick() - 1);
}

void step_on(Ui& ui) {
    if (Playback* playback = ui.workspace.watched()) return playback->seek(playback->frame() + 1);
    ui.workspace.timeline.step();
}

void back_to_start(Ui& ui) {
    if (Playback* playback = ui.workspace.watched()) return playback->seek(0);
    ui.workspace.timeline.restart();
}

template <bool forward>
bool has_next_event(Ui& ui) {
    return shows_recording(ui) && ui.workspace.playback->next_row(forward);
}

template <bool forward>
void go_to_next_event(Ui& ui) {
    if (has_next_event<forward>(ui)) go_to_event(ui, *ui.workspace.playback->next_row(forward));
}

constexpr const char* experiment_step = "Experiment on a frame";

void experiment(Ui& ui) {
    Playback& playback = *ui.workspace.playback;
    const FrameEvent* event = playback.featured_event();
    if (event != nullptr && event->kind == EventKind::tunnel)
        ui.selection() = {{item_of_track(mover_and_obstacle(playback.recording(), *event).first)},
                          {}};
    ui.editor().history.apply(experiment_step,
                              [&](Scene& scene) { begin_experiment(scene, playback.recording()); });
}

void back_to_recording(Ui& ui) {
    // Nothing was tried, so nothing is unsaved.
    if (ui.editor().history.undo_label() == experiment_step) return ui.editor().history.undo();
    ui.editor().history.apply("Back to the recording", [&](Scene& scene) {
        end_experiment(scene, ui.workspace.playback->recording());
    });
}

}  // namespace

void go_to_event(Ui& ui, std::size_t row) {
    if (!shows_recording(ui)) back_to_recording(ui);
    Playback& playback = *ui.workspace.playback;
    playback.choose(row);
    const FrameEvent& event = playback.event_in(row);
    Selection involved;
    for (const TrackId track : {event.a, event.b}) {
        if (track != no_track && !involved.holds(item_of_track(track)))
            involved.toggle(item_of_track(track));
    }
    if (event.kind == EventKind::tunnel)
        involved.items = {item_of_track(mover_and_obstacle(playback.recording(), event).first)};
    if (!involved.items.empty()) ui.selection() = involved;
    ui.workspace.show(view_of(playback.recording(), event));
    ui.workspace.refresh();
}

void go_to_frame(Ui& ui, FrameIndex frame) {
    ui.workspace.playback->seek(frame);
    if (const auto row = ui.workspace.playback->featured_row()) go_to_event(ui, *row);
}

std::vector<Action> playback_actions() {
    return {
        {"play",
         "Play or pause",
         {Key{'K'}},
         "While paused, a mover's whole path is predicted",
         play_or_pause,
         has_timeline},
        {"back",
         "Step back",
         {Key{','}},
         "To the step before",
         step_back,
         has_timeline,
         nullptr,
         true},
        {"step", "Step", {Key{'.'}}, "To the next step", step_on, has_timeline, nullptr, true},
        {"restart",
         "Restart",
         {Key{'R'}},
         "Back to the start, forgetting the recorded keys",
         back_to_start,
         has_timeline},
        {"replay",
         "Replay",
         {Key{'R'}, {.shift = true}},
         "Back to the start, and play the recorded keys again",
         replay_keys,
         has_simulation},
        {"next event",
         "Next event",
         {Key{'E'}},
         "To the next tunnel, overlap or other mark",
         go_to_next_event<true>,
         has_next_event<true>,
         nullptr,
         true},
        {"previous event",
         "Previous event",
         {Key{'E'}, {.shift = true}},
         "To the tunnel, overlap or other mark before",
         go_to_next_event<false>,
         has_next_event<false>,
         nullptr,
         true},
        {"experiment",
         "Experiment",
         {},
         "Make this frame an ordinary scene. A shape that tunnelled gets its move",
         experiment,
         shows_recording},
        {"to recording",
         "Back to the recording",
         {},
         "Undo brings back what you changed",
         back_to_recording,
         [](Ui& ui) { return ui.workspace.experimenting(); }},
        {"follow",
         "Follow",
         {},
         "Stay at the last frame while the game writes more",
         [](Ui& ui) { ui.workspace.playback->set_following(!ui.workspace.playback->following()); },
         shows_recording,
         [](Ui& ui) { return shows_recording(ui) && ui.workspace.playback->following(); }},
    };
}

}  // namespace vecgon::app
