#include <vecgon/world.hpp>

#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"
#include "core/support/shapes.hpp"

namespace vecgon::world_test {

using namespace support;
using namespace contact_shapes;
using testing::ElementsAre;
using testing::IsEmpty;

const Shape unit_ball = Circle{{}, 1};

TEST(World, NeverUsesAnIdTwiceAndRefusesAStaleOne) {
    World world;
    const ShapeId first = world.add(unit_ball);
    const ShapeId second = world.add(unit_ball, {.user = 7});
    EXPECT_TRUE(world.remove(first));
    const ShapeId third = world.add(Shape());
    EXPECT_THAT(world.ids(), ElementsAre(second, third));
    EXPECT_EQ(world.collider(second)->user, 7U);
    for (const ShapeId stale : {first, ShapeId::none, ShapeId{12345}}) {
        EXPECT_EQ(world.shape(stale), nullptr);
        EXPECT_EQ(world.collider(stale), nullptr);
        EXPECT_FALSE(world.remove(stale) || world.set_transform(stale, {}) ||
                     world.set_shape(stale, unit_ball) || world.set_collider(stale, {}));
    }
    EXPECT_EQ(world.size(), 2U);
}

TEST(World, RefusesNonFiniteEdits) {
    World world;
    EXPECT_EQ(world.add(unit_ball, {.one_way = {infinite, 0}}), ShapeId::none);
    const ShapeId id = world.add(unit_ball);
    EXPECT_FALSE(world.set_transform(id, {{not_a_number, 0}}));
    EXPECT_FALSE(world.set_collider(id, {.one_way = {0, not_a_number}}));
    EXPECT_EQ(cast({{-3, 0}, {1, 0}}, world).value().t, 0.5);
    EXPECT_FALSE(cast({{-3, 0}, {infinite, 0}}, world));
}

TEST(World, IsASnapshotWhenCopied) {
    World world;
    const ShapeId id = world.add(unit_ball);
    World saved = world;
    const ShapeId next = world.add(unit_ball);
    world.remove(id);
    EXPECT_EQ(cast({{-3, 0}, {3, 0}}, saved).value().shape, id);
    world = saved;
    EXPECT_EQ(world.add(unit_ball), next);
    const World taken = std::move(saved);
    EXPECT_EQ(taken.size(), 1U);
}

TEST(World, NamesTheEdgeThatIsHit) {
    World world;
    world.add(slotted_block());
    EXPECT_EQ(cast({{15, 30}, {15, 0}}, world).value().edge, 4U);
    EXPECT_EQ(sweep(Circle{{15, 15}, 1}, {9, 0}, world).value().edge, 3U);
    EXPECT_EQ(sweep(Aabb{{14, 14}, {16, 16}}, {-9, 0}, world).value().edge, 5U);
}

TEST(World, GivesATieToTheShapeThatWasAddedFirst) {
    World world;
    const ShapeId gone = world.add(unit_ball);
    const ShapeId first = world.add(unit_ball);
    world.remove(gone);
    for (int i = 0; i < 100; ++i) world.add(unit_ball);
    EXPECT_EQ(cast({{-3, 0}, {3, 0}}, world).value().shape, first);
    EXPECT_EQ(sweep(Circle{{5, 0}, 1}, {-9, 0}, world).value().shape, first);
    EXPECT_EQ(find_nearest(Circle{{5, 0}}, world).value().shape, first);
}

TEST(PairTracker, TellsWhichPairsBeganAndEnded) {
    World world;
    const ShapeId enemy = world.add(unit_ball, {.layers = 2});
    const ShapeId other = world.add(Circle{{1, 0}, 1}, {.layers = 2});
    const ShapeId bullet = world.add(Circle{{-2, 0}, 1}, {.layers = 4});
    PairTracker hits(4, 2);
    hits.update(world);
    EXPECT_THAT(hits.began(), ElementsAre(ShapePair{bullet, enemy}));
    world.set_transform(bullet, {{1, 0}});
    hits.update(world);
    EXPECT_THAT(hits.began(), ElementsAre(ShapePair{bullet, other}));
    EXPECT_THAT(hits.ended(), IsEmpty());
    world.remove(enemy);
    hits.update(world);
    EXPECT_THAT(hits.pairs(), ElementsAre(ShapePair{bullet, other}));
    EXPECT_THAT(hits.ended(), ElementsAre(ShapePair{bullet, enemy}));
}

TEST(Ricochet, MirrorsTheRestOfThePath) {
    World world;
    world.add(Aabb{{-9, -9}, {9, 0}});
    const Segment path{{-4, 3}, {8, -6}};
    const Segment rest = ricochet(path, cast(path, world).value(), world).value();
    EXPECT_THAT(rest.a, is_near(0, 0, 1e-5));
    EXPECT_THAT(rest.b, is_near(8, 6, 1e-5));
    EXPECT_FALSE(cast(rest, world));
    for (const Segment stuck : {Segment{{0, 0}, {1, -1}}, Segment{{0, -1}, {1, 9}}}) {
        EXPECT_FALSE(ricochet(stuck, cast(stuck, world).value(), world));
    }
}

TEST(Ricochet, NeverHitsTheSameEdgeAgainOrLeavesAClosedRoom) {
    Random random(1);
    int bounces = 0;
    for (int run = 0; run < rounds(100); ++run) {
        const Transform pose{random.point(run % 2 == 0 ? 5000 : 10), random.angle()};
        const Ring room = star_ring(random, 16, 100);
        World world;
        for (std::size_t i = 0; i < room.size(); ++i) {
            const Polygon side = polygon_of({{room[i], room[(i + 1) % room.size()]}}, pose);
            world.add({side, run % 3 == 0 ? 1.0F : 0.0F});
        }
        // Some go straight into a corner.
        const Vec2 aim =
            run % 4 == 0 ? transformed(room[0], pose) - pose.translation : random.point(99);
        Segment path{pose.translation, pose.translation + normalized(aim) * 3000};
        ShapeId last = ShapeId::none;
        for (int i = 0; i < 40; ++i, ++bounces) {
            const std::optional<WorldHit> hit = cast(path, world);
            if (!hit) break;
            ASSERT_NE(std::exchange(last, hit->shape), hit->shape) << run << ' ' << i;
            path = ricochet(path, *hit, world).value();
            ASSERT_LT(distance(path.a, hit->point), 0.1) << run << ' ' << i;
            ASSERT_EQ(locate(polygon_of({room}, pose), path.a), Location::inside)
                << run << ' ' << i;
        }
    }
    EXPECT_GT(bounces, 2500);
}

}  // namespace vecgon::world_test
