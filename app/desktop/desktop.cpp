#include "desktop/desktop.hpp"

#include <ostream>
#include <utility>

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "cli/arguments.hpp"
#include "desktop/canvas_renderer.hpp"
#include "desktop/folders.hpp"
#include "desktop/screenshot.hpp"
#include "desktop/window.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/file_commands.hpp"
#include "ui/sandbox.hpp"

namespace vecgon::app {
namespace {

Host host_for(Window& window, const SandboxOptions& options) {
    Host host{{[&window] { return window.clipboard(); },
               [&window](const std::string& text) { window.set_clipboard(text); }}};
    find_fonts(host);
    // A screenshot is the same for everyone, and leaves nothing behind.
    if (options.screenshot.empty()) find_personal_folders(host);
    return host;
}

class Desktop {
public:
    explicit Desktop(const SandboxOptions& options)
        : window_(options.size.empty()
                      ? std::nullopt
                      : std::optional(Point{1.0 * options.size[0], 1.0 * options.size[1]})),
          sandbox_(host_for(window_, options)) {
        ImGui_ImplOpenGL3_Init("#version 330 core");
    }
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop() { ImGui_ImplOpenGL3_Shutdown(); }

    Ui& ui() { return sandbox_.ui(); }

    Result<void> take_screenshot(const std::string& path) {
        for (int i = 0; i < 4; ++i) {
            window_.present();
            window_.wait(0);
            draw({std::nullopt, 1e-5, window_.size()});
        }
        return save_png(path, {{}, window_.size()}, window_.size().y, window_.pixel_ratio());
    }

    void run() {
        while (!ui().quit) {
            if (!wait_for_work()) continue;
            const double now = seconds_now();
            const Gamepad pad = gamepad().value_or(Gamepad{});
            const bool fire = pad.fire && !std::exchange(pad_, pad).fire;
            pad_ = pad;
            if (window_.take_close_request()) ui().deferred.emplace_back(ask_to_quit);
            // The canvas is saved from a frame with nothing over it.
            const std::optional<std::filesystem::path> png =
                ui().dialogs.empty() ? std::exchange(ui().png_wanted, std::nullopt) : std::nullopt;
            ui().widgets.tooltips = !png;
            draw({png ? std::nullopt : window_.input.take(), now - std::exchange(last_frame_, now),
                  window_.size(), pad.stick, fire});
            if (png) export_png(*png);
            window_.present();
            window_.set_title(sandbox_.title());
            window_.set_cursor(ImGui::GetMouseCursor());
        }
    }

private:
    std::optional<Gamepad> gamepad() {
        const Timeline::Needs& needs = ui().workspace.timeline.needs();
        return needs.axes || needs.fire ? read_gamepad() : std::nullopt;
    }

    /// Sleeps until a frame may be due, and says whether one is. Gamepads and files send no events,
    /// so they are looked at now and then.
    bool wait_for_work() {
        // Without a display's refresh to wait for, as under a virtual one, this caps the frame
        // rate.
        constexpr double shortest_frame = 1.0 / 145;
        const double rest =
            window_.minimised() ? HUGE_VAL : std::max(sandbox_.seconds_of_rest(), shortest_frame);
        const double due = last_frame_ + rest;
        const double look_again = gamepad()                                 ? 1.0 / 60
                                  : ui().workspace.origin().sources.empty() ? HUGE_VAL
                                                                            : 1;
        if (window_.wait(std::min(due - seconds_now(), look_again))) return true;

        const auto pad = gamepad();
        const bool steered = pad && (pad->stick != pad_.stick || pad->fire != pad_.fire);
        const bool time_to_poll = seconds_now() - last_poll_ > 0.9;
        if (time_to_poll) last_poll_ = seconds_now();
        return (time_to_poll && sandbox_.poll()) || steered || seconds_now() >= due;
    }

    void draw(const Frame& frame) {
        [[maybe_unused]] const bool new_fonts = sandbox_.prepare(window_.monitor_scale());
#if IMGUI_VERSION_NUM < 19200
        if (new_fonts) ImGui_ImplOpenGL3_DestroyDeviceObjects();
#endif
        ImGui_ImplOpenGL3_NewFrame();
        const double ratio = window_.pixel_ratio();
        ImGui::GetIO().DisplayFramebufferScale = im({ratio, ratio});
        if (std::exchange(ratio_, ratio) != ratio) ui().painter = {};
        sandbox_.frame(frame);
        renderer_.render(ui().painter.drawing(), ui().canvas.min, ImGui::GetIO().DisplaySize.y,
                         ratio);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    }

    void export_png(const std::filesystem::path& path) {
        const Result<void> saved =
            save_png(path, ui().canvas, window_.size().y, window_.pixel_ratio());
        if (saved)
            ui().tell("Exported " + path.filename().string());
        else
            ui().show(message("Not exported", saved.error().text()));
    }

    Window window_;
    CanvasRenderer renderer_;
    Sandbox sandbox_;
    Gamepad pad_;
    double last_frame_ = seconds_now(), last_poll_ = 0, ratio_ = 1;
};

void apply_options(Ui& ui, const SandboxOptions& options) {
    if (!options.scene.empty()) open_builtin(ui, options.scene);
    if (!options.theme.empty()) ui.preferences.light.for_this_run = options.theme == "light";
    ui.preferences.scale.for_this_run = options.scale;
    if (options.paused_at) {
        Timeline& timeline = ui.workspace.timeline;
        timeline.set_playing(false);
        const auto tick = std::llround(*options.paused_at * ui.scene().settings.hz);
        while (timeline.needs().motion && timeline.last_tick() < tick) timeline.step();
        timeline.seek(tick);
    }
}

/// A file that takes a while is read behind a progress bar. Any other is read before the window
/// opens, so that a mistake in the command line ends the program.
bool is_read_in_the_window(const SandboxOptions& options) {
    constexpr std::uintmax_t quick_bytes = 8U << 20U;
    std::error_code error;
    return options.screenshot.empty() && !options.paused_at &&
           std::filesystem::file_size(options.file, error) > quick_bytes && !error;
}

}  // namespace

int run_desktop(const SandboxOptions& options, Streams streams) {
    std::optional<Document> document;
    const bool read_later = is_read_in_the_window(options);
    if (!options.file.empty() && !read_later) {
        Result<Document> read = open_and_report(options.file, streams);
        if (!read) return exit_unusable;
        document = std::move(*read);
    }
    try {
        Desktop desktop(options);
        if (document)
            take_document(desktop.ui(), std::move(*document),
                          options.file == "-" ? "" : options.file);
        if (read_later) open_file(desktop.ui(), options.file);
        apply_options(desktop.ui(), options);
        if (options.screenshot.empty()) {
            offer_recovery(desktop.ui());
            desktop.run();
        } else if (const Result<void> saved = desktop.take_screenshot(options.screenshot); !saved) {
            streams.err << saved.error().text() << '\n';
            return exit_unusable;
        }
    } catch (const std::runtime_error& error) {
        streams.err
            << "vecgon: " << error.what()
            << "\nThese commands need no display: vecgon check, vecgon convert, vecgon simulate\n";
        return exit_unusable;
    }
    return exit_fine;
}

}  // namespace vecgon::app
