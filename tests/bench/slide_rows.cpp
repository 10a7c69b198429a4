// `move_and_slide`: the usual step, the worst one, and a whole frame of a game.

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <vecgon/slide.hpp>
#include <vecgon/world.hpp>

#include "bench/contest.hpp"
#include "core/support/outlines.hpp"
#include "core/support/tight_spots.hpp"
#include "package/game/arena.hpp"

namespace vecgon::bench {
namespace sliding {
namespace {

/// Two rows of tiles of side 16, with y down. With `ramps`, the top one goes up and down by 1 in 4.
World tiled_level(std::size_t count, bool ramps) {
    World world;
    const auto height = [=](std::size_t i) {
        return ramps ? -4 * static_cast<float>(std::min(i % 32, 32 - i % 32)) : 0;
    };
    for (std::size_t i = 0; i < count / 2; ++i) {
        const float x = 16 * static_cast<float>(i);
        world.add(support::polygon_of(
            {{{x, height(i)}, {x + 16, height(i + 1)}, {x + 16, 16}, {x, 16}}}));
        world.add(Aabb{{x, 16}, {x + 16, 32}});
    }
    return world;
}

Contest walk_contest(Shape walker, std::size_t tiles, bool ramps) {
    constexpr std::size_t steps = 4096;
    const auto step = [walker, world = tiled_level(tiles, ramps)](std::size_t i) mutable {
        if (i == 0) walker.set_position({500, -20});
        return move_and_slide(walker, {3.1F, 2}, world).contacts.size();
    };
    return {steps, for_each_query(steps, step), {shape_cast_peer(steps)}};
}

/// From a mover's place, gives its next.
using Step = std::function<Shape(Shape, Vec2)>;

Step step_in(const support::TightSpot& spot, bool in_a_world) {
    const auto world = std::make_shared<World>();
    const auto list = std::make_shared<std::vector<Polygon>>();
    for (const Shape& wall : spot.walls) {
        world->add(wall);
        list->push_back(wall.core());
    }
    return [=](Shape mover, Vec2 move) -> Shape {
        Polygon core = mover.core();
        in_a_world ? void(move_and_slide(mover, move, *world))
                   : void(move_and_slide(core, move, *list));
        return in_a_world ? mover : core;
    };
}

/// The best of three, since any one may be interrupted.
double seconds_for(const std::function<void()>& work) {
    std::chrono::duration<double> best(1e9);
    for (int i = 0; i < 3; ++i) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best =
            std::min<std::chrono::duration<double>>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count();
}

/// Finds the slowest of 60,000 steps, half of them in each form, and times that one.
Contest worst_step_contest(const support::TightSpotKind& kind) {
    support::Random random(1);
    std::function<void()> worst;
    double longest = 0;
    for (int run = 0; run < 1000; ++run) {
        support::TightSpot spot = kind.make(random, run % 4 != 0);
        const Step step = step_in(spot, run % 2 == 0);
        for (const Vec2 move : spot.moves) {
            const std::function<void()> work = [=, mover = spot.mover] { step(mover, move); };
            if (const double seconds = seconds_for(work); seconds > longest) {
                longest = seconds;
                worst = work;
            }
            spot.mover = step(spot.mover, move);
        }
    }
    return {1, [worst](Answers& /*answers*/) { worst(); }, {shape_cast_peer(1)}};
}

/// The first ten seconds are not timed, so that the enemies have crowded together.
Contest arena_contest() {
    const auto arena = std::make_shared<game::Arena>();
    for (int frame = 0; frame < 600; ++frame) arena->step();
    return {60, for_each_query(60, [arena](std::size_t /*frame*/) {
                arena->step();
                return arena->hits;
            })};
}

/// The slowest frame of the first minute.
Contest worst_frame_contest() {
    game::Arena arena;
    game::Arena worst;
    double longest = 0;
    for (int frame = 0; frame < 3600; ++frame) {
        const double seconds = seconds_for([&] { game::Arena(arena).step(); });
        if (seconds > longest) worst = arena;
        longest = std::max(longest, seconds);
        arena.step();
    }
    return {1, [worst, arena](Answers& /*answers*/) mutable { (arena = worst).step(); }};
}

}  // namespace
}  // namespace sliding

void add_slide_rows(Table& table) {
    using namespace sliding;
    const auto add_walk = [&](const std::string& name, const Shape& walker, std::size_t tiles,
                              bool ramps) {
        table.push_back({"slide, " + name + ", " + with_commas(tiles) +
                             (ramps ? " ramped tiles" : " flat tiles"),
                         [=] { return walk_contest(walker, tiles, ramps); }});
    };
    const Shape box = Aabb{{-6, -28}, {6, 0}};
    for (const bool ramps : {false, true}) {
        add_walk("box", box, 20'000, ramps);
        add_walk("capsule", Capsule{{0, -22}, {0, -6}, 6}, 20'000, ramps);
    }
    add_walk("box", box, 200'000, false);
    for (const support::TightSpotKind& kind : support::tight_spot_kinds()) {
        table.push_back(
            {"slide, worst step in " + kind.name, [=] { return worst_step_contest(kind); }});
    }
    table.push_back({"arena, a frame", arena_contest});
    table.push_back({"arena, a rollback and the worst frame", worst_frame_contest});
}

}  // namespace vecgon::bench
