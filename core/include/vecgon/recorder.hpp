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
    /// The number of the first frame. A negative one counts as 0.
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
/// several calls for one name in a frame, the last counts. Nothing here throws or ends the program
/// when a write fails. One thread may use it at a time.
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

    /// An empty shape counts as removed.
    void shape(std::string_view name, const Shape& shape);
    /// With this in place of the shape's own transform. It may hold a NaN or an infinity, which a
    /// shape cannot, and which the sandbox then marks.
    void shape(std::string_view name, const Shape& shape, const Transform& transform);
    void ray(std::string_view name, Segment path);
    void remove(std::string_view name);
    /// The shape jumped to where it is in this frame, so nothing on the way is a tunnel.
    void teleport(std::string_view name);

    /// Every shape that passes the filter, and the removal of those that no longer do. Only shapes
    /// that were edited since the last call are looked at, unless it is given another world, a
    /// world that was assigned to, or another filter.
    ///
    /// `name_for` is asked once for each new shape. Without it, or if it gives an empty name, the
    /// shape is called "shape 1", "shape 2" and so on. A name that is taken gains a number.
    void world(const World& world, const std::function<std::string(ShapeId)>& name_for = {},
               Filter filter = {});
    /// What `world` called that shape. Empty if it has not recorded it.
    [[nodiscard]] std::string name_of(ShapeId id) const;

    /// Whether the game itself found these two to meet in this frame, to be compared with the exact
    /// answer. Either may be a ray. An empty `b` stands for any other shape.
    void verdict(std::string_view a, std::string_view b, bool hit);
    /// A line of the game's log, for this frame.
    void text(std::string_view line);

    /// The frames that are in memory, and the one under way, as a whole recording. Empty unless it
    /// was made by `in_memory`.
    [[nodiscard]] std::string contents() const;
    /// Replaces the file with those, and goes on recording. False if that fails or there are none.
    bool save(const std::filesystem::path& file) const;

private:
    std::unique_ptr<detail::RecorderState> state_;
};

}  // namespace vecgon
