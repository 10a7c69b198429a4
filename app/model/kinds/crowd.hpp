#pragma once

#include "model/kinds/kind.hpp"

namespace vecgon::app {

struct Crowd {
    static constexpr Kind kind{"crowd", "Crowd",
                               "Thousands of moving concave polygons, and every pair that meets"};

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

}  // namespace vecgon::app
