#include "query/tunnelling.hpp"

#include <optional>

#include <vecgon/query.hpp>

#include "math/boxes.hpp"
#include "polygon/edge_view.hpp"
#include "polygon/has_area.hpp"

namespace vecgon::detail {

namespace {

/// Two poses of one outline have the same tree, so they are descended in step.
bool trail_meets(const EdgeView& before, const TreeNode& from, const EdgeView& after,
                 const TreeNode& to, const Polygon& wall) {
    const Aabb wall_box = EdgeView(wall).root().box;
    if (!boxes_meet(box_union(from.box, to.box), wall_box)) return false;
    if (!from.is_leaf()) {
        const UpToEight<TreeNode> starts = before.children(from);
        const UpToEight<TreeNode> ends = after.children(to);
        for (std::uint32_t i = 0; i < starts.count; ++i) {
            if (trail_meets(before, starts.items[i], after, ends.items[i], wall)) return true;
        }
        return false;
    }
    const UpToEight<WorldEdge> starts = before.edges(from);
    const UpToEight<WorldEdge> ends = after.edges(to);
    for (std::uint32_t i = 0; i < starts.count; ++i) {
        const Segment start = starts.items[i].segment;
        const Segment end = ends.items[i].segment;
        if (!boxes_meet(box_union(box_of(start), box_of(end)), wall_box)) continue;
        const std::optional<Polygon> trail = Polygon::create({start.a, start.b, end.b, end.a});
        if (trail && intersects(*trail, wall)) return true;
    }
    return false;
}

}  // namespace

bool has_tunnelled(const Polygon& before, const Polygon& after, const Polygon& wall) {
    const EdgeView from(before);
    const EdgeView to(after);
    if (from.empty() || EdgeView(wall).empty()) return false;
    if (has_area(before) || has_area(wall) || intersects(after, wall)) return false;
    return trail_meets(from, from.root(), to, to.root(), wall);
}

}  // namespace vecgon::detail
