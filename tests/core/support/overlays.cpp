#include "core/support/overlays.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <vecgon/all.hpp>

namespace vecgon::support {
namespace {

using Two = std::array<Polygon, 2>;

Two blob_and_turned_copy(Random& random, std::size_t count) {
    const Ring ring = blob_ring(random, count);
    return {polygon_of({ring}), polygon_of({ring}, {{}, Angle::from_degrees(1e-5)})};
}

Two blob_and_nudged_copy(Random& random, std::size_t count) {
    const Ring ring = blob_ring(random, count);
    Ring copy = ring;
    for (Vec2& v : copy) v = nudged(v, random.integer(-1, 1), random.integer(-1, 1));
    return {polygon_of({ring}), polygon_of({copy})};
}

Two two_blobs(Random& random, std::size_t count) {
    return {polygon_of({blob_ring(random, count)}),
            polygon_of({blob_ring(random, count)}, {random.point(0.5), random.angle()})};
}

Rings lattice_rings(Random& random, std::size_t count) {
    return {lattice_ring(random, count / 2, 4),
            lattice_ring(random, 1 + random.index(count / 2), 4)};
}

Two on_a_lattice(Random& random, std::size_t count) {
    return {polygon_of(lattice_rings(random, count)), polygon_of(lattice_rings(random, count))};
}

/// What coincided before the turn is now a rounding apart.
Two on_a_turned_lattice(Random& random, std::size_t count) {
    const Transform pose{random.point(3), random.angle()};
    return {polygon_of(lattice_rings(random, count), pose),
            polygon_of(lattice_rings(random, count), pose)};
}

template <class Draw>
Two scribbled(std::size_t count, const Draw& draw) {
    Two two;
    for (Polygon& polygon : two) {
        for (std::size_t i = 0; i < count; ++i) polygon.add_vertex(draw());
    }
    return two;
}

Two scribbles(Random& random, std::size_t count) {
    return scribbled(count, [&] { return random.point(1); });
}

/// A few dozen floats wide.
Two cramped_scribbles(Random& random, std::size_t count) {
    const Vec2 centre = random.coin() ? Vec2{1, -2} : random.point(100);
    return scribbled(
        count, [&] { return nudged(centre, random.integer(-20, 20), random.integer(-20, 20)); });
}

/// Long edges that all but lie on one line.
Two needles(Random& random, std::size_t count) {
    const Vec2 way = random.point(1);
    return scribbled(count,
                     [&] { return nudged(way * random.single(-1, 1), random.integer(-2, 2), 0); });
}

Two extreme_scales(Random& random, std::size_t count) {
    const int power = std::array{-149 + 6, -126, 0, 127}[random.index(4)];
    const int spread = random.coin() ? 0 : 60;
    return scribbled(count, [&] {
        const int exponent = power - random.integer(0, spread);
        const Vec2 point = random.point(1.99);
        return Vec2{std::ldexp(point.x, exponent), std::ldexp(point.y, exponent)};
    });
}

}  // namespace

const std::vector<OverlayKind>& overlay_kinds() {
    static const std::vector<OverlayKind> kinds{
        {"a blob and its copy, turned by 1e-5 degrees", blob_and_turned_copy},
        {"a blob and its copy, one float step away", blob_and_nudged_copy},
        {"two blobs", two_blobs},
        {"a lattice", on_a_lattice},
        {"a turned lattice", on_a_turned_lattice},
        {"scribbles", scribbles},
        {"cramped scribbles", cramped_scribbles},
        {"needles", needles},
        {"extreme scales", extreme_scales}};
    return kinds;
}

std::vector<Polygon> turned_tiles(Random& random, int side, Angle turn, double share) {
    std::vector<Polygon> tiles;
    for (int i = 0; i < side * side; ++i) {
        if (random.real(0, 1) >= share) continue;
        const int row = i / side;
        const Vec2 place{static_cast<float>(i % side), static_cast<float>(row)};
        tiles.push_back(polygon_of({rectangle({0, 0}, {1, 1})}, {rotated(place, turn), turn}));
    }
    return tiles;
}

double step_of(const Polygon& a, const Polygon& b) {
    float largest = 0x1p-126F;
    for (const Aabb box : {a.bounds(), b.bounds()}) {
        largest = std::max({largest, -box.min.x, -box.min.y, box.max.x, box.max.y});
    }
    return std::ldexp(1.0, std::ilogb(largest) - 23);
}

std::string flaw_of(const Polygon& made) {
    if (!is_valid(made)) return "invalid";
    if (!redundant_vertices(made).empty()) return "a vertex to spare";
    const auto around = enclosing_rings(made);
    const Rings rings = world_rings(made);
    for (std::size_t r = 0; r < rings.size(); ++r) {
        const Ring& ring = rings[r];
        std::set<std::pair<float, float>> places;
        for (const Vec2 v : ring) places.emplace(v.x, v.y);
        if (places.size() != ring.size() || repaired(polygon_of({ring})).ring_count() != 1)
            return "a ring that touches itself";
        bool is_hole = false;
        for (auto outer = around[r]; outer; outer = around[*outer]) is_hole = !is_hole;
        const Vec2 least{places.begin()->first, places.begin()->second};
        const auto at = static_cast<std::size_t>(std::ranges::find(ring, least) - ring.begin());
        const Segment in{ring[(at + ring.size() - 1) % ring.size()], least};
        if (side(in, ring[(at + 1) % ring.size()]) != (is_hole ? -1 : 1))
            return "a ring that winds wrongly";
    }
    return "";
}

}  // namespace vecgon::support
