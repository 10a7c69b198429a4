#pragma once

#include <string_view>
#include <vector>

#include "base/point.hpp"
#include "formats/rings.hpp"

// Level editors' shapes, in double until they are placed in the world, and then rounded once.
namespace vecgon::app {

/// An affine map. Unlike a `Transform`, it can shear.
struct Affine {
    Point x_axis{1, 0}, y_axis{0, 1}, origin{};

    Point operator()(Point p) const { return x_axis * p.x + y_axis * p.y + origin; }
    /// `inner` first, and then this.
    Affine operator*(const Affine& inner) const;
};

inline Affine shifted_by(Point by) { return {{1, 0}, {0, 1}, by}; }
inline Affine scaled_by(Point by) { return {{by.x, 0}, {0, by.y}, {}}; }
/// Quarter turns are exact.
Affine turned_by_degrees(double degrees);

using Points = std::vector<Point>;

struct LocalShape {
    Form form = Form::polygon;
    std::vector<Points> paths;
    bool curved = false;  ///< It stands in for a curve.
};

LocalShape box_collider(Point corner, Point size);
/// These two fill the box, with their vertices on the curve.
LocalShape ellipse_collider(Point corner, Point size);
LocalShape capsule_collider(Point corner, Point size);

class Import;
void add_collider(Import&, const LocalShape&, const Affine&, std::string_view name,
                  bool visible = true);

}  // namespace vecgon::app
