// `move_and_slide`: the usual step, the worst one, and a whole frame of a game.

#include <algorithm>
#include <ctime>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <vecgon/slide.hpp>
#include <vecgon/world.hpp>

#include "bench/report.hpp"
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

/// Processor time. The best of several, since any one may be disturbed.
double seconds_for(const std::function<void()>& work, int tries = 3) {
    std::clock_t best = std::numeric_limits<std::clock_t>::max();
    for (int i = 0; i < tries; ++i) {
        const std::clock_t start = std::clock();
        work();
        best = std::min(best, std::clock() - start);
    }
    return static_cast<double>(best) / CLOCKS_PER_SEC;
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
}

void print_arena(std::ostream& out) {
    // The game plays alike each time. Each frame keeps its best time, since any one may be
    // disturbed.
    std::vector<double> frames(3600, 1e9);
    for (int replay = 0; replay < 3; ++replay) {
        game::Arena arena;
        for (double& best : frames)
            best = std::min(best, sliding::seconds_for([&] { arena.step(); }, 1));
    }
    std::ranges::sort(frames);
    out << "\n| Game | Median frame | Worst frame |\n|---|--:|--:|\n| Arena | "
        << rounded(1e3 * frames[frames.size() / 2]) << " ms | " << rounded(1e3 * frames.back())
        << " ms |\n";
}

}  // namespace vecgon::bench
