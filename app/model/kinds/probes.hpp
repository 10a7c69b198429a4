#pragma once

#include "model/kinds/kind.hpp"

namespace vecgon::app {

struct Probe {
    static constexpr Kind kind{"point", "Point probe",
                               "Says inside, boundary or outside for each polygon"};

    Vec2 position;
    float radius = 0;
    bool show_ray = false;
};

Fields fields(Probe&);
Handles handles(const Probe&);
Rect extent(const Probe&);

struct Ray {
    static constexpr Kind kind{"ray", "Ray probe",
                               "Finds the first point that a segment meets, and the normal there"};

    Vec2 position;
    Vec2 end{160, 0};
};

Fields fields(Ray&);
Handles handles(const Ray&);
void drag(Ray&, std::size_t handle, Vec2 to);
Rect extent(const Ray&);
void start_at_size(Ray&, float unit);

}  // namespace vecgon::app
