#pragma once

#include "items/kind.hpp"

namespace vecgon::app {

struct Stick {
    static constexpr Kind kind{
        "stick", "Stick", "Five ways to read a stick or the keys, side by side", {.actor = true}};

    Vec2 position;
    Vec2 tilt{0.8F, -0.8F};  ///< The on-screen stick, used while the keys and the gamepad rest.
    float dead_zone = 0.25F;
};

Fields fields(Stick&);
Handles handles(const Stick&);
void drag(Stick&, std::size_t handle, Vec2 to);
Rect extent(const Stick&);

Report describe(const Stick&, const ItemContext&);
void paint(const Stick&, const ItemContext&, const Canvas&);
void write_code(const Stick&, const ItemContext&, Snippet&);

Actor actor(const Stick&);

}  // namespace vecgon::app
