#include "model/kinds/stick.hpp"

#include <vecgon/motion.hpp>

namespace vecgon::app {

Fields fields(Stick& s) {
    return {
        {"tilt",
         "Tilt",
         &s.tilt,
         "The on-screen stick; keys and a gamepad override it",
         "of full tilt",
         {-1, 1},
         {-1, 1}},
        {"dead_zone",
         "Dead zone",
         &s.dead_zone,
         "Tilts below this are ignored",
         "of full tilt",
         {0, 0.9},
         {0, 1}},
        {"position", "Position", &s.position, "Where the dials are drawn", "units"},
    };
}

Handles handles(const Stick& s) {
    return {{s.position - Vec2{1.25F, 1} * stick_radius, "move the dials"},
            {s.position + s.tilt * stick_radius, "tilt the stick"}};
}

void drag(Stick& s, std::size_t /*handle*/, Vec2 to) {
    const Point tilt = (widen(to) - widen(s.position)) * (1.0 / stick_radius);
    const auto hundredths = [](double axis) {
        return std::round(std::clamp(axis, -1.0, 1.0) * 100) / 100;
    };
    s.tilt = narrow(Point{hundredths(tilt.x), hundredths(tilt.y)});
}

Rect extent(const Stick& s) {
    Rect box = square_about(s.position, 1.5 * stick_radius);
    for (const StickReading& reading : stick_readings(s, {}))
        box.add(square_about(reading.centre, 1.5 * stick_radius));
    return box;
}

Vec2 stick_axes(const Stick& s, Vec2 live) { return live == Vec2{} ? s.tilt : live; }

std::array<StickReading, 5> stick_readings(const Stick& s, Vec2 axes) {
    const auto dial = [&](float column, float row) {
        return s.position + Vec2{2.8F * column, 3.4F * row} * stick_radius;
    };
    return {{
        {"raw", "axes", axes, dial(1, 0)},
        {"normalised", "normalized(axes)", normalized(axes), dial(2, 0)},
        {"capped", "clamp_length(axes, 1)", clamp_length(axes, 1), dial(0, 1)},
        {"axial", "axial_dead_zone(axes, size)", axial_dead_zone(axes, s.dead_zone), dial(1, 1)},
        {"radial", "radial_dead_zone(axes, size)", radial_dead_zone(axes, s.dead_zone), dial(2, 1)},
    }};
}

}  // namespace vecgon::app
