#pragma once

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

/// Tight: every vertex starts an edge, and the spare lanes repeat a vertex.
VECGON_INLINE Aabb box_of_leaves(std::span<const Leaf> leaves, const Affine& to_world) noexcept {
    const Points first = posed_points(to_world, starts_of(leaves[0]));
    Boxes boxes{first, first};
    for (std::size_t i = 1; i < leaves.size(); ++i) {
        const Points points = posed_points(to_world, starts_of(leaves[i]));
        boxes = {min(boxes.min, points), max(boxes.max, points)};
    }
    return enclosing(boxes);
}

inline bool place(PolygonState& state, const Affine& to_world) noexcept {
    const float magnitude = magnitude_of(to_world, state.summary.reach);
    if (state.empty() || !(magnitude < 0x1p127F)) {
        return place_vertex_by_vertex(state, to_world);
    }
    Pose& pose = state.pose;
    pose.to_world = to_world;
    pose.magnitude = magnitude;
    pose.convex_winding = 0;
    invert(pose, to_world, magnitude);
    if (is_flat(state)) {
        pose.box = box_of_leaves(state.leaves(), to_world);
        if (state.summary.least_turn != 0) {
            pose.convex_winding = convex_winding_of(pose, state.summary.least_turn);
        }
    } else {
        pose.box = enclosing(children_of(state, root_of(state)).boxes);
    }
    return true;
}

}  // namespace vecgon::detail::VECGON_PATH
