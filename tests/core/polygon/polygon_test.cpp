#include <vecgon/polygon.hpp>

#include <bit>
#include <cstdint>
#include <utility>

#include <gtest/gtest.h>

#include <vecgon/query.hpp>

#include "core/support/hard_cases.hpp"
#include "core/support/printing.hpp"

namespace vecgon::polygon_test {

using namespace support;

const Ring triangle{{100, 0}, {0, 60}, {-40, -30}};

/// Checks everything that a polygon hands out against the rings and transform that it should have.
void expect_matches(const Polygon& polygon, const Rings& rings, const Transform& transform) {
    ASSERT_EQ(polygon.transform(), transform);
    ASSERT_EQ(polygon.ring_count(), rings.size());
    const Vec2 first = transformed(rings[0][0], transform);
    Aabb box{first, first};
    std::size_t index = 0;
    for (std::size_t r = 0; r < rings.size(); ++r) {
        const Ring& ring = rings[r];
        ASSERT_EQ(polygon.ring(r), (IndexRange{index, index + ring.size()}));
        for (std::size_t i = 0; i < ring.size(); ++i, ++index) {
            const Vec2 world = transformed(ring[i], transform);
            ASSERT_EQ(polygon.local_vertex(index), ring[i]);
            ASSERT_EQ(std::bit_cast<std::uint64_t>(polygon.vertex(index)),
                      std::bit_cast<std::uint64_t>(world));
            ASSERT_EQ(polygon.edge(index),
                      (Segment{world, transformed(ring[(i + 1) % ring.size()], transform)}));
            box = {{std::min(box.min.x, world.x), std::min(box.min.y, world.y)},
                   {std::max(box.max.x, world.x), std::max(box.max.y, world.y)}};
        }
    }
    ASSERT_EQ(polygon.vertex_count(), index);
    ASSERT_EQ(polygon.bounds(), box);
}

TEST(Polygon, HandsOutItsVerticesAsGivenAndTightBounds) {
    Random random(1);
    for (int i = 0; i < 100; ++i) {
        Rings rings(1 + random.index(i % 2 == 0 ? 2 : 30));
        for (Ring& ring : rings) {
            ring =
                star_ring(random, 1 + random.index(random.coin() ? 10 : 90), random.real(0.1, 2));
        }
        const Transform transform{random.point(9), random.angle(), random.point(2)};
        expect_matches(polygon_of(rings, transform), rings, transform);
    }
}

TEST(Polygon, KeepsUpWithEditsAsItsTreeGrows) {
    Random random(2);
    const Transform transform{{3, 4}, degrees(33), {-1, 2}};
    Rings rings{triangle, triangle, {{0, 0}}};
    Polygon polygon = polygon_of(rings, transform);
    for (int i = 0; i < 600 && !HasFailure(); ++i) {
        rings[2].push_back(random.point(100 + i));
        ASSERT_TRUE(polygon.add_vertex(rings[2].back()));
        ASSERT_EQ(locate(polygon, polygon.vertex(polygon.vertex_count() - 1)), Location::boundary);
        const std::size_t r = random.index(3);
        const std::size_t at = random.coin() ? 0 : random.index(rings[r].size());
        rings[r][at] = random.point(100 + i);
        ASSERT_TRUE(polygon.set_vertex(3 * r + at, rings[r][at]));
        if (i < 70 || i % 23 == 0) expect_matches(polygon, rings, transform);
    }
}

TEST(Polygon, StartsEmptyAndGrowsFromAPoint) {
    for (Polygon polygon : {Polygon(), Polygon::create({}).value(), polygon_of({{}, {}})}) {
        EXPECT_EQ(polygon.vertex_count() + polygon.ring_count(), 0U);
        EXPECT_TRUE(polygon.translate({5, 5}));
        EXPECT_EQ(polygon.bounds(), Aabb{});
        EXPECT_FALSE(polygon.set_vertex(0, {}));
        EXPECT_TRUE(polygon.add_vertex({1, 2}));
        expect_matches(polygon, {{{1, 2}}}, {{5, 5}});
    }
    expect_matches(polygon_of({{}, triangle, {}}), {triangle}, {});
}

TEST(Polygon, AnswersABadIndexWithNothing) {
    const Polygon polygon = polygon_of({triangle});
    for (const std::size_t index : {std::size_t{3}, SIZE_MAX / 2 + 1, SIZE_MAX}) {
        EXPECT_TRUE(std::isnan(polygon.vertex(index).x) &&
                    std::isnan(polygon.local_vertex(index).y));
        EXPECT_FALSE(is_finite(polygon.edge(index).a) || is_finite(polygon.edge(index).b));
        EXPECT_EQ(polygon.ring(index), IndexRange{});
    }
}

TEST(Polygon, RefusesNonFiniteInputAndStaysAsItWas) {
    const Transform transform{{1, 2}, degrees(90), {2, 2}};
    Polygon polygon = polygon_of({triangle}, transform);
    for (const float bad : {infinite, -infinite, not_a_number}) {
        EXPECT_FALSE(Polygon::create({{0, 0}, {1, bad}}));
        EXPECT_FALSE(Polygon::from_rings(Rings{triangle, {{bad, 0}}}));
        EXPECT_FALSE(polygon.add_vertex({bad, 0}) || polygon.set_vertex(0, {0, bad}));
        EXPECT_FALSE(polygon.translate({0, bad}) || polygon.rotate(degrees(bad)) ||
                     polygon.scale(bad));
        EXPECT_FALSE(Polygon().set_transform({.scale = {1, bad}}) || Polygon().translate({bad, 0}));
    }
    EXPECT_FALSE(polygon.scale(1e37F) || polygon.add_vertex({3e38F, 0}) ||
                 polygon.set_vertex(1, {0, 3e38F}));
    expect_matches(polygon, {triangle}, transform);
}

TEST(Polygon, RefusesAMoveOnlyIfAVertexWouldOverflow) {
    Random random(3);
    const Rings rings{convex_ring(random, 200)};
    Polygon polygon = polygon_of(rings);
    // The corners of its turned box overflow, but its vertices do not.
    const Transform nearly{{}, degrees(45), {3.3e38F, 3.3e38F}};
    EXPECT_TRUE(polygon.set_transform(nearly));
    EXPECT_FALSE(polygon.translate({2e38F, 0}));
    expect_matches(polygon, rings, nearly);
}

TEST(Polygon, DoesNotDriftInAnHourOfTurning) {
    Polygon polygon = polygon_of({triangle});
    for (int i = 0; i < 216'000; ++i) polygon.rotate(degrees(1));
    EXPECT_EQ(world_rings(polygon)[0], triangle);
}

TEST(Polygon, EditsItsTransformAndResets) {
    Polygon polygon = polygon_of({triangle}, {{1, 2}, degrees(10), {2, 3}});
    EXPECT_TRUE(polygon.rotate(degrees(20)) && polygon.scale({2, -1}) && polygon.scale(0.5) &&
                polygon.translate({4, 4}));
    expect_matches(polygon, {triangle}, {{5, 6}, degrees(30), {2, -1.5}});
    polygon.reset();
    expect_matches(polygon, {triangle}, {});
}

TEST(Polygon, FlipsOnTheWorldsAxesWhateverItsRotation) {
    for (const double angle : {0.0, 17.0, 45.0, 135.0, -200.0}) {
        const Polygon original = polygon_of({triangle}, {{}, degrees(angle), {2, 3}});
        Polygon across = original;
        Polygon down = original;
        EXPECT_TRUE(across.flip_horizontal() && down.flip_vertical());
        for (std::size_t i = 0; i < 3; ++i) {
            EXPECT_EQ(across.vertex(i), original.vertex(i) * (Vec2{-1, 1}));
            EXPECT_EQ(down.vertex(i), original.vertex(i) * (Vec2{1, -1}));
        }
    }
    Polygon moved = polygon_of({triangle}, {{7, 0}});
    moved.flip_horizontal();
    EXPECT_EQ(moved.vertex(0), (Vec2{-93, 0}));
}

TEST(Polygon, CopiesAreIndependentValues) {
    Random random(4);
    const Rings rings{blob_ring(random, 100)};
    Polygon original = polygon_of(rings);
    Polygon copy;
    copy = original;
    original.set_vertex(0, {9, 9});
    original.translate({1, 1});
    EXPECT_EQ(original.vertex(0), (Vec2{10, 10}));
    original = Polygon();
    expect_matches(copy, rings, {});
    EXPECT_TRUE(contains(copy, {}));
}

// NOLINTBEGIN(bugprone-use-after-move, clang-analyzer-cplusplus.Move)
TEST(Polygon, IsEmptyAndUsableAfterBeingMovedFrom) {
    Polygon source = polygon_of({triangle});
    const Polygon target = std::move(source);
    EXPECT_FALSE(intersects(source, target) || contains(source, {}));
    EXPECT_EQ(source.bounds(), Aabb{});
    EXPECT_TRUE(source.translate({1, 0}) && source.add_vertex({1, 1}));
    expect_matches(source, {{{1, 1}}}, {{1, 0}});
    expect_matches(target, {triangle}, {});
}
// NOLINTEND(bugprone-use-after-move, clang-analyzer-cplusplus.Move)

}  // namespace vecgon::polygon_test
