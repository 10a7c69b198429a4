#include <vecgon/query.hpp>

#include <gtest/gtest.h>

#include <vecgon/polar.hpp>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::query_test {

using namespace support;

const Ring u_shape{{0, 0}, {30, 0}, {30, 20}, {20, 20}, {20, 6}, {10, 6}, {10, 20}, {0, 20}};
const Ring l_shape{{0, 0}, {20, 0}, {20, 4}, {4, 4}, {4, 20}, {0, 20}};

void expect_meeting(const Rings& a, const Rings& b, bool expected) {
    EXPECT_EQ(intersects(polygon_of(a), polygon_of(b)), expected);
    EXPECT_EQ(intersects(polygon_of(b), polygon_of(a)), expected);
}

TEST(Locate, IsRightLevelWithAVertexAndInLineWithAnEdge) {
    EXPECT_EQ(locate(polygon_of({{{1, 2}, {9, 0}, {14, 5}, {8, 11}, {2, 9}}}), {6, 5}),
              Location::inside);
    const Polygon corner = polygon_of({{{0, 0}, {12, 0}, {12, 3}, {5, 3}, {5, 10}, {0, 10}}});
    EXPECT_EQ(locate(corner, {12, 8}), Location::outside);
    EXPECT_EQ(locate(corner, {9, 10}), Location::outside);
}

TEST(Locate, PutsEveryCornerAndSideOnTheBoundary) {
    const Polygon box = polygon_of({rectangle({-37, -23}, {37, 23})});
    for (std::size_t i = 0; i < 4; ++i) {
        for (const Vec2 point : {box.vertex(i), lerp(box.edge(i).a, box.edge(i).b, 0.25)}) {
            EXPECT_EQ(locate(box, point), Location::boundary);
            EXPECT_TRUE(contains(box, point));
        }
    }
}

TEST(Locate, FillsEvenOddWhateverTheWinding) {
    const Polygon pentagram = polygon_of({{{0, 10}, {6, -8}, {-10, 3}, {10, 3}, {-6, -8}}});
    EXPECT_EQ(locate(pentagram, {0, 0}), Location::outside);
    EXPECT_EQ(locate(pentagram, {0, 7}), Location::inside);
    EXPECT_EQ(locate(polygon_of({{{1, 1}, {9, 2}, {3, 8}}}, {.scale = {-1, 1}}), {-4, 3}),
              Location::inside);
}

TEST(Locate, FindsNoNonFinitePointAndNothingInAnEmptyPolygon) {
    Random random(1);
    for (const Polygon& polygon : {polygon_of({u_shape}), polygon_of({blob_ring(random, 100)})}) {
        for (const float bad : {infinite, -infinite, not_a_number}) {
            EXPECT_FALSE(contains(polygon, {bad, 0}) || contains(polygon, {0, bad}));
        }
        EXPECT_FALSE(intersects(polygon, Polygon()) || any_vertex_inside(Polygon(), polygon));
    }
    EXPECT_FALSE(contains(Polygon(), {}) || intersects(Polygon(), Polygon()));
}

TEST(Intersects, FindsACrossWithNoVertexInside) {
    const Polygon bar = polygon_of({rectangle({-9, -1}, {9, 2})});
    const Polygon post = polygon_of({rectangle({-2, -8}, {1, 8})});
    EXPECT_TRUE(intersects(bar, post));
    EXPECT_FALSE(any_vertex_inside(bar, post));

    Ring hexagon;
    for (int i = 0; i < 6; ++i) hexagon.push_back(from_polar({10, degrees(60.0 * i)}));
    const Polygon turned = polygon_of({hexagon}, {.rotation = degrees(30)});
    EXPECT_TRUE(intersects(polygon_of({hexagon}), turned));
    EXPECT_FALSE(any_vertex_inside(polygon_of({hexagon}), turned));
}

TEST(Intersects, FindsContainmentInEitherOrder) {
    expect_meeting({{{2, 9}, {7, 10}, {4, 15}}}, {u_shape}, true);
    expect_meeting({l_shape}, {rectangle({1, 6}, {3, 9})}, true);
    expect_meeting({l_shape}, {rectangle({50, 50}, {51, 51}), rectangle({1, 6}, {3, 9})}, true);
    expect_meeting({l_shape}, {{{2, 2}}}, true);
}

TEST(Intersects, SeesIntoHollowsAndHoles) {
    expect_meeting({rectangle({13, 10}, {17, 14})}, {u_shape}, false);
    expect_meeting({rectangle({5, 12}, {25, 15})}, {u_shape}, true);
    expect_meeting({rectangle({0, 0}, {9, 9}), rectangle({1, 1}, {8, 8})},
                   {rectangle({2, 2}, {3, 3})}, false);
}

TEST(Intersects, CountsSharedSidesButNotAGapOfOneFloatStep) {
    expect_meeting({rectangle({2, 1}, {8, 6})}, {rectangle({2, 4}, {8, 9})}, true);
    expect_meeting({l_shape}, {Ring(l_shape.rbegin(), l_shape.rend())}, true);
    expect_meeting({rectangle({0, 0}, {7, 5})}, {rectangle({7, 1}, {12, 4})}, true);
    expect_meeting({l_shape}, {rectangle(nudged({4, 4}, 1, 1), {9, 9})}, false);
}

TEST(Intersects, IsNotFooledByARepeatedVertex) {
    expect_meeting({{{0, 0}, {12, 0}, {12, 0}, {0, 12}}}, {rectangle({4, 4}, {10, 10})}, true);
}

TEST(Intersects, FollowsARotation) {
    Polygon bar = polygon_of({rectangle({-15, -1}, {15, 1})});
    const Polygon block = polygon_of({rectangle({-3, 10}, {3, 13})});
    EXPECT_FALSE(intersects(bar, block));
    bar.rotate(degrees(90));
    EXPECT_EQ(bar.bounds(), (Aabb{{-1, -15}, {1, 15}}));
    EXPECT_TRUE(intersects(bar, block));
}

TEST(Intersects, FindsAnyOneOfManyPiecesInsideAnotherShape) {
    Rings islands;
    for (int i = 0; i < 200; ++i) {
        const Vec2 at = Vec2{static_cast<float>(i * 7 % 20), static_cast<float>(i * 11 % 200)} * 10;
        islands.push_back(rectangle(at, at + Vec2{1, 1}));
    }
    const Polygon archipelago = polygon_of(islands);
    for (const Ring& island : islands) {
        Polygon net = polygon_of({rectangle({-1, -1}, {2, 2})}, {island[0]});
        EXPECT_TRUE(intersects(archipelago, net) && intersects(net, archipelago));
        net.translate({5, 5});
        EXPECT_FALSE(intersects(archipelago, net));
    }
}

}  // namespace vecgon::query_test
