#include "model/kinds/disc.hpp"

namespace vecgon::app {

Fields fields(Disc& d) {
    return {
        {"radius",
         "Radius",
         &d.radius,
         "Points at exactly this distance count",
         "units",
         {0, 100},
         {0, 1e5}},
        {"speed",
         "Speed",
         &d.speed,
         "With the arrow keys or WASD",
         "units a second",
         {0, 400},
         not_negative},
        {"position", "Start", &d.position, "Where the centre starts", "units"},
        {"show_square", "Enclosing square", &d.show_square,
         "The square that a loop over x and y visits"},
        {"show_rejected", "Rejected points", &d.show_rejected,
         "The points in the square but not in the disc"},
        {"show_faulty", "Show the fast-diagonal version", &d.show_faulty,
         "A classic mistake: adding both axes makes diagonals 1.41 times as fast"},
    };
}

Handles handles(const Disc& d) { return {{d.position, "move the disc's start"}}; }
Rect extent(const Disc& d) { return square_about(d.position, d.radius); }

}  // namespace vecgon::app
