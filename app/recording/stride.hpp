#pragma once

#include "base/point.hpp"
#include "recording/recording.hpp"

namespace vecgon::app {

/// The even move of a shape's origin from one frame to the next, and its turn about that.
struct Movement {
    Point move{};
    Angle turn{};
};
/// From the keyframe before it in its track. Zero unless it `travelled`.
Movement travel_to(const Recording&, const Keyframe&);

/// A shape on its way from one frame to the next.
struct Stride {
    Shape from;
    Movement travel{};
    double reach = 0;  ///< No point of its core is further from its origin.
    float slack = 0;   ///< As in its keyframe.

    Stride() = default;
    /// One that stands still.
    explicit Stride(Shape still) : from(std::move(still)) {}
    Stride(Shape start, Movement, float rounding);

    [[nodiscard]] bool turns() const { return travel.turn != Angle{}; }
    /// How far its fastest point may go.
    [[nodiscard]] double distance() const;
    [[nodiscard]] Shape at(double share) const;
    [[nodiscard]] Stride reversed() const;
};

/// Unlike a point, a segment or a chain.
bool has_inside(const Shape&);

/// The way into this frame. Empty if it jumped, or is missing from either frame.
std::optional<Stride> stride_into(const Recording&, TrackId, FrameIndex);

}  // namespace vecgon::app
