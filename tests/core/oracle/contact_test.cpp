#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <gtest/gtest.h>

#include <vecgon/vecgon.hpp>

#include "core/oracle/cgal_contact.hpp"
#include "core/support/contact_shapes.hpp"
#include "core/support/hard_cases.hpp"
#include "core/support/printing.hpp"

namespace vecgon::contact_against_cgal_test {

using namespace support;
using namespace contact_shapes;

std::string described(const Polygon& a, const Polygon& b) {
    return testing::PrintToString(world_rings(a)) + " and " +
           testing::PrintToString(world_rings(b));
}

/// Outlines of any kind, nearly touching, and small enough for brute force.
std::array<Polygon, 2> small_hard_pair(Random& random) {
    for (;;) {
        std::array<Polygon, 2> pair = hard_pair(random);
        if (pair[0].vertex_count() * pair[1].vertex_count() <= 1500) return pair;
    }
}

std::array<Polygon, 2> valid_hard_pair(Random& random) {
    for (;;) {
        std::array<Polygon, 2> pair = hard_pair(random);
        const bool is_small = pair[0].vertex_count() + pair[1].vertex_count() <= 24;
        if (is_small && is_valid(pair[0]) && is_valid(pair[1])) return pair;
    }
}

/// Takes the three kinds of valid pair in turn, the lattice twice.
std::array<Polygon, 2> valid_pair(Random& random, int round) {
    if (round % 2 == 0) return lattice_pair(random);
    return round % 4 == 1 ? rotated_pair(random) : valid_hard_pair(random);
}

double distance_to_boundary(Vec2 point, const Polygon& polygon) {
    return oracle::boundary_distance({{point}}, world_rings(polygon));
}

void expect_float_accuracy(float value, double expected) {
    EXPECT_NEAR(value, expected, expected * 1.2e-7 + 1.5e-45);
}

void expect_to_face(Vec2 normal, Vec2 move) {
    EXPECT_NEAR(length(normal), 1, 1e-6);
    EXPECT_LE(dot(normal, normalized(move)), 1e-6);
}

TEST(RelateAgainstCgal, AgreesWithTheBooleanOperations) {
    Random random(41);
    std::array<int, 6> seen{};
    for (int i = 0; i < rounds(500); ++i) {
        auto [a, b] = valid_pair(random, i % 8 < 4 ? i : 0);
        if (i % 50 == 0) a = polygon_of(world_rings(b), {.scale = {1, -1}});
        const Relation expected = oracle::relation(world_rings(a), world_rings(b));
        ASSERT_EQ(relate(a, b), expected) << described(a, b);
        ++seen[static_cast<std::size_t>(expected)];
    }
    EXPECT_GT(std::ranges::min(seen), 0);
}

TEST(GapAgainstCgal, IsTheLeastDistanceBetweenAnyOutlines) {
    Random random(42);
    int gaps = 0;
    for (int i = 0; i < rounds(600) && !HasFailure(); ++i) {
        const auto [a, b] = small_hard_pair(random);
        const std::optional<Gap> found = gap(a, b);
        ASSERT_EQ(found.has_value(), !intersects(a, b));
        if (!found) continue;
        ++gaps;
        SCOPED_TRACE(i);
        expect_float_accuracy(found->distance,
                              oracle::boundary_distance(world_rings(a), world_rings(b)));
        const double step = float_step_of(a, b);
        EXPECT_GT(found->distance, 0);
        EXPECT_NEAR(distance(found->on_a, found->on_b), found->distance, 4 * step);
        EXPECT_LE(distance_to_boundary(found->on_a, a), step);
        EXPECT_LE(distance_to_boundary(found->on_b, b), step);
    }
    EXPECT_GT(gaps, 100);
}

TEST(NearestAgainstCgal, FindsTheNearestPointAndDecidesCirclesThatAlmostTouch) {
    Random random(43);
    for (int i = 0; i < rounds(400) && !HasFailure(); ++i) {
        const auto [a, b] = small_hard_pair(random);
        const Vec2 point = hard_point(random, random.coin() ? a : b);
        SCOPED_TRACE(i);
        const Nearest nearest = nearest_boundary_point(b, point).value();
        expect_float_accuracy(nearest.distance, distance_to_boundary(point, b));
        EXPECT_EQ(nearest.point, nearest_point(b.edge(nearest.edge), point));
        for (const int steps : {-1, 0, 1}) {
            const float radius = std::abs(nudged({nearest.distance, 0}, steps, 0).x);
            EXPECT_EQ(
                intersects_circle(b, point, radius),
                contains(b, point) || oracle::boundary_is_within(world_rings(b), point, radius));
        }
    }
}

TEST(CastAgainstCgal, MeetsAnyOutlineAtTheFirstPoint) {
    Random random(44);
    int hits = 0;
    for (int i = 0; i < rounds(1500) && !HasFailure(); ++i) {
        const auto [a, b] = i % 2 == 0 ? small_hard_pair(random) : lattice_pair(random);
        const Segment path{hard_point(random, a), hard_point(random, random.coin() ? a : b)};
        if (contains(b, path.a)) continue;
        SCOPED_TRACE(i);
        const std::optional<double> expected =
            oracle::first_touch({{path.a}}, path, world_rings(b));
        const std::optional<Hit> hit = cast(path, b);
        ASSERT_EQ(hit.has_value(), expected.has_value());
        if (!hit) continue;
        ++hits;
        expect_float_accuracy(hit->t, *expected);
        expect_to_face(hit->normal, path.b - path.a);
        EXPECT_LE(distance(hit->point, lerp(path.a, path.b, hit->t)), 6 * float_step_of(a, b));
        EXPECT_LE(distance_to_boundary(hit->point, b), float_step_of(a, b));
    }
    EXPECT_GT(hits, 200);
}

/// Checks a hit that does not start in overlap.
void expect_contact(const Polygon& a, Vec2 move, const Polygon& b, const Hit& hit, double time) {
    const double step = std::max(float_step_of(a, b), float_step_of(moved(a, move), b));
    const double approach = -dot(hit.normal, move);
    expect_to_face(hit.normal, move);
    EXPECT_TRUE(are_clear(moved(a, move * hit.t), b));
    EXPECT_LE(hit.t, time * (1 + 1e-7) + 1e-45);
    EXPECT_LE((time - hit.t) * approach, 16 * step);
    EXPECT_LE(distance_to_boundary(hit.point, b), step);
    EXPECT_LE(distance_to_boundary(hit.point, moved(a, move * static_cast<float>(time))), 6 * step);
}

TEST(SweepAgainstCgal, HitsJustWhenTheInteriorsWouldOverlap) {
    Random random(45);
    int hits = 0;
    int slides = 0;
    for (int i = 0; i < rounds(500) && !HasFailure(); ++i) {
        auto [a, b] = valid_pair(random, i);
        // Along an edge or from vertex to vertex, so that the path is full of special cases.
        const Segment edge = b.edge(random.index(b.vertex_count()));
        if (!are_clear(a, b) && i % 16 != 0) a.translate(push_out(a, b).value());
        Vec2 move = edge.b - (random.coin() ? edge.a : a.vertex(random.index(a.vertex_count())));
        if (i % 3 == 0) a.translate(-move);
        if (i % 5 == 0) move *= 4;
        if (!is_valid(a)) continue;
        SCOPED_TRACE(described(a, b) + " by " + testing::PrintToString(move));

        const std::optional<double> time =
            oracle::first_overlap(world_rings(a), move, world_rings(b));
        const std::optional<Hit> hit = sweep(a, move, b);
        ASSERT_EQ(hit.has_value(), time.has_value());
        if (!hit) {
            slides += int{intersects(a, b)};
        } else if (are_clear(a, b)) {
            ++hits;
            expect_contact(a, move, b, *hit, *time);
        } else {
            EXPECT_EQ(hit->t, 0);
            EXPECT_EQ(hit->normal, Vec2{});
        }
    }
    EXPECT_GT(hits, 100);
    EXPECT_GT(slides, 10);
}

TEST(SweepAgainstCgal, GivesTheFirstContactOfAPointOrASegment) {
    Random random(46);
    int hits = 0;
    for (int i = 0; i < rounds(1500) && !HasFailure(); ++i) {
        Polygon a = polygon_of({lattice_ring(random, 1 + random.index(2), 6)});
        Polygon b = i % 4 == 0 ? polygon_of({lattice_ring(random, 1 + random.index(2), 6)})
                               : lattice_pair(random)[0];
        if (random.coin()) std::swap(a, b);
        if (intersects(a, b)) continue;
        const Vec2 move = (b.vertex(random.index(b.vertex_count())) - a.vertex(0)) *
                          (static_cast<float>(random.integer(1, 4)) / 2);
        SCOPED_TRACE(described(a, b) + " by " + testing::PrintToString(move));
        const auto time = oracle::first_touch(world_rings(a), {{}, move}, world_rings(b));
        const std::optional<Hit> hit = sweep(a, move, b);
        ASSERT_EQ(hit.has_value(), time.has_value());
        if (!hit) continue;
        ++hits;
        expect_contact(a, move, b, *hit, *time);
    }
    EXPECT_GT(hits, 300);
}

TEST(LargeOutlinesAgainstCgal, HaveTheSameGapAndTimeOfImpact) {
    Random random(49);
    for (int i = 0; i < rounds(12); ++i) {
        const Vec2 start = rotated({3, 0}, random.angle());
        const Polygon a =
            polygon_of({star_ring(random, i % 2 == 0 ? 20 : 100)}, {start, random.angle()});
        const Polygon b =
            polygon_of({blob_ring(random, i % 2 == 0 ? 600 : 100)}, {{}, random.angle()});
        const Vec2 move = random.point(0.5) - start;
        SCOPED_TRACE(i);
        expect_float_accuracy(gap(a, b).value().distance,
                              oracle::boundary_distance(world_rings(a), world_rings(b)));
        expect_contact(a, move, b, sweep(a, move, b).value(),
                       oracle::first_touch(world_rings(a), {{}, move}, world_rings(b)).value());
    }
}

TEST(PushOutAgainstCgal, IsTheShortestMoveExactFitsIncluded) {
    Random random(47);
    int pushes = 0;
    for (int i = 0; i < rounds(120) && !HasFailure(); ++i) {
        const auto [a, b] = valid_pair(random, i);
        SCOPED_TRACE(described(a, b));
        const std::optional<Vec2> push = push_out(a, b);
        ASSERT_EQ(push.has_value(), !are_clear(a, b));
        if (!push) continue;
        ++pushes;
        SCOPED_TRACE(testing::PrintToString(*push));
        const Rings rings = world_rings(b);
        const Polygon after = moved(a, *push);
        if (is_valid(after)) {
            EXPECT_LE(oracle::relation(world_rings(after), rings), Relation::touching);
        }
        const double step = std::max(float_step_of(a, b), float_step_of(after, b));
        const double size = length(*push);
        const double tolerance = size * 1e-4 + 4 * step;
        const auto best = oracle::shortest_free_move(world_rings(a), rings, 0, size + tolerance);
        if (!best) {
            // Rounding can also make room where real arithmetic has none.
            EXPECT_TRUE(oracle::shortest_free_move(world_rings(after), rings, 0, step));
            EXPECT_EQ(i % 4, 3) << "only shapes as thin as a float step should gain by it";
        } else if (best->length < size - tolerance) {
            EXPECT_FALSE(best->is_round && i % 2 == 0) << "missed a fit at " << best->length;
            EXPECT_FALSE(
                oracle::shortest_free_move(world_rings(a), rings, 2 * step, size - tolerance));
        }
    }
    EXPECT_GT(pushes, 60);
}

TEST(PushOutAgainstCgal, ReachesTheEdgeOfTheMinkowskiSum) {
    Random random(48);
    for (int i = 0; i < rounds(12); ++i) {
        const std::size_t count = i % 6 < 4 ? 16 : 48;
        const auto ring = [&] {
            return i % 2 == 0 ? star_ring(random, count) : blob_ring(random, count);
        };
        const Polygon a = polygon_of({ring()}, {random.point(0.3), random.angle()});
        const Polygon b = polygon_of({ring()});
        const double depth = oracle::minkowski_depth(world_rings(a)[0], world_rings(b)[0])();
        ASSERT_NEAR(length(push_out(a, b).value()), depth, depth * 1e-5) << i;
    }
}

}  // namespace vecgon::contact_against_cgal_test
