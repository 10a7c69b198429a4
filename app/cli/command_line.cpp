#include "cli/command_line.hpp"

#include <ostream>

#include <CLI/CLI.hpp>

#include "formats/builtin_scenes.hpp"

namespace vecgon::app {
namespace {

void add_sandbox_options(CLI::App& program, SandboxOptions& options) {
    std::vector<std::string> scenes;
    for (const EmbeddedFile& file : builtin_scene_files()) scenes.emplace_back(file.name);
    CLI::Option* file = program.add_option(
        "FILE", options.file, "A scene or a file of shapes to open; - is standard input");
    program.add_option("--scene", options.scene, "A built-in scene to open")
        ->check(CLI::IsMember(scenes))
        ->excludes(file);
    program.add_option("--screenshot", options.screenshot,
                       "Save the window as this PNG file, and exit");
    program.add_option("--theme", options.theme, "Override the saved theme")
        ->check(CLI::IsMember({"dark", "light"}));
    program.add_option("--size", options.size, "The window's size in pixels, as 1280x720")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(200, 8192));
    program.add_option("--scale", options.scale, "Override the size of text and controls")
        ->check(CLI::Range(0.5, 3.0));
    program.add_option("--paused-at", options.paused_at, "Start paused at this many seconds")
        ->check(CLI::Range(0.0, 60.0));
}

}  // namespace

int run_command_line(std::span<const std::string> arguments, Streams streams,
                     const std::function<int(const SandboxOptions&)>& open_sandbox) {
    CLI::App program("Exact 2D game math. With no command, opens the sandbox.", "vecgon");
    program.set_version_flag("--version", "vecgon " VECGON_VERSION);
    SandboxOptions options;
    add_sandbox_options(program, options);
    try {
        program.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        return program.exit(error, streams.out, streams.err) == 0 ? exit_fine : exit_unusable;
    }
    return open_sandbox(options);
}

}  // namespace vecgon::app
