// An outline has area if an odd number of its edges leave some vertex along the same ray. That
// depends on the pose, whose rounding can flatten a sliver or bend a straight run. But two edges
// with the same ends cancel in every pose, so a chain is settled by its outline alone.

#include "polygon/has_area.hpp"

#include <cstdint>

#include "outline/outline.hpp"
#include "polygon/sectors.hpp"

namespace vecgon::detail {

namespace {

/// Whether the edges that leave a point are odd in number.
struct Parity {
    bool along_ray = false;  ///< Then the ray borders area.
    /// Either way. Wherever a side of an area ends, that holds for one of the unpaired edges there.
    bool along_line = false;
};

Parity parity_at(const EdgeView& view, Segment ray) noexcept {
    Parity odd;
    for_each_ray(view, ray.a, [&](Vec2 tip) {
        if (side_of(ray, tip) != 0) return;
        odd.along_line = !odd.along_line;
        odd.along_ray = odd.along_ray != same_ray(ray.a, ray.b, tip);
    });
    return odd;
}

/// At either end. The second is not looked at if the first shows area.
Parity parity_of(const EdgeView& view, Segment edge) noexcept {
    if (edge.a == edge.b) return {};
    const Parity start = parity_at(view, edge);
    if (start.along_ray) return start;
    const Parity end = parity_at(view, {edge.b, edge.a});
    return {end.along_ray, start.along_line || end.along_line};
}

}  // namespace

bool has_area(const Polygon& polygon) {
    const EdgeView view(polygon);
    if (view.empty()) return false;
    const PolygonState& state = PolygonAccess::state(polygon);
    if (state.pose.convex_winding != 0) return true;
    if (polygon.vertex_count() < 3) return false;
    const auto borders = [&](std::uint32_t i) {
        return parity_of(view, polygon.edge(i)).along_ray;
    };
    const auto any_edge_borders = [&] {
        for (std::uint32_t i = 0; i < polygon.vertex_count(); ++i) {
            if (borders(i)) return true;
        }
        return false;
    };
    if (state.summary.leaf_count == 1) return any_edge_borders();
    const Outline& outline = *state.outline.get();

    const auto [min, max] = view.root().box;
    if (min.x == max.x || min.y == max.y) return false;
    if (!outline.unpaired_edges.are_known() && borders(0)) return true;

    bool reaches_a_corner = false;
    for (const std::uint32_t i : outline.unpaired_edges.of(outline.leaves)) {
        const Parity odd = parity_of(view, polygon.edge(i));
        if (odd.along_ray) return true;
        reaches_a_corner = reaches_a_corner || odd.along_line;
    }
    // Only where every corner of the area is covered by a spike can a paired edge still tell.
    return reaches_a_corner && any_edge_borders();
}

}  // namespace vecgon::detail
