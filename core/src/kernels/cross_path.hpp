#pragma once

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

/// Of the edges that cross the path's line, those ahead of its start give that point's parity, and
/// those of them that are not ahead of its end are on the path.
inline PathCrossings cross_path(const PolygonState& flat, Segment path) noexcept {
    const Points start = splat(path.a);
    const Points end = splat(path.b);
    const Points along = end - start;
    std::uint32_t ahead = 0;
    std::uint32_t beyond = 0;
    std::uint32_t rising = 0;
    unsigned sure = all_lanes;
    unsigned shift = 0;
    for (const Leaf& leaf : flat.leaves()) {
        const Edges edges = posed_edges(flat.pose.to_world, leaf);
        const FilteredCross side_a = filtered_cross(along, edges.a - start);
        const FilteredCross side_b = filtered_cross(along, edges.b - start);
        const FilteredCross from_start = filtered_cross(edges.a - start, edges.b - start);
        const FilteredCross from_end = filtered_cross(edges.a - end, edges.b - end);
        const unsigned crossing = side_a.negative ^ side_b.negative;
        ahead |= (crossing & (from_start.negative ^ side_a.negative)) << shift;
        beyond |= (crossing & (from_end.negative ^ side_a.negative)) << shift;
        rising |= side_a.negative << shift;
        // Every vertex starts an edge, so the sides of the ends need no test of their own.
        sure &= side_a.sure & (~crossing | (from_start.sure & from_end.sure));
        shift += fanout;
    }
    // A convex ring is left by an edge that runs across the path the way that the ring winds.
    const float winding = flat.pose.convex_winding;
    const std::uint32_t exits = (winding > 0 ? rising : 0) | (winding < 0 ? ~rising : 0);
    return {ahead & ~beyond & ~exits, std::popcount(ahead) % 2 != 0, sure == all_lanes};
}

}  // namespace vecgon::detail::VECGON_PATH
