#include <vecgon/segment.hpp>

#include <array>
#include <cmath>

#include <gtest/gtest.h>

#include "core/oracle/oracle.hpp"
#include "core/support/printing.hpp"

namespace vecgon::oracle_segment_test {

using namespace support;

/// Four points on a small lattice, with any exponents, or nearly on one line.
std::array<Vec2, 4> hard_points(Random& random) {
    std::array<Vec2, 4> points;
    const std::size_t kind = random.index(3);
    const Vec2 direction = random.point(1);
    const float unit = std::ldexp(1.0F, random.integer(-145, 120));
    for (Vec2& point : points) {
        const float own_unit = std::ldexp(1.0F, random.integer(-149, 127));
        if (kind == 0) point = lattice_ring(random, 1, 3)[0] * unit;
        if (kind == 1) point = (random.coin() ? direction : random.point(1)) * own_unit;
        if (kind == 2) point = direction * (unit * random.single(-8, 8));
    }
    return points;
}

/// Within one float step of the larger coordinate.
auto is_accurate(Vec2 exact) {
    const double size = std::max(std::abs(exact.x), std::abs(exact.y));
    return is_near(exact.x, exact.y, size * 0x1p-23 + 0x1p-149);
}

TEST(SegmentAgainstCgal, PredicatesAreExactAndPointsAccurate) {
    Random random(1);
    int meetings = 0;
    for (int i = 0; i < 9000; ++i) {
        const auto [a, b, c, d] = hard_points(random);
        SCOPED_TRACE(i);
        ASSERT_EQ(side({a, b}, c), oracle::side({a, b}, c));
        ASSERT_EQ(contains(Segment{a, b}, c), oracle::meet(Segment{a, b}, Segment{c, c}));
        ASSERT_THAT(nearest_point({a, b}, c), is_accurate(oracle::nearest({a, b}, c)));

        const std::optional<Segment> expected = oracle::shared_part({a, b}, {c, d});
        const std::optional<Segment> found = intersection({a, b}, {c, d});
        ASSERT_EQ(intersects(Segment{a, b}, Segment{c, d}), expected.has_value());
        ASSERT_EQ(found.has_value(), expected.has_value());
        if (!found) continue;
        ++meetings;
        if (expected->a == expected->b) {
            ASSERT_THAT(found->a, is_accurate(expected->a));
            ASSERT_EQ(found->a, found->b);
        } else {
            ASSERT_THAT(*found, testing::AnyOf(*expected, Segment{expected->b, expected->a}));
        }
    }
    EXPECT_GT(meetings, 1500);
}

}  // namespace vecgon::oracle_segment_test
