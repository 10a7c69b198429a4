#include "base/rim.hpp"

#include <numbers>
#include <random>

#include "core/support/printing.hpp"

namespace vecgon::app {
namespace {

using std::numbers::pi;

Shape rounded_rings(const Rings& rings, float radius) {
    return {Polygon::from_rings(rings).value(), radius};
}

/// By Green's theorem, so a hole counts against it.
double area_in_rim(const Shape& shape) {
    const double r = shape.radius();
    double twice = 0;
    for (const RimLoop& loop : rim_of(shape)) {
        for (const RimPiece& p : loop)
            twice += p.from.x * p.to.y - p.from.y * p.to.x + r * r * (p.sweep - std::sin(p.sweep));
    }
    return twice / 2;
}

double distance_to_edges(const Polygon& core, Point point) {
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < core.vertex_count(); ++i) {
        const Point near = nearest_between(widen(core.edge(i).a), widen(core.edge(i).b), point);
        least = std::min(least, norm(near - point));
    }
    return least;
}

}  // namespace

TEST(Rim, OfAConvexCoreHoldsTheAreaOfSteinersFormula) {
    EXPECT_NEAR(area_in_rim(Circle{{7, -3}, 2}), 4 * pi, 1e-9);
    EXPECT_NEAR(area_in_rim(Capsule{{0, 0}, {3, 4}, 2}), 20 + 4 * pi, 1e-9);
    for (const Ring& triangle : {Ring{{0, 0}, {4, 0}, {0, 3}}, Ring{{0, 3}, {4, 0}, {0, 0}}})
        EXPECT_NEAR(area_in_rim(rounded_rings({triangle}, 2)), 6 + 24 + 4 * pi, 1e-9);
}

TEST(Rim, CutsAConcaveCornerSharp) {
    // Five quarter circles; the two bands at the sixth corner share a unit square.
    const Ring bend{{0, 0}, {10, 0}, {10, 4}, {4, 4}, {4, 10}, {0, 10}};
    EXPECT_NEAR(area_in_rim(rounded_rings({bend}, 1)), 64 + 40 + 1.25 * pi - 1, 1e-6);
}

TEST(Rim, ShrinksAHoleUntilItCloses) {
    const Rings frame{{{0, 0}, {10, 0}, {10, 10}, {0, 10}}, {{2, 2}, {8, 2}, {8, 8}, {2, 8}}};
    EXPECT_EQ(rim_of(rounded_rings(frame, 1)).size(), 2U);
    EXPECT_NEAR(area_in_rim(rounded_rings(frame, 1)), 100 + 40 + pi - 16, 1e-6);
    for (const float radius : {3.F, 4.F})
        EXPECT_EQ(rim_of(rounded_rings(frame, radius)).size(), 1U) << radius;
}

TEST(Rim, JoinsPiecesThatOverlap) {
    // Unit circles one apart share a lens of 2π/3 − √3/2.
    EXPECT_NEAR(area_in_rim(rounded_rings({{{0, 0}}, {{1, 0}}}, 1)),
                2 * pi - (2 * pi / 3 - std::sqrt(3.0) / 2), 1e-6);
    const Rings chain{{{0, 0}, {4, 0}}, {{4, 0}, {9, 0}}, {{2, 0}, {6, 0}}};
    EXPECT_NEAR(area_in_rim(rounded_rings(chain, 1)), 18 + pi, 1e-6);
}

TEST(Rim, OfAnyOutlineIsClosedAndAtTheRadius) {
    std::mt19937 random(13);
    const auto whole = [&](unsigned limit) { return static_cast<float>(random() % limit); };
    for (int round = 0; round < 300; ++round) {
        // Small whole numbers make for crossings, repeats and tangents.
        Ring ring(1 + random() % 9);
        for (Vec2& vertex : ring) vertex = {whole(12), whole(12)};
        const Shape shape = rounded_rings({ring}, (1 + whole(8)) / 2);
        const std::vector<RimLoop> rim = rim_of(shape);
        ASSERT_FALSE(rim.empty()) << round;
        for (const RimLoop& loop : rim) {
            for (std::size_t i = 0; i < loop.size(); ++i) {
                const RimPiece& piece = loop[i];
                const Point middle = piece.sweep != 0 ? piece.on_arc(0.5, shape.radius())
                                                      : (piece.from + piece.to) * 0.5;
                ASSERT_NEAR(distance_to_edges(shape.core(), middle), shape.radius(), 1e-6) << round;
                ASSERT_LT(norm(piece.to - loop[(i + 1) % loop.size()].from), 1e-3) << round;
            }
        }
    }
}

TEST(Rim, GivesUpOnATangleWithinItsBudget) {
    std::mt19937 random(3);
    Ring tangle(2000);
    for (Vec2& vertex : tangle)
        vertex = narrow(
            Point{1e-8 * static_cast<double>(random()), 1e-8 * static_cast<double>(random())});
    EXPECT_TRUE(rim_of(rounded_rings({tangle}, 0.01F), rim_work_in_a_frame).empty());
    EXPECT_EQ(rim_of({star(2000, 100, 99), 1}, rim_work_in_a_frame).size(), 1U);
}

TEST(Rim, FlattensACircleToThirtyTwoVerticesOnIt) {
    const Rings rings = flattened_rim(Circle{{10, 20}, 5});
    ASSERT_EQ(rings.size(), 1U);
    ASSERT_EQ(rings[0].size(), 32U);
    EXPECT_EQ(rings[0][8], (Vec2{10, 25}));
    for (const Vec2 vertex : rings[0]) EXPECT_NEAR(distance(vertex, {10, 20}), 5, 1e-5);
}

}  // namespace vecgon::app
