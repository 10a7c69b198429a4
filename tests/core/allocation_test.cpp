// A program of its own, because it replaces operator new.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <vector>

#include <gtest/gtest.h>

#include <vecgon/all.hpp>

#include "core/support/hard_cases.hpp"
#include "core/support/levels.hpp"
#include "core/support/scenes.hpp"
#include "core/support/shapes.hpp"
#include "core/support/stage.hpp"

namespace {

std::size_t allocation_count = 0;

/// The address of the whole block is kept just before the aligned part.
void* counted_allocation(std::size_t size, std::size_t alignment) {
    ++allocation_count;
    char* const block = static_cast<char*>(std::malloc(size + alignment + sizeof(void*)));
    if (block == nullptr) std::abort();
    char* start = block + sizeof(void*);
    start += alignment - reinterpret_cast<std::uintptr_t>(start) % alignment;
    std::memcpy(start - sizeof(void*), static_cast<const void*>(&block), sizeof(void*));
    return start;
}

void release(void* start) {
    if (start == nullptr) return;
    void* block = nullptr;
    std::memcpy(static_cast<void*>(&block), static_cast<char*>(start) - sizeof(void*),
                sizeof(void*));
    std::free(block);
}

}  // namespace

void* operator new(std::size_t size) { return counted_allocation(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted_allocation(size, static_cast<std::size_t>(alignment));
}
void operator delete(void* start) noexcept { release(start); }
void operator delete(void* start, std::size_t /*size*/) noexcept { release(start); }
void operator delete(void* start, std::align_val_t /*alignment*/) noexcept { release(start); }
void operator delete(void* start, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    release(start);
}

namespace vecgon::allocation_test {

using namespace support;

template <class Work>
std::size_t allocations_in(const Work& work) {
    const std::size_t before = allocation_count;
    work();
    return allocation_count - before;
}

TEST(Allocation, IsSeenWhenAPolygonIsCreated) {
    EXPECT_GT(allocations_in([] { EXPECT_EQ(regular_polygon(9, 1).vertex_count(), 9U); }), 0U);
}

TEST(Allocation, NeverHappensInMakingASmallShape) {
    const auto make = [] {
        for (const Shape& shape : {Shape(Circle{{}, 1}), Shape(Capsule{{}, {1, 0}, 1}),
                                   Shape(Segment{{}, {1, 0}}), Shape(Aabb{{}, {1, 1}})}) {
            EXPECT_FALSE(shape.empty());
        }
    };
    EXPECT_EQ(allocations_in(make), 0U);
}

TEST(Allocation, NeverHappensInAWorldsQueries) {
    Random random(4);
    World world;
    for (int i = 0; i < 300; ++i) world.add(any_shape(random, random.point(15)));
    std::vector<ShapeId> ids;
    std::vector<WorldHit> hits;
    ids.reserve(world.size());
    hits.reserve(world.size());
    std::size_t found = 0;
    for (int i = 0; i < 300; ++i) {
        const Shape mover = any_shape(random, random.point(15));
        const Segment path{random.point(15), random.point(15)};
        const auto ask = [&] {
            const std::optional<WorldHit> hit = cast(path, world);
            if (hit)
                found += std::size_t{
                    has_line_of_sight(ricochet(path, *hit, world).value_or(path), world)};
            found += std::size_t{sweep(mover, path.b, world).has_value()};
            found += std::size_t{find_nearest(mover, world).has_value()};
            cast_all(path, world, hits);
            find_intersecting(mover, world, ids);
            find_overlapping(mover, world, ids);
        };
        ASSERT_EQ(allocations_in(ask), 0U) << i;
    }
    EXPECT_GT(found, 500U);
}

TEST(Allocation, NeverHappensInAWalkOverTiles) {
    for (const Angle slope : {Angle(), Angle::from_degrees(20)}) {
        World world;
        for (const Polygon& tile : tiled_floor({}, slope, rectangle({0, -16}, {16, 0}))) {
            world.add(tile);
        }
        for (Shape mover : {Shape(Aabb{{-6, 3}, {6, 30}}), Shape(Capsule{{0, 9}, {0, 24}, 6})}) {
            const auto walk = [&] {
                for (int i = 0; i < 200; ++i) move_and_slide(mover, {2, -1}, world);
            };
            EXPECT_EQ(allocations_in(walk), 0U);
            EXPECT_GT(mover.position().x, 200);
        }
    }
}

TEST(Allocation, NeverHappensAsACharacterRunsJumpsClimbsAndRides) {
    for (const Setting setting : all_settings()) {
        Stage stage(setting);
        stage.add_tiles({{-50, 0}, {60, 0}, {60, 6}, {90, 6}, {150, 40}, {200, 40}});
        stage.add_tiles({{-50, 20}, {30, 20}}, true);
        const ShapeId lift = stage.add_box({200, 30}, {900, 40});
        stage.walk.step_height = stage.walk.snap = stage.length(8);
        stage.stand_at({0, 1});
        stage.set_velocity({0, 300});
        for (int i = 0; i < stage.steps_in(3); ++i) {
            const float lifted = std::max(0.0F, stage.feet().x - 220) / 4;
            stage.pose(lift, {0, lifted}, lifted / 20);
            ASSERT_EQ(allocations_in([&] { stage.step(100); }), 0U) << setting << " " << i;
        }
        EXPECT_EQ(stage.walker.floor, lift);
    }
}

TEST(Allocation, NeverHappensInMovesCopiesOrYesNoQueries) {
    Random random(1);
    int yes = 0;
    for (int i = 0; i < 500; ++i) {
        const std::array<Polygon, 2> pair = hard_pair(random);
        const Vec2 point = hard_point(random, pair[0]);
        const auto use = [&] {
            Polygon a = pair[0];
            yes += int{intersects(a, pair[1])} + int{any_vertex_inside(a, pair[1])} +
                   int{contains(a, point)} + int{contains(a.bounds(), point)} +
                   int{cast({point, {}}, a).has_value()};
            a.translate({1, 2});
            a.rotate(Angle::from_degrees(10));
            a.scale(2);
            a.flip_horizontal();
            a.flip_vertical();
            a.set_transform(pair[1].transform());
            a.reset();
        };
        ASSERT_EQ(allocations_in(use), 0U) << i;
    }
    EXPECT_GT(yes, 500);
}

TEST(Allocation, IsRareWhileAnOutlineGrowsAndAbsentWhileAVertexIsDragged) {
    Random random(2);
    Polygon polygon;
    EXPECT_LT(allocations_in([&] {
                  for (int i = 0; i < 20'000; ++i) polygon.add_vertex(random.point(1));
              }),
              40U);
    EXPECT_EQ(allocations_in([&] { polygon.set_vertex(777, {2, 2}); }), 0U);
}

TEST(Allocation, StopsOnceAPairFinderHasSeenTheScene) {
    Random random(3);
    const std::vector<Polygon> scene = mixed_scene(random, 2000);
    PairFinder finder;
    const std::size_t count = finder.find(scene).size();
    EXPECT_EQ(allocations_in([&] { EXPECT_EQ(finder.find(scene).size(), count); }), 0U);
}

}  // namespace vecgon::allocation_test
