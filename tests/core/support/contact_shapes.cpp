#include "core/support/contact_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include <vecgon/relate.hpp>
#include <vecgon/validate.hpp>

namespace vecgon::contact_shapes {

using namespace support;

namespace {

Vec2 whole_point(Random& random, int low, int high) {
    const int x = random.integer(low, high);
    return {static_cast<float>(x), static_cast<float>(random.integer(low, high))};
}

/// Columns of random heights on one base, with repeated and collinear vertices.
Ring skyline(Random& random) {
    Ring ring{{0, 0}};
    float x = 0;
    for (int columns = random.integer(1, 4); columns > 0; --columns) {
        const auto height = static_cast<float>(random.integer(1, 5));
        ring.push_back({x, height});
        x += static_cast<float>(random.integer(1, 2));
        ring.push_back({x, height});
    }
    ring.push_back({x, 0});
    return ring;
}

Rings lattice_rings(Random& random) {
    switch (random.index(6)) {
        case 0: return {rectangle({}, whole_point(random, 1, 3))};
        case 1: return {skyline(random)};
        case 2: return {lattice_ring(random, 3 + random.index(5), 4)};
        case 3: return {rectangle({}, {4, 4}), lattice_ring(random, 3 + random.index(2), 4)};
        case 4: return {rectangle({-1, -1}, {6, 6}), skyline(random)};
        default: return {lattice_ring(random, 3, 3), lattice_ring(random, 3, 3)};
    }
}

/// `x_axis` and `y_axis` are whole, so sloping edges fit as exactly as straight ones.
Polygon lattice_polygon(Random& random, Vec2 x_axis, Vec2 y_axis) {
    for (;;) {
        Rings rings = lattice_rings(random);
        const Transform pose{whole_point(random, -1, 1),
                             Angle::from_degrees(90.0 * random.integer(0, 3)),
                             {random.coin() ? 1.0F : -1.0F, 1}};
        for (Ring& ring : rings) {
            for (Vec2& v : ring) {
                v = transformed(v - Vec2{2, 2}, pose);
                v = x_axis * v.x + y_axis * v.y;
            }
        }
        if (Polygon polygon = polygon_of(rings); is_valid(polygon)) return polygon;
    }
}

Rings rotated_rings(Random& random) {
    const std::size_t count = 6 + 2 * random.index(4);
    switch (random.index(5)) {
        case 0: return {convex_ring(random, count / 2)};
        case 1: return {blob_ring(random, count)};
        case 2: return {rectangle({-1, -1}, {1, 1}), star_ring(random, 6, 0.9)};
        default: return {star_ring(random, count)};
    }
}

}  // namespace

int rounds(int usual) {
    const char* effort = std::getenv("VECGON_TEST_EFFORT");
    return effort == nullptr ? usual : usual * std::max(std::stoi(effort), 1);
}

Polygon shape(std::initializer_list<Vec2> ring) { return polygon_of({Ring(ring)}); }

Polygon box(Vec2 min, Vec2 max) { return polygon_of({rectangle(min, max)}); }

Polygon slotted_block() {
    return shape({{0, 0}, {30, 0}, {30, 20}, {20, 20}, {20, 6}, {10, 6}, {10, 20}, {0, 20}});
}

Polygon corner_piece() { return shape({{0, 0}, {20, 0}, {20, 4}, {4, 4}, {4, 20}, {0, 20}}); }

Polygon slanted(const Polygon& polygon, Vec2 y_axis) {
    Rings rings = world_rings(polygon);
    for (Vec2& v : rings[0]) v = Vec2{-y_axis.y, y_axis.x} * v.x + y_axis * v.y;
    return polygon_of(rings);
}

Polygon moved(Polygon polygon, Vec2 move) {
    polygon.translate(move);
    return polygon;
}

bool are_clear(const Polygon& a, const Polygon& b) {
    const Relation relation = relate(a, b);
    return relation == Relation::disjoint || relation == Relation::touching;
}

double float_step_of(const Polygon& a, const Polygon& b) {
    float largest = 0;
    for (const auto& [min, max] : {a.bounds(), b.bounds()})
        largest = std::max({largest, -min.x, -min.y, max.x, max.y});
    return largest - std::nextafter(largest, 0.0F);
}

std::array<Polygon, 2> lattice_pair(Random& random) {
    constexpr std::array<std::array<Vec2, 2>, 6> bases{{{{{1, 0}, {0, 1}}},
                                                        {{{1, 0}, {0, 1}}},
                                                        {{{1, 0}, {0, 1}}},
                                                        {{{1, 1}, {-1, 1}}},
                                                        {{{3, 4}, {-4, 3}}},
                                                        {{{1, 0}, {3, 1}}}}};
    const auto [x_axis, y_axis] = bases[random.index(bases.size())];
    return {lattice_polygon(random, x_axis, y_axis), lattice_polygon(random, x_axis, y_axis)};
}

std::array<Polygon, 2> rotated_pair(Random& random) {
    constexpr std::array units{1.0F, 1.0F, 1.0F, 50.0F, 0x1p-100F, 0x1p100F};
    const float unit = units[random.index(units.size())];
    const Vec2 origin = unit == 50 ? Vec2{100'000, -300} : Vec2{};
    const auto placed = [&] {
        for (;;) {
            const Transform pose{origin + random.point(0.7) * unit, random.angle(),
                                 Vec2{random.single(0.1, 1.5), random.single(0.1, 1.5)} * unit};
            Polygon polygon = polygon_of(rotated_rings(random), pose);
            if (is_valid(polygon)) return polygon;
        }
    };
    return {placed(), placed()};
}

}  // namespace vecgon::contact_shapes
