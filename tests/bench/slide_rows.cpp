// `move_and_slide` and `step_walk`: the usual step, the worst one, and a whole frame of a game.

#include <algorithm>
#include <cstdint>
#include <ctime>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <vecgon/slide.hpp>
#include <vecgon/walk.hpp>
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

Contest slide_contest(Shape walker, std::size_t tiles, bool ramps) {
    constexpr std::size_t steps = 4096;
    const auto step = [walker, world = tiled_level(tiles, ramps)](std::size_t i) mutable {
        if (i == 0) walker.set_position({500, -20});
        return move_and_slide(walker, {3.1F, 2}, world).contacts.size();
    };
    return {steps, for_each_query(steps, step), {shape_cast_peer(steps)}};
}

constexpr Walk usual_walk{.step_height = 6, .snap = 6};

/// On a `lift`, the body goes to and fro on one plank that rises and tilts.
Contest walk_contest(Shape body, std::size_t tiles, bool ramps, bool lift = false) {
    constexpr std::size_t steps = 4096;
    World level = tiled_level(tiles, ramps);
    const ShapeId plank = lift ? level.add(Aabb{{-900, -20}, {900, -10}}) : ShapeId::none;
    const auto step = [=, world = std::move(level), walker = Walker()](std::size_t i) mutable {
        if (i == 0) {
            body.set_position({500, lift ? -220.0F : -20.0F});
            walker = {};
        }
        const auto time = static_cast<float>(i);
        if (lift) world.set_transform(plank, {{500, -200 - time}, Angle::from_degrees(time / 400)});
        walker.velocity = {lift && i / 64 % 2 == 0 ? -186.0F : 186.0F, walker.velocity.y + 20};
        walker = step_walk(body, walker, world, usual_walk, 1.0F / 60);
        return walker.contacts.size();
    };
    return {steps, for_each_query(steps, step), {shape_cast_peer(steps)}};
}

struct Mover {
    Shape shape;
    Walker walker{};
};

/// From a mover's state, gives its next.
using Step = std::function<Mover(Mover, Vec2)>;

enum class Form : std::uint8_t { in_a_world, among_polygons, walking };

Step step_in(const support::TightSpot& spot, Form form) {
    const auto world = std::make_shared<World>();
    const auto list = std::make_shared<std::vector<Polygon>>();
    for (const Shape& wall : spot.walls) {
        world->add(wall);
        list->push_back(wall.core());
    }
    return [=](Mover mover, Vec2 move) {
        if (form == Form::in_a_world) {
            move_and_slide(mover.shape, move, *world);
        } else if (form == Form::among_polygons) {
            Polygon core = mover.shape.core();
            move_and_slide(core, move, *list);
            mover.shape = core;
        } else {
            mover.walker.velocity = move;
            mover.walker = step_walk(mover.shape, mover.walker, *world, usual_walk, 1);
        }
        return mover;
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

/// Finds the slowest of 60,000 steps, and times that one. Half of the slides are in each form.
Contest worst_step_contest(const support::TightSpotKind& kind, bool walks) {
    support::Random random(1);
    std::function<void()> worst;
    double longest = 0;
    for (int run = 0; run < 1000; ++run) {
        const support::TightSpot spot = kind.make(random, run % 4 != 0);
        const Form slide = run % 2 == 0 ? Form::in_a_world : Form::among_polygons;
        const Step step = step_in(spot, walks ? Form::walking : slide);
        Mover mover{spot.mover};
        for (const Vec2 move : spot.moves) {
            const std::function<void()> work = [=] { step(mover, move); };
            if (const double seconds = seconds_for(work); seconds > longest) {
                longest = seconds;
                worst = work;
            }
            mover = step(mover, move);
        }
    }
    return {1, [worst](Answers& /*answers*/) { worst(); }, {shape_cast_peer(1)}};
}

}  // namespace
}  // namespace sliding

void add_slide_rows(Table& table) {
    using namespace sliding;
    const Shape box = Aabb{{-6, -28}, {6, 0}};
    for (const bool walks : {false, true}) {
        const std::string work = walks ? "walk, " : "slide, ";
        const auto add = [&](const char* name, const Shape& body, std::size_t tiles, bool ramps) {
            table.push_back({work + name + ", " + with_commas(tiles) +
                                 (ramps ? " ramped tiles" : " flat tiles"),
                             [=] {
                                 return walks ? walk_contest(body, tiles, ramps)
                                              : slide_contest(body, tiles, ramps);
                             }});
        };
        for (const bool ramps : {false, true}) {
            add("box", box, 20'000, ramps);
            add("capsule", Capsule{{0, -22}, {0, -6}, 6}, 20'000, ramps);
        }
        add("box", box, 200'000, false);
        if (walks) {
            table.push_back({"walk, box, a tilting lift",
                             [=] { return walk_contest(box, 20'000, false, true); }});
        }
        for (const support::TightSpotKind& kind : support::tight_spot_kinds()) {
            table.push_back({work + "worst step in " + kind.name,
                             [=] { return worst_step_contest(kind, walks); }});
        }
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
