#include "formats/readers/placement.hpp"

#include <numbers>

#include "base/rim.hpp"
#include "formats/readers/import.hpp"

namespace vecgon::app {
namespace {

Point on_unit_circle(int side) {
    return turned_by_degrees(360.0 * side / sides_of_a_circle).x_axis;
}

/// Infinite where `narrow` would clamp, so that the vertex is refused rather than moved.
float rounded_or_infinite(double value) {
    constexpr double rounds_to_infinity = 0x1.ffffffp127;
    return std::abs(value) < rounds_to_infinity ? narrow(value) : HUGE_VALF;
}

}  // namespace

Affine Affine::operator*(const Affine& inner) const {
    const Affine linear{x_axis, y_axis, {}};
    return {linear(inner.x_axis), linear(inner.y_axis), (*this)(inner.origin)};
}

Affine turned_by_degrees(double degrees) {
    int quarters = 0;
    const double rest = std::remquo(degrees, 90.0, &quarters) * (std::numbers::pi / 180);
    Point x{std::cos(rest), std::sin(rest)};
    for (int i = 0; i < (quarters & 3); ++i) x = quarter_turned(x);
    return {x, quarter_turned(x), {}};
}

LocalShape box_collider(Point corner, Point size) {
    return {Form::polygon,
            {{corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}}}};
}

LocalShape ellipse_collider(Point corner, Point size) {
    const Affine frame = shifted_by(corner + size * 0.5) * scaled_by(size * 0.5);
    Points path;
    for (int side = 0; side < sides_of_a_circle; ++side)
        path.push_back(frame(on_unit_circle(side)));
    return {Form::polygon, {std::move(path)}, true};
}

LocalShape capsule_collider(Point corner, Point size) {
    if (size.x == size.y) return ellipse_collider(corner, size);
    const double radius = std::min(size.x, size.y) / 2;
    const Point reach = size * 0.5 - Point{radius, radius};
    const int first_side = size.x > size.y ? -sides_of_a_circle / 4 : 0;
    Points path;
    for (const double sign : {1.0, -1.0}) {
        for (int side = first_side; side <= first_side + sides_of_a_circle / 2; ++side)
            path.push_back(corner + size * 0.5 + (reach + on_unit_circle(side) * radius) * sign);
    }
    return {Form::polygon, {std::move(path)}, true};
}

void add_collider(Import& import, const LocalShape& collider, const Affine& frame,
                  std::string_view name, bool visible) {
    Rings rings;
    for (const Points& path : collider.paths) {
        Ring& ring = rings.emplace_back();
        ring.reserve(path.size());
        for (const Point local : path) {
            const Point world = frame(local);
            ring.push_back({rounded_or_infinite(world.x), rounded_or_infinite(world.y)});
        }
    }
    if (collider.curved) import.notes.add("curves became polygons with 32 sides to a circle", name);
    import.add(collider.form, name, std::move(rings), visible);
}

}  // namespace vecgon::app
