#include "polygon/suspect_edges.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include <vecgon/validate.hpp>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::suspect_edges_test {

using namespace support;
using detail::find_suspect_edges;

// With two leaves `validate` tries every pair of edges, and never asks for the suspects.
TEST(SuspectEdges, HoldAnEdgeOfEveryFaultAndNoneOfAValidOutline) {
    Random random(1);
    int valid = 0;
    for (int i = 0; i < 20'000; ++i) {
        const int size = random.integer(2, 6);
        Rings rings{lattice_ring(random, 3 + random.index(6), size)};
        if (random.coin()) rings.push_back(lattice_ring(random, 3 + random.index(3), size));
        const Polygon polygon = polygon_of(rings);
        const std::vector<bool> suspect = find_suspect_edges(polygon);
        const std::vector<Problem> problems = validate(polygon, SIZE_MAX);
        for (const Problem& problem : problems) {
            if (problem.first_edge == problem.second_edge) continue;
            ASSERT_TRUE(suspect[problem.first_edge] || suspect[problem.second_edge]) << i;
        }
        if (!problems.empty()) continue;
        ++valid;
        ASSERT_EQ(std::count(suspect.begin(), suspect.end(), true), 0) << i;
    }
    EXPECT_GT(valid, 2000);
}

/// Thin triangles that all touch at the origin, and so have boxes that all meet.
Rings fan(int count) {
    Rings rings;
    for (int i = 0; i < count; ++i) {
        const auto y = static_cast<float>(4 * i);
        rings.push_back({{0, 0}, {1000, y}, {1000, y + 2}});
    }
    return rings;
}

TEST(ValidateSpikes, AcceptsAStarAndAFan) {
    Random random(2);
    EXPECT_TRUE(is_valid(polygon_of({star_ring(random, 4000)})));
    EXPECT_TRUE(is_valid(polygon_of(fan(500))));
}

TEST(ValidateSpikes, FindsTheOneBladeOfAFanThatIsTwisted) {
    for (const std::size_t blade : {0U, 250U, 499U}) {
        Rings rings = fan(500);
        const float y = rings[blade][1].y;
        rings[blade] = {{0, 0}, {1000, y}, {1002, y + 2}, {1002, y}, {1000, y + 2}};
        const Problem twist{Fault::edges_cross, blade, 3 * blade + 1, 3 * blade + 3, {1001, y + 1}};
        EXPECT_THAT(validate(polygon_of(rings)), testing::ElementsAre(twist));
    }
}

TEST(ValidateSpikes, FindsWhatTestingEveryPairFinds) {
    Random random(3);
    Ring star = star_ring(random, 1000);
    for (const std::size_t tip : {700U, 850U, 990U}) std::swap(star[tip], star[tip + 4]);
    const Polygon polygon = polygon_of({star});
    std::vector<std::pair<std::size_t, std::size_t>> expected;
    for (std::size_t i = 1; i < star.size(); ++i) {
        for (std::size_t j = i + 2; j < star.size(); ++j) {
            if (intersects(polygon.edge(i), polygon.edge(j))) expected.emplace_back(i, j);
        }
    }
    ASSERT_GT(expected.size(), 5U);

    const auto found = [&](std::size_t max_problems) {
        std::vector<std::pair<std::size_t, std::size_t>> pairs;
        for (const Problem& problem : validate(polygon, max_problems)) {
            pairs.emplace_back(problem.first_edge, problem.second_edge);
        }
        return pairs;
    };
    EXPECT_EQ(found(SIZE_MAX), expected);
    EXPECT_THAT(found(5), testing::AllOf(testing::SizeIs(5), testing::IsSubsetOf(expected)));
}

}  // namespace vecgon::suspect_edges_test
