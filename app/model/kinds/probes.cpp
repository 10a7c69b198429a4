#include "model/kinds/probes.hpp"

namespace vecgon::app {

Fields fields(Probe& p) {
    return {
        {"position", "Position", &p.position, "The point that is tested", "units"},
        {"radius",
         "Radius",
         &p.radius,
         "Above zero, a circle is tested too",
         "units",
         {0, 200},
         not_negative},
        {"show_ray", "Show its ray", &p.show_ray,
         "Number the edges that a ray to the right crosses: an odd count is inside"},
    };
}

Handles handles(const Probe& p) { return {{p.position, "move the probe"}}; }
Rect extent(const Probe& p) { return square_about(p.position, p.radius); }

Fields fields(Ray& r) {
    return {
        {"from", "From", &r.position, "Where the ray starts", "units"},
        {"to", "To", &r.end, "Where the ray ends", "units"},
    };
}

Handles handles(const Ray& r) {
    return {{narrow(extent(r).centre()), "move the ray"},
            {r.position, "move its start"},
            {r.end, "move its end"}};
}

void drag(Ray& r, std::size_t handle, Vec2 to) { (handle == 1 ? r.position : r.end) = to; }
Rect extent(const Ray& r) { return rect_of(widen(r.position), widen(r.end)); }

void start_at_size(Ray& r, float unit) { r = {{-unit, 0}, {unit, 0}}; }

}  // namespace vecgon::app
