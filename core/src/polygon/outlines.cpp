#include <vecgon/outlines.hpp>

#include <cstddef>
#include <vector>

#include <vecgon/bounds.hpp>
#include <vecgon/polar.hpp>

namespace vecgon {

Polygon rectangle_polygon(Vec2 size) { return box_polygon(box_from_centre({}, size)); }

Polygon box_polygon(Aabb box) {
    if (is_empty(box)) return {};
    return Polygon::create({box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}})
        .value_or(Polygon());
}

Polygon regular_polygon(int sides, float radius, Angle first) {
    // A stray count must not exhaust memory. Well before this, floats cannot show the corners.
    constexpr int most_sides = 1 << 16;
    if (sides < 3 || sides > most_sides || radius < 0) return {};

    const Angle start = wrapped(first);
    std::vector<Vec2> ring;
    ring.reserve(static_cast<std::size_t>(sides));
    for (int i = 0; i < sides; ++i) {
        // Counting the second half backward makes it the exact mirror image of the first.
        const int steps = 2 * i <= sides ? i : i - sides;
        ring.push_back(from_polar({radius, start + Angle::from_degrees(360.0 * steps / sides)}));
    }
    return Polygon::create(ring).value_or(Polygon());
}

}  // namespace vecgon
