// Measuring and validating, against CGAL.

#include <algorithm>
#include <utility>

#include <gtest/gtest.h>

#include <vecgon/measure.hpp>
#include <vecgon/validate.hpp>

#include "core/oracle/oracle.hpp"
#include "core/support/hard_cases.hpp"
#include "core/support/printing.hpp"

namespace vecgon::oracle_outline_test {

using namespace support;

/// The even-odd area of lattice rings whose edges meet only at whole heights: between those, the
/// filled width changes linearly, so its value halfway is its mean.
double area_by_rows(const Rings& rings, int size) {
    double total = 0;
    for (int row = 0; row < size; ++row) {
        const double y = row + 0.5;
        std::vector<double> crossings;
        for (const Ring& ring : rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Vec2 a = ring[i];
                const Vec2 b = ring[(i + 1) % ring.size()];
                if ((a.y < y) != (b.y < y))
                    crossings.push_back(a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
            }
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i < crossings.size(); i += 2)
            total += crossings[i + 1] - crossings[i];
    }
    return total;
}

TEST(OutlineAgainstCgal, SimpleRingsAreValidAndMeasuredAlike) {
    Random random(1);
    int simple = 0;
    for (int i = 0; i < 6000; ++i) {
        const Ring ring = lattice_ring(random, 3 + random.index(4), 5);
        const Polygon polygon = polygon_of(
            {ring}, i % 2 == 0 ? Transform{} : Transform{random.point(9), random.angle()});
        const Ring world = world_rings(polygon)[0];
        if (!oracle::is_simple(world)) continue;
        ++simple;
        ASSERT_TRUE(is_valid(polygon)) << i;
        ASSERT_EQ(is_convex(polygon), oracle::is_convex(world)) << i;
        ASSERT_NEAR(area(polygon), std::abs(oracle::signed_area(world)), 1e-11) << i;
    }
    EXPECT_GT(simple, 1500);
}

TEST(OutlineAgainstCgal, ListsEveryCrossingOfAScribble) {
    Random random(2);
    Ring ring{{0, 0}};
    while (ring.size() < 700) ring.push_back(ring.back() + random.point(1));
    const Polygon polygon = polygon_of({ring}, {{5, 5}, random.angle()});
    std::vector<std::pair<std::size_t, std::size_t>> expected;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        for (std::size_t j = i + 2; j < ring.size() - std::size_t{i == 0}; ++j) {
            if (oracle::meet(polygon.edge(i), polygon.edge(j))) expected.emplace_back(i, j);
        }
    }
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (const Problem& problem : validate(polygon, SIZE_MAX))
        found.emplace_back(problem.first_edge, problem.second_edge);
    EXPECT_GT(found.size(), 100U);
    EXPECT_EQ(found, expected);
}

TEST(OutlineProperties, ValidityIgnoresExtraVerticesAndGivesTheEvenOddArea) {
    Random random(3);
    int valid = 0;
    for (int i = 0; i < 30'000; ++i) {
        Rings rings{lattice_ring(random, 3 + random.index(5), 4)};
        if (random.coin())
            rings = {lattice_ring(random, 3 + random.index(2), 4), lattice_ring(random, 3, 4)};
        // Backward, with each vertex repeated and each edge halved, which puts vertices on
        // crossings.
        Rings padded;
        for (const Ring& ring : rings) {
            Ring& longer = padded.emplace_back();
            for (std::size_t v = ring.size(); v-- > 0;) {
                longer.insert(longer.end(),
                              {lerp(ring[v], ring[(v + 1) % ring.size()], 0.5), ring[v], ring[v]});
            }
        }
        const Polygon polygon = polygon_of(rings);
        ASSERT_EQ(is_valid(polygon_of(padded)), is_valid(polygon)) << i;
        if (!is_valid(polygon)) continue;
        ++valid;
        ASSERT_NEAR(area(polygon), area_by_rows(rings, 4), 1e-9) << i;
    }
    EXPECT_GT(valid, 4000);
}

TEST(OutlineAgainstCgal, RemovingRedundantVerticesLeavesTheShape) {
    Random random(4);
    for (int i = 0; i < 300; ++i) {
        const Ring ring = lattice_ring(random, 1 + random.index(9), 2);
        const std::vector<std::size_t> redundant = redundant_vertices(polygon_of({ring}));
        Ring cleaned;
        for (std::size_t v = 0; v < ring.size(); ++v) {
            if (!std::ranges::binary_search(redundant, v)) cleaned.push_back(ring[v]);
        }
        ASSERT_TRUE(redundant_vertices(polygon_of({cleaned})).empty()) << i;
        for (const Vec2 point : lattice_ring(random, 20, 8)) {
            ASSERT_EQ(oracle::locate({cleaned}, point / 4), oracle::locate({ring}, point / 4)) << i;
        }
    }
}

}  // namespace vecgon::oracle_outline_test
