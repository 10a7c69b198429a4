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

inline void child_boxes(const PolygonState& polygon, std::uint32_t level, std::uint32_t index,
                        Node& out) noexcept {
    if (is_flat(polygon)) {
        for (std::uint32_t i = 0; i < polygon.summary.leaf_count; ++i) {
            const Edges edges = posed_edges(polygon.pose.to_world, polygon.summary.leaves[i]);
            out.set_box(i, enclosing(boxes_of(edges)));
        }
        return;
    }
    const Boxes boxes = children_of(polygon, {level, index}).boxes;
    const Boxes whole = splat(polygon.pose.box);
    store(max(boxes.min.x, whole.min.x), out.x[0].data());
    store(max(boxes.min.y, whole.min.y), out.y[0].data());
    store(min(boxes.max.x, whole.max.x), out.x[1].data());
    store(min(boxes.max.y, whole.max.y), out.y[1].data());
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
