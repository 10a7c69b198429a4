#include "formats/rings.hpp"

#include <algorithm>
#include <random>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"

namespace vecgon::app {
namespace {

TEST(NestRings, SortsOutManyHolesWhoseBoxesAllOverlap) {
    Rings rings{{{-1e6F, -1e6F}, {1e6F, -1e6F}, {1e6F, 1e6F}, {-1e6F, 1e6F}}};
    for (int i = 1; i <= 25'000; ++i) {
        const auto reach = static_cast<float>(4 * i);
        rings.push_back({{reach, 0}, {reach + 1, 0}, {0, reach}});
    }
    EXPECT_TRUE(nest_rings(rings) == std::vector<Rings>{rings});
}

TEST(NestRings, AnIslandInAHoleIsAPieceOfItsOwn) {
    const Ring shell{{0, 0}, {0, 9}, {9, 9}, {9, 0}};
    const Ring hole{{0, 4}, {8, 1}, {8, 8}};
    const Ring island{{0, 4}, {6, 4}, {6, 5}};
    EXPECT_EQ(nest_rings({island, hole, shell}), (std::vector<Rings>{{island}, {shell, hole}}));
}

// A bow tie far away makes the outline invalid, so that each pair of rings is tested on its own.
TEST(NestRings, ACrossingElsewhereChangesNothing) {
    const Ring bow_tie{{50, 0}, {52, 2}, {52, 0}, {50, 2}};
    std::mt19937 random(1);
    const auto near = [&](unsigned low, unsigned span) {
        return static_cast<float>(low + random() % span);
    };
    for (int round = 0; round < 20'000; ++round) {
        Rings rings{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}};
        for (int count = 0; count < 1 + round % 3; ++count) {
            const unsigned low = count == 1 ? 3 : 0;
            Ring& ring = rings.emplace_back(3 + random() % 2);
            for (Vec2& vertex : ring) vertex = {near(low, 9 - 2 * low), near(low, 9 - 2 * low)};
        }
        std::ranges::shuffle(rings, random);
        std::vector<Rings> pieces = nest_rings(rings).value();
        pieces.push_back({bow_tie});
        rings.push_back(bow_tie);
        ASSERT_EQ(nest_rings(rings), pieces);
    }
}

}  // namespace
}  // namespace vecgon::app
