#pragma once

#include "items/arena/arena_run.hpp"
#include "items/kind.hpp"

namespace vecgon::app {

struct Arena : ArenaRules {
    static constexpr Kind kind{
        "arena",
        "Arena",
        "A game's collisions in one World: round enemies, and bullets that bounce off your shapes",
        {.actor = true, .animated = true},
        2};
    using State = ArenaRun;
};

Fields fields(Arena&);
Handles handles(const Arena&);
void drag(Arena&, std::size_t handle, Vec2 to);
std::vector<Vec2*> positions(Arena&);
Rect extent(const Arena&);

Report describe(const Arena&, const ItemContext&);
void paint(const Arena&, const ItemContext&, const Canvas&);
void write_code(const Arena&, const ItemContext&, Snippet&);

Actor actor(const Arena&);
bool animate(const Arena&, ArenaRun&, const AnimationContext&);

}  // namespace vecgon::app
