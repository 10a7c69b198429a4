#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <vecgon/segment.hpp>
#include <vecgon/shape.hpp>
#include <vecgon/transform.hpp>
#include <vecgon/world.hpp>

namespace vecgon {

namespace detail {
struct RecorderState;
}

struct RecorderSettings {
    /// The game's frames a second. It counts as from 1 to 1,000.
    int hz = 60;
    /// Which way up the sandbox shows it.
    bool y_up = false;
    /// The number of the first frame. It counts as from 0 to 10^14.
    std::int64_t first_frame = 0;
    /// In memory, the oldest frames are dropped to stay within about this much. The shapes as they
    /// are now come on top of it.
    std::size_t max_bytes = std::size_t{64} << 20U;

    friend constexpr bool operator==(const RecorderSettings&,
                                     const RecorderSettings&) noexcept = default;
};

/// Writes what a game's shapes do, frame by frame, for the sandbox and for `vecgon check`. Every
/// number reads back as the same bits, and what did not change costs no bytes.
///
/// Shapes and rays go by name, in UTF-8, and stay as they are until they are recorded again. Of
/// several calls for one name in a frame, the last counts. A call with an empty name does nothing.
/// Nothing here throws or ends the program when a write fails. One thread may use it at a time.
class Recorder {
public:
    /// Off: every call does nothing. So is a recorder that has been moved from.
    Recorder() noexcept;
    Recorder(Recorder&& other) noexcept;
    Recorder& operator=(Recorder&& other) noexcept;
    /// Ends the frame.
    ~Recorder();

    /// Replaces the file, and hands each frame to the system as it ends, so that a crash loses at
    /// most the one under way. After a write has failed, the recorder is off.
    [[nodiscard]] static Recorder to_file(const std::filesystem::path& file,
                                          RecorderSettings settings = {});
    /// Keeps the last `seconds` of frames, and at least one, for `save`.
    [[nodiscard]] static Recorder in_memory(float seconds, RecorderSettings settings = {});

    /// False if it is off.
    [[nodiscard]] bool is_on() const noexcept;
    /// The number of the frame under way. Zero if it is off.
    [[nodiscard]] std::int64_t frame() const noexcept;
    /// Call it once in each of the game's steps, after the rest.
    void end_frame();

    /// An empty shape, which is what a NaN or an infinity makes, is removed, and a line of text
    /// says so.
    void record_shape(std::string_view name, const Shape& shape);
    /// With this in place of the shape's own transform. It may hold a NaN or an infinity, which a
    /// shape refuses, and which the sandbox then shows.
    void record_shape(std::string_view name, const Shape& shape, const Transform& transform);
    /// Its ends need not be finite.
    void record_ray(std::string_view name, Segment path);
    /// These two do nothing for a name that it does not have.
    void remove(std::string_view name);
    /// The shape jumped to where it is in this frame, so nothing on the way is a tunnel.
    void teleport(std::string_view name);
    /// For another level, or a jump back in time: nothing that is recorded next has travelled.
    void remove_all();

    /// Every shape that passes the filter, and the removal of those that no longer do or are empty.
    /// Only shapes that were edited since the last call are looked at, unless it is given another
    /// filter, or another world or one that was assigned to.
    ///
    /// A `one_way` direction is written as the nearest of up, down, left and right.
    /// It follows one world: another is taken for a later state of the same, until `remove_all`.
    ///
    /// `name_for` is asked once for each new shape. Without it, or if it gives an empty name, the
    /// shape is called "shape 1", "shape 2" and so on. A name that is taken gains a number.
    void record_world(const World& world, const std::function<std::string(ShapeId)>& name_for = {},
                      Filter filter = {});
    /// What `record_world` called that shape. Empty if it has not recorded it.
    [[nodiscard]] std::string name_of(ShapeId id) const;

    /// Whether the game itself found these two to meet in this frame, to be compared with the exact
    /// answer. Either may be a ray.
    void record_verdict(std::string_view a, std::string_view b, bool hit);
    /// The same for whether it met any shape at all.
    void record_any_hit(std::string_view name, bool hit);
    /// A line of the game's log, for this frame.
    void record_text(std::string_view line);

    /// The frames that are in memory, and the one under way, as a whole recording. Empty unless it
    /// was made by `in_memory`.
    [[nodiscard]] std::string contents() const;
    /// Replaces the file with those, and goes on recording. False if there are none, or if that
    /// fails, which leaves an older file as it was unless it is reached by a symbolic link.
    bool save(const std::filesystem::path& file) const;

private:
    std::unique_ptr<detail::RecorderState> state_;
};

}  // namespace vecgon
