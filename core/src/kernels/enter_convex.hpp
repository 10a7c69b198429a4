#pragma once

// Where a line enters a convex ring that is grown by a radius: between two ends of its offset edges
// that are on opposite sides of the line. Only a miss is proved here.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

/// Bit i becomes that of the next vertex of a ring.
constexpr unsigned of_next(unsigned set, std::uint32_t count) noexcept {
    return (set & first_lanes(count)) >> 1 | (set & 1) << (count - 1);
}

inline void enter_convex(const PolygonState& ring, Vec2 start, Vec2 move, float reach,
                         ConvexEntry& out) noexcept {
    const std::uint32_t count = ring.only_leaf.edge_count;
    const Points vertices = posed_points(ring.pose.to_world, starts_of(ring.only_leaf));
    store(vertices.x, out.x.data());
    store(vertices.y, out.y.data());
    // The side of the line falls along an edge by which it enters.
    const Points way = splat(move) * splat(ring.pose.convex_winding < 0 ? -1.0F : 1.0F);
    const Points offsets = vertices - splat(start);
    const Floats zero = splat(0);
    const Floats left = way.x * offsets.y;
    const Floats right = way.y * offsets.x;
    const Floats side = left - right;
    unsigned starts_below = bits(side < zero);
    const bool is_on_one_side = starts_below == 0 || starts_below == all_lanes;
    unsigned ends_below = of_next(starts_below, count);
    if (reach > 0) {
        const Points ends = posed_points(ring.pose.to_world, ends_of(ring.only_leaf));
        const Points along = ends - vertices;
        const Floats length = sqrt(dot(along, along));
        const Floats shift = dot(splat(move), along) * splat(reach);
        starts_below = bits(side * length < shift);
        ends_below = bits(cross(way, ends - splat(start)) * length < shift);
    }
    const unsigned at_edge = ~starts_below & ends_below & first_lanes(count);
    const unsigned at_corner = ~ends_below & of_next(starts_below, count) & first_lanes(count);
    if (const unsigned either = at_edge | at_corner; either != 0) {
        out.edge = static_cast<std::uint32_t>(std::countr_zero(either));
        out.guess = (at_edge >> out.edge & 1) != 0 ? ConvexEntry::on_edge : ConvexEntry::at_end;
        return;
    }
    // As in `filtered_cross`. The width allows 16 roundings, and has the move's and three more.
    const auto width = static_cast<float>(reach * wide_length(widened(move)) * (1 + 0x1p-20));
    const Floats error = (abs(left) + abs(right)) * splat(0x1p-21F) + splat(0x1p-120F);
    const bool is_wide = bits(error + splat(width) < abs(side)) == all_lanes;
    out.guess = is_wide && is_on_one_side ? ConvexEntry::misses : ConvexEntry::none;
    if (is_wide || reach == 0 || bits(error < splat(0x1p120F)) != all_lanes) return;
    // It may still clip the arc of the nearest vertex.
    const unsigned nearest = bits(abs(side) <= splat(least(abs(side))));
    out.edge = static_cast<std::uint32_t>(std::countr_zero(of_next(nearest, count)));
    out.guess = ConvexEntry::at_end;
}

}  // namespace vecgon::detail::VECGON_PATH
