#pragma once

#include "recording/recording.hpp"

namespace vecgon::app {

/// A shape jitters once it has turned back this many times in as many frames.
inline constexpr int jitter_reversals = 4;

struct Jitter {
    std::string_view way;  ///< "in x", "in y" or "in its rotation".
    double size = 0;       ///< Of its last step: units, or degrees.
};

/// If a jitter begins with this keyframe, which is one of a track's. `shape` is its shape. Steps of
/// less than a thousandth of that, or of a few floats, are not seen and do not count.
std::optional<Jitter> jitter_begun(const Recording&, const Keyframe&, const Shape& shape);

}  // namespace vecgon::app
