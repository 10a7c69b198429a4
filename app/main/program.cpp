#include "main/program.hpp"

#include <chrono>
#include <utility>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "render/screenshot.hpp"
#include "ui/dialogs/dialogs.hpp"

namespace vecgon::app {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

Program::Program(Host host, std::function<std::optional<Gamepad>()> read_gamepad)
    : read_gamepad_(std::move(read_gamepad)), sandbox_(std::move(host)) {
    ImGui_ImplOpenGL3_Init(glsl_version);
}

Program::~Program() { ImGui_ImplOpenGL3_Shutdown(); }

void Program::restart_graphics() {
    // Destroying its objects is not enough: 1.86 would go on trusting the old buffers' sizes.
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplOpenGL3_Init(glsl_version);
    renderer_.emplace();
    ui().painter = {};
}

void Program::tick(const Screen& screen) {
    const double now = seconds_now();
    const Gamepad pad = gamepad().value_or(Gamepad{});
    const bool fire = pad.fire && !pad_.fire;
    pad_ = pad;
    // The canvas is saved from a frame with nothing over it.
    const std::optional<FilePath> png =
        ui().dialogs.empty() ? std::exchange(ui().png_wanted, std::nullopt) : std::nullopt;
    ui().widgets.tooltips = !png;
    draw({png ? std::nullopt : input.take(), now - std::exchange(last_frame_, now), screen.size,
          pad.stick, fire, pad.fire},
         screen.scale);
    if (png) export_png(*png, screen);
}

std::optional<Gamepad> Program::gamepad() {
    const Needs& needs = ui().workspace.timeline.needs();
    std::optional<Gamepad> pad = needs.axes || needs.fire ? read_gamepad_() : std::nullopt;
    // A stick at rest never reads exactly zero, and would keep the clock running for ever.
    if (pad && length(pad->stick) < 0.05F) pad->stick = {};
    return pad;
}

double Program::time_of_next_frame() {
    // Without a display's refresh to wait for, as under a virtual one, this caps the frame rate.
    constexpr double shortest_frame = 1.0 / 145;
    return last_frame_ + std::max(sandbox_.seconds_of_rest(), shortest_frame);
}

double Program::seconds_to_sleep() {
    if (!input.empty()) return 0;
    const bool watches_files =
        !ui().workspace.origin().sources.empty() && !ui().host.files_are_copies;
    const double look_again = gamepad() ? 1.0 / 60 : watches_files ? 1 : HUGE_VAL;
    return std::min(time_of_next_frame() - seconds_now(), look_again);
}

bool Program::frame_is_due() {
    const auto pad = gamepad();
    const bool steered = pad && (pad->stick != pad_.stick || pad->fire != pad_.fire);
    const bool time_to_poll = seconds_now() - last_poll_ > 0.9;
    if (time_to_poll) last_poll_ = seconds_now();
    return (time_to_poll && sandbox_.poll()) || steered || !input.empty() ||
           seconds_now() >= time_of_next_frame();
}

Result<void> Program::take_screenshot(const FilePath& path, Point size) {
    Workspace& workspace = ui().workspace;
    for (workspace.refresh(); workspace.analyser.working(); workspace.refresh())
        workspace.analyser.wait(1);
    Framebuffer target;
    target.bind(static_cast<int>(size.x), static_cast<int>(size.y));
    for (int i = 0; i < 4; ++i) draw({std::nullopt, 1e-5, size}, 1);
    return save_png(path, {{}, size}, size.y);
}

void Program::draw(const FrameInput& frame, float scale) {
    [[maybe_unused]] const bool new_fonts = sandbox_.prepare(scale);
    ImGui_ImplOpenGL3_NewFrame();
#if IMGUI_VERSION_NUM < 19200
    if (new_fonts) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
    sandbox_.frame(frame);
    if (renderer_)
        renderer_->render(ui().painter.drawing(), ui().canvas.min, ImGui::GetIO().DisplaySize.y);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Program::export_png(const FilePath& path, const Screen& screen) {
    const Result<void> saved = save_png(path, ui().picture(), screen.size.y);
    if (saved)
        ui().tell("Exported " + path.filename());
    else
        ui().show(message("Not exported", saved.error().text()));
}

}  // namespace vecgon::app
