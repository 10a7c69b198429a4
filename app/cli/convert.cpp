#include <ostream>

#include <fmt/format.h>
#include "base/ascii.hpp"
#include "base/notes.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "formats/export.hpp"
#include "formats/recording_file.hpp"
#include "platform/files.hpp"
#include "queries/outline_facts.hpp"
#include "recording/frame_scene.hpp"
#include "scene/painter.hpp"

namespace vecgon::app {
namespace {

std::vector<std::string> invalid_outline_warnings(const Scene& scene) {
    Notes notes;
    for (const SceneCollider& shape : colliders_among(scene.items)) {
        if (!problems_of(shape).empty())
            notes.add("invalid outlines, which `vecgon check` explains", shape.item->name);
    }
    return notes.lines();
}

Exported picture_of(const Scene& scene) {
    Exported picture;
    picture.text = scene_as_svg(scene, &picture.warnings);
    return picture;
}

Result<void> take_frame(Document& document, const ConvertOptions& options, Streams streams) {
    const Result<FrameIndex> frame = chosen_frame(document, options.frame);
    if (!frame) return tl::unexpected(frame.error());
    if (!document.recording) return {};
    Recording& recording = *document.recording;
    if (!options.frame && recording.last_frame() > 0)
        streams.err << fmt::format(
            "{}: note: this is the first of frames {} to {}; --frame takes another{}\n",
            argument_name(options.file), recording.numbers.front(), recording.numbers.back(),
            recording.sampled ? ", and --no-frames all as one" : "");
    show_frame(document.scene, recording, *frame);
    // Only these can hold a move.
    if (recording.numbers[*frame] == options.frame &&
        is_word(options.format, {"scene", "gtest", "svg"})) {
        EventFinder(recording, *frame).examine(*frame);
        begin_experiment(document.scene, recording);
    }
    return {};
}

Result<void> write_output(const ConvertOptions& options, const Document& document,
                          std::string_view text) {
    const FilePath path = options.output;
    if ((document.imported || options.format != "scene") && is_one_of(path, document.sources)) {
        const std::string cause = document.imported
                                      ? "an imported file is never overwritten"
                                      : "only a scene may replace the scene that was read";
        return tl::unexpected(Error{cause + "; give -o another name", 0, 0, path.text()});
    }
    return write_file(path, text);
}

}  // namespace

int run_convert(const ConvertOptions& options, Streams streams) {
    LevelOptions level = options.level;
    level.flatten_logs = !options.frame;
    Result<Document> document = open_and_report(options.file, level, streams);
    if (!document) return exit_unusable;
    const auto refuse = [&](const Error& error) {
        streams.err << argument_name(options.file) << ": " << error.text() << '\n';
        return exit_unusable;
    };
    if (const Result<void> taken = take_frame(*document, options, streams); !taken)
        return refuse(taken.error());
    const Result<std::vector<std::string>> shaped =
        shape_document(*document, options.shaping, options.format == "box2d");
    if (!shaped) return refuse(shaped.error());
    print_warnings(options.file, *shaped, streams);
    print_warnings(options.file, invalid_outline_warnings(document->scene), streams);
    const Result<Exported> exported = options.format == "svg"
                                          ? picture_of(document->scene)
                                          : export_scene(document->scene, options.format);
    if (!exported) return refuse(exported.error());
    print_warnings(options.file, exported->warnings, streams);
    if (options.output.empty() || options.output == "-") {
        streams.out << exported->text;
    } else if (const Result<void> written = write_output(options, *document, exported->text);
               !written) {
        streams.err << written.error().text() << '\n';
        return exit_unusable;
    }
    return exit_fine;
}

}  // namespace vecgon::app
