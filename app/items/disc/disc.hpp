#pragma once

#include "items/kind.hpp"

namespace vecgon::app {

struct Disc {
    static constexpr Kind kind{"disc",
                               "Lattice disc",
                               "The integer points within a radius, moved by the keys",
                               {.actor = true}};

    Vec2 position;
    float radius = 50;
    float speed = 100;
    bool show_square = true;
    bool show_rejected = true;
    bool show_faulty = false;
};

Fields fields(Disc&);
Handles handles(const Disc&);
Rect extent(const Disc&);

Report describe(const Disc&, const ItemContext&);
void paint(const Disc&, const ItemContext&, const Canvas&);
void write_code(const Disc&, const ItemContext&, Snippet&);

Actor actor(const Disc&);

}  // namespace vecgon::app
