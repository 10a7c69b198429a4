#pragma once

// The lines of a recording; docs/recordings.md describes them.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <vecgon/recorder.hpp>

namespace vecgon::detail {

/// All of a recorded thing but its transform. It seldom changes, so frames share it.
struct RecordedForm {
    std::string name;  ///< As a JSON string.
    /// Rises in the order in which names were first recorded.
    std::uint64_t serial = 0;
    Shape shape{};
    std::string_view one_way = "none";
    bool is_ray = false;
    Segment path{};
};

struct RecordedState {
    std::shared_ptr<const RecordedForm> form;  ///< Null while it is not there.
    Transform transform{};
};

struct RecordedChange {
    RecordedState before, after;
    bool teleport = false;
};

/// These go by bits, so that a NaN is unchanged and -0 is not 0.
bool same_bits(const Transform& a, const Transform& b) noexcept;
bool same_geometry(const RecordedForm& form, const Shape& shape) noexcept;
bool same_geometry(const RecordedForm& form, Segment path) noexcept;

/// The scene file's word for the axis that is nearest to this direction.
std::string_view one_way_word(Vec2 facing) noexcept;

void append_string(std::string& out, std::string_view text);
void append_header(std::string& out, const RecorderSettings& settings);
/// Only the keys that differ, or nothing at all.
void append_change(std::string& out, std::int64_t frame, const RecordedChange& change);
void append_verdict(std::string& out, std::int64_t frame, std::string_view a, std::string_view b,
                    bool hit);
void append_text(std::string& out, std::int64_t frame, std::string_view line);

}  // namespace vecgon::detail
