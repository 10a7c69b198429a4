// The desktop's entry point: the commands, or a window that sleeps between frames.
#include <iostream>
#include <stdexcept>

#include "cli/arguments.hpp"
#include "cli/command_line.hpp"
#include "main/desktop/window.hpp"
#include "platform/desktop/desktop.hpp"
#include "platform/files.hpp"
#include "ui/file_commands.hpp"
#include "ui/playback_commands.hpp"

namespace vecgon::app {
namespace {

Host host_for(Window& window, std::shared_ptr<JobRunner> jobs, const SandboxOptions& options) {
    Host host{{[&window](const Reply<std::string>& reply) { reply(window.clipboard()); },
               [&window](const std::string& text) { window.set_clipboard(text); }, clipboard_png},
              system_paths(),
              std::move(jobs),
              glyphs_from_font_files()};
    host.page_address = VECGON_PAGE_URL;
    // A screenshot is the same for everyone, and leaves nothing behind.
    if (!options.screenshot.empty()) host.paths.settings = host.paths.unsaved_work = {};
    return host;
}

void apply_options(Ui& ui, const SandboxOptions& options) {
    if (!options.scene.empty()) open_builtin(ui, options.scene);
    if (!options.theme.empty()) ui.preferences.light.for_this_run = options.theme == "light";
    ui.preferences.scale.for_this_run = options.scale;
    if (const std::optional<Playback>& playback = ui.workspace.playback) {
        const Recording& recording = playback->recording();
        if (options.frame) go_to_frame(ui, recording.frame_at(*options.frame));
        if (options.paused_at)
            go_to_frame(ui, recording.frame_at(recording.numbers[0] +
                                               std::llround(*options.paused_at * recording.hz)));
    } else if (options.paused_at) {
        Timeline& timeline = ui.workspace.timeline;
        timeline.set_playing(false);
        const auto tick = std::llround(*options.paused_at * ui.scene().settings.hz);
        while (timeline.needs().motion && timeline.last_tick() < tick) timeline.step();
        timeline.seek(tick);
        while (timeline.catching_up()) timeline.update(0, {});
    }
}

void run_until_quit(Window& window, Program& program) {
    window.send_events_to(program.input);
    while (!program.ui().quit) {
        const bool minimised = window.minimised() && program.input.empty();
        const bool stirred = window.wait(minimised ? HUGE_VAL : program.seconds_to_sleep());
        if (!stirred && (minimised || !program.frame_is_due())) continue;
        if (window.take_close_request()) program.ui().deferred.emplace_back(ask_to_quit);
        program.tick(window.screen());
        window.present();
        window.set_title(program.title());
        window.set_cursor(ImGui::GetMouseCursor());
    }
}

/// A file that takes a while is read behind a progress bar. Any other is read before the window
/// opens, so that a mistake in the command line ends the program.
bool is_read_in_the_window(const SandboxOptions& options) {
    constexpr std::uintmax_t quick_bytes = 8U << 20U;
    return options.screenshot.empty() && !options.paused_at && !options.frame &&
           file_info(options.file).value_or(FileInfo{}).size > quick_bytes;
}

Result<void> run_window(const SandboxOptions& options, std::optional<Document> document) {
    // It outlives the window, so that the window never waits for a cancelled job's last step.
    const std::shared_ptr<JobRunner> jobs = threaded_jobs();
    const std::optional<Point> size =
        options.size.empty() ? std::nullopt
                             : std::optional(Point{1.0 * options.size[0], 1.0 * options.size[1]});
    Window window(size, options.screenshot.empty());
    Program program(host_for(window, jobs, options), read_gamepad);
    if (document)
        take_document(program.ui(), std::move(*document), options.file == "-" ? "" : options.file);
    else if (!options.file.empty())
        open_file(program.ui(), options.file);
    apply_options(program.ui(), options);
    if (!options.screenshot.empty())
        return program.take_screenshot(options.screenshot, size.value_or(Point{1280, 720}));

    offer_recovery(program.ui());
    run_until_quit(window, program);
    return {};
}

int run_sandbox(const SandboxOptions& options, Streams streams) {
    std::optional<Document> document;
    if (!options.file.empty() && !is_read_in_the_window(options)) {
        Result<Document> read = open_and_report(options.file, {.for_window = true}, streams);
        if (!read) {
            alert(read.error().text());
            return exit_unusable;
        }
        if (const Result<FrameIndex> frame = chosen_frame(*read, options.frame); !frame) {
            streams.err << argument_name(options.file) << ": " << frame.error().text() << '\n';
            return exit_unusable;
        }
        document = std::move(*read);
    }
    try {
        const Result<void> ran = run_window(options, std::move(document));
        if (ran) return exit_fine;
        streams.err << ran.error().text() << '\n';
        alert(ran.error().text());
    } catch (const std::runtime_error& error) {
        streams.err
            << "vecgon: " << error.what()
            << "\nThese commands need no display: vecgon check, vecgon convert, vecgon simulate\n";
        alert(error.what());
    }
    return exit_unusable;
}

}  // namespace
}  // namespace vecgon::app

int main(int argc, char** argv) {
    using namespace vecgon::app;
    try {
        const Streams streams{std::cin, std::cout, std::cerr};
        return run_command_line(
            start_process(argc, argv), streams,
            [&](const SandboxOptions& options) { return run_sandbox(options, streams); });
    } catch (const std::exception& error) {
        std::cerr << "vecgon: " << error.what() << '\n';
        return exit_unusable;
    }
}
