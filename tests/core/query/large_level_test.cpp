// Small shapes against outlines of many rings or edges, of which a query may look at only a few.

#include <array>
#include <cstddef>

#include <gtest/gtest.h>

#include <vecgon/vecgon.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/levels.hpp"
#include "core/support/printing.hpp"
#include "query/tunnelling.hpp"

namespace vecgon::large_level_test {

using namespace support;
using namespace contact_shapes;

/// These keep whole coordinates whole.
const std::array poses{Transform{}, Transform{{7, -3}, Angle::from_degrees(90)},
                       Transform{{1, 2}, Angle::from_degrees(180), {1, -1}}};

constexpr std::size_t hole_count = 600;

/// Calls `check(floor, hole's lower corner, pose)` for some holes of a row, a grid and a column.
template <class Check>
void for_some_holes(const Check& check) {
    for (const std::size_t columns : {hole_count, std::size_t{25}, std::size_t{1}}) {
        for (const Transform& pose : poses) {
            const Polygon floor = polygon_of(floor_with_holes(hole_count, columns), pose);
            for (std::size_t i = 0; i < hole_count; i += 37) {
                SCOPED_TRACE(testing::Message() << "hole " << i << ", columns " << columns);
                check(floor, hole_ring(i, columns)[0], pose);
            }
        }
    }
}

TEST(ManyHoles, RelateToShapesInAndAroundOne) {
    for_some_holes([](const Polygon& floor, Vec2 corner, const Transform& pose) {
        const auto square = [&](float low, float high) {
            return polygon_of({rectangle(corner + Vec2{low, low}, corner + Vec2{high, high})},
                              pose);
        };
        EXPECT_EQ(relate(floor, square(0, 2)), Relation::touching);
        EXPECT_EQ(relate(square(0, 2), floor), Relation::touching);
        EXPECT_EQ(relate(floor, square(0.5F, 1)), Relation::disjoint);
        EXPECT_EQ(relate(floor, square(2, 3)), Relation::contains);
        // No edges meet here: only the hole's own ring shows the part outside the floor.
        EXPECT_EQ(relate(floor, square(-1, 3)), Relation::overlapping);
        EXPECT_EQ(relate(square(-1, 3), floor), Relation::overlapping);
    });
}

TEST(ManyHoles, LocatePointsLevelWithTheirEdgesEvenAfterAnEdit) {
    for_some_holes([](const Polygon& floor, Vec2 corner, const Transform& pose) {
        Polygon edited = floor;
        edited.set_vertex(0, floor.local_vertex(0));
        for (const Polygon& polygon : {floor, edited}) {
            const auto at = [&](Vec2 offset) {
                return locate(polygon, transformed(corner + offset, pose));
            };
            EXPECT_EQ(at({1, 1}), Location::outside);
            EXPECT_EQ(at({1, 0}), Location::boundary);
            for (const Vec2 beside : {Vec2{-1, 0}, {3, 1}, {3, 2}, {0, -1}, {2, 3}}) {
                EXPECT_EQ(at(beside), Location::inside);
            }
        }
    });
}

TEST(ManyHoles, TakeInAShapeThatOverlapsTheirRim) {
    for_some_holes([](const Polygon& floor, Vec2 corner, const Transform& pose) {
        const Polygon peg =
            polygon_of({rectangle(corner + Vec2{0.75F, 1}, corner + Vec2{2.25F, 2.5F})}, pose);
        const Vec2 into_hole = transformed({-0.25F, -0.5F}, pose) - pose.translation;
        EXPECT_EQ(push_out(peg, floor), into_hole);
        EXPECT_EQ(push_out(floor, peg), -into_hole);
    });
}

TEST(ManyHoles, EachSubtractFromTheArea) {
    for (const Transform& pose : poses) {
        EXPECT_EQ(area(polygon_of(floor_with_holes(600, 600), pose)), 2402 * 6 - 600 * 4);
        EXPECT_EQ(area(polygon_of(floor_with_holes(600, 25), pose)), 102 * 98 - 600 * 4);
    }
}

Polygon islands() {
    Rings rings = floor_with_holes(hole_count, 25);
    rings.erase(rings.begin());
    return polygon_of(rings);
}

TEST(ManyPieces, ContainOneOfThemThoughTheRestAreFarFromIt) {
    for (const std::size_t i : {0U, 311U, 599U}) {
        EXPECT_EQ(relate(islands(), polygon_of({hole_ring(i, 25)})), Relation::contains);
        EXPECT_EQ(relate(polygon_of({hole_ring(i, 25)}), islands()), Relation::within);
    }
    EXPECT_EQ(relate(islands(), islands()), Relation::equal);
}

TEST(ManyPieces, StartASweepAtTheFirstThatIsBuried) {
    const Polygon cover = box({39, 19}, {67, 51});
    EXPECT_EQ(sweep(islands(), {1, 0}, cover).value().point, (Vec2{40, 20}));
    EXPECT_EQ(sweep(cover, {1, 0}, islands()).value().point, (Vec2{40, 20}));
}

TEST(LongChain, StopsABoxWhereTheSolidGroundDoes) {
    for (const Transform& pose : poses) {
        const Polygon mover = polygon_of({rectangle({1003, 3}, {1005, 5})}, pose);
        const Vec2 down = transformed({0, -4}, pose) - pose.translation;
        EXPECT_EQ(sweep(mover, down, polygon_of({solid_ground(500)}, pose)).value().t, 0.5F);
        // Contact with a chain is already a hit, and it is the same first contact.
        EXPECT_EQ(sweep(mover, down, polygon_of(chain_ground(500), pose)).value().t, 0.5F);
        EXPECT_EQ(sweep(polygon_of(chain_ground(500), pose), -down, mover).value().t, 0.5F);
    }
}

TEST(LongChain, HasTunnelledOnlyIfItEndsBeyondASegment) {
    const Polygon chain = polygon_of(chain_ground(500));
    for (const float x : {1.0F, 1003.0F, 1997.0F}) {
        const Polygon wall = shape({{x, 3}, {x + 2, 3.25F}});
        EXPECT_TRUE(detail::has_tunnelled(chain, moved(chain, {0, 5}), wall));
        EXPECT_FALSE(detail::has_tunnelled(chain, moved(chain, {0, 1.5F}), wall));
        EXPECT_FALSE(detail::has_tunnelled(moved(chain, {0, 4}), moved(chain, {0, 5}), wall));
    }
}

TEST(LongChain, HoldsUpAFallingBox) {
    const std::array ground{polygon_of(chain_ground(500))};
    // It spans two peaks, so it comes to rest on them at y = 1.
    Polygon sledge = box({1000, 2}, {1012, 4});
    for (int step = 0; step < 20; ++step) move_and_slide(sledge, {0, -0.25F}, ground);
    EXPECT_NEAR(sledge.bounds().min.y, 1, 0.01);
    EXPECT_EQ(relate(sledge, ground[0]), Relation::disjoint);
}

}  // namespace vecgon::large_level_test
