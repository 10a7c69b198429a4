#pragma once

#include "model/kinds/kind.hpp"

namespace vecgon::app {

struct PolarPoint {
    static constexpr Kind kind{"polar", "Polar point",
                               "A point as x and y, and as a radius and an angle"};

    Vec2 position;
    float radius = 120;
    Angle heading = Angle::from_degrees(35);
    bool radians = false;
    bool show_faulty = false;
};

Fields fields(PolarPoint&);
Handles handles(const PolarPoint&);
void drag(PolarPoint&, std::size_t handle, Vec2 to);
Rect extent(const PolarPoint&);
void start_at_size(PolarPoint&, float unit);

/// The point, measured from `position`.
Vec2 offset(const PolarPoint&);
void set_offset(PolarPoint&, Vec2);
/// The same direction in the other convention, where positive turns +x toward +y.
Angle rotation(const PolarPoint&);
/// An angle in the unit that the item shows, with its sign: "35°" or "0.61 rad".
std::string angle_text(const PolarPoint&, Angle);

}  // namespace vecgon::app
