#pragma once

// Which edges of a moving leaf may meet which of another: a test of their boxes, in the frame that
// has the move as its first axis.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

VECGON_INLINE Boxes boxes_along(const PlacedLeaf& placed, Vec2 corner, Vec2 move) noexcept {
    const Edges edges = posed_edges(placed.to_world, placed.leaf);
    const Points a = edges.a - splat(corner);
    const Points b = edges.b - splat(corner);
    const Points way = splat(move);
    return boxes_of({{dot(way, a), cross(way, a)}, {dot(way, b), cross(way, b)}});
}

inline void edges_on_course(const PlacedLeaf& mover, Vec2 move, const PlacedLeaf& wall,
                            double limit, EdgesOnCourse& out) noexcept {
    const Aabb frame = box_union(mover.box, wall.box);
    const float extent = span_of(frame);
    const float span = std::abs(move.x) + std::abs(move.y);
    const unsigned of_wall = first_lanes(wall.leaf.edge_count);
    out.pairs = 0;
    if (!(std::max(span, extent) < 0x1p40F && span > 0x1p-40F)) {
        out.earliest.fill(0);
        for (std::uint32_t i = 0; i < mover.leaf.edge_count; ++i) {
            out.pairs |= std::uint64_t{of_wall} << (fanout * i);
        }
        return;
    }
    // In units of 2^-24 * span * extent, each coordinate is off by 3, and a difference adds 2 more.
    // This allows 16. The last term covers underflow.
    const Points error = splat(Vec2{1, 1} * (span * extent * 0x1p-20F + 0x1p-120F));
    const Boxes exact = boxes_along(wall, frame.min, move);
    const Boxes still{exact.min - error, exact.max + error};
    Boxes moving = boxes_along(mover, frame.min, move);
    keep_in_memory(moving);
    const Floats per_time = splat((1 - 0x1p-20F) / (move.x * move.x + move.y * move.y));
    const Floats latest = splat(static_cast<float>(limit));
    for (std::uint32_t i = 0; i < mover.leaf.edge_count; ++i) {
        const Boxes edge = splat(lane(moving, i));
        const Floats time = (still.min.x - edge.max.x) * per_time;
        store(time - splat(0x1p-120F), &out.earliest[std::size_t{fanout} * i]);
        const Mask on_course = ((still.min.y <= edge.max.y) & (edge.min.y <= still.max.y)) &
                               ((edge.min.x <= still.max.x) & (time <= latest));
        out.pairs |= std::uint64_t{bits(on_course) & of_wall} << (fanout * i);
    }
}

}  // namespace vecgon::detail::VECGON_PATH
