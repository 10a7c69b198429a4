#include "region/rings.hpp"

#include <algorithm>

#include "exact/predicates.hpp"
#include "kernels/kernels.hpp"
#include "math/affine.hpp"
#include "math/boxes.hpp"
#include "math/small_vector.hpp"
#include "outline/outline.hpp"

namespace vecgon::detail {

void FlatRings::add_corners_of(std::span<const Vec2> ring) {
    Vec2 before = ring.back();
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 after = ring[i + 1 < ring.size() ? i + 1 : 0];
        if (orientation(before, ring[i], after) != 0) points.push_back(ring[i]);
        before = ring[i];
    }
    close();
}

void FlatRings::assign(const Polygon& polygon) {
    const PolygonState& state = PolygonAccess::state(polygon);
    points.resize(polygon.vertex_count());
    ends.resize(polygon.ring_count());
    if (state.empty()) return;
    for (std::size_t r = 0; r < ends.size(); ++r) ends[r] = ring_at(state, r).end;
    for (const Leaf& leaf : state.leaves()) {
        for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
            points[leaf.first_vertex + i] = mapped(state.pose.to_world, leaf.point(i));
        }
    }
}

bool is_positively_wound(std::span<const Vec2> ring) noexcept {
    const auto least = std::ranges::min_element(ring, is_left_of);
    const Vec2 before = least == ring.begin() ? ring.back() : least[-1];
    return orientation(before, *least, least + 1 == ring.end() ? ring.front() : least[1]) > 0;
}

Polygon FlatRings::polygon() const {
    Polygon made;
    if (ends.empty()) return made;
    SmallVector<std::span<const Vec2>, 16> rings;
    for (std::size_t r = 0; r < size(); ++r) rings.push_back((*this)[r]);
    PolygonState& state = PolygonAccess::state(made);
    assign_rings(state, rings, PointIndex::none);
    kernels().place(state, state.pose.to_world);
    return made;
}

}  // namespace vecgon::detail
