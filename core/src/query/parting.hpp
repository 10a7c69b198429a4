#pragma once

#include <algorithm>
#include <cmath>

#include "exact/expansion.hpp"
#include "math/affine.hpp"
#include "polygon/shape_view.hpp"
#include "query/relate.hpp"
#include "query/time_of_impact.hpp"

namespace vecgon::detail {

/// A quick proof that a translation, once rounded, leaves no overlap: a line that parts the two
/// shapes. Each has one leaf.
class Parting {
public:
    /// `normal` is a unit vector that faces the mover. No point of the wall's core is further that
    /// way than `support`.
    Parting(ShapeView mover, ShapeView wall, Wide normal, Vec2 support) noexcept
        : mover_(mover),
          wall_(wall),
          normal_(normal),
          wall_top_(wide_dot(normal, widened(support))) {}

    /// False if the line does not part them, though another might.
    [[nodiscard]] VECGON_INLINE bool holds_after(Vec2 move) const {
        Affine to_world = mover_.state().pose.to_world;
        to_world.offset = mover_.core.position() + move;
        const Leaf& leaf = mover_.state().only_leaf;
        double bottom = never;
        for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
            bottom = std::min(bottom, wide_dot(normal_, widened(mapped(to_world, leaf.point(i)))));
        }
        const double reach = reach_of(mover_, wall_).sum();
        const double room = bottom - wall_top_ - reach;
        // Far more than the few roundings in either height.
        const double doubt =
            0x1p-48 * (double{mover_.state().pose.magnitude} + wall_.state().pose.magnitude +
                       span_of(widened(move)) + reach);
        if (std::abs(room) > doubt && doubt < 0x1p70) return room > 0;
        return holds_exactly(move, bottom, doubt);
    }

private:
    [[nodiscard]] VECGON_NOINLINE bool holds_exactly(Vec2 move, double bottom, double doubt) const {
        if ((normal_.x == 0 || normal_.y == 0) && span_of(normal_) == 1 && doubt < 0x1p70) {
            return accurate_sum({bottom, -wall_top_, -mover_.radius, -wall_.radius}) >= 0;
        }
        Polygon moved = mover_.core;
        return moved.translate(move) && !shapes_overlap({moved, mover_.radius}, wall_);
    }

    ShapeView mover_, wall_;
    Wide normal_;
    double wall_top_;
};

}  // namespace vecgon::detail
