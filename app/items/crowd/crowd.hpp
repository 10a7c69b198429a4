#pragma once

#include "items/crowd/crowd_run.hpp"
#include "items/kind.hpp"

namespace vecgon::app {

struct Crowd {
    static constexpr Kind kind{"crowd",
                               "Crowd",
                               "Thousands of moving concave polygons, and every pair that meets",
                               {.actor = true, .animated = true}};
    using State = CrowdRun;

    Vec2 position;
    int count = 500;
    float radius = 10;
    float room = 8;
    float speed = 20;
};

Fields fields(Crowd&);
Handles handles(const Crowd&);
/// The square that the members bounce around in.
Rect extent(const Crowd&);

Report describe(const Crowd&, const ItemContext&);
void paint(const Crowd&, const ItemContext&, const Canvas&);
void write_code(const Crowd&, const ItemContext&, Snippet&);

Actor actor(const Crowd&);
bool animate(const Crowd&, CrowdRun&, const AnimationContext&);

}  // namespace vecgon::app
