#include "core/support/scenes.hpp"

#include <cmath>

#include "core/support/outlines.hpp"

namespace vecgon::support {
namespace {

/// Half the side of the square that holds `count` shapes.
double half_side(std::size_t count) { return std::sqrt(5 * static_cast<double>(count)) / 2; }

Polygon placed_star(Random& random, std::size_t vertex_count, double radius, double reach) {
    const Ring ring = star_ring(random, vertex_count, radius);
    return polygon_of({ring}, {random.point(reach), random.angle()});
}

}  // namespace

std::vector<Polygon> even_scene(Random& random, std::size_t count) {
    std::vector<Polygon> scene(count);
    for (Polygon& shape : scene) shape = placed_star(random, 12, 1, half_side(count));
    return scene;
}

std::vector<Polygon> mixed_scene(Random& random, std::size_t count) {
    std::vector<Polygon> scene(count);
    for (std::size_t i = 0; i < count; ++i) {
        const double radius = i < 5 ? 90 : i % 50 == 0 ? 6 : random.real(0.2, 1);
        scene[i] = placed_star(random, 5 + random.index(17), radius, half_side(count));
    }
    random.shuffle(scene);
    return scene;
}

std::vector<Polygon> clustered_scene(Random& random, std::size_t count) {
    std::vector<Vec2> centres(20);
    for (Vec2& centre : centres) centre = random.point(20'000);
    std::vector<Polygon> scene = even_scene(random, count);
    for (Polygon& shape : scene) {
        const Vec2 centre = centres[random.index(centres.size())];
        shape.set_transform(
            {centre + random.point(half_side(count / centres.size())), random.angle()});
    }
    return scene;
}

std::vector<Polygon> outlier_scene(Random& random, std::size_t count) {
    std::vector<Polygon> scene = even_scene(random, count);
    scene[count / 2].translate({1e30F, -1e30F});
    return scene;
}

std::vector<Polygon> tower_scene(Random& random, std::size_t count) {
    std::vector<Polygon> scene = even_scene(random, count);
    const Vec2 reach{2.5F, static_cast<float>(count) / 2};
    for (Polygon& shape : scene) shape.set_transform({random.point(1) * reach, random.angle()});
    return scene;
}

}  // namespace vecgon::support
