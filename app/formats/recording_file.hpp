#pragma once

// A recording as a document, and one that a game is still writing.

#include <memory>

#include "formats/document.hpp"
#include "recording/event_finder.hpp"

namespace vecgon::app {

class RecordingReader;

/// Its scene is the first frame.
Document document_of(std::shared_ptr<Recording>, std::string format,
                     std::vector<std::string> warnings);

/// These throw a `ReadFailure`. A file is read a piece at a time, and so may be larger than others.
Document read_recording(std::string_view bytes, Progress*);
Document open_recording(const FilePath&, Progress*);
void find_events(Recording&, Progress* = nullptr);

/// Adds to a recording what its file gains, with the events.
class RecordingFollower {
public:
    enum class Growth : std::uint8_t {
        none,
        some,
        more_to_come,
        replaced,  ///< The file no longer starts as it did.
    };

    /// The recording must have come from `open_recording`, and must outlive this.
    RecordingFollower(Recording&, FilePath);
    ~RecordingFollower();

    /// A few milliseconds' worth. After a failure, the lines before the fault have been added.
    Result<Growth> read_more();

private:
    Recording& recording_;
    FilePath path_;
    std::unique_ptr<RecordingReader> reader_;
    EventFinder finder_;
};

}  // namespace vecgon::app
