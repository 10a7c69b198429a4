#pragma once

#include "items/kind.hpp"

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
void edit_derived(PolarPoint&, const FieldEditor&);
Handles handles(const PolarPoint&);
void drag(PolarPoint&, std::size_t handle, Vec2 to);
Rect extent(const PolarPoint&);
void start_at_size(PolarPoint&, float unit);

Report describe(const PolarPoint&, const ItemContext&);
void paint(const PolarPoint&, const ItemContext&, const Canvas&);
void write_code(const PolarPoint&, const ItemContext&, Snippet&);

/// The point, measured from `position`.
Vec2 offset(const PolarPoint&);
/// A classic mistake, to be shown beside `to_polar`. Not a number where the radius is zero.
Angle angle_from_asin(Vec2);

}  // namespace vecgon::app
