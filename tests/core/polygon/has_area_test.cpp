#include "polygon/has_area.hpp"

#include <gtest/gtest.h>

#include "core/support/levels.hpp"
#include "core/support/printing.hpp"

namespace vecgon::has_area_test {

using namespace support;
using detail::has_area;

TEST(HasArea, IsFalseForAChainInAnyPose) {
    Ring there_and_back;
    for (const Ring& segment : chain_ground(100)) there_and_back.push_back(segment[0]);
    for (std::size_t i = 98; i > 0; --i) there_and_back.push_back(there_and_back[i]);
    Random random(1);
    for (const Rings& rings :
         {chain_ground(100), Rings{there_and_back}, Rings(2, solid_ground(100))}) {
        Polygon chain = polygon_of(rings);
        for (int i = 0; i < 5; ++i) {
            EXPECT_FALSE(has_area(chain));
            chain.set_transform({random.point(100), random.angle()});
        }
    }
}

TEST(HasArea, FindsOneSolidAmongManySegmentsUntilItIsFlattened) {
    Rings rings = chain_ground(100);
    rings.insert(rings.begin() + 60, rectangle({0, 5}, {1, 6}));
    Polygon polygon = polygon_of(rings);
    EXPECT_TRUE(has_area(polygon));
    polygon.set_transform({{}, Angle::from_degrees(45), {1, 0}});
    EXPECT_FALSE(has_area(polygon));
}

TEST(HasArea, FollowsEditsAndLeavesCopiesAlone) {
    Polygon polygon = polygon_of(chain_ground(100));
    EXPECT_FALSE(has_area(polygon));
    polygon.add_vertex({400, 9});
    EXPECT_TRUE(has_area(polygon));
    const Polygon copy = polygon;
    polygon.set_vertex(200, polygon.local_vertex(199));
    EXPECT_FALSE(has_area(polygon));
    EXPECT_TRUE(has_area(copy));
}

TEST(HasArea, SeesAStraightRunThatRoundingBends) {
    Rings rings = chain_ground(100);
    rings.push_back({{0, 0}, {2, 1}, {4, 2}});
    Polygon polygon = polygon_of(rings);
    EXPECT_FALSE(has_area(polygon));
    // Floats are 2 apart up there, so the middle vertex leaves the line.
    polygon.translate({0, 0x1p24F});
    EXPECT_TRUE(has_area(polygon));
}

}  // namespace vecgon::has_area_test
