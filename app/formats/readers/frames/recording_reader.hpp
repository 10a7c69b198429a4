#pragma once

#include "formats/readers/frames/json_line.hpp"
#include "recording/builder.hpp"

namespace vecgon::app {

/// The newest version of the format.
inline constexpr int recording_version = 1;

/// Whether bytes start as a recording in UTF-8 does, perhaps after a game's own greeting.
bool is_recording(std::string_view head);

/// Reads a recording as its bytes come, and can go on with one that was read in part.
class RecordingReader {
public:
    explicit RecordingReader(Recording& recording)
        : recording_(recording), builder_(recording), started_(recording.read.bytes > 0) {}

    /// Takes whole lines from the front, and says how many bytes they were. With `is_all`, that
    /// includes a last one which has no line end, if it is whole. Throws a `ReadFailure`.
    std::size_t read(std::string_view bytes, bool is_all);
    /// Once there is no more for now. `rest` is what was not taken. Gives the warnings.
    std::vector<std::string> finish(std::string_view rest);

private:
    struct Line;

    void read_line(std::string_view);
    bool read_header_key(JsonLine&, std::string_view key);
    bool read_shape_key(JsonLine&, std::string_view key, Line&);
    void read_key(JsonLine&, std::string_view key, Line&);
    void read_rings(JsonLine&, TrackChange&);
    void apply(const Line&, std::string_view text, bool non_finite);

    Recording& recording_;
    RecordingBuilder builder_;
    bool started_;
    std::vector<Vec2> vertices_;
    std::vector<std::uint32_t> ring_ends_;
    std::array<std::string, 4> spares_;
    PhysicsBody body_;
};

}  // namespace vecgon::app
