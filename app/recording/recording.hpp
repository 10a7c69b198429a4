#pragma once

// What a game's shapes did, frame by frame. docs/recordings.md describes the files.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <vecgon/relate.hpp>
#include <vecgon/shape.hpp>

#include "base/body.hpp"
#include "base/item_header.hpp"
#include "queries/side.hpp"

namespace vecgon::app {

/// A place among a recording's frames. The game's own number for it is in `Recording::numbers`.
using FrameIndex = std::uint32_t;
/// A place among its tracks.
using TrackId = std::uint32_t;
inline constexpr TrackId no_track = UINT32_MAX;

constexpr ItemId item_of_track(TrackId track) { return track + 1; }

/// How finely some numbers were written.
struct Digits {
    std::int16_t decimals = 0, significant = 0;

    friend bool operator==(Digits, Digits) = default;

    void see(std::string_view number);
    void see(Digits);
    /// What the last digit of a number of this size stands for.
    [[nodiscard]] double resolution(double size) const;
};

/// All of a shape or a ray that seldom changes.
struct TrackForm {
    std::uint32_t first_ring = 0, end_ring = 0;  ///< A ray has one, of its two ends.
    float radius = 0;
    Vec2 scale{1, 1};
    std::uint32_t body = 0;  ///< One more than an index into the bodies. Zero is none.
    Digits digits{};
    Side one_way = Side::none;
    bool is_ray = false, open = false, trigger = false, visible = true;

    friend bool operator==(const TrackForm&, const TrackForm&) = default;
};

/// How a track stands from this frame until its next keyframe. Its numbers need not be finite.
struct Keyframe {
    FrameIndex frame = 0;
    std::uint32_t form = 0;
    Vec2 translation{};
    Angle rotation{};
    /// How far its vertices disagree on the move here, having been rounded to few digits.
    float slack = 0;
    bool gone = false;
    bool teleport = false;   ///< As the game said.
    bool travelled = false;  ///< It came from the keyframe before by a move and a turn.
};

/// What goes by one name.
struct Track {
    std::string name;
    std::vector<Keyframe> keys{};
};

/// Whether the game found two tracks to meet. `b` may be `no_track`, for any shape.
struct GameVerdict {
    FrameIndex frame = 0;
    TrackId a = 0, b = 0;
    bool hit = false;
};

struct LogLine {
    FrameIndex frame = 0;
    std::uint32_t offset = 0, length = 0;  ///< In `Recording::text`.
    bool non_finite = false;               ///< Such a value begins in it, which no track has.
};

/// The gravest first.
enum class EventKind : std::uint8_t { tunnel, non_finite, mismatch, overlap, jitter, touch };
inline constexpr std::size_t event_kinds = 6;

struct FrameEvent {
    FrameIndex frame = 0;
    EventKind kind = EventKind::tunnel;
    /// Of a pair, `a < b`, but a mismatch has them as the game named them.
    TrackId a = no_track, b = no_track;
    Relation relation = Relation::disjoint;  ///< Of an overlap or a touch.
    float t = 0;                             ///< Of a tunnel: the share of the step.
    Vec2 point{};                            ///< And the place of its first contact.
    bool game_hit = false;                   ///< Of a mismatch.
    std::uint32_t line = 0;                  ///< Of a non-finite value with no track.
};

struct FoundEvents {
    std::vector<FrameEvent> list;  ///< In order of frame, kind, `a` and `b`.
    /// With those past `max_events_of_a_kind`, which are not listed.
    std::array<std::size_t, event_kinds> counts{};
    /// The frame from which no pairs were looked at, since there were too many.
    std::optional<FrameIndex> gave_up_at;

    [[nodiscard]] std::size_t count(EventKind kind) const {
        return counts[static_cast<std::size_t>(kind)];
    }
};

/// How much of a file has been read, so that more can be as it grows.
struct ReadSoFar {
    std::uint64_t bytes = 0;
    std::size_t lines = 0;
    /// Other lines came before the header, so it is all that a game printed.
    bool has_other_lines = false;
    std::string ending;  ///< The last of those bytes. Empty if it cannot be followed.
};

struct Recording {
    std::string title, notes;
    int hz = 60;
    bool y_up = false;
    /// Of a log, in which a frame that is left out is not known to be like the one before.
    bool sampled = false;

    /// Of the frames about which anything is said, rising. There is at least one.
    std::vector<std::int64_t> numbers;
    std::vector<Track> tracks;
    std::vector<TrackForm> forms;
    std::vector<std::uint32_t> ring_starts{0};  ///< Into `vertices`, with one more at the end.
    std::vector<Vec2> vertices;
    std::vector<PhysicsBody> bodies;
    /// The tracks that have a keyframe, frame after frame, and where each frame's begin.
    std::vector<TrackId> changed;
    std::vector<std::uint32_t> changed_starts;
    std::vector<GameVerdict> verdicts;
    std::vector<LogLine> lines;
    std::string text;

    FoundEvents events;  ///< Empty until they are looked for.
    ReadSoFar read;

    [[nodiscard]] FrameIndex last_frame() const {
        return static_cast<FrameIndex>(numbers.size() - 1);
    }
    /// The frame that is in force at the game's number, or else the first.
    [[nodiscard]] FrameIndex frame_at(std::int64_t number) const;
    [[nodiscard]] std::span<const TrackId> changed_in(FrameIndex) const;
    /// Null before its first.
    [[nodiscard]] const Keyframe* key_at(TrackId, FrameIndex) const;
    [[nodiscard]] std::span<const Vec2> vertices_of(const TrackForm&) const;
    [[nodiscard]] std::string_view text_of(const LogLine& line) const {
        return std::string_view(text).substr(line.offset, line.length);
    }

    /// Whether the game has it then, finite or not.
    [[nodiscard]] bool is_there(const Keyframe& key) const {
        return !key.gone && forms[key.form].visible;
    }
    /// Empty if it is not there or not finite. A ray is a segment.
    [[nodiscard]] Shape shape_of(const Keyframe&) const;
    [[nodiscard]] Shape shape_at(TrackId, FrameIndex) const;
    [[nodiscard]] Transform transform_of(const Keyframe& key) const {
        return {key.translation, key.rotation, forms[key.form].scale};
    }
};

/// Those of a list in order of frame that are in this one.
template <class Entry>
std::span<const Entry> in_frame(const std::vector<Entry>& list, FrameIndex frame) {
    return std::ranges::equal_range(list, frame, {}, &Entry::frame);
}

}  // namespace vecgon::app
