// An outline has area if an odd number of its edges leave some vertex along the same ray. That
// depends on the pose, whose rounding can flatten a sliver or bend a straight run. But two edges
// with the same ends cancel in every pose, so a chain is settled by its outline alone.

#include "polygon/has_area.hpp"

#include <algorithm>
#include <span>

#include "outline/outline.hpp"
#include "polygon/sectors.hpp"

namespace vecgon::detail {

namespace {

/// Whether an odd number of edges leave `ray.a` in the direction of `ray.b`.
bool is_odd(const EdgeView& view, Segment ray) noexcept {
    bool odd = false;
    for_each_ray(view, ray.a, [&](Vec2 tip) { odd = odd != same_ray(ray.a, ray.b, tip); });
    return odd;
}

bool borders_area(const EdgeView& view, Segment edge) noexcept {
    return edge.a != edge.b && (is_odd(view, edge) || is_odd(view, {edge.b, edge.a}));
}

/// Whether an odd number of edges leave `ray.a` along its line, either way. Wherever a side of an
/// area ends, that holds for one of the unpaired edges there.
bool ends_a_side(const EdgeView& view, Segment ray) noexcept {
    bool odd = false;
    for_each_ray(view, ray.a, [&](Vec2 tip) { odd = odd != (side_of(ray, tip) == 0); });
    return odd;
}

}  // namespace

bool has_area(const Polygon& polygon) {
    const EdgeView view(polygon);
    if (view.empty()) return false;
    const Outline& outline = *PolygonAccess::state(polygon).outline.get();
    const auto borders = [&](std::uint32_t i) { return borders_area(view, polygon.edge(i)); };
    const auto any_edge_borders = [&] {
        for (std::uint32_t i = 0; i < outline.vertex_count(); ++i) {
            if (borders(i)) return true;
        }
        return false;
    };
    if (outline.leaves.size() == 1) return any_edge_borders();

    const auto [min, max] = view.root().box;
    if (min.x == max.x || min.y == max.y) return false;
    if (!outline.unpaired_edges.are_known() && borders(0)) return true;

    const std::span<const std::uint32_t> unpaired = outline.unpaired_edges.of(outline.leaves);
    if (std::ranges::any_of(unpaired, borders)) return true;
    // Only where every corner of the area is covered by a spike can a paired edge still tell.
    const auto reaches_a_corner = [&](std::uint32_t i) {
        const auto [a, b] = polygon.edge(i);
        return a != b && (ends_a_side(view, {a, b}) || ends_a_side(view, {b, a}));
    };
    return std::ranges::any_of(unpaired, reaches_a_corner) && any_edge_borders();
}

}  // namespace vecgon::detail
