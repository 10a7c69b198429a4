#include <vecgon/segment.hpp>

#include <gtest/gtest.h>

namespace vecgon {

TEST(Segment, FindsACrossingPoint) {
    EXPECT_EQ(intersection({{0, 0}, {10, 8}}, {{10, 0}, {0, 8}}), (Segment{{5, 4}, {5, 4}}));
    EXPECT_EQ(intersection({{1, 1}, {7, 4}}, {{2, 5}, {4, -1}}), (Segment{{3, 2}, {3, 2}}));
}

}  // namespace vecgon
