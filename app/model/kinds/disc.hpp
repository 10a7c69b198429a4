#pragma once

#include "model/kinds/kind.hpp"

namespace vecgon::app {

struct Disc {
    static constexpr Kind kind{"disc", "Lattice disc",
                               "The integer points within a radius, moved by the keys"};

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

}  // namespace vecgon::app
