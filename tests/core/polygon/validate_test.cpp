#include <vecgon/validate.hpp>

#include <gtest/gtest.h>

#include <vecgon/measure.hpp>

#include "core/support/outlines.hpp"
#include "core/support/printing.hpp"

namespace vecgon::validate_test {

using namespace support;

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Problem> problems_of(const Rings& rings) { return validate(polygon_of(rings)); }

TEST(Validate, SaysWhereABowTieCrosses) {
    const Polygon bow_tie = polygon_of({{{0, 0}, {10, 8}, {10, 0}, {0, 8}}}, {{100, 0}});
    EXPECT_THAT(validate(bow_tie), ElementsAre(Problem{Fault::edges_cross, 0, 0, 2, {105, 4}}));
    EXPECT_FALSE(is_valid(bow_tie));
}

TEST(Validate, ReportsARingWithNoAreaOnce) {
    const Ring square = rectangle({5, 5}, {6, 6});
    EXPECT_THAT(problems_of({square, {{1, 1}, {2, 2}, {2, 2}, {1, 1}}}),
                ElementsAre(Problem{Fault::too_few_vertices, 1, 4, 4, {1, 1}}));
    EXPECT_THAT(problems_of({{{0, 0}, {1, 1}, {3, 3}}}),
                ElementsAre(Problem{Fault::no_area, 0, 0, 0, {}}));
    EXPECT_EQ(validate(polygon_of({square}, {.scale = {1, 0}})).size(), 1U);
    EXPECT_TRUE(is_valid(Polygon()));
}

TEST(Validate, FindsSharedStretches) {
    EXPECT_THAT(problems_of({{{0, 0}, {6, 0}, {4, 0}, {0, 4}}}),
                ElementsAre(Problem{Fault::edges_overlap, 0, 0, 1, {4, 0}}));
    EXPECT_THAT(problems_of({rectangle({0, 0}, {2, 4}), rectangle({2, 1}, {3, 2})}),
                ElementsAre(Problem{Fault::edges_overlap, 0, 1, 7, {2, 1}}));
}

TEST(Validate, LetsRingsTouchAtPoints) {
    EXPECT_THAT(problems_of({rectangle({0, 0}, {1, 1}), rectangle({1, 1}, {2, 2})}), IsEmpty());
    EXPECT_THAT(problems_of({rectangle({0, 0}, {4, 4}), {{2, 0}, {3, 2}, {1, 2}}}), IsEmpty());
    EXPECT_THAT(problems_of({{{0, 0}, {2, 2}, {4, 0}, {4, 4}, {2, 2}, {0, 4}}}), IsEmpty());
}

TEST(Validate, CountsPassingThroughAVertexAsOneCrossing) {
    EXPECT_THAT(problems_of({{{0, 0}, {2, 2}, {4, 4}, {4, 0}, {0, 4}}}),
                ElementsAre(Problem{Fault::edges_cross, 0, 1, 3, {2, 2}}));
    EXPECT_THAT(problems_of({{{0, 0}, {2, 2}, {2, 2}, {4, 4}, {4, 0}, {2, 2}, {0, 4}}}),
                ElementsAre(Problem{Fault::edges_cross, 0, 2, 5, {2, 2}}));
    EXPECT_EQ(problems_of({rectangle({0, 0}, {4, 4}), {{4, 1}, {5, 2}, {4, 3}, {3, 2}}}).size(),
              2U);
}

TEST(Validate, TellsTouchingFromCrossingByOneFloatStep) {
    for (const int steps : {-1, 0, 1}) {
        const Ring notched{{0, 0}, {8, 4}, {8, 9}, nudged({4, 2}, 0, steps), {0, 9}};
        EXPECT_EQ(problems_of({notched}).size(), steps < 0 ? 2U : 0U);
    }
}

TEST(Validate, FindsOneFaultInALargeOutline) {
    Random random(1);
    Polygon polygon = polygon_of({blob_ring(random, 20'000)}, {{3, 4}, degrees(25)});
    EXPECT_TRUE(is_valid(polygon));
    polygon.set_vertex(12'345, polygon.local_vertex(12'345) * -5);
    const std::vector<Problem> problems = validate(polygon);
    EXPECT_GE(problems.size(), 2U);
    for (const Problem& problem : problems) {
        EXPECT_THAT((std::array{problem.first_edge, problem.second_edge}),
                    testing::Contains(testing::AnyOf(12'344U, 12'345U)));
    }
}

TEST(Validate, ReportsALargeOutlineScaledToNothingAsOneFault) {
    Random random(3);
    const Polygon collapsed = polygon_of({blob_ring(random, 100'000)}, {{1, 2}, {}, {0, 0}});
    EXPECT_THAT(validate(collapsed),
                ElementsAre(Problem{Fault::too_few_vertices, 0, 0, 0, {1, 2}}));
}

TEST(Validate, StopsAtTheLimit) {
    Random random(2);
    const Polygon scribble = polygon_of({lattice_ring(random, 3000, 1000), {{0, 0}}, {{1, 1}}});
    EXPECT_EQ(validate(scribble).size(), 100U);
    for (const std::size_t limit : {0U, 1U, 2U, 3U})
        EXPECT_EQ(validate(scribble, limit).size(), limit);
}

TEST(RedundantVertices, AreRepeatsClosersAndInBetweens) {
    const Polygon repeated = polygon_of({{{0, 0}, {16, 0}, {16, 5}, {9, 3}, {9, 3}, {0, 7}}});
    EXPECT_THAT(redundant_vertices(repeated), ElementsAre(4));
    EXPECT_TRUE(is_valid(repeated));
    EXPECT_EQ(area(repeated), 73);
    EXPECT_THAT(
        redundant_vertices(polygon_of(
            {{{1, 0}, {2, 0}, {2, 0}, {3, 0}, {0, 3}, {0, 0}, {1, 0}}, {{7, 7}, {7, 7}, {7, 7}}})),
        ElementsAre(0, 1, 2, 6, 8, 9));
}

TEST(RedundantVertices, SpareTheTipOfASpikeAndTheEndsOfASegment) {
    EXPECT_THAT(redundant_vertices(polygon_of({{{0, 0}, {6, 0}, {4, 0}, {0, 4}}})), IsEmpty());
    EXPECT_THAT(redundant_vertices(polygon_of({{{0, 0}, {1, 1}, {2, 2}}})), ElementsAre(1));
    EXPECT_THAT(redundant_vertices(polygon_of({{{0, 0}, {2, 2}}})), IsEmpty());
}

}  // namespace vecgon::validate_test
