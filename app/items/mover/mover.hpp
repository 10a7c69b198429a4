#pragma once

#include "items/kind.hpp"
#include "items/target/target.hpp"
#include "motion/mover_settings.hpp"

namespace vecgon::app {

struct Mover : MoverSettings {
    static constexpr Kind kind{
        "mover", "Mover", "A body moved by one of the library's steppers", {.actor = true}};
};

Handles handles(const Mover&);
void drag(Mover&, std::size_t handle, Vec2 to);
Rect extent(const Mover&);
std::vector<Preset<Mover>> presets(const Mover&);
std::optional<Companion<Target>> companion(Mover&);

Report describe(const Mover&, const ItemContext&);
void paint(const Mover&, const ItemContext&, const Canvas&);
void write_code(const Mover&, const ItemContext&, Snippet&);

Actor actor(const Mover&);

}  // namespace vecgon::app
