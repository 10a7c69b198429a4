#include "model/kinds/launcher.hpp"

#include <array>

#include <vecgon/polar.hpp>

#include "model/kinds/mover.hpp"

namespace vecgon::app {

Fields fields(Launcher& l) {
    static constexpr std::array<Option, 3> aims{{
        {"heading", "By a heading"},
        {"direction", "By a direction vector"},
        {"mouse", "At the mouse"},
    }};
    return {
        {"aim", "Aim", choice(l.aim, aims), "How the launcher is aimed"},
        Field{"heading", "Heading", &l.heading, "0 is right, and 90 is -y", "degrees",
              half_turn_each_way}
            .when(l.aim == Aim::heading),
        Field{"direction",
              "Direction",
              &l.direction,
              "Any length: it is normalised for you",
              "units",
              {-200, 200}}
            .when(l.aim == Aim::direction),
        {"speed", "Speed", &l.speed, "Of each missile", "units a second", {0, 2000}, not_negative},
        {"lifetime",
         "Lifetime",
         &l.lifetime,
         "A missile expires after this",
         "seconds",
         {0.1, 10},
         {0, 30}},
        {"fire_at_start", "Fires once at the start", &l.fire_at_start,
         "Besides each press of Space"},
        {"solid", "Missiles stop at polygons", &l.solid, "Each step is cast against the polygons"},
        {"carrier", "Rides on", &l.carrier, "A mover or target that carries the launcher"},
        Field{"position", "Position", &l.position, "Where missiles start", "units"}.when(
            l.carrier.empty()),
    };
}

Handles handles(const Launcher& l) {
    if (!l.carrier.empty()) return {};
    Handles result{{l.position, "move the launcher"}};
    if (l.aim == Aim::heading) {
        result.push_back({l.position + from_screen_polar({2 * heading_arm, l.heading}), "aim"});
    } else if (l.aim == Aim::direction) {
        result.push_back({l.position + l.direction, "aim"});
    }
    return result;
}

void drag(Launcher& l, std::size_t /*handle*/, Vec2 to) {
    if (l.aim == Aim::heading) {
        l.heading = dragged_heading(l.position, to);
    } else {
        l.direction = narrow(widen(to) - widen(l.position));
    }
}

Rect extent(const Launcher& l) {
    return l.carrier.empty() ? square_about(l.position, 2 * heading_arm) : Rect{};
}

}  // namespace vecgon::app
