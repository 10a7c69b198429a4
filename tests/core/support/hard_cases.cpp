#include "core/support/hard_cases.hpp"

#include <cmath>

#include <vecgon/query.hpp>

namespace vecgon::support {
namespace {

/// A point of the lattice with 1024 steps to the unit, so that small sums and multiples are exact.
Vec2 fine_lattice_point(Random& random, int reach) {
    const auto x = static_cast<float>(random.integer(-reach, reach));
    return Vec2{x, static_cast<float>(random.integer(-reach, reach))} / 1024;
}

Rings varied_rings(Random& random) {
    const auto count = [&](int low, int high) {
        return static_cast<std::size_t>(random.integer(low, high));
    };
    switch (random.index(10)) {
        case 0:
        case 1: return {convex_ring(random, count(3, 8))};
        case 2: return {star_ring(random, count(5, 32))};
        case 3: return {blob_ring(random, count(33, 140))};
        case 4: return {random.coin() ? blob_ring(random, count(500, 700)) : star_ring(random, 80)};
        case 5: return {blob_ring(random, count(8, 70)), star_ring(random, count(3, 40), 0.35)};
        case 6: return {lattice_ring(random, count(1, 5), 2)};
        case 7:
            return {lattice_ring(random, count(3, 45), 2), lattice_ring(random, count(1, 4), 2)};
        case 8: return {rectangle({-1, -1}, {1, 1}), rectangle({-0.75, -0.75}, {0.75, 0.75})};
        default: break;
    }
    Rings pieces(count(2, 40));
    for (Ring& piece : pieces) {
        piece = star_ring(random, count(1, 10), 0.1);
        const Vec2 centre = random.point(1);
        for (Vec2& vertex : piece) vertex += centre;
    }
    return pieces;
}

/// Slides `mover` by bisection to where the answer changes. The library only steers the search.
void slide_to_contact(Random& random, Polygon& mover, const Polygon& fixed, float unit) {
    Transform pose = mover.transform();
    Vec2 near = pose.translation;
    Vec2 far = near + rotated({16 * unit, 0}, random.angle());
    for (int i = 0; i < 30; ++i) {
        pose.translation = lerp(near, far, 0.5);
        mover.set_transform(pose);
        (intersects(mover, fixed) ? near : far) = pose.translation;
    }
    const int x_steps = random.integer(-2, 2);
    pose.translation = nudged(near, x_steps, random.integer(-2, 2));
    mover.set_transform(pose);
}

}  // namespace

std::array<Ring, 2> hard_triangles(Random& random, Hardship hardship) {
    Vec2 along = fine_lattice_point(random, 500);
    if (length(along) < 0.1F) along.x += 0.25F;
    const Vec2 across{-along.y, along.x};
    Vec2 touch = fine_lattice_point(random, 2000);
    if (hardship == Hardship::far_from_origin) touch += Vec2{100'000, 100'000};
    if (hardship == Hardship::mixed_exponents) touch = {};

    const Vec2 start = touch - along * static_cast<float>(random.integer(1, 5));
    const Vec2 end = touch + along * static_cast<float>(random.integer(1, 5));
    const auto beside = [&](double shift, double height) {
        const Vec2 base = touch + along * random.single(shift - 1, shift + 1);
        return base + across * random.single(height - 1, height + 1);
    };
    std::array<Ring, 2> pair{Ring{start, end, beside(0, 3)},
                             Ring{touch, beside(2, -3), beside(-2, -3)}};
    const int steps = random.coin() ? 1 : -1;
    if (hardship == Hardship::one_step_off) {
        pair[1][0] = random.coin() ? nudged(touch, steps, 0) : nudged(touch, 0, steps);
    } else if (hardship == Hardship::mixed_exponents) {
        const float size = std::ldexp(1.0F, random.integer(-80, -30));
        pair[1][0] = random.point(1) * size;
    }
    return pair;
}

Polygon varied_polygon(Random& random) {
    Transform pose;
    if (random.index(3) == 0) {
        pose.translation = lattice_ring(random, 1, 4)[0] / 2;
        pose.rotation = Angle::from_degrees(90.0 * random.integer(0, 3));
    } else {
        pose.translation = random.point(1);
        pose.rotation = random.angle();
        pose.scale = {random.single(0.3, 2), random.single(0.3, 2)};
    }
    constexpr std::array oddities{-1.0F, -1.0F, -1.0F, 0.0F, 1e-6F};
    if (const std::size_t odd = random.index(20); odd < oddities.size())
        pose.scale.x *= oddities[odd];
    if (random.index(6) == 0) pose.scale /= 16;
    return polygon_of(varied_rings(random), pose);
}

std::array<Polygon, 2> hard_pair(Random& random) {
    constexpr std::array exponents{0, 0, 0, 0, 0, -140, -80, -64, 61, 70, 120};
    const float unit = std::ldexp(1.0F, exponents[random.index(exponents.size())]);
    const Vec2 origin = unit == 1 && random.coin() ? Vec2{100'000, -3000} : Vec2{};
    std::array<Polygon, 2> pair;
    for (Polygon& polygon : pair) {
        polygon = varied_polygon(random);
        const Transform pose = polygon.transform();
        polygon.set_transform({origin + pose.translation * unit, pose.rotation, pose.scale * unit});
    }
    if (random.index(3) != 0 && intersects(pair[0], pair[1])) {
        slide_to_contact(random, pair[0], pair[1], unit);
    }
    return pair;
}

Vec2 hard_point(Random& random, const Polygon& polygon) {
    const Segment edge = polygon.edge(random.index(polygon.vertex_count()));
    const Aabb box = polygon.bounds();
    const Vec2 anywhere{random.single(box.min.x, box.max.x), random.single(box.min.y, box.max.y)};
    const std::array choices{edge.a, lerp(edge.a, edge.b, 0.5),
                             lerp(edge.a, edge.b, random.single(0, 1)), Vec2{anywhere.x, edge.a.y},
                             anywhere};
    const Vec2 point = choices[random.index(choices.size())];
    const int x_steps = random.integer(-2, 2);
    return random.coin() ? point : nudged(point, x_steps, random.integer(-2, 2));
}

}  // namespace vecgon::support
