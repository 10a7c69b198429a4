// Round shapes against rational arithmetic, with tangencies one float step either side.

#include <bit>
#include <cstdint>

#include <gtest/gtest.h>

#include <vecgon/shape.hpp>

#include "core/oracle/oracle.hpp"
#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"
#include "core/support/shapes.hpp"

namespace vecgon::round_oracle_test {

using namespace support;
using namespace contact_shapes;

int exact_sign(const Shape& a, const Shape& b, Vec2 move = {}) {
    return oracle::compare_gap(world_rings(a.core()), a.radius(), world_rings(b.core()), b.radius(),
                               move);
}

/// Two cores that are apart, and a move of the first toward the second.
struct Approach {
    explicit Approach(Random& random) {
        const bool on_lattice = random.coin();
        constexpr std::array sizes{1.0F, 1.0F, 1.0F, 0x1p-100F, 0x1p100F};
        size = sizes[random.index(sizes.size())];
        const Vec2 origin = random.index(4) == 0 ? Vec2{4096, -700} * size : Vec2{};
        // Lengths along (3, 4) are whole, so there are true tangents.
        const Vec2 axis = random.coin() ? Vec2{3, 4} : Vec2{1, 0};
        const auto snapped = [&](Vec2 v) {
            if (!on_lattice) return v * size;
            return (axis * std::round(v.x) + Vec2{-axis.y, axis.x} * std::round(v.y)) * size;
        };
        const auto core = [&](Vec2 place) {
            Ring ring = random.coin() ? convex_ring(random, 1 + random.index(6))
                                      : star_ring(random, 6 + 2 * random.index(3));
            for (Vec2& vertex : ring) vertex = origin + snapped(place + vertex * 3);
            return polygon_of({ring});
        };
        do {
            a = core({-6, random.single(-9, 9)});
            b = core({});
        } while (intersects(a, b));
        move = snapped({random.single(1, 12), random.single(-2, 2)});
    }

    Polygon a, b;
    Vec2 move;
    float size;
};

/// Calls `check` on the two radii between which the library's `holds` turns true, and the next.
template <class Holds, class Check>
void around_tangency(float size, const Holds& holds, const Check& check) {
    std::uint32_t low = 1;
    for (auto high = std::bit_cast<std::uint32_t>(200 * size); high - low > 1;) {
        const std::uint32_t middle = low + (high - low) / 2;
        (holds(std::bit_cast<float>(middle)) ? high : low) = middle;
    }
    for (const std::uint32_t bits : {low, low + 1, low + 2}) check(std::bit_cast<float>(bits));
}

TEST(RoundOracle, AgreesOnWhetherTwoShapesMeet) {
    Random random(1);
    int tangents = 0;
    for (int run = 0; run < rounds(800); ++run) {
        const Approach pair(random);
        const Shape b(pair.b, pair.size * (run % 2 == 0 ? 0.25F : random.single(0, 1e-9)));
        const auto check = [&](float radius) {
            const Shape a(pair.a, radius);
            const int sign = exact_sign(a, b);
            tangents += int{sign == 0};
            EXPECT_EQ(intersects(a, b), sign <= 0) << run;
            EXPECT_EQ(overlaps(b, a), sign < 0) << run;
            EXPECT_EQ(gap(a, b).has_value(), sign > 0) << run;
            const std::optional<Vec2> push = push_out(a, b);
            ASSERT_EQ(push.has_value(), sign < 0) << run;
            EXPECT_GE(exact_sign(shifted(a, push.value_or(Vec2{})), b), 0) << run;
        };
        around_tangency(
            pair.size, [&](float radius) { return intersects({pair.a, radius}, b); }, check);
    }
    EXPECT_GT(tangents, 20);
}

TEST(RoundOracle, AgreesOnWhetherASweepHits) {
    Random random(2);
    int tangents = 0;
    for (int run = 0; run < rounds(400); ++run) {
        const Approach pair(random);
        const Shape b(pair.b, run % 2 == 0 ? 0 : pair.size / 8);
        const auto hit_with = [&](float radius) { return sweep({pair.a, radius}, pair.move, b); };
        const auto check = [&](float radius) {
            const Shape a(pair.a, radius);
            const int sign = exact_sign(a, b, pair.move);
            tangents += int{sign == 0};
            const std::optional<Hit> hit = hit_with(radius);
            ASSERT_EQ(hit.has_value(), sign < 0) << run;
            if (!hit || hit->t == 0) return;
            EXPECT_GE(exact_sign(shifted(a, pair.move * hit->t), b), 0) << run;
        };
        around_tangency(
            pair.size, [&](float radius) { return hit_with(radius).has_value(); }, check);
    }
    EXPECT_GT(tangents, 20);
}

TEST(RoundOracle, AgreesOnWhetherARayHitsAndWhereAPointIs) {
    Random random(3);
    int tangents = 0;
    for (int run = 0; run < rounds(600); ++run) {
        const Approach pair(random);
        const Vec2 start = pair.a.vertex(0);
        const Segment path{start, run % 3 == 0 ? start : start + pair.move};
        const auto hits = [&](float radius) {
            return cast(path, Shape(pair.b, radius)).has_value();
        };
        const auto check = [&](float radius) {
            const Shape b(pair.b, radius);
            const int sign = exact_sign(path, b);
            tangents += int{sign == 0};
            EXPECT_EQ(hits(radius), sign <= 0) << run;
            constexpr std::array places{Location::inside, Location::boundary, Location::outside};
            const int place = exact_sign(Circle{path.b}, b) + 1;
            EXPECT_EQ(locate(b, path.b), places[static_cast<std::size_t>(place)]) << run;
        };
        around_tangency(pair.size, hits, check);
    }
    EXPECT_GT(tangents, 40);
}

}  // namespace vecgon::round_oracle_test
