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
    /// `normal` is a unit vector that faces the mover.
    Parting(ShapeView mover, ShapeView wall, Wide normal) noexcept
        : mover_(mover),
          wall_(wall),
          normal_(normal),
          wall_top_(-lowest(wall, wall.state().pose.to_world, normal * -1)) {}

    /// False if the line does not part them, though another might.
    [[nodiscard]] bool holds_after(Vec2 move) const {
        Affine to_world = mover_.state().pose.to_world;
        to_world.offset = mover_.core.position() + move;
        const double bottom = lowest(mover_, to_world, normal_);
        const double reach = reach_of(mover_, wall_).sum();
        const double room = bottom - wall_top_ - reach;
        // Far more than the few roundings in either height.
        const double doubt = 0x1p-48 * (magnitude_of(mover_.core_box()) + std::abs(move.x) +
                                        std::abs(move.y) + magnitude_of(wall_.core_box()) + reach);
        if (std::abs(room) > doubt && doubt < 0x1p70) return room > 0;
        if ((normal_.x == 0 || normal_.y == 0) && doubt < 0x1p70) {
            return accurate_sum({bottom, -wall_top_, -mover_.radius, -wall_.radius}) >= 0;
        }
        Polygon moved = mover_.core;
        return moved.translate(move) && !shapes_overlap({moved, mover_.radius}, wall_);
    }

private:
    static double lowest(ShapeView shape, const Affine& to_world, Wide up) noexcept {
        const Leaf& leaf = shape.state().only_leaf;
        double least = never;
        for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
            least = std::min(least, wide_dot(up, widened(mapped(to_world, leaf.point(i)))));
        }
        return least;
    }

    ShapeView mover_, wall_;
    Wide normal_;
    double wall_top_;
};

}  // namespace vecgon::detail
