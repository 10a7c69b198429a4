#include <vecgon/query.hpp>

#include <algorithm>

#include <gtest/gtest.h>

#include "core/oracle/oracle.hpp"
#include "core/support/hard_cases.hpp"
#include "core/support/printing.hpp"
#include "kernels/kernels.hpp"
#include "outline/outline.hpp"

namespace vecgon::oracle_query_test {

using namespace support;
using detail::PolygonAccess;

/// Checks both argument orders on every vector path, and returns the right answer.
bool expect_exact_pair(const Polygon& a, const Polygon& b) {
    const bool expected = oracle::meet(world_rings(a), world_rings(b));
    for (const detail::Kernels* path : detail::available_kernels()) {
        EXPECT_EQ(path->intersects(PolygonAccess::state(a), PolygonAccess::state(b)), expected)
            << path->name;
        EXPECT_EQ(path->intersects(PolygonAccess::state(b), PolygonAccess::state(a)), expected)
            << path->name;
    }
    return expected;
}

/// Checks every vector path, and returns the right answer.
Location expect_exact_point(const Polygon& polygon, const Rings& rings, Vec2 point) {
    const Location expected = oracle::locate(rings, point);
    for (const detail::Kernels* path : detail::available_kernels()) {
        EXPECT_EQ(path->locate(PolygonAccess::state(polygon), point), expected)
            << path->name << testing::PrintToString(point);
    }
    return expected;
}

TEST(IntersectsAgainstCgal, DecidesAVertexOnOrBesideAnEdgeAtAnyScale) {
    Random random(1);
    for (const Hardship hardship : all_hardships) {
        int hits = 0;
        for (int i = 0; i < 1200 && !HasFailure(); ++i) {
            const auto [a, b] = hard_triangles(random, hardship);
            const float unit = std::array{1.0F, 0x1p-80F, 0x1p70F}[static_cast<std::size_t>(i % 3)];
            const Transform scaled{.scale = {unit, unit}};
            hits += int{expect_exact_pair(polygon_of({a}, scaled), polygon_of({b}, scaled))};
        }
        EXPECT_GT(hits, 300);
        EXPECT_EQ(hits == 1200, hardship == Hardship::vertex_on_edge);
    }
}

TEST(IntersectsAgainstCgal, DecidesAnyOutlinesThatAlmostTouch) {
    Random random(2);
    int hits = 0;
    for (int i = 0; i < 4000 && !HasFailure(); ++i) {
        const auto [a, b] = hard_pair(random);
        SCOPED_TRACE(i);
        hits += int{expect_exact_pair(a, b)};
    }
    EXPECT_GT(hits, 800);
    EXPECT_LT(hits, 3200);
}

TEST(IntersectsAgainstCgal, DecidesCollinearAndSelfCrossingLatticeOutlines) {
    Random random(3);
    for (int i = 0; i < 5000 && !HasFailure(); ++i) {
        const Ring a = lattice_ring(random, 1 + random.index(6), 4);
        const Ring b = lattice_ring(random, 1 + random.index(6), 4);
        expect_exact_pair(polygon_of({a}), polygon_of({b}, {lattice_ring(random, 1, 3)[0]}));
    }
}

TEST(IntersectsAgainstCgal, FindsOneVertexThroughALongCloseBoundary) {
    Random random(4);
    for (int i = 0; i < 20; ++i) {
        const auto [below, above] = interlocking_rings(random, 600, i % 2 == 0);
        const Transform pose{random.point(2), random.angle()};
        EXPECT_EQ(expect_exact_pair(polygon_of({below}, pose), polygon_of({above}, pose)),
                  i % 2 == 0);
    }
}

TEST(IntersectsAgainstCgal, DecidesConvexOutlinesThatRoundingMakesConcave) {
    Random random(5);
    for (int i = 0; i < 3000 && !HasFailure(); ++i) {
        // Floats are 1/8 apart here, so the world vertices are far from where they belong.
        const auto coarse = [&] {
            const Ring ring = convex_ring(random, 8);
            return polygon_of({ring},
                              {Vec2{2e6F, 2e6F} + random.point(1), random.angle(), {1, 0.2F}});
        };
        const Polygon a = coarse();
        expect_exact_pair(a, coarse());
    }
}

TEST(LocateAgainstCgal, DecidesPointsOnAndBesideAnyOutline) {
    Random random(6);
    std::array<int, 3> seen{};
    for (int i = 0; i < 800 && !HasFailure(); ++i) {
        const Polygon polygon = hard_pair(random)[1];
        const Rings rings = world_rings(polygon);
        for (int j = 0; j < 30; ++j) {
            ++seen[static_cast<std::size_t>(
                expect_exact_point(polygon, rings, hard_point(random, polygon)))];
        }
    }
    EXPECT_GT(std::ranges::min(seen), 2000);
}

TEST(LocateAgainstCgal, TrustsThePointGridOnlyWhereRoundingAllows) {
    Random random(7);
    Polygon polygon = polygon_of({blob_ring(random, 300), star_ring(random, 20, 0.3)});
    const detail::PolygonState& state = PolygonAccess::state(polygon);
    int with_grid = 0;
    for (float away = 1; away < 1e7F && !HasFailure(); away *= 1.5F) {
        polygon.set_transform({random.point(away), random.angle(), {1, random.single(-1, 1)}});
        with_grid += int{state.summary.grid->allows(state.pose.slack)};
        const Rings rings = world_rings(polygon);
        for (int j = 0; j < 200; ++j)
            expect_exact_point(polygon, rings, hard_point(random, polygon));
    }
    EXPECT_GT(with_grid, 5);
    EXPECT_LT(with_grid, 30);
}

TEST(QueriesAgainstCgal, HoldUpToTheLargestFloat) {
    Random random(8);
    const auto huge = [&] {
        Ring ring = lattice_ring(random, random.coin() ? 3 : 40, 4);
        for (Vec2& v : ring) v = (v - Vec2{2, 2}) * (std::numeric_limits<float>::max() / 2);
        ring[0] = random.point(1e-30);
        return polygon_of({ring}, {.rotation = degrees(90.0 * random.integer(0, 3))});
    };
    for (int i = 0; i < 200 && !HasFailure(); ++i) {
        const Polygon a = huge();
        expect_exact_pair(a, random.coin() ? huge() : varied_polygon(random));
        expect_exact_point(a, world_rings(a), hard_point(random, a));
    }
}

TEST(QueriesAgainstCgal, StayExactAfterEdits) {
    Random random(9);
    for (int i = 0; i < 150 && !HasFailure(); ++i) {
        auto [edited, other] = hard_pair(random);
        for (int edit = 0; edit < 12; ++edit) {
            const std::size_t index = random.index(edited.vertex_count());
            const Vec2 to = edited.local_vertex(index) + random.point(0.5);
            ASSERT_TRUE(random.coin() ? edited.add_vertex(to) : edited.set_vertex(index, to));
            expect_exact_point(edited, world_rings(edited), hard_point(random, edited));
        }
        expect_exact_pair(edited, other);
    }
}

TEST(AnyVertexInsideAgainstCgal, IsTrueJustWhenSomeVertexIsNotOutside) {
    Random random(10);
    const auto holds_vertex = [](const Rings& holder, const Rings& other) {
        return std::ranges::any_of(other, [&](const Ring& ring) {
            return std::ranges::any_of(
                ring, [&](Vec2 v) { return oracle::locate(holder, v) != Location::outside; });
        });
    };
    for (int i = 0; i < 200; ++i) {
        const auto [a, b] = hard_pair(random);
        ASSERT_EQ(any_vertex_inside(a, b), holds_vertex(world_rings(a), world_rings(b)) ||
                                               holds_vertex(world_rings(b), world_rings(a)))
            << i;
    }
}

}  // namespace vecgon::oracle_query_test
