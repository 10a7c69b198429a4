#include "core/support/shapes.hpp"

#include "core/support/outlines.hpp"

namespace vecgon::support {
namespace {

Rings core_rings(Random& random, std::size_t kind) {
    switch (kind) {
        case 0: return {{Vec2{}}};
        case 1: return {{{-0.6F, 0}, {0.6F, 0}}};
        case 2: return {rectangle({-0.7F, -0.4F}, {0.7F, 0.4F})};
        case 3: return {convex_ring(random, 3 + random.index(9))};
        case 4: return {star_ring(random, 6 + 2 * random.index(3))};
        default: return {blob_ring(random, 9 + random.index(40))};
    }
}

Polygon core_at(Random& random, const Rings& rings, Vec2 place, float size) {
    return polygon_of(rings, {place, random.angle(), {size, size}});
}

}  // namespace

Shape solid_shape(Random& random, Vec2 place, float size) {
    const std::size_t kind = random.index(6);
    const float radius = kind < 2 || random.coin() ? random.single(0.1, 0.5) * size : 0;
    return {core_at(random, core_rings(random, kind), place, size), radius};
}

Shape any_shape(Random& random, Vec2 place, float size) {
    const std::size_t kind = random.index(16);
    if (kind < 2) return core_at(random, core_rings(random, kind), place, size);
    if (kind > 2) return solid_shape(random, place, size);
    return core_at(random, {{{-1, 0}, {0, 0.5F}, {1, 0}, {0, 0.5F}}}, place, size);
}

Shape placed(Shape shape, const Transform& transform) {
    shape.set_transform(transform);
    return shape;
}

Shape shifted(Shape shape, Vec2 move) {
    shape.translate(move);
    return shape;
}

}  // namespace vecgon::support
