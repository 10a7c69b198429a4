#pragma once

#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "formats/document.hpp"

// A FILE argument, in which `-` is standard input.

namespace vecgon::app {

/// What messages call it.
std::string argument_name(const std::string& file);

/// Which parts of a level to take.
struct LevelOptions {
    std::vector<std::string> solid{}, layers{};
    bool for_window = false, flatten_logs = false, no_frames = false;  ///< As in `ReadOptions`.
};

/// Reads it, and prints its error or its warnings.
Result<Document> open_and_report(const std::string& file, const LevelOptions&, Streams);
/// The same, but an image is refused: it would pass for a file with nothing wrong in it.
Result<Document> open_shapes_and_report(const std::string& file, const LevelOptions&, Streams);

/// The frame that `--frame` names, or else the first. Fails if there is no such frame.
Result<FrameIndex> chosen_frame(const Document&, std::optional<std::int64_t> number);

void print_warnings(const std::string& file, const std::vector<std::string>& warnings, Streams);

}  // namespace vecgon::app
