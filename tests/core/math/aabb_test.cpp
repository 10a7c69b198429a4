#include <vecgon/aabb.hpp>

#include <gtest/gtest.h>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::aabb_test {

using namespace support;

constexpr Aabb box{{0, 0}, {4, 2}};
constexpr Aabb inverted{{3, 0}, {1, 2}};

TEST(Aabb, IncludesItsBoundary) {
    EXPECT_TRUE(contains(box, {4, 0}));
    EXPECT_FALSE(contains(box, nudged({4, 0}, 1, 0)));
    EXPECT_FALSE(contains(box, nudged({4, 0}, 0, -1)));
    EXPECT_TRUE(intersects(box, Aabb{{4, 2}, {5, 5}}));
    EXPECT_FALSE(intersects(box, Aabb{nudged({4, 2}, 0, 1), {5, 5}}));
}

TEST(Aabb, FindsNothingInBadInput) {
    EXPECT_FALSE(contains(box, {not_a_number, 1}));
    EXPECT_FALSE(contains(Aabb{{}, {infinite, 1}}, {infinite, 1}));
    EXPECT_FALSE(intersects(box, inverted));
    EXPECT_FALSE(intersects(Aabb{{}, {not_a_number, 1}}, box));
}

}  // namespace vecgon::aabb_test
