// These are at their most useful under ThreadSanitizer: see scripts/checks/core-tsan.

#include <array>
#include <thread>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include <vecgon/vecgon.hpp>

#include "core/support/hard_cases.hpp"
#include "core/support/levels.hpp"

namespace vecgon::threads_test {

using namespace support;

/// Runs `work(thread number)` on four threads at once, and returns their results.
template <class Work>
std::array<double, 4> on_threads(const Work& work) {
    std::array<double, 4> results{};
    std::array<std::thread, 4> threads;
    for (std::size_t i = 0; i < 4; ++i) threads[i] = std::thread([&, i] { results[i] = work(i); });
    for (std::thread& thread : threads) thread.join();
    return results;
}

TEST(Threads, MayShareConstPolygons) {
    Random random(1);
    std::vector<Polygon> scene(40);
    for (Polygon& polygon : scene) polygon = varied_polygon(random);
    const auto survey = [&shared = std::as_const(scene)](std::size_t /*thread*/) {
        PairFinder finder;
        auto total = static_cast<double>(finder.find(shared).size());
        for (const Polygon& polygon : shared) {
            total += area(polygon) + polygon.bounds().max.x + int{is_valid(polygon)} +
                     int{contains(polygon, {0.1F, 0.2F})} +
                     int{any_vertex_inside(polygon, shared[0])} +
                     int{cast({{-9, 0}, {9, 1}}, polygon).has_value()} +
                     int{gap(polygon, shared[1]).has_value()} +
                     static_cast<int>(relate(polygon, shared[2]));
        }
        return total;
    };
    const std::array<double, 4> results = on_threads(survey);
    for (const double result : results) EXPECT_EQ(result, survey(0));
}

TEST(Threads, MayAllBeTheFirstToSweepAgainstAChain) {
    const Polygon mover = polygon_of({rectangle({3, 3}, {5, 5})});
    for (int round = 0; round < 20; ++round) {
        const Polygon chain = polygon_of(chain_ground(500));
        const auto fall = [&](std::size_t /*thread*/) {
            return sweep(mover, {0, -4}, chain).value().t;
        };
        EXPECT_EQ(on_threads(fall), (std::array{0.5, 0.5, 0.5, 0.5}));
    }
}

TEST(Threads, MayEditCopiesThatShareAnOutline) {
    Random random(2);
    for (int round = 0; round < 50; ++round) {
        // No other copy is kept, so the last thread to edit does so in place.
        std::vector<Polygon> copies(4, polygon_of({blob_ring(random, 100)}));
        const std::array<double, 4> results = on_threads([&](std::size_t i) {
            const bool held_centre = contains(copies[i], {});
            copies[i].set_vertex(0, {static_cast<float>(i + 5), 0});
            return held_centre ? copies[i].bounds().max.x : 0;
        });
        EXPECT_EQ(results, (std::array<double, 4>{5, 6, 7, 8}));
    }
}

}  // namespace vecgon::threads_test
