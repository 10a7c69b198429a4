#include <vecgon/pairs.hpp>

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include <vecgon/query.hpp>

#include "core/support/hard_cases.hpp"
#include "core/support/printing.hpp"
#include "core/support/scenes.hpp"

namespace vecgon::pairs_test {

using namespace support;

std::vector<Pair> pairs_of(PairFinder& finder, std::span<const Polygon> scene,
                           std::size_t max_pairs = SIZE_MAX) {
    const std::span<const Pair> found = finder.find(scene, max_pairs);
    return {found.begin(), found.end()};
}

/// Compares with trying every pair, and returns how many meet.
std::size_t expect_all_pairs(PairFinder& finder, std::span<const Polygon> scene) {
    std::vector<Pair> expected;
    for (std::uint32_t a = 0; a < scene.size(); ++a) {
        for (std::uint32_t b = a + 1; b < scene.size(); ++b) {
            if (intersects(scene[a], scene[b])) expected.push_back({a, b});
        }
    }
    std::vector<Pair> found = pairs_of(finder, scene);
    std::ranges::sort(found);
    EXPECT_EQ(found.size(), expected.size());
    EXPECT_TRUE(found == expected);
    return found.size();
}

TEST(PairFinder, FindsEveryPairOnceInAnyKindOfScene) {
    Random random(1);
    PairFinder finder;
    for (const auto make : {even_scene, mixed_scene, clustered_scene, outlier_scene, tower_scene}) {
        for (const std::size_t count : {1200U, 40U, 128U}) {
            EXPECT_GT(expect_all_pairs(finder, make(random, count)), count / 8);
        }
    }
}

TEST(PairFinder, FindsNothingAmongFewerThanTwoShapes) {
    PairFinder finder;
    EXPECT_TRUE(finder.find({}).empty());
    const std::vector<Polygon> scene{{}, polygon_of({rectangle({-1, -1}, {1, 1})}), {}};
    EXPECT_TRUE(finder.find(scene).empty());
}

TEST(PairFinder, CountsTilesThatTouchOnTheBorderOfAStrip) {
    std::vector<Polygon> tiles;
    for (int y = -15; y < 15; ++y) {
        for (int x = -15; x < 15; ++x) {
            const Vec2 corner{static_cast<float>(x), static_cast<float>(y)};
            tiles.push_back(polygon_of({rectangle({}, {1, 1})}, {corner}));
        }
    }
    PairFinder finder;
    EXPECT_EQ(expect_all_pairs(finder, tiles), 2U * 30 * 29 + 2U * 29 * 29);  // Sides and corners.
}

TEST(PairFinder, HandlesAnyOutlinesAtWildlyMixedScales) {
    Random random(2);
    std::vector<Polygon> scene;
    for (int i = 0; i < 150; ++i) {
        for (const Polygon& polygon : hard_pair(random)) scene.push_back(polygon);
        if (i % 10 == 0) scene.emplace_back();
    }
    PairFinder finder;
    EXPECT_GT(expect_all_pairs(finder, scene), 1000U);
}

TEST(PairFinder, HandlesTallShapesThatItsSampleMisses) {
    Random random(3);
    std::vector<Polygon> scene = even_scene(random, 1024);
    for (std::size_t i = 1; i < scene.size(); i += 2)
        scene[i].set_transform({random.point(30), {}, {0.01F, 80}});
    PairFinder finder;
    EXPECT_GT(expect_all_pairs(finder, scene), 1000U);
}

TEST(PairFinder, StopsAtTheLimitInAPile) {
    const std::vector<Polygon> pile(50'000, polygon_of({rectangle({}, {1, 1})}));
    PairFinder finder;
    EXPECT_EQ(finder.find(pile, 0).size(), 0U);
    EXPECT_EQ(finder.find(pile, 7).size(), 7U);
    EXPECT_EQ(finder.find(std::span(pile).first(200)).size(), 200U * 199 / 2);
}

TEST(PairFinder, GivesTheSameOrderWhateverItDidBefore) {
    Random random(4);
    const std::vector<Polygon> scene = mixed_scene(random, 600);
    PairFinder used;
    const std::vector<Pair> first = pairs_of(used, scene);
    pairs_of(used, even_scene(random, 3000));
    PairFinder copy = used;
    EXPECT_TRUE(pairs_of(used, scene) == first);
    EXPECT_TRUE(pairs_of(copy, scene) == first);
    EXPECT_TRUE(pairs_of(used, scene, 100) == std::vector(first.begin(), first.begin() + 100));
}

}  // namespace vecgon::pairs_test
