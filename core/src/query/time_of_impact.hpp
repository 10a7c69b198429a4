#pragma once

// Time of impact: when, and against which face, things meet that move in a straight line. A
// `motion` is a segment of which only the displacement matters; time runs from 0 to 1 along it.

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

/// No later than the time at which the boxes first meet. May be `never` if that is not in [0, 1].
double time_to_box(const Aabb& moving, Wide move, const Aabb& still) noexcept;

/// The unit normal of `edge` that faces against the motion.
Vec2 facing_normal(Segment edge, Segment motion) noexcept;

/// The normal where the point `on_mover` of one polygon meets the point `on_wall` of another. Both
/// may be corners. `mover` may be empty, which stands for a lone point.
Vec2 corner_normal(const EdgeView& mover, Vec2 on_mover, Segment motion, const EdgeView& wall,
                   Vec2 on_wall) noexcept;

}  // namespace vecgon::detail
