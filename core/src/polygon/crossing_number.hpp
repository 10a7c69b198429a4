#pragma once

#include "polygon/edge_view.hpp"

namespace vecgon::detail {

/// Whether an odd number of the edges below `node` cross the ray from `start` toward +x. The caller
/// settles ties: `is_above(Vec2)` gives a vertex's side of the ray's line, and `crosses(Segment)`
/// judges an edge whose ends are on different sides. Only nodes that hold `start` are opened, so
/// the cost does not depend on how much lies along the ray.
template <class IsAbove, class Crosses>
bool has_odd_crossing_number(const EdgeView& view, const TreeNode& node, Vec2 start,
                             const IsAbove& is_above, const Crosses& crosses) {
    const auto& [min, max] = node.box;
    if (max.x < start.x || start.y < min.y || max.y < start.y) return false;
    bool odd = false;
    if (start.x < min.x) {
        for (const Vec2 end : view.path_ends(node)) odd = odd != is_above(end);
    } else if (node.is_leaf()) {
        for (const auto& [edge, index] : view.edges(node)) {
            if (is_above(edge.a) != is_above(edge.b) && crosses(edge)) odd = !odd;
        }
    } else {
        for (const TreeNode& child : view.children(node)) {
            odd = odd != has_odd_crossing_number(view, child, start, is_above, crosses);
        }
    }
    return odd;
}

}  // namespace vecgon::detail
