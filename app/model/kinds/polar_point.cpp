#include "model/kinds/polar_point.hpp"

#include <vecgon/polar.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {

Fields fields(PolarPoint& p) {
    return {
        {"radians", "Radians", &p.radians, "Show angles in radians instead of degrees"},
        {"show_faulty", "Show the asin(x / r) version", &p.show_faulty,
         "A classic mistake: it ignores y, so it gets nearly every angle wrong"},
        {"position", "Origin", &p.position, "Where the radius is measured from", "units"},
        {"radius",
         "Radius",
         &p.radius,
         "The distance from the origin",
         "units",
         {0, 300},
         not_negative},
        {"heading", "Heading", &p.heading,
         "The screen convention: 0 is right, and a quarter turn is -y",
         p.radians ? "radians" : "degrees", half_turn_each_way},
    };
}

Handles handles(const PolarPoint& p) {
    return {{p.position, "move the origin"}, {p.position + offset(p), "move the point"}};
}

void drag(PolarPoint& p, std::size_t /*handle*/, Vec2 to) {
    set_offset(p, narrow(widen(to) - widen(p.position)));
}

Rect extent(const PolarPoint& p) { return square_about(p.position, p.radius); }
Vec2 offset(const PolarPoint& p) { return from_screen_polar({p.radius, p.heading}); }

void set_offset(PolarPoint& p, Vec2 to) {
    const Polar polar = to_screen_polar(to);
    p.radius = std::min(polar.radius, static_cast<float>(not_negative.high));
    p.heading = polar.angle;
}

Angle rotation(const PolarPoint& p) { return wrapped(Angle{} - p.heading); }

std::string angle_text(const PolarPoint& p, Angle angle) {
    return p.radians ? brief(angle.radians()) + " rad" : brief(angle.degrees()) + "°";
}

void start_at_size(PolarPoint& p, float unit) {
    p.radius = std::min(unit, static_cast<float>(not_negative.high));
}

}  // namespace vecgon::app
