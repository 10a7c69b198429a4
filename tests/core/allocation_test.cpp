// A program of its own, because it replaces operator new.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <vector>

#include <gtest/gtest.h>

#include <vecgon/vecgon.hpp>

#include "core/support/hard_cases.hpp"
#include "core/support/scenes.hpp"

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
    EXPECT_GT(allocations_in([] { EXPECT_TRUE(Polygon::create({{0, 0}, {1, 0}, {0, 1}})); }), 0U);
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
