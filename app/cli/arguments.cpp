#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <ostream>

#include "platform/files.hpp"
#include "scene/layers.hpp"
#include "scene/offers.hpp"

namespace vecgon::app {

std::string argument_name(const std::string& file) { return file == "-" ? "<stdin>" : file; }

Result<Document> open_and_report(const std::string& file, const LevelOptions& level,
                                 Streams streams) {
    const ReadOptions options{.solid = level.solid,
                              .for_window = level.for_window,
                              .flatten_logs = level.flatten_logs,
                              .no_frames = level.no_frames};
    const auto read = [&](const std::string& bytes) {
        return read_document(bytes, argument_name(file), nullptr, options);
    };
    Result<Document> document = file == "-"
                                    ? read_stream(streams.in, argument_name(file)).and_then(read)
                                    : open_document(file, nullptr, options);
    if (document && !level.layers.empty()) {
        if (const Result<void> kept = keep_layers(document->scene, level.layers); !kept)
            document = tl::unexpected(Error{kept.error().cause, 0, 0, argument_name(file)});
    }
    if (!document) {
        streams.err << document.error().text() << '\n';
        return document;
    }
    print_warnings(file, document->warnings, streams);
    if (const auto offers = offers_of(document->scene);
        !offers.empty() && level.solid.empty() && !level.for_window)
        streams.err << argument_name(file) << ": note: " << solid_hint(offers) << '\n';
    return document;
}

Result<Document> open_shapes_and_report(const std::string& file, const LevelOptions& level,
                                        Streams streams) {
    Result<Document> document = open_and_report(file, level, streams);
    if (!document || document->format != image_format) return document;
    const Error error{"an image has no shapes; `vecgon convert` traces it", 1, 1,
                      argument_name(file)};
    streams.err << error.text() << '\n';
    return tl::unexpected(error);
}

Result<FrameIndex> chosen_frame(const Document& document, std::optional<std::int64_t> number) {
    if (!number) return 0;
    if (!document.recording)
        return tl::unexpected(Error{"--frame is for a recording, or a log of frames"});
    const std::vector<std::int64_t>& numbers = document.recording->numbers;
    if (*number < numbers.front() || *number > numbers.back())
        return tl::unexpected(Error{fmt::format("there is no frame {}; it has frames {} to {}",
                                                *number, numbers.front(), numbers.back())});
    return document.recording->frame_at(*number);
}

void print_warnings(const std::string& file, const std::vector<std::string>& warnings,
                    Streams streams) {
    for (const std::string& warning : warnings)
        streams.err << argument_name(file) << ": warning: " << warning << '\n';
}

}  // namespace vecgon::app
