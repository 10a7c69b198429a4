#include "cli/command_line.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

#include <CLI/CLI.hpp>

#include "base/limits.hpp"
#include "base/numbers.hpp"
#include "cli/commands.hpp"
#include "formats/builtin_scenes.hpp"
#include "formats/export.hpp"
#include "recording/event_words.hpp"

namespace vecgon::app {
namespace {

void add_frame_option(CLI::App& command, std::optional<std::int64_t>& frame,
                      const std::string& help) {
    const auto set = [&frame](const std::string& text) {
        const double number = parse_double(text).value_or(-1);
        if (number < 0 || number > max_frame_number || number != std::floor(number))
            throw CLI::ValidationError("--frame", text + " is not a frame's number");
        frame = static_cast<std::int64_t>(number);
    };
    command.add_option_function<std::string>("--frame", set, help)->type_name("NUMBER");
}

void add_sandbox_options(CLI::App& program, SandboxOptions& options) {
    // A range alone lets "nan" through.
    const CLI::Validator a_number(
        [](const std::string& text) { return parse_double(text) ? "" : text + " is not a number"; },
        "");
    std::vector<std::string> scenes;
    for (const EmbeddedFile& file : builtin_scene_files()) scenes.emplace_back(file.name);
    CLI::Option* file = program.add_option(
        "FILE", options.file, "A scene or a file of shapes to open; - is standard input");
    program.add_option("--scene", options.scene, "A built-in scene to open")
        ->check(CLI::IsMember(scenes))
        ->excludes(file);
    program.add_option("--screenshot", options.screenshot,
                       "Save the window as this PNG file, and exit");
    program.add_option("--theme", options.theme, "The theme, for this run")
        ->check(CLI::IsMember({"dark", "light"}));
    program.add_option("--size", options.size, "The window's size in pixels, as 1280x720")
        ->delimiter('x')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(200, 8192));
    program.add_option("--scale", options.scale, "The size of text and controls, for this run")
        ->check(a_number & CLI::Range(0.5, 3.0));
    program.add_option("--paused-at", options.paused_at, "Start paused at this many seconds")
        ->check(a_number & CLI::Range(0.0, 60.0));
    add_frame_option(program, options.frame, "Start at this frame of a recording");
}

constexpr const char* file_help = "A scene or a file of shapes; - is standard input";

/// CLI11's own numbers let NaN through a range, and read 060 as octal.
template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& name, std::optional<Number>& value,
                        Range allowed, const std::string& help) {
    const auto set = [name, allowed, &value](const std::string& text) {
        const std::optional<float> number = parse_float(text);
        if (!number || (std::is_integral_v<Number> && *number != std::floor(*number)))
            throw CLI::ValidationError(
                name, text + (number ? " is not a whole number" : " is not a number"));
        if (const auto why = refusal(*number, allowed))
            throw CLI::ValidationError(name, text + " " + *why);
        value = static_cast<Number>(*number);
    };
    return command.add_option_function<std::string>(name, set, help)->type_name("NUMBER");
}

