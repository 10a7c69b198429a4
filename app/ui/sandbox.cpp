#include "ui/sandbox.hpp"

#include <utility>

#include "base/utf8.hpp"
#include "formats/builtin_scenes.hpp"
#include "platform/files.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/file_commands.hpp"
#include "ui/panels/panels.hpp"

namespace vecgon::app {
namespace {

/// Dear ImGui lays out a new window over two frames, and shows the result of a click in the next.
constexpr int frames_to_settle = 3;

FilePath preferences_file(const Host& host) {
    return host.paths.settings.empty() ? "" : host.paths.settings / "imgui.ini";
}

}  // namespace

Sandbox::Sandbox(Host host)
    : context_(ImGui::CreateContext(), ImGui::DestroyContext),
      ui_(std::move(host)),
      field_clipboard_{ui_.host.clipboard} {
    ImGui::SetCurrentContext(context_.get());
    connect_imgui(field_clipboard_);
    ui_.preferences = read_preferences(read_file(preferences_file(ui_.host)).value_or(""));
    saved_preferences_ = ui_.preferences;
    open_builtin(ui_, builtin_scene_files()[0].name);
    settling_frames_ = frames_to_settle;
}

bool Sandbox::prepare(float monitor_scale) {
    ImGui::SetCurrentContext(context_.get());
    Widgets& w = ui_.widgets;
    w.scale = std::clamp(monitor_scale * ui_.preferences.scale.get(), Preferences::min_scale, 5.F);
    w.theme = ui_.preferences.light.get() ? &light_theme() : &dark_theme();
    apply_style(*w.theme, w.scale);
    if (!w.fonts.prepare(ui_.host, w.scale)) return false;
    // Its labels were measured with the old fonts.
    ui_.painter = {};
    settling_frames_ = frames_to_settle;
    return true;
}

/// A pointer that rests on a menu would undo what the keys do there.
void Sandbox::park_pointer_for(const Event& event) {
    const auto* key = std::get_if<KeyChanged>(&event);
    if (key != nullptr && key->down && key->key != Key::none && !ImGui::IsAnyMouseDown() &&
        (key->key == Key::f10 || (any_popup_open() && ui_.dialogs.empty())))
        feed_imgui(PointerMoved{nowhere});
    if (std::holds_alternative<ButtonChanged>(event) || std::holds_alternative<WheelTurned>(event))
        feed_imgui(PointerMoved{ui_.pointer});
}

void Sandbox::take_event(const std::optional<Event>& event) {
    ui_.event = event;
    settling_frames_ = event ? frames_to_settle : std::max(settling_frames_ - 1, 0);
    if (!event) return;
    park_pointer_for(*event);
    feed_imgui(*event);
    if (const auto* moved = std::get_if<PointerMoved>(&*event)) ui_.pointer = moved->at;
    if (const auto* button = std::get_if<ButtonChanged>(&*event)) {
        ui_.mods = button->mods;
        // The system's picker has closed, with no file.
        if (button->down) ui_.asked_files_for = FilePurpose::unasked;
    }
    if (const auto* key = std::get_if<KeyChanged>(&*event)) ui_.mods = key->mods;
    if (const auto* pinch = std::get_if<Pinched>(&*event)) scroll_at(pinch->at, pinch->moved.y);
    if (std::holds_alternative<FocusLost>(*event)) ui_.mods = {};
    if (const auto* dropped = std::get_if<FilesDropped>(&*event);
        dropped != nullptr && !dropped->paths.empty() && ui_.dialogs.empty()) {
        ui_.deferred.emplace_back([paths = dropped->paths](Ui& ui) { take_files(ui, paths); });
    }
}

void Sandbox::draw_panels(Point size) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(im(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("vecgon", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    draw_window(ui_);
    draw_dialog(ui_);
    ImGui::End();
}

/// Turns what the panels asked for into undo steps.
void Sandbox::settle() {
    const bool sliding =
        ImGui::IsAnyItemActive() && ImGui::IsMouseDown(0) && !ui_.pointer_on_canvas;
    if (!ui_.panel_edit.empty() && !sliding)
        ui_.editor().history.commit(std::exchange(ui_.panel_edit, {}));
    for (const auto& command : std::exchange(ui_.deferred, {})) command(ui_);
    if (!ui_.replies->empty()) settling_frames_ = frames_to_settle;
    for (const auto& command : std::exchange(*ui_.replies, {})) command(ui_);
    if (std::string why = ui_.editor().history.take_refusal(); !why.empty())
        ui_.show(message("Not changed", std::move(why)));
    ui_.workspace.refresh();
}

void Sandbox::frame(const FrameInput& frame) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = im({std::max(frame.size.x, 64.0), std::max(frame.size.y, 64.0)});
    io.DeltaTime = static_cast<float>(std::max(frame.elapsed_seconds, 1e-5));
    take_event(frame.event);
    type_late_paste(field_clipboard_);
    if (ui_.host.jobs->run_slice()) settling_frames_ = frames_to_settle;
    ui_.menu_was_open = any_popup_open();
    ImGui::NewFrame();
    const auto* button = ui_.event ? std::get_if<ButtonChanged>(&*ui_.event) : nullptr;
    const auto* key = ui_.event ? std::get_if<KeyChanged>(&*ui_.event) : nullptr;
    ui_.widgets.begin_frame((button != nullptr && button->down) || (key != nullptr && key->down));
    if (ImGui::GetTime() > ui_.notice_until) ui_.notice.clear();

    const auto work_in_hand = [&] {
        return std::tuple{ui_.workspace.analysing(), ui_.workspace.reshaper.working(),
                          ui_.workspace.snag_finder.working()};
    };
    const auto work_before = work_in_hand();
    keyboard_.handle(ui_);
    Controls controls = keyboard_.controls(ui_, frame.gamepad);
    controls.fire = controls.fire || frame.gamepad_fire;
    controls.jump = controls.jump || frame.gamepad_jump;
    ui_.workspace.timeline.update(frame.elapsed_seconds, controls);
    std::optional<Playback>& playback = ui_.workspace.playback;
    if (playback) playback->update(frame.elapsed_seconds, ui_.workspace.timeline.speed);
    ui_.workspace.refresh();
    if (ui_.workspace.timeline.running()) ui_.workspace.follow_steered(controls.axes != Vec2{});

    const auto dialogs = ui_.dialogs;
    draw_panels(point_of(io.DisplaySize));
    settle();
    // A job ends with no event, and changes every panel or gives way to another dialog.
    if (ui_.dialogs != dialogs || work_before != work_in_hand())
        settling_frames_ = frames_to_settle;

    const TextWidth width = [&](std::string_view text, Font font) {
        return ui_.widgets.fonts.width(text, font);
    };
    ui_.painter.paint(ui_.workspace.facts(), ui_.editor().view, ui_.theme(), width);
    draw_labels(ui_);
    ui_.widgets.end_frame();
    if (ui_.widgets.fonts.awaits_glyphs()) settling_frames_ = frames_to_settle;
    ImGui::Render();
    if (!ImGui::IsMouseDown(0)) save_preferences();
}

void Sandbox::save_preferences() {
    if (ui_.preferences == saved_preferences_ || ui_.host.paths.settings.empty()) return;
    const FilePath file = preferences_file(ui_.host);
    // Another window may have changed other settings meanwhile.
    const Preferences merged = with_changes(read_preferences(read_file(file).value_or("")),
                                            saved_preferences_, ui_.preferences);
    const Result<void> written = make_private_folder(ui_.host.paths.settings).and_then([&] {
        return write_file(file, write_preferences(merged));
    });
    if (!written) ui_.tell("Settings not kept: " + written.error().text());
    saved_preferences_ = ui_.preferences;
}

bool Sandbox::poll() {
    Workspace& workspace = ui_.workspace;
    const bool changed = workspace.changed_on_disk();
    std::optional<Playback>& playback = workspace.playback;
    if (changed && playback && playback->can_grow()) {
        workspace.note_disk_state();
        playback->wake();
        return true;
    }
    // The game has started again, or writes a log, which is read whole.
    const bool is_blank = playback && playback->recording().tracks.empty();
    if (changed && playback && (playback->following() || is_blank) && !workspace.modified() &&
        ui_.dialogs.empty() && file_info(workspace.origin().file).value_or(FileInfo{}).size > 0) {
        workspace.note_disk_state();
        ui_.deferred.emplace_back(reload);
        return true;
    }
    return std::exchange(ui_.offer_reload, changed) != changed;
}

double Sandbox::seconds_of_rest() {
    const bool animated = !ui_.dialogs.empty() && ui_.dialogs.back()->work;
    const bool answered = !ui_.replies->empty() || !field_clipboard_.arrived->empty();
    // What a worker sends is taken in only during frames.
    const bool receiving = animated && ui_.host.start_reader;
    const bool moving = ui_.workspace.timeline.running() || ui_.workspace.timeline.catching_up();
    if (settling_frames_ > 0 || answered || receiving || moving) return 0;

    const bool fading = !ui_.dialogs.empty() && dialog_is_fading_in();
    if (animated || fading || ui_.widgets.tooltip_pending() || ui_.workspace.recovery.busy() ||
        ui_.workspace.analysing() || ui_.workspace.reshaper.working() ||
        ui_.workspace.snag_finder.working())
        return 0.04;
    const std::optional<Playback>& playback = ui_.workspace.playback;
    if (playback && std::isfinite(playback->seconds_of_rest())) return playback->seconds_of_rest();
    // The caret blinks.
    if (Widgets::typing()) return 0.2;
    return ui_.notice.empty() ? HUGE_VAL
                              : std::max(ui_.notice_until - ImGui::GetTime(), 0.0) + 0.01;
}

std::string Sandbox::title() const {
    return one_line(ui_.workspace.name(), 80) + (ui_.workspace.modified() ? " (unsaved)" : "") +
           " - vecgon";
}

}  // namespace vecgon::app
