#include "main/program.hpp"

#include <utility>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "render/screenshot.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/file_commands.hpp"

namespace vecgon::app {

Program::Program(Window& window, Host host) : window_(window), sandbox_(std::move(host)) {
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Program::~Program() { ImGui_ImplOpenGL3_Shutdown(); }

void Program::apply(const SandboxOptions& options) {
    if (!options.scene.empty()) open_builtin(ui(), options.scene);
    if (!options.theme.empty()) ui().preferences.light.for_this_run = options.theme == "light";
    ui().preferences.scale.for_this_run = options.scale;
    if (options.paused_at) {
        Timeline& timeline = ui().workspace.timeline;
        timeline.set_playing(false);
        const auto tick = std::llround(*options.paused_at * ui().scene().settings.hz);
        while (timeline.needs().motion && timeline.last_tick() < tick) timeline.step();
        timeline.seek(tick);
    }
}

void Program::tick() {
    const double now = seconds_now();
    const Gamepad pad = gamepad().value_or(Gamepad{});
    const bool fire = pad.fire && !std::exchange(pad_, pad).fire;
    pad_ = pad;
    if (window_.take_close_request()) ui().deferred.emplace_back(ask_to_quit);
    // The canvas is saved from a frame with nothing over it.
    const std::optional<FilePath> png =
        ui().dialogs.empty() ? std::exchange(ui().png_wanted, std::nullopt) : std::nullopt;
    ui().widgets.tooltips = !png;
    draw({png ? std::nullopt : window_.input.take(), now - std::exchange(last_frame_, now),
          window_.size(), pad.stick, fire});
    if (png) export_png(*png);
    window_.present();
    window_.set_title(sandbox_.title());
    window_.set_cursor(ImGui::GetMouseCursor());
}

std::optional<Gamepad> Program::gamepad() {
    const Needs& needs = ui().workspace.timeline.needs();
    return needs.axes || needs.fire ? read_gamepad() : std::nullopt;
}

double Program::time_of_next_frame() {
    // Without a display's refresh to wait for, as under a virtual one, this caps the frame rate.
    constexpr double shortest_frame = 1.0 / 145;
    if (window_.minimised()) return HUGE_VAL;
    return last_frame_ + std::max(sandbox_.seconds_of_rest(), shortest_frame);
}

double Program::seconds_to_sleep() {
    const bool watches_files = !ui().workspace.origin().sources.empty();
    const double look_again = gamepad() ? 1.0 / 60 : watches_files ? 1 : HUGE_VAL;
    return std::min(time_of_next_frame() - seconds_now(), look_again);
}

bool Program::frame_is_due() {
    const auto pad = gamepad();
    const bool steered = pad && (pad->stick != pad_.stick || pad->fire != pad_.fire);
    const bool time_to_poll = seconds_now() - last_poll_ > 0.9;
    if (time_to_poll) last_poll_ = seconds_now();
    return (time_to_poll && sandbox_.poll()) || steered || seconds_now() >= time_of_next_frame();
}

Result<void> Program::take_screenshot(const FilePath& path) {
    Workspace& workspace = ui().workspace;
    for (workspace.refresh(); workspace.analyser.working(); workspace.refresh())
        workspace.analyser.wait(1);
    for (int i = 0; i < 4; ++i) {
        window_.present();
        window_.wait(0);
        draw({std::nullopt, 1e-5, window_.size()});
    }
    return save_png(path, {{}, window_.size()}, window_.size().y, window_.pixel_ratio());
}

void Program::draw(const FrameInput& frame) {
    [[maybe_unused]] const bool new_fonts = sandbox_.prepare(window_.monitor_scale());
#if IMGUI_VERSION_NUM < 19200
    if (new_fonts) ImGui_ImplOpenGL3_DestroyDeviceObjects();
#endif
    ImGui_ImplOpenGL3_NewFrame();
    const double ratio = window_.pixel_ratio();
    ImGui::GetIO().DisplayFramebufferScale = im({ratio, ratio});
    if (std::exchange(ratio_, ratio) != ratio) ui().painter = {};
    sandbox_.frame(frame);
    renderer_.render(ui().painter.drawing(), ui().canvas.min, ImGui::GetIO().DisplaySize.y, ratio);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Program::export_png(const FilePath& path) {
    const Result<void> saved = save_png(path, ui().canvas, window_.size().y, window_.pixel_ratio());
    if (saved)
        ui().tell("Exported " + path.filename());
    else
        ui().show(message("Not exported", saved.error().text()));
}

}  // namespace vecgon::app
