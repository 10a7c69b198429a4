#include <fmt/format.h>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/print_findings.hpp"
#include "formats/json.hpp"
#include "recording/event_words.hpp"
#include "scene/sticking.hpp"

namespace vecgon::app {
namespace {

/// Empty if none were asked for.
Result<std::optional<Snags>> snags_in(const Scene& scene, const CheckOptions& options) {
    if (!options.snags && !options.stand_in && !options.margin && options.fail_on_snags.empty())
        return std::nullopt;
    std::optional<SnagSettings> settings =
        options.stand_in ? settings_for(*options.stand_in, scene) : settings_of_player(scene);
    if (!settings)
        return tl::unexpected(
            Error{"it has no player to find snags for; give one, as --player 12x24"});
    settings->margin = options.margin.value_or(settings->margin);
    return find_snags(scenery_of(scene), *settings);
}

int check_file(const std::string& file, const CheckOptions& options, Streams streams) {
    const Result<Document> document = open_shapes_and_report(file, options.level, streams);
    Result<std::optional<Snags>> snags =
        document.and_then([&](const Document& read) { return snags_in(read.scene, options); });
    if (!snags) {
        if (document) {
            snags.error().file = argument_name(file);
            streams.err << snags.error().text() << '\n';
        }
        if (options.json) print_json_error(snags.error(), streams.out);
        return exit_unusable;
    }
    Recording* const recording = document->recording.get();
    Findings findings = recording != nullptr ? examine(*recording) : examine(document->scene);
    if (recording == nullptr && !options.fail_on_events.empty())
        findings.warnings.push_back(fmt::format("it has no frames, and so can have no {}",
                                                names_of(options.fail_on_events[0]).one));
    findings.snags = std::move(*snags);
    print_warnings(file, findings.warnings, streams);
    if (options.json) {
        print_json_findings(*document, findings, streams.out);
    } else {
        print_findings(argument_name(file), *document, findings, streams.out);
    }
    const auto fails = [&](SnagKind kind) {
        return std::ranges::count(findings.snags->found, kind, &Snag::kind) > 0;
    };
    const auto happens = [&](EventKind kind) {
        return recording != nullptr && recording->events.count(kind) > 0;
    };
    if (std::ranges::any_of(options.fail_on_snags, fails) ||
        std::ranges::any_of(options.fail_on_events, happens) ||
        (options.fail_on_invalid && !findings.invalid.empty()) ||
        (options.fail_on_overlap && findings.overlaps > 0))
        return exit_found;
    if (options.fail_on_overlap && findings.overlaps_cut_short) {
        streams.err << argument_name(file) << ": too many shapes touch to rule out an overlap\n";
        return exit_unusable;
    }
    if (!options.fail_on_events.empty() && recording != nullptr && recording->events.gave_up_at) {
        streams.err << argument_name(file) << ": the search for events stopped at a limit\n";
        return exit_unusable;
    }
    if (!options.fail_on_events.empty() && document->has_unread_frames) {
        streams.err << argument_name(file) << ": its frames could not be searched for events\n";
        return exit_unusable;
    }
    if (!options.fail_on_snags.empty() && findings.snags->left_a_place_out) {
        streams.err << argument_name(file) << ": the search for snags stopped at a limit\n";
        return exit_unusable;
    }
    return exit_fine;
}

}  // namespace

int run_check(const CheckOptions& options, Streams streams) {
    int status = exit_fine;
    if (options.json) streams.out << "{\n  \"version\": 1,\n  \"files\": [";
    for (const std::string& file : options.files) {
        if (options.json) {
            streams.out << (&file == options.files.data() ? "" : ",")
                        << "\n    {\n      \"file\": " << json_string(argument_name(file));
        }
        status = std::max(status, check_file(file, options, streams));
        if (options.json) streams.out << "\n    }";
    }
    if (options.json) streams.out << "\n  ]\n}\n";
    return status;
}

}  // namespace vecgon::app
