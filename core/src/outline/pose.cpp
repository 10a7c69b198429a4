#include "outline/pose.hpp"

#include <limits>

#include "math/affine.hpp"
#include "math/boxes.hpp"

namespace vecgon::detail {

bool place_vertex_by_vertex(PolygonState& state, const Affine& to_world) noexcept {
    Aabb box;
    if (!state.empty()) {
        box.min = box.max = mapped(to_world, state.leaves()[0].point(0));
        for (const Leaf& leaf : state.leaves()) {
            for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
                const Vec2 world = mapped(to_world, leaf.point(i));
                if (!is_finite(world)) return false;
                box = box_union(box, {world, world});
            }
        }
    }
    state.pose = Pose();
    state.pose.to_world = to_world;
    state.pose.box = box;
    state.pose.magnitude = state.pose.slack = std::numeric_limits<float>::infinity();
    return true;
}

}  // namespace vecgon::detail
