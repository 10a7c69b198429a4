#include "query/push_out/capsules.hpp"

#include <algorithm>
#include <cmath>

#include "polygon/edge_view.hpp"

namespace vecgon::detail {
namespace {

Wide normal_of(const Curve& line) noexcept { return {-line.direction.y, line.direction.x}; }

void add_if_within(const Curve& line, double way, double slack, std::vector<Wide>& points) {
    if (way >= -slack && way <= line.length + slack) points.push_back(line.at(way));
}

void meet_lines(const Curve& a, const Curve& b, double slack, std::vector<Wide>& points) {
    const double sine = wide_cross(a.direction, b.direction);
    if (sine == 0) return;
    const double way = wide_cross(b.start - a.start, b.direction) / sine;
    const double on_b = wide_dot(a.at(way) - b.start, b.direction);
    if (on_b >= -slack && on_b <= b.length + slack) add_if_within(a, way, slack, points);
}

void meet_circle(const Curve& line, const Curve& circle, double slack, std::vector<Wide>& points) {
    const Wide to_centre = circle.start - line.start;
    const double off = std::abs(wide_cross(line.direction, to_centre));
    if (off > circle.radius + slack) return;
    const double half = square_root(std::max((circle.radius - off) * (circle.radius + off), 0.0));
    const double middle = wide_dot(to_centre, line.direction);
    add_if_within(line, middle - half, slack, points);
    add_if_within(line, middle + half, slack, points);
}

void meet_circles(const Curve& a, const Curve& b, double slack, std::vector<Wide>& points) {
    const double apart = wide_length(b.start - a.start);
    if (apart <= slack || apart > a.radius + b.radius + slack ||
        apart < std::abs(a.radius - b.radius) - slack) {
        return;
    }
    const Wide way = (b.start - a.start) / apart;
    const double ahead = (apart + (a.radius - b.radius) * (a.radius + b.radius) / apart) / 2;
    const double half = square_root(std::max((a.radius - ahead) * (a.radius + ahead), 0.0));
    for (const double aside : {-half, half}) {
        points.push_back(a.start + way * ahead + Wide{-way.y, way.x} * aside);
    }
}

/// An edge, and the vertex before it.
struct Corner {
    Vec2 before;
    Segment edge;

    /// Only then can its vertex be the nearest point to a point of `other`, between its ends.
    [[nodiscard]] bool is_extreme_across(Segment other) const noexcept {
        return cross_sign(other, {edge.a, before}) * cross_sign(other, edge) >= 0;
    }
};

std::vector<Corner> corners_in(const Polygon& polygon, const Aabb& window) {
    const EdgeView view(polygon);
    std::vector<Corner> corners;
    any_edge(
        view, view.root(), [&](const Aabb& box) { return boxes_meet(box, window); },
        [&](const WorldEdge& edge) {
            corners.push_back({view.vertex(view.previous(edge.index)), edge.segment});
            return false;
        });
    return corners;
}

/// The part of `edge - vertex` that is within `window` of the origin's foot. Built from that foot,
/// so that far ends cost no accuracy.
Curve spine_of(Segment edge, Vec2 vertex, double window) noexcept {
    const Wide along = displacement(edge.a, edge.b);
    const double length = wide_length(along);
    if (length == 0) return {displacement(vertex, edge.a)};
    Curve line{{}, along / length};
    const double from = std::max(accurate_dot(edge, {vertex, edge.a}) / length, -window);
    const double to = std::min(accurate_dot(edge, {vertex, edge.b}) / length, window);
    line.start = from > -window
                     ? displacement(vertex, edge.a)
                     : normal_of(line) * (accurate_cross(edge, {vertex, edge.a}) / length) +
                           line.direction * std::min(from, to);
    line.length = std::max(to - from, 0.0);
    return line;
}

}  // namespace

Wide Curve::nearest_to_origin() const noexcept {
    if (radius == 0) return at(std::clamp(-wide_dot(start, direction), 0.0, length));
    const double apart = wide_length(start);
    return apart > 0 ? start * (1 - radius / apart) : Wide{0, -radius};
}

void add_meeting_points(const Curve& a, const Curve& b, double slack, std::vector<Wide>& points) {
    if (a.radius == 0) return (b.radius == 0 ? meet_lines : meet_circle)(a, b, slack, points);
    return b.radius == 0 ? meet_circle(b, a, slack, points) : meet_circles(a, b, slack, points);
}

std::array<Curve, 4> MoveCapsule::curves() const noexcept {
    const Wide aside = normal_of(spine) * radius;
    return {{{spine.start + aside, spine.direction, spine.length},
             {spine.start - aside, spine.direction, spine.length},
             {.start = spine.start, .radius = radius},
             {.start = spine.at(spine.length), .radius = radius}}};
}

void add_capsules(ShapeView mover, ShapeView wall, double max_length, double margin,
                  std::vector<MoveCapsule>& capsules) {
    const double radius = reach_of(mover, wall).sum() + margin;
    const double window = max_length + radius;
    const auto add = [&](Segment edge, Vec2 vertex) {
        const MoveCapsule capsule{spine_of(edge, vertex, 2 * window), radius};
        if (capsule.squared_distance({}) <= window * window) capsules.push_back(capsule);
    };
    const std::vector<Corner> of_wall = corners_in(wall.core, padded(mover.core_box(), window));
    for (const Corner& moving : corners_in(mover.core, padded(wall.core_box(), window))) {
        const Aabb near = padded(box_of(moving.edge), window);
        for (const Corner& still : of_wall) {
            if (!boxes_meet(near, box_of(still.edge))) continue;
            if (moving.is_extreme_across(still.edge) && (!wall.is_disc() || mover.is_disc())) {
                add(still.edge, moving.edge.a);
            }
            if (still.is_extreme_across(moving.edge) && !mover.is_disc()) {
                add({-moving.edge.a, -moving.edge.b}, -still.edge.a);
            }
        }
    }
}

}  // namespace vecgon::detail
