// Plays five seconds of the arena, and checks that nothing has sunk in, got out or gone astray.
#include <algorithm>
#include <cstdio>

#include "arena.hpp"

namespace game {
namespace {

bool is_sound(const Arena& arena) {
    std::vector<ShapeId> found;
    const auto is_clear = [&](ShapeId id) {
        find_overlapping(*arena.world.shape(id), arena.world, found, {.ignore = id});
        return found.empty() && contains(Arena::room, arena.world.shape(id)->position());
    };
    const auto is_inside = [](Arena::Bullet each) { return contains(Arena::room, each.position); };
    return std::ranges::all_of(arena.horde, is_clear) &&
           std::ranges::all_of(arena.bullets, is_inside);
}

/// The wedge's tip is 1e-30 off the ramp's slope, which double arithmetic cannot tell from on it.
bool is_exact_under_this_games_flags() {
    const Polygon ramp = *Polygon::create({{-1, -1}, {1, 1}, {1, -1}});
    return !intersects(ramp, *Polygon::create({{1e-30F, 2e-30F}, {0, 1}, {-1, 0}})) &&
           intersects(ramp, *Polygon::create({{1e-30F, 1e-30F}, {0, 1}, {-1, 0}}));
}

}  // namespace
}  // namespace game

int main() {
    game::Arena arena;
    while (arena.frame < 270 && game::is_sound(arena)) arena.step();
    game::Arena replay = arena;
    for (int i = 0; i < 30; ++i) arena.step();
    for (int i = 0; i < 30; ++i) replay.step();
    std::printf("%zu frames, %zu hits, %zu bounces\n", arena.frame, arena.hits, arena.bounces);
    const bool replays = replay.hits == arena.hits && replay.bounces == arena.bounces;
    return arena.frame == 300 && replays && game::is_exact_under_this_games_flags() ? 0 : 1;
}
