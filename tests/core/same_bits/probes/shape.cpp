#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

auto moved_about(Shape shape, Transform pose, Point place, Vec2 offset, Angle turn) {
    return std::tuple{shape.set_transform(pose),
                      shape.set_position(place),
                      shape.translate(offset),
                      shape.rotate(turn),
                      shape.position(),
                      shape.transform(),
                      shape};
}

auto walked(const Polygon& polygon) {
    std::vector<Vec2> points;
    for (auto at = polygon.vertices().begin(); at != polygon.vertices().end();)
        points.push_back(*at++);
    for (const Vec2 vertex : polygon.vertices()) points.push_back(vertex);
    return std::tuple{polygon.vertices().size(), points};
}

auto located_in_shape(const Shape& shape, Point point) {
    return std::tuple{locate(shape, point), contains(shape, point)};
}

auto met(Shape a, const Shape& b, Vec2 offset) {
    a.translate(offset * 2);
    return std::tuple{intersects(a, b), overlaps(a, b), gap(a, b)};
}

auto swept(Shape a, const Shape& b, Vec2 move) {
    a.translate(move * -3);
    return sweep(a, move * 4, b);
}

/// The second sweep starts where the first has stopped, and so within the margin.
auto swept_turning(Shape a, const Shape& b, Vec2 move, Angle turn, Angle next) {
    a.translate(move * -3);
    const std::optional<Hit> hit = sweep_turning(a, move * 4, turn, b);
    a.translate(move * 4 * hit.value_or(Hit{}).t);
    a.rotate(turn * hit.value_or(Hit{}).t);
    return std::tuple{hit, sweep_turning(a, {}, next, b)};
}

}  // namespace

std::vector<Probe> shape_probes() {
    return {
        {"Shape", moved_about},
        {"Polygon::vertices", walked, 20},
        {"locate(Shape)", located_in_shape},
        {"overlaps", met},
        {"cast(Shape)", +[](Segment path, const Shape& shape) { return cast(path, shape); }},
        {"sweep(Shape)", swept},
        {"push_out(Shape)", +[](const Shape& a, const Shape& b) { return push_out(a, b); }, 500},
        {"sweep_turning", swept_turning, 300},
    };
}

}  // namespace vecgon::same_bits
