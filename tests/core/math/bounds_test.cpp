#include <vecgon/bounds.hpp>

#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include "core/support/printing.hpp"

namespace vecgon::bounds_test {

using namespace support;

constexpr Aabb room{{1, 2}, {5, 4}};
constexpr Aabb plane{{-infinite, -infinite}, {infinite, infinite}};

TEST(Bounds, HaveACentreAndASize) {
    EXPECT_EQ(box_centre(room), (Vec2{3, 3}));
    EXPECT_EQ(box_size(room), (Vec2{4, 2}));
    EXPECT_EQ(box_from_centre({3, 3}, {4, 2}), room);
    EXPECT_EQ(box_centre({{0x1p127F, 0}, {0x1.8p127F, 0}}), (Vec2{0x1.4p127F, 0}));
}

TEST(Bounds, AreEmptyFromABadCentreOrSize) {
    EXPECT_FALSE(is_empty(box_from_centre({3, 3}, {})));
    // This size is too small to move a side.
    EXPECT_EQ(box_from_centre({3, 3}, {-1e-20F, 1}), empty_box);
    EXPECT_EQ(box_from_centre({3, 3}, {1, not_a_number}), empty_box);
    EXPECT_EQ(box_from_centre({infinite, 3}, {1, 1}), empty_box);
}

TEST(Bounds, GoAroundPoints) {
    EXPECT_EQ(box_around({{5, 2}, {1, 4}}), room);
    EXPECT_EQ(box_around(std::vector<Vec2>{{2, 4}, {5, 3}, {1, 2}}), room);
    EXPECT_EQ(box_around({{-7, 8}}), (Aabb{{-7, 8}, {-7, 8}}));
    EXPECT_EQ(box_around({}), empty_box);
    EXPECT_EQ(box_around({{1, 2}, {not_a_number, 0}}), empty_box);
}

TEST(Bounds, MergeAndIntersect) {
    EXPECT_EQ(merged(room, {{4, 0}, {9, 3}}), (Aabb{{1, 0}, {9, 4}}));
    EXPECT_EQ(box_intersection(room, {{4, 0}, {9, 3}}), (Aabb{{4, 2}, {5, 3}}));
    EXPECT_EQ(box_intersection(room, {{5, 4}, {9, 9}}), (Aabb{{5, 4}, {5, 4}}));
    EXPECT_FALSE(box_intersection(room, {{std::nextafter(5.0F, 6.0F), 0}, {9, 9}}));
}

TEST(Bounds, GrowAndShrinkToNothing) {
    EXPECT_EQ(inflated(room, 2), (Aabb{{-1, 0}, {7, 6}}));
    EXPECT_EQ(inflated(room, -1), (Aabb{{2, 3}, {4, 3}}));
    EXPECT_EQ(inflated(room, -1.5F), empty_box);
    EXPECT_EQ(inflated(room, not_a_number), empty_box);
    EXPECT_EQ(inflated(room, infinite), plane);
}

TEST(Bounds, Translate) {
    EXPECT_EQ(translated(room, {10, -2}), (Aabb{{11, 0}, {15, 2}}));
    EXPECT_EQ(translated(plane, {10, -2}), plane);
    EXPECT_EQ(translated(room, {infinite, 0}), empty_box);
}

TEST(Bounds, ClampAPoint) {
    EXPECT_EQ(clamp_to_box({2.5F, 3}, room), (Vec2{2.5F, 3}));
    EXPECT_EQ(clamp_to_box({0, 3}, room), (Vec2{1, 3}));
    EXPECT_EQ(clamp_to_box({infinite, -9}, room), (Vec2{5, 2}));
    EXPECT_TRUE(std::isnan(clamp_to_box({2, not_a_number}, room).x));
}

TEST(Bounds, EncloseWhatTouchesFromInside) {
    EXPECT_TRUE(encloses(room, room));
    EXPECT_TRUE(encloses(plane, room));
    EXPECT_FALSE(encloses(room, plane));
    EXPECT_FALSE(encloses(room, {{1, 2}, {5, std::nextafter(4.0F, 5.0F)}}));
    EXPECT_FALSE(encloses(room, {{std::nextafter(1.0F, 0.0F), 2}, {5, 4}}));
}

TEST(Bounds, TreatEveryEmptyBoxAlike) {
    for (const Aabb nothing : {empty_box, Aabb{{3, -9}, {2, 9}}, Aabb{{2, 3}, {3, not_a_number}}}) {
        SCOPED_TRACE(nothing);
        EXPECT_TRUE(is_empty(nothing));
        EXPECT_TRUE(std::isnan(box_centre(nothing).x));
        EXPECT_EQ(box_size(nothing), Vec2{});
        EXPECT_EQ(merged(nothing, room), room);
        EXPECT_EQ(merged(room, nothing), room);
        EXPECT_EQ(merged(nothing, nothing), empty_box);
        EXPECT_FALSE(box_intersection(plane, nothing));
        EXPECT_EQ(inflated(nothing, 100), empty_box);
        EXPECT_EQ(translated(nothing, {1e30F, 0}), empty_box);
        EXPECT_TRUE(std::isnan(clamp_to_box({}, nothing).x));
        EXPECT_FALSE(encloses(plane, nothing));
        EXPECT_FALSE(encloses(nothing, {{2, 3}, {2, 3}}));
    }
}

}  // namespace vecgon::bounds_test
