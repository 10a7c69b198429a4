#include "core/support/outlines.hpp"

#include <cmath>
#include <cstdlib>
#include <limits>
#include <numbers>

namespace vecgon::support {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;

Vec2 vertex_at(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

Ring radial_ring(Random& random, const std::vector<double>& radii, double squash = 1) {
    Ring ring;
    for (const double radius : radii) {
        const double angle = full_turn *
                             (static_cast<double>(ring.size()) + random.real(-0.3, 0.3)) /
                             static_cast<double>(radii.size());
        ring.push_back(vertex_at(radius * std::cos(angle), squash * radius * std::sin(angle)));
    }
    return ring;
}

float stepped(float value, int steps) {
    const float far = std::numeric_limits<float>::max();
    for (int i = 0; i < std::abs(steps); ++i) value = std::nextafter(value, steps > 0 ? far : -far);
    return value;
}

}  // namespace

Ring convex_ring(Random& random, std::size_t count) {
    const double squash = random.real(0.6, 1);
    return radial_ring(random, std::vector<double>(count, 1), squash);
}

Ring blob_ring(Random& random, std::size_t count) {
    std::vector<double> radii(count, 0.75);
    double amplitude = 0.35;
    for (std::size_t knot_count = 8; knot_count <= count; knot_count *= 2, amplitude *= 0.55) {
        std::vector<double> knots(knot_count);
        for (double& knot : knots) knot = random.real(-amplitude, amplitude);
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t knot = i * knot_count / count;
            const double part =
                static_cast<double>(i * knot_count % count) / static_cast<double>(count);
            radii[i] *= std::exp(std::lerp(knots[knot], knots[(knot + 1) % knot_count], part));
        }
    }
    return radial_ring(random, radii);
}

Ring star_ring(Random& random, std::size_t count, double size) {
    std::vector<double> radii(count);
    for (std::size_t i = 0; i < count; ++i) {
        radii[i] = size * (i % 2 == 0 ? random.real(0.8, 1) : random.real(0.4, 0.6));
    }
    return radial_ring(random, radii);
}

std::array<Ring, 2> interlocking_rings(Random& random, std::size_t count, bool poke) {
    // A tooth is 16 edges long, and no edge is steeper than 45 degrees.
    const std::size_t along = count - 2;
    const double step = 2.0 / static_cast<double>(along - 1);
    const double phase = random.real(0, full_turn);
    const double height = step * 16 / full_turn;
    std::array<Ring, 2> combs;
    for (std::size_t i = 0; i < along; ++i) {
        const double x = static_cast<double>(i) * step - 1;
        const double y = height * std::sin(phase + full_turn * static_cast<double>(i) / 16);
        combs[0].push_back(vertex_at(x, y));
        combs[1].push_back(vertex_at(x, y + step / 2));
    }
    if (poke) combs[0][1 + random.index(along - 2)].y += static_cast<float>(step);
    combs[0].insert(combs[0].end(), {{1, -1}, {-1, -1}});
    combs[1].insert(combs[1].end(), {{1, 1}, {-1, 1}});
    return combs;
}

Ring lattice_ring(Random& random, std::size_t count, int size) {
    Ring ring(count);
    for (Vec2& vertex : ring) {
        vertex.x = static_cast<float>(random.integer(0, size));
        vertex.y = static_cast<float>(random.integer(0, size));
    }
    return ring;
}

Ring rectangle(Vec2 min, Vec2 max) { return {min, {max.x, min.y}, max, {min.x, max.y}}; }

Polygon polygon_of(const Rings& rings, const Transform& transform) {
    Polygon polygon = Polygon::from_rings(rings).value();
    if (!polygon.set_transform(transform)) std::abort();
    return polygon;
}

Rings world_rings(const Polygon& polygon) {
    Rings rings(polygon.ring_count());
    for (std::size_t r = 0; r < rings.size(); ++r) {
        const IndexRange range = polygon.ring(r);
        for (std::size_t i = range.begin; i < range.end; ++i) rings[r].push_back(polygon.vertex(i));
    }
    return rings;
}

Vec2 nudged(Vec2 point, int x_steps, int y_steps) {
    return {stepped(point.x, x_steps), stepped(point.y, y_steps)};
}

}  // namespace vecgon::support
