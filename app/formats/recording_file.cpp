#include "formats/recording_file.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "formats/readers/frames/recording_reader.hpp"
#include "platform/files.hpp"
#include "recording/frame_scene.hpp"

namespace vecgon::app {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 20U;

/// Gives up to so many bytes from an offset.
using ByteSource = std::function<std::string(std::uint64_t offset, std::size_t count)>;

/// Reads at least one line, if there is one. Gives what is left once the end has been reached.
std::optional<std::string> read_piece(const ByteSource& source, RecordingReader& reader,
                                      const ReadSoFar& so_far, std::size_t count) {
    for (;; count *= 4) {
        const std::string piece = source(so_far.bytes, count);
        if (so_far.bytes + piece.size() > max_recording_bytes)
            throw ReadFailure{{past_limit(max_recording_bytes >> 20U, "MiB")}};
        const bool is_all = piece.size() < count;
        const std::size_t taken = reader.read(piece, is_all);
        if (is_all) return piece.substr(taken);
        if (taken > 0) return std::nullopt;
        if (count >= max_recording_line_bytes)
            throw ReadFailure{{past_limit(max_recording_line_bytes >> 20U, "MiB in this line"),
                               so_far.lines + 1, 1}};
    }
}

ByteSource bytes_of_file(const FilePath& path) {
    return [&path](std::uint64_t offset, std::size_t count) {
        Result<std::string> piece = read_file_part(path, offset, count);
        if (!piece) throw ReadFailure{piece.error()};
        return std::move(*piece);
    };
}

Document read_whole(const ByteSource& source, std::uint64_t size, Progress* progress) {
    if (size > max_recording_bytes)
        throw ReadFailure{{past_limit(max_recording_bytes >> 20U, "MiB")}};
    const auto recording = std::make_shared<Recording>();
    RecordingReader reader(*recording);
    for (const Stage stage{progress, 0, 0.5F};;) {
        stage.report(static_cast<std::size_t>(std::min(recording->read.bytes, size)),
                     static_cast<std::size_t>(size));
        if (const auto rest = read_piece(source, reader, recording->read, piece_bytes))
            return document_of(recording, "recording", reader.finish(*rest));
    }
}

}  // namespace

Document document_of(std::shared_ptr<Recording> recording, std::string format,
                     std::vector<std::string> warnings) {
    return {scene_of_frame(*recording, 0), std::move(format), true, std::move(warnings), {},
            std::move(recording)};
}

Document read_recording(std::string_view bytes, Progress* progress) {
    Document document = read_whole(
        [bytes](std::uint64_t offset, std::size_t count) {
            return std::string(bytes.substr(static_cast<std::size_t>(offset), count));
        },
        bytes.size(), progress);
    document.recording->read = {};
    return document;
}

Document open_recording(const FilePath& path, Progress* progress) {
    return read_whole(bytes_of_file(path), file_info(path).value_or(FileInfo{}).size, progress);
}

void find_events(Recording& recording, Progress* progress) {
    EventFinder finder(recording);
    const Stage stage{progress, 0.5F, 1};
    for (FrameIndex frame = 0; frame <= recording.last_frame(); ++frame) {
        stage.report(frame, recording.numbers.size());
        finder.examine(frame);
    }
}

RecordingFollower::RecordingFollower(Recording& recording, FilePath path)
    : recording_(recording),
      path_(std::move(path)),
      reader_(std::make_unique<RecordingReader>(recording)),
      finder_(recording, recording.last_frame()) {}

RecordingFollower::~RecordingFollower() = default;

Result<RecordingFollower::Growth> RecordingFollower::read_more() {
    constexpr std::size_t bytes_in_a_frame = 256 << 10;
    const ReadSoFar before = recording_.read;
    if (read_file_part(path_, before.bytes - before.ending.size(), before.ending.size())
            .value_or("") != before.ending)
        return Growth::replaced;

    const FrameIndex last = recording_.last_frame();
    Result<Growth> growth;
    try {
        const bool reached_end =
            read_piece(bytes_of_file(path_), *reader_, recording_.read, bytes_in_a_frame)
                .has_value();
        if (recording_.read.bytes == before.bytes) return Growth::none;
        growth = reached_end ? Growth::some : Growth::more_to_come;
    } catch (const ReadFailure& failure) {
        growth = tl::unexpected(failure.error);
    }
    for (FrameIndex frame = last; frame <= recording_.last_frame(); ++frame) finder_.examine(frame);
    return growth;
}

}  // namespace vecgon::app
