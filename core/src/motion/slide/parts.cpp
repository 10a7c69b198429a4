#include "motion/slide/parts.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <vecgon/measure.hpp>

#include "math/affine.hpp"
#include "math/distance.hpp"
#include "math/hull.hpp"
#include "polygon/has_area.hpp"
#include "query/push_out/trapezoids.hpp"

namespace vecgon::detail {

MoverParts::MoverParts(ShapeView mover, double least_radius) : thickness_(2.0 * mover.radius) {
    if (add_whole(mover)) return;
    const Polygon& core = mover.core;
    if (mover.radius >= least_radius || !has_area(core)) {
        for (std::size_t i = 0; i < core.vertex_count(); ++i) {
            const Segment edge = core.edge(i);
            std::array ends{widened(edge.a), widened(edge.b)};
            add(ends, box_of(edge), 0);
        }
        return;
    }
    thickness_ += 2 * area(core) / perimeter(core);
    // Cut both ways, so that each seam lies within other parts.
    std::vector<Trapezoid> trapezoids;
    const double size = longer_side(mover.core_box());
    for (const Cuts cuts : {Cuts::vertical, Cuts::horizontal}) {
        add_trapezoids(core, cuts, padded(mover.core_box(), size), trapezoids);
    }
    for (Trapezoid& trapezoid : trapezoids) {
        const Aabb box = padded({saturated(trapezoid.box.min), saturated(trapezoid.box.max)}, 0);
        add(trapezoid.corners, box, float_step(magnitude_of(box)) * 0x1p-10);
    }
}

bool MoverParts::add(std::span<Wide> corners, const Aabb& box, double negligible) {
    for (Wide& corner : corners) corner = corner * -1;
    const std::size_t first = faces_.size();
    if (!add_ring(corners, negligible, faces_)) return false;
    parts_.push_back({box, first, faces_.size() - first});
    return true;
}

bool MoverParts::add_whole(ShapeView mover) {
    const PolygonState& state = mover.state();
    if (state.summary.ring_count > 1) return false;
    SmallVector<Wide, 64> corners;
    for (const Leaf& leaf : state.leaves()) {
        for (std::uint32_t i = 0; i < leaf.edge_count; ++i) {
            corners.push_back(widened(mapped(state.pose.to_world, leaf.point(i))));
        }
    }
    if (!add(corners, mover.core_box(), 0)) return false;
    double twice_area = 0;
    double perimeter = 0;
    for (const Face& face : faces_) {
        twice_area -= face.height(faces_[0].start) * face.length;
        perimeter += face.length;
    }
    if (faces_.size() > 2) thickness_ += std::max(twice_area, 0.0) / perimeter;
    return true;
}

double least_width(ShapeView shape) {
    const std::vector<Vec2> hull =
        hull_of({shape.core.vertices().begin(), shape.core.vertices().end()});
    if (hull.size() < 3) return 2.0 * shape.radius;
    // Rotating calipers.
    const auto at = [&](std::size_t i) { return hull[i % hull.size()]; };
    double least = unbounded;
    for (std::size_t i = 0, far = 1; i < hull.size(); ++i) {
        const Segment edge{at(i), at(i + 1)};
        far = std::max(far, i + 1);
        while (cross_sign(edge, {at(far), at(far + 1)}) > 0) ++far;
        least = std::min(least, accurate_cross(edge, {edge.a, at(far)}) /
                                    wide_length(displacement(edge.a, edge.b)));
    }
    return least + 2.0 * shape.radius;
}

}  // namespace vecgon::detail
