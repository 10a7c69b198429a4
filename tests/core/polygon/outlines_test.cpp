#include <vecgon/outlines.hpp>

#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include <vecgon/measure.hpp>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::outlines_test {

using namespace support;

TEST(RectanglePolygon, IsCentredOnItsOrigin) {
    const Polygon crate = rectangle_polygon({4, 2});
    EXPECT_EQ(world_rings(crate), (Rings{{{-2, -1}, {2, -1}, {2, 1}, {-2, 1}}}));
    EXPECT_EQ(crate.transform(), Transform{});
}

TEST(BoxPolygon, HasTheCornersOfItsBox) {
    EXPECT_EQ(world_rings(box_polygon({{0.1F, 2}, {1e9F, 3}})),
              (Rings{{{0.1F, 2}, {1e9F, 2}, {1e9F, 3}, {0.1F, 3}}}));
}

TEST(RegularPolygon, IsExactAtQuarterTurns) {
    EXPECT_EQ(world_rings(regular_polygon(4, 0.3F, degrees(90 + 360e9))),
              (Rings{{{0, 0.3F}, {-0.3F, 0}, {0, -0.3F}, {0.3F, 0}}}));
    const Polygon many = regular_polygon(28, 5);
    EXPECT_EQ(many.vertex(7), (Vec2{0, 5}));
    EXPECT_EQ(many.vertex(14), (Vec2{-5, 0}));
    EXPECT_EQ(many.vertex(21), (Vec2{0, -5}));
}

TEST(RegularPolygon, MakesAnUprightSquareAndAHexagon) {
    const float h = std::sqrt(0.5F);
    EXPECT_EQ(world_rings(regular_polygon(4, 1, degrees(45))),
              (Rings{{{h, h}, {-h, h}, {-h, -h}, {h, -h}}}));
    const float r = std::sqrt(3.0F);
    EXPECT_EQ(world_rings(regular_polygon(6, 2)),
              (Rings{{{2, 0}, {1, r}, {-1, r}, {-2, 0}, {-1, -r}, {1, -r}}}));
}

TEST(RegularPolygon, IsConvexAndSymmetricWithTheAreaOfItsTriangles) {
    for (const int sides : {3, 5, 7, 64, 999}) {
        const Polygon polygon = regular_polygon(sides, 10);
        EXPECT_TRUE(is_convex(polygon));
        EXPECT_NEAR(area(polygon), sides * 50 * std::sin(2 * std::numbers::pi / sides), 1e-4);
        for (std::size_t i = 1; i < polygon.vertex_count(); ++i) {
            EXPECT_EQ(polygon.vertex(i),
                      (polygon.vertex(polygon.vertex_count() - i) * Vec2{1, -1}));
        }
    }
}

TEST(Outlines, AllowTheirLimits) {
    EXPECT_EQ(rectangle_polygon({0, 2}).vertex_count(), 4U);
    EXPECT_EQ(regular_polygon(3, 0).vertex_count(), 3U);
    EXPECT_EQ(regular_polygon(65'536, 1).vertex_count(), 65'536U);
}

TEST(Outlines, AreEmptyForBadInput) {
    for (const Polygon& polygon :
         {rectangle_polygon({-1, 2}), rectangle_polygon({1, infinite}),
          rectangle_polygon({not_a_number, 1}), box_polygon({{1, 0}, {0, 1}}),
          box_polygon({{0, 0}, {infinite, 1}}), regular_polygon(2, 1), regular_polygon(-5, 1),
          regular_polygon(65'537, 1), regular_polygon(5, -1), regular_polygon(5, not_a_number),
          regular_polygon(5, infinite), regular_polygon(5, 1, degrees(HUGE_VAL))}) {
        EXPECT_EQ(polygon.vertex_count(), 0U) << polygon;
    }
}

}  // namespace vecgon::outlines_test
