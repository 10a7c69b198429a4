#pragma once

#include <deque>
#include <fstream>
#include <map>
#include <vector>

#include "recorder/lines.hpp"

namespace vecgon::detail {

/// What goes by one name.
struct RecordedEntry {
    RecordedState now;
    std::uint64_t serial = 0;
    /// The frame of its last change, and that change's place in the frame.
    std::int64_t changed_in = -1;
    std::size_t change = 0;
    /// The shape of a world that has this name, if one does.
    ShapeId owner = ShapeId::none;
};
using RecordedEntries = std::map<std::string, RecordedEntry, std::less<>>;

struct RecordedFrame {
    std::int64_t number = 0;
    std::vector<RecordedChange> changes{};
    std::string remarks{};  ///< Its verdicts and its text, as lines.
    std::size_t bytes = 0;  ///< Once it has ended.
};

/// What a recorder knows of the world that it last saw.
struct WatchedWorld {
    struct Seen {
        ShapeId id = ShapeId::none;
        RecordedEntries::iterator entry{};
    };
    std::shared_ptr<const void> identity;
    std::uint64_t edits = 0;
    Filter filter;
    std::vector<Seen> slots;
    std::vector<std::size_t> suspects;  ///< Only for its memory.
};

struct RecorderState {
    RecorderSettings settings;
    RecordedEntries entries;
    std::uint64_t last_serial = 0;
    /// Removed in this frame. They are forgotten when it ends, unless they are back.
    std::vector<std::string> removed;
    RecordedFrame frame;
    WatchedWorld watched;

    /// A recorder has a file, or else a history.
    std::ofstream file;
    std::filesystem::path path;
    std::string buffer;
    std::deque<RecordedFrame> history;
    std::size_t max_frames = 0, history_bytes = 0;

    RecordedEntries::iterator entry_named(std::string_view name);
    void set_shape(RecordedEntries::iterator entry, const Shape& shape, const Transform& transform,
                   std::string_view one_way);
    void remove(RecordedEntries::iterator entry);
    void set(RecordedEntry& entry, RecordedState next);
    RecordedChange& change_of(RecordedEntry& entry);
};

}  // namespace vecgon::detail
