#include <vecgon/relate.hpp>

#include <algorithm>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vecgon/query.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/hard_cases.hpp"
#include "core/support/printing.hpp"

namespace vecgon::relate_test {

using namespace support;
using namespace contact_shapes;

void expect_relation(const Polygon& a, const Polygon& b, Relation expected) {
    EXPECT_EQ(relate(a, b), expected);
    Relation swapped = expected;
    if (expected == Relation::contains) swapped = Relation::within;
    if (expected == Relation::within) swapped = Relation::contains;
    EXPECT_EQ(relate(b, a), swapped);
}

TEST(Relate, FindsOverlapWithNoVertexInsideOrNoEdgesCrossing) {
    expect_relation(box({-9, -1}, {9, 2}), box({-2, -8}, {1, 8}), Relation::overlapping);
    expect_relation(box({2, 1}, {8, 6}), box({2, 4}, {8, 9}), Relation::overlapping);
    expect_relation(shape({{0, 0}, {12, 0}, {12, 0}, {0, 12}}), box({4, 4}, {10, 10}),
                    Relation::overlapping);
}

TEST(Relate, SeesTheHollowOfAConcaveOutline) {
    expect_relation(box({13, 10}, {17, 14}), slotted_block(), Relation::disjoint);
    expect_relation(box({10, 6}, {20, 20}), slotted_block(), Relation::touching);
    expect_relation(box({5, 12}, {25, 15}), slotted_block(), Relation::overlapping);
    expect_relation(shape({{2, 9}, {7, 10}, {4, 15}}), slotted_block(), Relation::within);
    expect_relation(corner_piece(), box({1, 6}, {3, 9}), Relation::contains);
}

TEST(Relate, TellsTouchingFromOneFloatStepEitherWay) {
    const auto beside = [](int steps) { return box(nudged({7, 1}, steps, 0), {12, 4}); };
    expect_relation(box({0, 0}, {7, 5}), beside(0), Relation::touching);
    expect_relation(box({0, 0}, {7, 5}), beside(1), Relation::disjoint);
    expect_relation(box({0, 0}, {7, 5}), beside(-1), Relation::overlapping);
}

TEST(Relate, FindsEqualOutlinesHoweverTheyAreListed) {
    expect_relation(corner_piece(),
                    shape({{20, 0}, {9, 0}, {0, 0}, {0, 20}, {4, 20}, {4, 4}, {4, 4}, {20, 4}}),
                    Relation::equal);
    const Polygon one_ring = shape({{0, 0}, {4, 0}, {2, 2}, {4, 4}, {0, 4}, {2, 2}});
    const Polygon two_rings = polygon_of({{{0, 0}, {4, 0}, {2, 2}}, {{0, 4}, {4, 4}, {2, 2}}});
    expect_relation(one_ring, two_rings, Relation::equal);
}

TEST(Relate, TakesHolesIntoAccount) {
    const Polygon frame = polygon_of({rectangle({0, 0}, {9, 9}), rectangle({3, 3}, {6, 6})});
    expect_relation(frame, box({3, 3}, {6, 6}), Relation::touching);
    expect_relation(frame, box({4, 4}, {5, 5}), Relation::disjoint);
    expect_relation(frame, box({2, 2}, {7, 7}), Relation::overlapping);
    expect_relation(frame, box({0, 0}, {9, 9}), Relation::within);
}

TEST(Relate, LooksPastACrossingAtWhichOtherRingsTouch) {
    // The edges along the two axes cross at the origin, where the hole and the wedge both end.
    const Polygon holed =
        polygon_of({{{-4, 0}, {4, 0}, {4, 4}, {-4, 4}}, {{0, 0}, {1, 2}, {-1, 2}}});
    const Polygon pieces =
        polygon_of({{{0, -5}, {5, -5}, {5, 5}, {-5, 5}, {-5, -1}, {0, 0}, {-1, 2}, {0, 2}}});
    expect_relation(holed, pieces, Relation::within);
}

TEST(Relate, GivesPointsAndSegmentsTheNaturalAnswer) {
    const Polygon square = box({0, 0}, {4, 4});
    expect_relation(shape({{1, 1}}), square, Relation::within);
    expect_relation(shape({{4, 1}}), square, Relation::touching);
    expect_relation(shape({{0, 0}, {4, 4}}), square, Relation::within);
    expect_relation(shape({{0, 0}, {9, 0}}), square, Relation::touching);
    expect_relation(shape({{0, 0}, {9, 9}}), square, Relation::overlapping);
    expect_relation(Polygon(), square, Relation::disjoint);
}

TEST(MeetingEdges, AreThePairsThatTestingEveryPairFinds) {
    Random random(51);
    int meeting = 0;
    for (int i = 0; i < rounds(300); ++i) {
        const auto [a, b] = i % 2 == 0 ? hard_pair(random) : lattice_pair(random);
        if (a.vertex_count() * b.vertex_count() > 10'000) continue;
        std::vector<EdgePair> expected;
        for (std::size_t e = 0; e < a.vertex_count(); ++e) {
            for (std::size_t f = 0; f < b.vertex_count(); ++f) {
                if (intersects(a.edge(e), b.edge(f))) expected.push_back({e, f});
            }
        }
        ASSERT_EQ(meeting_edges(a, b), expected) << i;
        ASSERT_EQ(meeting_edges(a, b, 2).size(), std::min<std::size_t>(expected.size(), 2));
        ASSERT_EQ(relate(a, b) != Relation::disjoint, intersects(a, b));
        meeting += int{!expected.empty()};
    }
    EXPECT_GT(meeting, 100);
    EXPECT_THAT(meeting_edges(corner_piece(), corner_piece(), 0), testing::IsEmpty());
    EXPECT_THAT(meeting_edges(corner_piece(), Polygon()), testing::IsEmpty());
}

}  // namespace vecgon::relate_test
