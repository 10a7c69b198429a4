#include <gtest/gtest.h>

#include <vecgon/contact.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"

namespace vecgon::distance_test {

using namespace support;
using namespace contact_shapes;

TEST(Gap, MeasuresInsideAHollowAndAHole) {
    const Gap in_slot = gap(shape({{13, 12}, {18, 10}, {15, 14}}), slotted_block()).value();
    EXPECT_EQ(in_slot.distance, 2);
    EXPECT_EQ(in_slot.on_a, (Vec2{18, 10}));
    EXPECT_EQ(in_slot.on_b, (Vec2{20, 10}));
    const Polygon frame = polygon_of({rectangle({0, 0}, {9, 9}), rectangle({2, 2}, {7, 7})});
    EXPECT_EQ(gap(frame, shape({{4, 3}})).value().on_a, (Vec2{4, 2}));
}

TEST(Gap, IsEmptyForShapesThatMeetOrAreEmpty) {
    EXPECT_FALSE(gap(box({10, 6}, {12, 8}), slotted_block()));
    EXPECT_FALSE(gap(box({1, 1}, {2, 2}), slotted_block()));
    EXPECT_FALSE(gap(Polygon(), slotted_block()));
    EXPECT_FALSE(gap(slotted_block(), Polygon()));
}

TEST(Gap, ResolvesAHairlineBesideAVeryLongEdge) {
    const Polygon slope = shape({{-3e30F, -4e30F}, {3e30F, 4e30F}, {3e30F, -4e30F}});
    const Segment edge = slope.edge(0);
    const double sine = edge.b.y / length(edge.b);
    EXPECT_NEAR(gap(shape({{-1e-20F, 0}}), slope).value().distance, 1e-20 * sine, 1e-26);
}

TEST(NearestBoundaryPoint, WorksFromInsideAndNamesTheEdge) {
    const Nearest nearest = nearest_boundary_point(slotted_block(), {15, 5}).value();
    EXPECT_EQ(nearest.point, (Vec2{15, 6}));
    EXPECT_EQ(nearest.distance, 1);
    EXPECT_EQ(nearest.edge, 4U);
    EXPECT_FALSE(nearest_boundary_point(slotted_block(), {infinite, 0}));
    EXPECT_FALSE(nearest_boundary_point(Polygon(), {}));
}

TEST(IntersectsCircle, CountsATangentAndNotOneFloatStepLess) {
    // The first centre is 5 from the middle of the slanted edge, the second 5 from a corner.
    for (const float unit : {1.0F, 0x1p-140F, 0x1p120F}) {
        const Polygon wedge = polygon_of({{{0, 0}, {6, 8}, {6, 0}}}, {.scale = {unit, unit}});
        for (const Vec2 centre : {Vec2{-1, 7}, Vec2{9, -4}}) {
            EXPECT_TRUE(intersects_circle(wedge, centre * unit, 5 * unit));
            EXPECT_FALSE(intersects_circle(wedge, centre * unit, nudged({5 * unit, 0}, -1, 0).x));
        }
    }
}

TEST(IntersectsCircle, SeesADifferenceThatDoubleCannotHold) {
    const Polygon wall = box({1, -1}, {2, 1});
    EXPECT_TRUE(intersects_circle(wall, {1e-30F, 0}, 1));
    EXPECT_FALSE(intersects_circle(wall, {-1e-30F, 0}, 1));
}

TEST(IntersectsCircle, CountsOneInsideTheOtherAndRefusesBadInput) {
    EXPECT_TRUE(intersects_circle(slotted_block(), {5, 5}, 0));
    EXPECT_TRUE(intersects_circle(slotted_block(), {15, 15}, 100));
    EXPECT_FALSE(intersects_circle(slotted_block(), {15, 15}, 4));
    for (const float radius : {-1.0F, infinite, not_a_number}) {
        EXPECT_FALSE(intersects_circle(slotted_block(), {5, 5}, radius));
    }
    EXPECT_FALSE(intersects_circle(slotted_block(), {not_a_number, 5}, 1));
    EXPECT_FALSE(intersects_circle(Polygon(), {}, 1));
}

}  // namespace vecgon::distance_test
