// Both forms of `move_and_slide`, and `step_walk`, where it is hardest. The benchmarks time the
// same runs.

#include "core/support/tight_spots.hpp"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include <vecgon/slide.hpp>
#include <vecgon/walk.hpp>
#include <vecgon/world.hpp>

#include "core/support/contact_shapes.hpp"
#include "core/support/printing.hpp"

namespace vecgon::tight_spots_test {

using namespace support;
using contact_shapes::rounds;

World world_of(const TightSpot& spot) {
    World world;
    for (const Shape& wall : spot.walls) world.add(wall);
    return world;
}

/// Calls `step(Shape&, Vec2)` for each move.
template <class Step>
void expect_sound_steps(TightSpot spot, const Step& step) {
    for (std::size_t i = 0; i < spot.moves.size(); ++i) {
        const Vec2 move = spot.moves[i];
        const Vec2 before = spot.mover.position();
        step(spot.mover, move);
        const Vec2 made = spot.mover.position() - before;
        ASSERT_LE(length(made), length(move) + 0.01) << i;
        ASSERT_GE(dot(made, normalized(move)), -0.01) << i;
        for (const Shape& wall : spot.walls) ASSERT_FALSE(overlaps(spot.mover, wall)) << i;
    }
}

void expect_sound_in_a_world(const TightSpot& spot) {
    const World world = world_of(spot);
    expect_sound_steps(spot, [&](Shape& mover, Vec2 move) {
        EXPECT_FALSE(move_and_slide(mover, move, world).crushed);
    });
}

void expect_sound_walking(TightSpot spot, Vec2 up) {
    const World world = world_of(spot);
    Walker walker;
    for (const Vec2 move : spot.moves) {
        walker.velocity = move;
        walker = step_walk(spot.mover, walker, world, {up, degrees(50), 4, 4}, 1);
        ASSERT_FALSE(walker.crushed);
        for (const Shape& wall : spot.walls) ASSERT_FALSE(overlaps(spot.mover, wall));
    }
}

void expect_sound_among_polygons(const TightSpot& spot) {
    std::vector<Polygon> walls(spot.walls.size());
    std::ranges::transform(spot.walls, walls.begin(), &Shape::core);
    expect_sound_steps(spot, [&](Shape& mover, Vec2 move) {
        Polygon core = mover.core();
        EXPECT_FALSE(move_and_slide(core, move, walls).stuck);
        mover = core;
    });
}

TEST(TightSpots, NeverEndInAnOverlapAJumpOrAStepBackward) {
    Random random(1);
    for (int run = 0; run < rounds(40); ++run) {
        for (const auto& [name, make] : tight_spot_kinds()) {
            SCOPED_TRACE(name + " " + std::to_string(run));
            expect_sound_in_a_world(make(random, false));
            expect_sound_among_polygons(make(random, true));
            expect_sound_walking(make(random, false), run % 2 == 0 ? Vec2{0, -1} : Vec2{3, 4});
            if (HasFailure()) return;
        }
    }
}

TEST(TightSpots, LetAMoverComeToRestInAWedge) {
    Random random(2);
    for (int run = 0; run < rounds(200); ++run) {
        TightSpot spot = tight_spot_kinds()[0].make(random, run % 2 == 0);
        const World world = world_of(spot);
        const Vec2 push = rotated({25, random.single(-3, 3)}, spot.mover.transform().rotation);
        for (int i = 0; i < 4; ++i) move_and_slide(spot.mover, push * 100, world);
        move_and_slide(spot.mover, push, world);
        const Vec2 rest = spot.mover.position();
        for (int i = 0; i < 4; ++i) {
            EXPECT_EQ(move_and_slide(spot.mover, push, world).contacts.size(), 2U) << run;
            ASSERT_EQ(spot.mover.position(), rest) << run;
        }
    }
}

TEST(TightSpots, TakeNothingFromAWalkOverTurnedTiles) {
    Random random(3);
    for (int run = 0; run < rounds(100); ++run) {
        TightSpot spot = tight_spot_kinds()[3].make(random, run % 4 == 0);
        const World world = world_of(spot);
        const Angle slope = spot.walls[0].transform().rotation;
        const Vec2 forward = rotated({1, 0}, slope);
        for (const Vec2 move : spot.moves) {
            const Vec2 before = spot.mover.position();
            for (const WorldContact contact : move_and_slide(spot.mover, move, world).contacts) {
                ASSERT_GT(dot(contact.normal, rotated({0, 1}, slope)), 0.999) << run;
            }
            ASSERT_NEAR(dot(spot.mover.position() - before, forward), dot(move, forward), 0.02)
                << run;
        }
    }
}

}  // namespace vecgon::tight_spots_test
