#include <vecgon/measure.hpp>

#include <gtest/gtest.h>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::measure_test {

using namespace support;

TEST(Measure, AMirrorKeepsTheArea) {
    Polygon polygon = polygon_of({{{1, 1}, {9, 2}, {3, 8}}});
    EXPECT_EQ(area(polygon), 27);
    polygon.flip_horizontal();
    EXPECT_EQ(area(polygon), 27);
    EXPECT_THAT(centroid(polygon).value(), is_near(-13.0 / 3, 11.0 / 3, 0));
}

TEST(Measure, HolesSubtractWhateverTheirWindingOrOrder) {
    const Ring outer = rectangle({0, 0}, {10, 10});
    for (const Ring& hole : {rectangle({1, 1}, {5, 5}), rectangle({5, 1}, {1, 5})}) {
        for (const Polygon& polygon : {polygon_of({outer, hole}), polygon_of({hole, outer})}) {
            EXPECT_EQ(area(polygon), 84);
            EXPECT_EQ(perimeter(polygon), 56);
            EXPECT_THAT(centroid(polygon).value(), is_near(452.0 / 84, 452.0 / 84, 0));
        }
        EXPECT_EQ(area(polygon_of({rectangle({2, 2}, {3, 3}), outer, hole})), 85);
    }
}

TEST(Measure, FindsAHoleWhoseVerticesAllTouchTheOuterRing) {
    EXPECT_EQ(area(polygon_of({rectangle({0, 0}, {4, 4}), {{2, 0}, {4, 2}, {2, 4}, {0, 2}}})), 8);
}

TEST(Measure, LosesNothingFarFromTheOriginOrAtExtremeScales) {
    const Polygon far = polygon_of({rectangle({0, 0}, {2, 1})}, {{1e7F, -1e7F}});
    EXPECT_EQ(area(far), 2);
    const Ring square = rectangle({0, 0}, {1, 1});
    EXPECT_EQ(area(polygon_of({square}, {.scale = {0x1p120F, 0x1p120F}})), 0x1p240);
    EXPECT_EQ(centroid(polygon_of({square}, {.scale = {0x1p-140F, 0x1p-140F}})),
              (Vec2{0x1p-141F, 0x1p-141F}));
}

TEST(Measure, ShapesWithNoAreaHaveNoCentroid) {
    for (const Ring& ring :
         {Ring{}, Ring{{1, 1}}, Ring{{0, 0}, {3, 4}}, Ring{{0, 0}, {1, 1}, {2, 2}}}) {
        const Polygon polygon = polygon_of({ring});
        EXPECT_EQ(area(polygon), 0);
        EXPECT_FALSE(centroid(polygon) || is_convex(polygon));
    }
    EXPECT_EQ(perimeter(polygon_of({{{0, 0}, {3, 4}}})), 10);
}

TEST(IsConvex, AllowsRepeatedAndCollinearVerticesButNoDent) {
    Ring ring{{0, 0}, {0, 0}, {2, 1}, {4, 2}, {0, 4}, {0, 0}};
    EXPECT_TRUE(is_convex(polygon_of({ring})));
    ring[2] = nudged(ring[2], 0, 1);
    EXPECT_FALSE(is_convex(polygon_of({ring})));
}

TEST(IsConvex, RefusesWhatWindsTwiceDoublesBackOrHasTwoRings) {
    EXPECT_FALSE(is_convex(polygon_of({{{0, 10}, {6, -8}, {-10, 3}, {10, 3}, {-6, -8}}})));
    EXPECT_FALSE(is_convex(polygon_of({{{0, 0}, {6, 0}, {4, 0}, {0, 4}}})));
    EXPECT_FALSE(is_convex(polygon_of({rectangle({0, 0}, {1, 1}), rectangle({2, 0}, {3, 1})})));
}

}  // namespace vecgon::measure_test
