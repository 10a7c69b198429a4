#include "kernels/kernels.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "core/support/hard_cases.hpp"
#include "core/support/printing.hpp"
#include "core/support/scenes.hpp"
#include "math/affine.hpp"
#include "outline/outline.hpp"
#include "polygon/edge_view.hpp"
#include "query/gap.hpp"
#include "world/broad_phase.hpp"

namespace vecgon::kernels_test {

using namespace detail;
using namespace support;

auto bits_of(const Pose& pose) {
    return std::bit_cast<std::array<std::uint32_t, sizeof(Pose) / 4>>(pose);
}

TEST(VectorPaths, IncludeThoseOfThisProcessorAndUseTheLast) {
    std::string names;
    for (const Kernels* path : available_kernels()) names += std::string(path->name) + ' ';
#if defined(__x86_64__) && defined(__linux__)
    EXPECT_EQ(names, __builtin_cpu_supports("avx2") ? "plain SSE2 AVX2 " : "plain SSE2 ");
#elif defined(__aarch64__)
    EXPECT_EQ(names, "plain NEON ");
#elif defined(__EMSCRIPTEN__)
    EXPECT_EQ(names, "plain SIMD128 ");
#endif
    EXPECT_STREQ(kernels().name, available_kernels().back()->name);
}

TEST(VectorPaths, PoseToTheSameBits) {
    Random random(1);
    for (int i = 0; i < 500; ++i) {
        const Polygon polygon = hard_pair(random)[0];
        const PolygonState& expected = PolygonAccess::state(polygon);
        for (const Kernels* path : available_kernels()) {
            PolygonState state = expected;
            state.pose = {};
            ASSERT_TRUE(path->place(state, affine_of(polygon.transform())));
            ASSERT_EQ(bits_of(state.pose), bits_of(expected.pose)) << path->name << i;
        }
    }
}

// A kernel that rounded a vertex differently from `vertex()` would not find it on the boundary.
TEST(VectorPaths, SeeTheVeryWorldVerticesThatThePolygonHandsOut) {
    Random random(2);
    for (int i = 0; i < 150; ++i) {
        const Polygon polygon = hard_pair(random)[0];
        const PolygonState& state = PolygonAccess::state(polygon);
        for (std::size_t v = 0; v < polygon.vertex_count(); v += 1 + v / 16) {
            const Polygon dot = polygon_of({{polygon.vertex(v)}});
            for (const Kernels* path : available_kernels()) {
                ASSERT_EQ(path->locate(state, polygon.vertex(v)), Location::boundary) << path->name;
                ASSERT_TRUE(path->intersects(state, PolygonAccess::state(dot))) << path->name;
            }
        }
    }
}

/// By scalar predicates on every edge, with no tree, grid or vector.
Location scalar_locate(const Polygon& polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.vertex_count(); ++i) {
        const Segment edge = polygon.edge(i);
        if (contains(edge, point)) return Location::boundary;
        const bool rises = edge.b.y > point.y;
        if ((edge.a.y > point.y) != rises && (side(edge, point) > 0) == rises) inside = !inside;
    }
    return inside ? Location::inside : Location::outside;
}

bool scalar_intersects(const Polygon& a, const Polygon& b) {
    const auto holds_a_ring = [](const Polygon& holder, const Polygon& other) {
        return std::ranges::any_of(world_rings(other), [&](const support::Ring& ring) {
            return scalar_locate(holder, ring[0]) != Location::outside;
        });
    };
    const EdgeView first(a);
    const EdgeView second(b);
    return holds_a_ring(a, b) || holds_a_ring(b, a) ||
           any_edge_pair(first, first.root(), second, second.root(),
                         [](const WorldEdge& e, const WorldEdge& f) {
                             return intersects(e.segment, f.segment);
                         });
}

TEST(VectorPaths, AnswerAsScalarCodeDoes) {
    Random random(3);
    for (int i = 0; i < 1500; ++i) {
        const auto [a, b] = hard_pair(random);
        const Vec2 point = hard_point(random, a);
        const bool meeting = scalar_intersects(a, b);
        const Location location = scalar_locate(a, point);
        for (const Kernels* path : available_kernels()) {
            ASSERT_EQ(path->intersects(PolygonAccess::state(a), PolygonAccess::state(b)), meeting)
                << path->name << i;
            ASSERT_EQ(path->locate(PolygonAccess::state(a), point), location) << path->name << i;
        }
    }
}

/// From each vertex to each edge, by projection in double.
double least_distance(const Polygon& vertices, const Polygon& edges) {
    double least = HUGE_VAL;
    for (std::size_t e = 0; e < edges.vertex_count(); ++e) {
        const auto [a, b] = edges.edge(e);
        const double dx = double{b.x} - a.x;
        const double dy = double{b.y} - a.y;
        for (std::size_t v = 0; v < vertices.vertex_count(); ++v) {
            const double x = double{vertices.vertex(v).x} - a.x;
            const double y = double{vertices.vertex(v).y} - a.y;
            const double t = std::clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0.0, 1.0);
            least = std::min(least, std::hypot(x - t * dx, y - t * dy));
        }
    }
    return least;
}

TEST(VectorPaths, MeasureTheGapThatTryingEveryEdgeFinds) {
    Random random(5);
    for (int i = 0; i < 200; ++i) {
        // A star lies within 1 of its origin.
        const auto star_at = [&](Vec2 place) {
            return polygon_of({star_ring(random, 3 + random.index(60))}, {place, random.angle()});
        };
        const Polygon a = star_at({});
        const Polygon b = star_at(rotated({2.01F, 0}, random.angle()));
        const double expected = std::min(least_distance(a, b), least_distance(b, a));
        for (const Kernels* path : available_kernels()) {
            ASSERT_NEAR(gap_by(*path, a, b).value().distance, expected, 2e-7 * expected)
                << path->name << i;
        }
    }
}

TEST(VectorPaths, MeasureHairlineGapsToTheSameBits) {
    Random random(6);
    int apart = 0;
    for (int i = 0; i < 600; ++i) {
        const auto [a, b] = hard_pair(random);
        const std::optional<Gap> expected = gap_by(plain_kernels, a, b);
        if (!expected) continue;
        ++apart;
        using Bits = std::array<std::uint32_t, 5>;
        for (const Kernels* path : available_kernels()) {
            ASSERT_EQ(std::bit_cast<Bits>(gap_by(*path, a, b).value()),
                      std::bit_cast<Bits>(*expected))
                << path->name << i;
        }
    }
    EXPECT_GT(apart, 100);
}

TEST(VectorPaths, PruneBoxesToTheSamePairsInTheSameOrder) {
    Random random(4);
    BroadPhase broad_phase;
    broad_phase.build(mixed_scene(random, 500));
    const auto prune_with = [&](const Kernels& path) {
        std::vector<Pair> pairs(500 * 499 / 2);
        std::size_t count = 0;
        for (Strip rest : broad_phase.strips())
            count += path.prune_boxes(broad_phase.entries(), rest, &pairs[count], SIZE_MAX);
        pairs.resize(count);
        return pairs;
    };
    const std::vector<Pair> expected = prune_with(plain_kernels);
    EXPECT_GT(expected.size(), 1000U);
    for (const Kernels* path : available_kernels())
        EXPECT_TRUE(prune_with(*path) == expected) << path->name;
}

}  // namespace vecgon::kernels_test
