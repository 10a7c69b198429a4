#include "model/kinds/crowd.hpp"

namespace vecgon::app {

Fields fields(Crowd& c) {
    return {
        {"count",
         "Polygons",
         &c.count,
         "Each is a star of 12 vertices",
         "polygons",
         {1, 50000},
         {1, 50000}},
        {"radius", "Radius", &c.radius, "Of each polygon", "units", {1, 40}, {0.001, 1e6}},
        {"room",
         "Room",
         &c.room,
         "The floor area for each polygon",
         "radii squared",
         {2, 40},
         {2, 1000}},
        {"speed",
         "Speed",
         &c.speed,
         "Of the fastest polygon",
         "units a second",
         {0, 200},
         not_negative},
        {"position", "Centre", &c.position, "The middle of the floor", "units"},
    };
}

Handles handles(const Crowd& c) { return {{c.position, "move the crowd"}}; }

Rect extent(const Crowd& c) {
    return square_about(c.position,
                        0.5 * c.radius * std::sqrt(static_cast<double>(c.room) * c.count));
}

}  // namespace vecgon::app
