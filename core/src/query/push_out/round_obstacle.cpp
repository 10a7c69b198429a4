#include "query/push_out/round_obstacle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include "math/hull.hpp"
#include "math/ordering.hpp"

namespace vecgon::detail {
namespace {

Wide turned_left(Wide v) noexcept { return {-v.y, v.x}; }

/// The unit normal on the negative side.
Wide outward_of(Wide along) noexcept { return Wide{along.y, -along.x} / wide_length(along); }

/// For a point of the curve's line or circle. It may be beyond an end by `slack`.
bool spans(const Curve& curve, Wide point, double slack) noexcept {
    if (curve.radius == 0) {
        const double length = wide_length(curve.to - curve.from);
        const double ahead = curve.order_of(point);
        return length > 0 && ahead >= -slack * length && ahead <= (length + slack) * length;
    }
    const Wide start = curve.from - curve.centre;
    const Wide way = point - curve.centre;
    return wide_cross(start, way) >= -slack * curve.radius &&
           wide_cross(way, curve.to - curve.centre) >= -slack * curve.radius &&
           wide_dot(start + (curve.to - curve.centre), way) > 0;
}

using TwoPoints = std::optional<std::array<Wide, 2>>;

TwoPoints where_lines_meet(const Curve& a, const Curve& b) noexcept {
    const double sine = wide_cross(a.to - a.from, b.to - b.from);
    if (sine == 0) return std::nullopt;
    const Wide point =
        a.from + (a.to - a.from) * (wide_cross(b.from - a.from, b.to - b.from) / sine);
    return {{point, point}};
}

TwoPoints where_line_meets_circle(const Curve& line, const Curve& arc, double slack) noexcept {
    const Wide way = (line.to - line.from) / wide_length(line.to - line.from);
    const Wide to_centre = arc.centre - line.from;
    const double off = std::abs(wide_cross(way, to_centre));
    if (!(off <= arc.radius + slack)) return std::nullopt;
    const double half = square_root(std::max((arc.radius - off) * (arc.radius + off), 0.0));
    const double middle = wide_dot(to_centre, way);
    return {{line.from + way * (middle - half), line.from + way * (middle + half)}};
}

TwoPoints where_circles_meet(const Curve& a, const Curve& b, double slack) noexcept {
    const double apart = wide_length(b.centre - a.centre);
    if (apart <= slack || apart > a.radius + b.radius + slack ||
        apart < std::abs(a.radius - b.radius) - slack) {
        return std::nullopt;
    }
    const Wide way = (b.centre - a.centre) / apart;
    const double ahead = std::clamp(
        (apart + (a.radius - b.radius) * (a.radius + b.radius) / apart) / 2, -a.radius, a.radius);
    const Wide aside = turned_left(way) * square_root((a.radius - ahead) * (a.radius + ahead));
    return {{a.centre + way * ahead - aside, a.centre + way * ahead + aside}};
}

}  // namespace

Wide Curve::middle() const noexcept {
    const Wide on_chord = (from + to) / 2;
    const double inner = wide_length(on_chord - centre);
    return radius > 0 && inner > 0 ? centre + (on_chord - centre) * (radius / inner) : on_chord;
}

Wide Curve::nearest_to_origin() const noexcept {
    if (radius == 0) return nearest_between(from, to, {});
    const double apart = wide_length(centre);
    if (apart > 0 && spans(*this, {}, 0)) return centre * (1 - radius / apart);
    return wide_dot(from, from) <= wide_dot(to, to) ? from : to;
}

void add_meeting_points(const Curve& a, const Curve& b, double slack, std::vector<Wide>& points) {
    TwoPoints found;
    if (a.radius == 0) {
        found = b.radius == 0 ? where_lines_meet(a, b) : where_line_meets_circle(a, b, slack);
    } else {
        found =
            b.radius == 0 ? where_line_meets_circle(b, a, slack) : where_circles_meet(a, b, slack);
    }
    if (!found) return;
    for (const Wide point : *found) {
        if (spans(a, point, 0) && spans(b, point, slack)) points.push_back(point);
    }
}

RoundObstacle::RoundObstacle(double radius) noexcept : radius_(radius) {}

RoundObstacle::RoundObstacle(const Trapezoid& mover, const Trapezoid& wall, double radius,
                             double negligible)
    : radius_(radius), box_{wall.box.min - mover.box.max, wall.box.max - mover.box.min} {
    std::array<Wide, 16> points;
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = wall.corners[i / 4] - mover.corners[i % 4];
    sort_stably(points, [](Wide a, Wide b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    std::array<Wide, 32> hull;
    const auto turns_left = [](Wide a, Wide b, Wide c) { return wide_cross(b - a, c - a) > 0; };
    corners_[0] = points[0];
    for (const Wide corner : hull_of_sorted<Wide>(points, hull, turns_left)) {
        const auto is_apart_from = [&](Wide other) {
            return wide_dot(corner - other, corner - other) > negligible * negligible;
        };
        if (count_ < corners_.size() && is_apart_from(corners_[count_ - 1]) &&
            is_apart_from(corners_[0])) {
            corners_[count_++] = corner;
        }
    }
}

double RoundObstacle::depth(Wide move) const noexcept {
    const double beyond_box = std::max(std::max(box_.min.x - move.x, move.x - box_.max.x),
                                       std::max(box_.min.y - move.y, move.y - box_.max.y));
    if (beyond_box > 2 * radius_) return -beyond_box;
    double squared = std::numeric_limits<double>::infinity();
    bool is_inside = count_ > 2 && beyond_box <= 0;
    Wide from = corners_[count_ - 1];
    for (const Wide to : std::span(corners_.data(), count_)) {
        const Wide off = move - nearest_between(from, to, move);
        squared = std::min(squared, wide_dot(off, off));
        is_inside = is_inside && wide_cross(to - from, move - from) > 0;
        from = to;
    }
    return radius_ + (is_inside ? square_root(squared) : -square_root(squared));
}

void RoundObstacle::add_boundary(std::vector<Curve>& curves) const {
    const auto add_turn = [&](Wide corner, Wide start, Wide end) {
        if (radius_ == 0 || (wide_cross(start, end) <= 0 && wide_dot(start, end) > 0)) return;
        if (wide_dot(start, end) < 0) {
            curves.push_back(
                {corner + start * radius_, corner + turned_left(start) * radius_, corner, radius_});
            start = turned_left(start);
        }
        curves.push_back({corner + start * radius_, corner + end * radius_, corner, radius_});
    };
    if (count_ == 1) {
        add_turn(corners_[0], {0, -1}, {0, 1});
        return add_turn(corners_[0], {0, 1}, {0, -1});
    }
    Wide before = outward_of(corners_[0] - corners_[count_ - 1]);
    for (std::size_t i = 0; i < count_; ++i) {
        const Wide next = corners_[(i + 1) % count_];
        const Wide normal = outward_of(next - corners_[i]);
        add_turn(corners_[i], std::exchange(before, normal), normal);
        curves.push_back({corners_[i] + normal * radius_, next + normal * radius_});
    }
}

}  // namespace vecgon::detail
