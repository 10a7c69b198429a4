#pragma once

// Time of impact: when, and against which face, things meet that move in a straight line. A
// `motion` is a segment of which only the displacement matters; time runs from 0 to 1 along it.
// It starts at the point that moves, or has an end at zero.

#include <algorithm>
#include <cstdint>
#include <limits>

#include "exact/predicates.hpp"
#include "exact/wide.hpp"
#include "polygon/edge_view.hpp"

namespace vecgon::detail {

inline constexpr double never = std::numeric_limits<double>::infinity();

constexpr Segment reversed(Segment s) noexcept { return {s.b, s.a}; }

/// The exact sign of how much further to the positive side of the motion `point` is than `other`.
inline int compare_across(Segment motion, Vec2 point, Vec2 other) noexcept {
    return cross_sign(motion, {other, point});
}

/// When `point` reaches the line of `edge`, which is not parallel to the motion. It is good to
/// 2^-38, and compares exactly with 0 and with 1.
double time_to_line(Vec2 point, Segment motion, Segment edge) noexcept;

/// When `point` meets `edge`, or for a parallel edge its start. `never` unless that is in [0, 1].
double time_to_edge(Vec2 point, Segment motion, Segment edge) noexcept;

/// The slab test, for boxes that all make one move.
class BoxTimes {
public:
    explicit BoxTimes(Wide move) noexcept : pace_{pace_of(move.x), pace_of(move.y)} {}

    /// No later than the time at which the boxes first meet, give or take `room` on each axis. May
    /// be `never` if that is not in [0, 1].
    [[nodiscard]] double first(const Aabb& moving, const Aabb& still,
                               double room = 0) const noexcept {
        // Less than any float, so that a touch at rest lasts for the whole move.
        const double more = room * (1 + 0x1p-48) + 0x1p-200;
        const Wide low = displacement(moving.max, still.min) - Wide{more, more};
        const Wide high = displacement(moving.min, still.max) + Wide{more, more};
        const Wide from{low.x * pace_.x, low.y * pace_.y};
        const Wide to{high.x * pace_.x, high.y * pace_.y};
        // Each time carries five roundings of 2^-53.
        const double enter =
            std::max(std::max(std::min(from.x, to.x), std::min(from.y, to.y)), 0.0) * (1 - 0x1p-48);
        const double leave =
            std::min(std::min(std::max(from.x, to.x), std::max(from.y, to.y)), 1.0);
        return enter <= leave ? enter : never;
    }

private:
    static double pace_of(double speed) noexcept { return speed == 0 ? 0x1p400 : 1 / speed; }

    Wide pace_;
};

/// A vertex of one shape meeting an edge of the other.
struct Impact {
    double time = never;
    Vec2 vertex{};
    Segment edge{};
    bool vertex_moves = false;
    /// Of whichever of the two stays still.
    std::uint32_t index = 0;
};

/// The unit normal of `edge` that faces against the motion. Adding zero turns -0 into 0.
inline Wide facing_normal(Segment edge, Segment motion) noexcept {
    const Wide along = displacement(edge.a, edge.b);
    const double length = wide_length(along);
    return Wide{-along.y, along.x} / (cross_sign(motion, edge) > 0 ? length : -length) + Wide{};
}

/// The normal where the point `on_mover` of one polygon meets the point `on_wall` of another. Both
/// may be corners. `mover` may be empty, which stands for a lone point.
Vec2 corner_normal(const EdgeView& mover, Vec2 on_mover, Segment motion, const EdgeView& wall,
                   Vec2 on_wall) noexcept;

}  // namespace vecgon::detail
