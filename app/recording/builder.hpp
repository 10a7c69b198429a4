#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "base/notes.hpp"
#include "recording/recording.hpp"

namespace vecgon::app {

/// What one line says of a shape or a ray. The rest stays as it was.
struct TrackChange {
    std::span<const Vec2> vertices{};
    /// Into `vertices`. If there are none, they are all one ring.
    std::span<const std::uint32_t> ring_ends{};
    Digits digits{};
    std::optional<Vec2> translation{}, scale{}, from{}, to{};
    std::optional<Angle> rotation{};
    std::optional<float> radius{};
    std::optional<bool> open{}, trigger{}, visible{};
    std::optional<Side> one_way{};
    const PhysicsBody* body = nullptr;
    bool teleport = false, gone = false;
};

/// Adds to the end of a recording, within the limits. A failure is thrown as a `ReadFailure` with
/// no place.
class RecordingBuilder {
public:
    explicit RecordingBuilder(Recording&);

    /// Before anything else. The same number again goes on with that frame.
    void begin_frame(std::int64_t number);
    void change(std::string_view name, const TrackChange&);
    /// An empty `b` stands for any shape.
    void verdict(std::string_view a, std::string_view b, bool hit);
    void text(std::string_view line, bool non_finite = false);

    Notes notes;

private:
    struct NameHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    void count_entry() const;
    TrackId add_track(std::string_view name);
    void set_rings(TrackForm&, std::span<const Vec2>, std::span<const std::uint32_t> ends, Digits);
    void set_outline(TrackForm&, std::string_view name, const TrackChange&);
    std::uint32_t body_number(const PhysicsBody&);
    void store(TrackId, Keyframe);

    Recording& recording_;
    std::unordered_map<std::string, TrackId, NameHash, std::equal_to<>> tracks_;
    std::map<std::string, std::uint32_t> bodies_;
    /// Without their numbers, so that a value which stays infinite is one event.
    std::set<std::string> non_finite_before_, non_finite_now_;
};

}  // namespace vecgon::app
