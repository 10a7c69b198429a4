#include "ui/state/workspace.hpp"

#include <utility>

#include <fmt/format.h>

#include "edit/commands.hpp"
#include "formats/scene_file.hpp"
#include "recording/frame_scene.hpp"
#include "recording/paint_frame.hpp"

namespace vecgon::app {

Origin origin_of(const Document& document, const FilePath& path) {
    Origin origin{path.filename(), {}, path, document.imported, document.warnings,
                  document.sources};
    if (origin.sources.empty()) origin.sources = {path};
    if (origin.imported) origin.imports = origin.sources;
    return origin;
}

Scene Workspace::with_keys(Scene scene) const {
    if (!timeline.needs().player && !scene.recording) return scene;
    KeyRecording keys = timeline.recording().value_or(KeyRecording{});
    scene.recording.reset();
    if (keys.spans.empty()) return scene;
    scene.recording = std::make_shared<const KeyRecording>(std::move(keys));
    Camera as_opened = editor.view.camera;
    as_opened.fit(first_frame(scene));
    if (as_opened == editor.view.camera) return scene;
    const Rect view = editor.view.camera.fitted();
    scene.frame = Aabb{narrow(view.min), narrow(view.max)};
    return scene;
}

std::string Workspace::note_on_keys() const {
    if (!timeline.needs().player && !scene().recording) return {};
    const std::optional<KeyRecording> keys = timeline.recording();
    if (!keys)
        return fmt::format(
            "The keys are left out, since the run is over {} s long: use Start from here",
            KeyRecording::max_seconds);
    if (keys->spans.empty()) return {};
    return timeline.edited_in_mid_run()
               ? "It has the keys, but was edited in mid-run: Replay shows where they lead"
               : "It has the recorded keys";
}

bool Workspace::has_edits_to(std::string_view builtin) const {
    return origin_.builtin == builtin ? modified() : set_aside_.contains(builtin);
}

std::vector<std::string> Workspace::set_aside() const {
    std::vector<std::string> names;
    names.reserve(set_aside_.size());
    for (const auto& entry : set_aside_) names.push_back(entry.first);
    return names;
}

void Workspace::discard_set_aside() {
    for (const auto& entry : set_aside_) entry.second.recovery->clear();
    set_aside_.clear();
}

void Workspace::swap_edits_of_builtins(Scene next, const std::string& builtin) {
    editor.cancel();
    if (!origin_.builtin.empty() && modified()) {
        auto copy = std::make_unique<Recovery>(host_.paths.unsaved_work, *host_.jobs);
        copy->keep(editor.history.committed(), {});
        set_aside_[origin_.builtin] = {editor.history, editor.view.selection,
                                       editor.view.camera.fitted(), std::move(copy)};
    }
    editor.open(std::move(next));
    show(first_frame(scene()));
    if (const auto left = set_aside_.extract(builtin)) {
        editor.history = std::move(left.mapped().history);
        editor.view.selection = left.mapped().selection;
        show(left.mapped().view);
        left.mapped().recovery->clear();
    }
}

void Workspace::open(Scene next, Origin origin, std::shared_ptr<Recording> recording) {
    swap_edits_of_builtins(std::move(next), origin.builtin);
    editor.history.veto = why_edit_is_unsavable;
    editor.history.set_max_bytes(host_.undo_bytes);
    origin_ = std::move(origin);
    timeline = {};
    followed_view_.reset();
    reshaper.cancel();
    snag_finder.reset();
    analyser.cancel();
    analyser.resume();
    // No revision of the new history may be taken for the one that is kept.
    if (kept_revision_) kept_revision_ = UINT64_MAX;
    playback.reset();
    experimenting_ = false;
    judged_revision_.reset();
    tracked_ = tracked_in_view_ = {};
    editor.view.annotate = nullptr;
    if (recording) {
        if (const Rect view = opening_view(*recording); view.size() != Point{} && !view.empty())
            show(view);
        const auto moves = [](const Track& track) { return track.keys.size() > 1; };
        const auto mover = std::ranges::find_if(recording->tracks, moves);
        editor.view.selection = {};
        if (mover != recording->tracks.end())
            tracked_ = {item_of_track(static_cast<TrackId>(mover - recording->tracks.begin()))};
        playback.emplace(std::move(recording), origin_.file);
    }
    note_disk_state();
    refresh();
}

Result<void> Workspace::save_as(const FilePath& path) {
    return save_scene(with_keys(editor.history.committed()), path).map([&] {
        editor.history.mark_saved();
        // That is a copy of one frame, and the recording stays open.
        if (playback) return;
        origin_ = {path.filename(), {}, path, false, origin_.warnings, {path}, origin_.imports};
        note_disk_state();
    });
}

void Workspace::paste(const Scene& pasted) {
    if (!add_items_of(editor, pasted, "Paste")) return;
    const Rect extent = extent_of(pasted);
    const Rect seen = editor.view.camera.visible();
    const bool in_view = seen.holds(extent.min) && seen.holds(extent.max) &&
                         norm(extent.size()) > norm(seen.size()) / 20;
    if (!in_view) show(extent);
}

void Workspace::follow_reshaper() {
    reshaper.keep_up(scene(), editor.view.selection.items);
    const bool ready = !reshaper.working() && !editor.history.in_gesture();
    if (ready && std::exchange(reshaper.apply_when_ready, false) &&
        reshaper.preview()->can_be_applied()) {
        std::vector<ItemId> made;
        if (editor.history.apply(recipe_of(reshaper.settings->operation).label, [&](Scene& next) {
                made = carry_out(reshaper.preview()->proposal, next);
            })) {
            editor.view.selection = {made, {}};
            editor.view.hover = {};
            reshaper.cancel();
        }
    }
    editor.view.preview = reshaper.preview();
}

void Workspace::follow_playback() {
    if (playback->take_replacement()) forget_disk_state();
    History& history = editor.history;
    if (std::exchange(judged_revision_, history.revision()) != history.revision())
        experimenting_ = is_experiment(history.committed());
    const FrameIndex shown = history.committed().shown_frame->index;
    if (experimenting_ && (playback->frame() != shown || playback->playing()))
        playback->seek(shown);

    Selection& selection = editor.view.selection;
    if (selection.items != tracked_in_view_) tracked_ = selection.items;
    const bool busy = history.in_gesture() || editor.dragging();
    if (!experimenting_ && !busy && (playback->take_growth() || playback->frame() != shown))
        history.amend(
            [&](Scene& next) { show_frame(next, playback->recording(), playback->frame()); });
    selection.items = tracked_;
    editor.prune_selection();
    tracked_in_view_ = selection.items;

    editor.view.annotate = nullptr;
    if (experimenting_ || history.in_gesture()) return;
    editor.view.annotate = [this](const Canvas& canvas) {
        return paint_frame(playback->recording(), scene(), playback->featured_event(), tracked_,
                           canvas);
    };
}

void Workspace::refresh() {
    if (playback) follow_playback();
    editor.prune_selection();
    follow_reshaper();
    editor.view.camera.y_up = scene().settings.y_up;
    analyser.keep_up(analysis, scene(), editor.view.selection.items, editor.history.in_gesture());
    timeline.set_scene(scene());
    snag_finder.keep_up(scene(), editor.history.in_gesture());
    if (std::exchange(editor.view.snags, snag_finder.snags()) != snag_finder.snags())
        editor.view.chosen_snag.reset();

    editor.live_bodies.clear();
    for (const Run& run : timeline.simulation().runs()) {
        if (run.shot != 0 || !run.variant.primary() || run.camera) continue;

        editor.live_bodies.push_back({run.item, run.at(timeline.now()).position(), run.radius});
    }

    const std::optional<std::uint64_t> unsaved =
        modified() ? std::optional(editor.history.revision()) : std::nullopt;
    if (unsaved == std::exchange(kept_revision_, unsaved)) return;
    if (unsaved) {
        const bool has_home = !origin_.imported && !origin_.file.empty();
        recovery.keep(editor.history.committed(), has_home ? real_path(origin_.file) : "");
    } else {
        recovery.clear();
    }
}

void Workspace::fit() {
    Rect box = extent_of(scene());
    for (const Run& run : timeline.simulation().runs()) {
        if (!run.variant.primary() || run.camera) continue;
        if (const Sample& now = run.at(timeline.now()); run.shot == 0 && !now.fell_out())
            box.add(square_about(now.position(), run.radius));
        for (const Sample& sample : run.samples) {
            if (!sample.fell_out()) box.add(widen(sample.position()));
        }
    }
    show(box.empty() ? first_frame(scene()) : box);
}

void Workspace::follow_steered(bool keys_held) {
    const std::vector<Run>& runs = timeline.simulation().runs();
    const auto run = std::ranges::find(runs, StepperId::input,
                                       [](const Run& each) { return each.mover.stepper; });
    if (run == runs.end() || run->at(timeline.now()).fell_out()) return;
    Camera& camera = editor.view.camera;
    const Point at = camera.to_screen(run->at(timeline.now()).position());
    const double radius = run->radius * camera.zoom;
    // A body that is larger than the view is only kept in the middle of it.
    const auto margin_in = [&](double size) {
        return std::min(std::max(size * 0.1, radius), size / 2);
    };
    const Point margin{margin_in(camera.size.x), margin_in(camera.size.y)};
    const Point pan = Point{std::clamp(at.x, margin.x, camera.size.x - margin.x),
                            std::clamp(at.y, margin.y, camera.size.y - margin.y)} -
                      at;
    // Only a body that has itself left the view is followed, not one that the view has left.
    const bool followed = keys_held || followed_view_ == camera;
    if (followed) camera.pan(pan);
    followed_view_ = followed || pan == Point{} ? std::optional(camera) : std::nullopt;
}

void Workspace::resize_canvas(Point size) {
    Camera& camera = editor.view.camera;
    camera.size = size;
    if (wanted_view_) camera.fit(*std::exchange(wanted_view_, std::nullopt));
    const std::optional<Rect> box = std::exchange(revealed_, std::nullopt);
    Rect view = camera.fitted();
    if (!box || (view.holds(box->min) && view.holds(box->max))) return;
    view.add(*box);
    camera.fit(view);
}

std::vector<Workspace::Stamp> Workspace::stamps() const {
    std::vector<Stamp> all(origin_.sources.size());
    std::ranges::transform(origin_.sources, all.begin(), file_info);
    return all;
}

bool Workspace::changed_on_disk() const { return stamps() != stamps_; }
void Workspace::note_disk_state() { stamps_ = stamps(); }

Scene selected_part(Scene part, const Selection& selection) {
    if (selection.items.empty()) return part;
    std::erase_if(part.items, [&](const ItemPtr& item) { return !selection.holds(item->id); });
    part.title.clear();
    part.notes.clear();
    part.frame.reset();
    part.recording.reset();
    return part;
}

}  // namespace vecgon::app