void add_level_options(CLI::App& command, LevelOptions& options) {
    command.add_flag("--no-frames", options.no_frames,
                     "Read a log or a table as one scene, whatever it numbers");
    command
        .add_option(
            "--solid", options.solid,
            "Make shapes of the tiles in this layer, or with this property; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_option("--layer", options.layers, "Take only this layer; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
}

void add_snag_options(CLI::App& command, CheckOptions& options) {
    command.option_defaults()->group("Spots that stick");
    command.add_flag("--snags", options.snags,
                     "List cracks, lips and squeezes for the scene's own player");
    const auto stand_in = [&options]() -> StandIn& {
        return options.stand_in ? *options.stand_in : options.stand_in.emplace();
    };
    const auto set_size = [stand_in](const std::string& text) {
        const std::size_t by = std::min(text.find_first_of("xX"), text.size());
        const Vec2 size{parse_float(text.substr(0, by)).value_or(0),
                        parse_float(text.substr(std::min(by + 1, text.size()))).value_or(0)};
        if (std::min(size.x, size.y) <= 0 || std::max(size.x, size.y) > not_negative.high)
            throw CLI::ValidationError("--player", text + " is not a size such as 12x24");
        stand_in().size = size;
    };
    CLI::Option* player = command
                              .add_option_function<std::string>("--player", set_size,
                                                                "List them for a box of this size")
                              ->type_name("WxH");
    command
        .add_flag_callback(
            "--capsule", [stand_in] { stand_in().capsule = true; },
            "That player is a capsule, or a circle")
        ->needs(player);
    command
        .add_flag_callback(
            "--top-down", [stand_in] { stand_in().top_down = true; },
            "That player is seen from above, and has no floor")
        ->needs(player);
    add_number(command, "--margin", options.margin, allowed_snag_margin,
               "The share of the player's size that is small; default: 0.1");
}

CLI::App* add_check(CLI::App& program, CheckOptions& options) {
    CLI::App* command = program.add_subcommand(
        "check", "List invalid outlines, the pairs that meet, and a recording's tunnels");
    command->add_option("FILE", options.files, file_help)->required();
    command->add_flag("--json", options.json, "Print the findings as JSON");
    const auto set_failures = [&options](const std::vector<std::string>& names) {
        options.fail_on_invalid = std::ranges::count(names, "invalid") > 0;
        options.fail_on_overlap = std::ranges::count(names, "overlap") > 0;
        for (const SnagKind kind : {SnagKind::crack, SnagKind::lip, SnagKind::squeeze}) {
            if (std::ranges::count(names, name_of(kind)) > 0) options.fail_on_snags.push_back(kind);
        }
        for (const EventKind kind :
             {EventKind::tunnel, EventKind::non_finite, EventKind::mismatch, EventKind::jitter}) {
            if (std::ranges::count(names, names_of(kind).key) > 0)
                options.fail_on_events.push_back(kind);
        }
    };
    command
        ->add_option_function<std::vector<std::string>>(
            "--fail-on", set_failures, "What gives exit status 1, with commas; default: invalid")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(CLI::IsMember({"invalid", "overlap", "crack", "lip", "squeeze", "tunnel",
                                   "non-finite", "mismatch", "jitter", "none"},
                                  CLI::ignore_case));
    add_level_options(*command, options.level);
    add_snag_options(*command, options);
    return command;
}

void add_shaping_options(CLI::App& command, ShapingOptions& o) {
    command.option_defaults()->group("Making shapes, in this order");
    add_number(command, "--threshold", o.threshold, {0, 255},
               "An image's least solid alpha; default: 128, or 32 for one with no transparency");
    std::vector<std::string> origins;
    origins.reserve(image_origins.size());
    for (const Option& origin : image_origins) origins.emplace_back(origin.key);
    command
        .add_option("--origin", o.origin, "The point of an image that is (0, 0); default: top_left")
        ->check(CLI::IsMember(origins))
        ->transform([](std::string word) {
            return word.ends_with("center") ? word.replace(word.size() - 2, 2, "re") : word;
        });
    command.add_flag("--y-up", o.y_up, "Put an image's top toward +y, as Box2D usually has it");
    CLI::Option* repair = command.add_flag("--repair", o.repair, "Make invalid outlines valid");
    command.add_flag("--non-zero", o.non_zero, "Repair by the non-zero fill rule, not even-odd")
        ->needs(repair);
    command.add_flag("--weld", o.weld, "Unite the shapes that touch or overlap");
    add_number(command, "--close-cracks", o.crack_width, not_negative,
               "Weld, and fill gaps up to this wide");
    CLI::Option* grow = add_number(command, "--grow", o.distance, {-1e9, 1e9},
                                   "Move each outline out by this, or in if it is negative");
    command.add_flag("--mitre", o.mitred, "Grow with sharp corners, not round ones")->needs(grow);
    add_number(command, "--arc-tolerance", o.arc_tolerance, {1e-30, 1e9},
               "How far edges may stray from an arc; default: about 1/200 of its radius");
    command.add_flag("--fill-holes", o.fill_holes, "Keep only the outer rings");
    add_number(command, "--min-area", o.min_area, not_negative,
               "Drop pieces and holes that are smaller than this");
    add_number(command, "--simplify", o.tolerance, not_negative,
               "Use fewer vertices, straying by up to this");
    command.add_flag("--hull", o.hull, "Replace each shape with its convex hull");
    command.add_flag("--split", o.split, "Replace each shape with its convex pieces");
    add_number(command, "--max-vertices", o.max_vertices, allowed_max_vertices,
               "Of a convex piece; 3 gives triangles; default: 8");
    add_number(command, "--units-per-metre", o.units_per_metre, allowed_units_per_metre,
               "For --to box2d; default: 1, or 100 for an image");
}

CLI::App* add_convert(CLI::App& program, ConvertOptions& options) {
    std::vector<std::string> formats;
    for (const ExportFormat& format : export_formats()) formats.emplace_back(format.key);
    formats.emplace_back("svg");
    CLI::App* command = program.add_subcommand("convert", "Write a file in another format");
    command
        ->add_option("FILE", options.file,
                     "A scene, a file of shapes, or an image to trace; - is standard input")
        ->required();
    command->add_option("--to", options.format, "The format to write")
        ->required()
        ->transform(CLI::IsMember(formats, CLI::ignore_case));
    command->add_option("-o,--output", options.output, "Write here, not to standard output");
    add_frame_option(*command, options.frame, "The frame to take of a recording or a log");
    add_level_options(*command, options.level);
    add_shaping_options(*command, options.shaping);
    return command;
}

template <class Number>
void add_positive_option(CLI::App& command, const std::string& name, std::optional<Number>& value,
                         int limit, const std::string& help) {
    const auto set = [name, limit, &value](const std::string& text) {
        constexpr bool whole = std::is_integral_v<Number>;
        const float number = parse_float(text).value_or(0);
        if (number <= 0 || number > static_cast<float>(limit) ||
            (whole && number != std::floor(number))) {
            throw CLI::ValidationError(name, text + " is not a " + (whole ? "whole " : "") +
                                                 "number above 0 and at most " +
                                                 std::to_string(limit));
        }
        value = static_cast<Number>(number);
    };
    command
        .add_option_function<std::string>(
            name, set, help + ", at most " + std::to_string(limit) + "; default: the scene's")
        ->type_name("NUMBER");
}

CLI::App* add_simulate(CLI::App& program, SimulateOptions& options) {
    CLI::App* command = program.add_subcommand("simulate", "Print the movers' paths as CSV");
    command->add_option("FILE", options.file, "A scene; - is standard input")->required();
    add_positive_option(*command, "--hz", options.hz, max_simulated_hz, "Steps a second");
    add_positive_option(*command, "--seconds", options.seconds, max_simulated_seconds, "How long");
    add_level_options(*command, options.level);
    return command;
}

/// A command would otherwise ignore them without a word.
void refuse_sandbox_options(const CLI::App& program) {
    for (const CLI::Option* option : program.get_options()) {
        if (option->count() > 0)
            throw CLI::ValidationError(option->get_name(), "it cannot go before a command");
    }
}

}  // namespace

