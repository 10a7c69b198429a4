#pragma once

// Logs and tables that number their frames.

#include "formats/readers/readers.hpp"
#include "recording/builder.hpp"

namespace vecgon::app {

/// The words that number frames. Of two that do so equally well, the first counts.
inline constexpr std::array<std::string_view, 3> frame_words{"frame", "tick", "step"};

/// Gathers the shapes that a log or a table gives, frame after frame.
class LogFrames {
public:
    LogFrames() { found_.recording->sampled = true; }

    bool y_up = false;

    RecordingBuilder& builder() { return builder_; }
    void begin_frame(std::int64_t number);
    /// A name that the frame has had already is numbered. A lone vertex is a position.
    void add(std::string_view name, const Rings&, Digits, TrackChange = {});
    /// Empty unless something is given in more than one frame.
    std::optional<LoggedFrames> finish(std::string format, std::vector<std::string> warnings);

private:
    LoggedFrames found_;
    RecordingBuilder builder_{*found_.recording};
    std::map<std::string, int, std::less<>> uses_;
};

/// Reads each frame's lines as a text of their own, in the given format.
std::optional<LoggedFrames> read_log_frames(Import&, Document (*read)(Import&));

}  // namespace vecgon::app
