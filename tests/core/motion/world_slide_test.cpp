#include <array>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include <algorithm>
#include <vecgon/world.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/levels.hpp"
#include "core/support/printing.hpp"
#include "core/support/shapes.hpp"

namespace vecgon::world_slide_test {

using namespace support;
using namespace contact_shapes;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr Vec2 up{0, -1};

/// Each is 12 wide and 12 or 24 high, and stands on its origin, with y down.
std::vector<Shape> characters() {
    return {Aabb{{-6, -24}, {6, 0}}, Capsule{{0, -18}, {0, -6}, 6}, Circle{{0, -6}, 6},
            shape({{-6, 0}, {6, 0}, {6, -24}, {0, -12}, {-6, -24}})};
}

TEST(WorldSlide, KeepsTheWholeMoveAlongAFloorAndNamesBothSidesOfACorner) {
    World world;
    const ShapeId floor = world.add(Aabb{{-100, 0}, {100, 16}});
    const ShapeId wall = world.add(Aabb{{20, -100}, {36, 0}});
    for (Shape mover : characters()) {
        EXPECT_THAT(move_and_slide(mover, {4, 0}, world).contacts, IsEmpty());
        EXPECT_THAT(move_and_slide(mover, {4, 3}, world).contacts,
                    ElementsAre(WorldContact{floor, up}));
        EXPECT_EQ(mover.position(), (Vec2{8, 0}));
        EXPECT_THAT(move_and_slide(mover, {400, 3}, world).contacts,
                    UnorderedElementsAre(WorldContact{floor, up}, WorldContact{wall, {-1, 0}}));
        EXPECT_EQ(mover.position(), (Vec2{14, 0}));
    }
}

TEST(WorldSlide, LeavesAlongTheTangentOfACircle) {
    World world;
    world.add(Circle{{}, 3});
    Shape ball = placed(Circle{{}, 2}, {{-6, 3}});
    // It touches at (-4, 3). What is left, (5, 0), has 3 along the tangent (0.6, 0.8).
    const WorldSlide slide = move_and_slide(ball, {7, 0}, world);
    EXPECT_THAT(ball.position(), is_near(-2.2, 5.4, 1e-5));
    ASSERT_EQ(slide.contacts.size(), 1U);
    EXPECT_THAT(slide.contacts[0].normal, is_near(-0.8, 0.6, 1e-6));
}

TEST(WorldSlide, HeedsItsFilter) {
    World world;
    Shape ball = Circle{{}, 1};
    const ShapeId self = world.add(ball);
    world.add(Aabb{{2, -9}, {3, 9}}, {.layers = 2});
    world.add(Aabb{{6, -9}, {7, 9}});
    move_and_slide(ball, {20, 0}, world, {1, self});
    EXPECT_EQ(ball.position(), (Vec2{5, 0}));
}

TEST(WorldSlide, LeavesACrushedMoverWhereItIs) {
    for (Shape mover : characters()) {
        World world;
        const float top = mover.bounds().min.y;
        world.add(Aabb{{-100, 0}, {100, 16}});
        const ShapeId ceiling = world.add(Aabb{{-100, top - 16}, {100, top + 0.5F}});
        const WorldSlide slide = move_and_slide(mover, {1, 1}, world);
        EXPECT_TRUE(slide.crushed);
        EXPECT_EQ(mover.position(), Vec2{});
        ASSERT_EQ(slide.contacts.size(), 1U);
        EXPECT_EQ(slide.contacts[0].shape, ceiling);
        EXPECT_THAT(slide.contacts[0].normal, is_near(0, 1, 1e-6));
    }
}

TEST(WorldSlide, IsCrushedRatherThanPushedThroughAThinFloor) {
    World world;
    world.add(Segment{{-100, 0}, {100, 0}});
    world.add(Aabb{{-100, -50}, {100, -1}});
    Shape plank = Aabb{{-6, -3}, {6, 0.5F}};
    EXPECT_TRUE(move_and_slide(plank, {}, world).crushed);
}

TEST(WorldSlide, SlipsOutFromUnderTheEdgeOfAPress) {
    World world;
    world.add(Aabb{{-100, 0}, {100, 16}});
    world.add(Aabb{{4, -50}, {100, -23}});
    Shape crate = characters()[0];
    EXPECT_FALSE(move_and_slide(crate, {}, world).crushed);
    EXPECT_EQ(crate.position(), (Vec2{-2, 0}));
}

TEST(WorldSlide, NamesALiftThatRisesIntoItsFeet) {
    for (Shape mover : characters()) {
        World world;
        const ShapeId lift = world.add(Aabb{{-20, 0}, {20, 8}});
        for (float height = 0.75F; height < 30; height += 0.75F) {
            world.set_transform(lift, {{0, -height}});
            const WorldSlide slide = move_and_slide(mover, {0.25F, 0}, world);
            ASSERT_FALSE(slide.crushed);
            ASSERT_THAT(slide.contacts, ElementsAre(WorldContact{lift, up}));
            ASSERT_THAT(mover.position(), is_near(height / 3, -height, 1e-4));
        }
    }
}

TEST(WorldSlide, JumpsUpThroughAOneWayShapeAndLandsOnIt) {
    for (const Shape& ledge :
         {Shape(Aabb{{-50, -40}, {50, -32}}), Shape(Segment{{-50, -40}, {50, -40}}),
          Shape(Capsule{{-50, -36}, {50, -36}, 4})}) {
        World world;
        const ShapeId id = world.add(ledge, {.one_way = up});
        for (Shape mover : characters()) {
            for (int i = 0; i < 7; ++i) {
                ASSERT_THAT(move_and_slide(mover, {0, -5}, world).contacts, IsEmpty());
            }
            // Its feet are not yet above the top, so it falls back.
            Shape early = mover;
            move_and_slide(early, {0, 20}, world);
            EXPECT_EQ(early.position(), (Vec2{0, -15}));
            move_and_slide(mover, {0, -10}, world);
            EXPECT_THAT(move_and_slide(mover, {2, 20}, world).contacts,
                        ElementsAre(WorldContact{id, up}));
            EXPECT_THAT(mover.position(), is_near(2, -40, 1e-4));
        }
    }
}

TEST(WorldSlide, FindsNoWallInARowOfOneWayTilesAndNeverFallsThrough) {
    Random random(1);
    for (int run = 0; run < rounds(60); ++run) {
        const Angle slope = run % 5 == 0 ? Angle() : degrees(random.real(-40, 40));
        const Vec2 origin = random.point(run % 2 == 0 ? 2000 : 50);
        const Ring tile = run % 3 == 0 ? Ring{{0, 0}, {16, 0}} : rectangle({0, 0}, {16, 8});
        World world;
        for (const Polygon& each : tiled_floor(origin, slope, tile))
            world.add(each, {.one_way = up});
        Shape mover = placed(characters()[random.index(4)], {origin + up * 20});
        move_and_slide(mover, rotated({0, 30}, slope), world);
        for (int i = 0; i < 150; ++i) {
            const Vec2 wanted{random.single(0.2, 3), random.single(0, 2)};
            const Vec2 before = mover.position();
            move_and_slide(mover, rotated(wanted, slope), world);
            ASSERT_THAT(rotated(mover.position() - before, -slope), is_near(wanted.x, 0, 0.02))
                << run << ' ' << i;
        }
    }
}

TEST(WorldSlide, WalksOnALevelFloorWhateverItsSize) {
    Random random(4);
    for (int run = 0; run < rounds(1500); ++run) {
        const float radius = random.single(3, 9);
        const float level = run % 3 == 0 ? 600 : 100;
        World world;
        world.add(
            Shape(box({0, level}, {200, level + 16}), run % 2 == 0 ? 0 : random.single(0, 2)));
        const std::array<Shape, 3> movers{Circle{{0, -radius}, radius},
                                          Capsule{{0, -random.single(3, 9)}, {0, radius}, radius},
                                          Aabb{{-radius, -20}, {radius, random.single(0, 9)}}};
        Shape mover = placed(movers[random.index(3)], {{50, level - random.single(25, 40)}});
        move_and_slide(mover, {0, 50}, world);
        for (int i = 0; i < 5; ++i) move_and_slide(mover, {2, 1}, world);
        ASSERT_EQ(mover.position().x, 60) << run;
    }
}

TEST(WorldSlide, StaysOnAOneWayShapeAfterALongFall) {
    Random random(5);
    World world;
    world.add(Aabb{{-500, 0}, {500, 4}}, {.one_way = up});
    for (int run = 0; run < rounds(1000); ++run) {
        Shape mover = solid_shape(random, {4, -random.single(20, 490)}, 6);
        move_and_slide(mover, {0, 500}, world);
        move_and_slide(mover, {0, 1}, world);
        ASSERT_NEAR(mover.bounds().max.y, 0, 1e-3) << run;
    }
}

TEST(WorldSlide, IsNotPushedThroughAOneWayFloor) {
    World world;
    world.add(Segment{{-100, 0}, {100, 0}}, {.one_way = up});
    const ShapeId pusher = world.add(Circle{{14, -12}, 8});
    Shape ball = Circle{{0, -8}, 8};
    EXPECT_FALSE(move_and_slide(ball, {0, 1}, world).crushed);
    EXPECT_THAT(ball.position(), is_near(14 - std::sqrt(16 * 16 - 4 * 4), 0, 1e-4));
    world.set_shape(pusher, Aabb{{-100, -30}, {100, -15.5F}});
    EXPECT_TRUE(move_and_slide(ball, {0, 1}, world).crushed);
}

TEST(WorldSlide, RollsOffAOneWayCircle) {
    World world;
    world.add(Circle{{}, 3}, {.one_way = up});
    Shape ball = placed(Circle{{}, 2}, {{1, -6}});
    for (int i = 0; i < 40; ++i) {
        move_and_slide(ball, {0, 0.25F}, world);
        ASSERT_GT(length(ball.position()), 4.999) << i;
    }
}

TEST(WorldSlide, FollowsAndLeavesAChain) {
    World world;
    world.add(polygon_of(chain_ground(100)));
    for (Shape mover : characters()) {
        mover.translate({10, -5});
        for (int i = 0; i < 200; ++i) move_and_slide(mover, {1, 0.5F}, world);
        EXPECT_GT(mover.position().x, 150);
        EXPECT_NEAR(mover.position().y, 0.5, 0.501);  // The zigzag runs from 0 to 1.
        EXPECT_THAT(move_and_slide(mover, {0, -3}, world).contacts, IsEmpty());
    }
}

TEST(WorldSlide, NeverLeavesAClosedRoomOrEndsInAnOverlap) {
    Random random(2);
    for (int run = 0; run < rounds(40); ++run) {
        const Transform pose{random.point(1000), random.angle()};
        const Ring room = star_ring(random, 24, 100);
        World world;
        if (run % 2 == 0) world.add(polygon_of({rectangle({-101, -101}, {101, 101}), room}, pose));
        for (std::size_t i = 0; i < room.size() && run % 2 != 0; ++i) {
            world.add(polygon_of({{room[i], room[(i + 1) % room.size()]}}, pose));
        }
        for (int i = 0; i < 8; ++i) {
            world.add(any_shape(random, pose.translation + rotated({40, 0}, random.angle()), 12));
        }
        Shape mover = solid_shape(random, pose.translation, 4);
        std::vector<ShapeId> found;
        Vec2 heading;
        for (int i = 0; i < 200; ++i) {
            if (i % 10 == 0) heading = random.point(random.coin() ? 8 : 300);
            ASSERT_FALSE(move_and_slide(mover, heading, world).crushed) << run << ' ' << i;
            find_overlapping(mover, world, found);
            ASSERT_THAT(found, IsEmpty()) << run << ' ' << i;
            ASSERT_TRUE(contains(polygon_of({room}, pose), mover.position())) << run << ' ' << i;
        }
    }
}

TEST(WorldSlide, EndsFreeOrCrushedFromAnyStart) {
    Random random(3);
    int crushed = 0;
    std::vector<ShapeId> found;
    for (int run = 0; run < rounds(300); ++run) {
        World world;
        for (int i = 0; i < 5; ++i) world.add(any_shape(random, random.point(2)));
        Shape mover = any_shape(random, random.point(1));
        const Vec2 start = mover.position();
        if (move_and_slide(mover, random.point(1), world).crushed) {
            ++crushed;
            ASSERT_EQ(mover.position(), start) << run;
            continue;
        }
        find_overlapping(mover, world, found);
        ASSERT_THAT(found, IsEmpty()) << run;
    }
    EXPECT_GT(crushed, rounds(20));
    EXPECT_LT(crushed, rounds(250));
}

TEST(WorldSlide, TakesANonFiniteMoveAsNone) {
    Shape ball = Circle{{}, 1};
    EXPECT_FALSE(move_and_slide(ball, {not_a_number, 1}, World()).crushed);
    EXPECT_EQ(ball.position(), Vec2{});
}

TEST(WorldContacts, KeepsTheLatestOnceEach) {
    World world;
    for (int i = 0; i < 12; ++i)
        world.add(Aabb{{static_cast<float>(i), 0}, {static_cast<float>(i + 1), 4}});
    const ShapeId wall = world.add(Aabb{{13, -20}, {14, 4}});
    Shape sunk = Aabb{{0, -8}, {12, 0.5F}};
    const WorldContacts contacts = move_and_slide(sunk, {5, 0}, world).contacts;
    ASSERT_EQ(contacts.size(), WorldContacts::capacity);
    EXPECT_EQ(contacts[7], (WorldContact{wall, {-1, 0}}));
    for (const WorldContact contact : contacts) EXPECT_EQ(std::ranges::count(contacts, contact), 1);
}

}  // namespace vecgon::world_slide_test