int run_command_line(std::span<const std::string> arguments, Streams streams,
                     const std::function<int(const SandboxOptions&)>& open_sandbox) {
    CLI::App program("Exact 2D game math. With no command, opens the sandbox.", "vecgon");
    program.set_version_flag("--version", "vecgon " VECGON_VERSION);
    SandboxOptions options;
    add_sandbox_options(program, options);
    CheckOptions check;
    ConvertOptions convert;
    SimulateOptions simulate;
    const CLI::App* checking = add_check(program, check);
    const CLI::App* converting = add_convert(program, convert);
    const CLI::App* simulating = add_simulate(program, simulate);
    program.require_subcommand(0, 1);
    try {
        program.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
        if (!program.get_subcommands().empty()) refuse_sandbox_options(program);
    } catch (const CLI::ParseError& error) {
        return program.exit(error, streams.out, streams.err) == 0 ? exit_fine : exit_unusable;
    }
    if (program.get_subcommands().empty()) return open_sandbox(options);

    int status = exit_fine;
    if (checking->parsed()) status = run_check(check, streams);
    if (converting->parsed()) status = run_convert(convert, streams);
    if (simulating->parsed()) status = run_simulate(simulate, streams);
    if (streams.out.flush()) return status;
    streams.err << "cannot write to standard output\n";
    return exit_unusable;
}

}  // namespace vecgon::app
