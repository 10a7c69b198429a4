#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/field.hpp"

namespace vecgon::app {

/// What the person does during one tick.
struct Controls {
    Vec2 axes;
    std::optional<Vec2> mouse;
    bool fire = false;  ///< Pressed in this tick.
    bool jump = false;  ///< Held.

    friend bool operator==(const Controls&, const Controls&) = default;
};

/// The controls of a run from its start, run-length encoded.
struct KeyRecording {
    static constexpr int max_seconds = 60;

    struct Span {
        int steps = 0;
        Controls controls;

        friend bool operator==(const Span&, const Span&) = default;
    };

    int hz = 60;
    std::vector<Span> spans{};

    friend bool operator==(const KeyRecording&, const KeyRecording&) = default;
    /// Adds one step at the end.
    void append(const Controls&);
};

/// For the scene file. A span's mouse, which it may lack, is not among them.
Fields recording_fields(KeyRecording&);
Fields span_fields(KeyRecording::Span&);

/// The controls for each step at this rate, which need not be the recording's own.
std::vector<Controls> controls_by_step(const KeyRecording&, int hz);
/// Past the end, every key is let go and the mouse stays where it was.
Controls controls_in_step(std::span<const Controls>, std::int64_t step);

}  // namespace vecgon::app
