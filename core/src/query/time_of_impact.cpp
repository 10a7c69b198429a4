#include "query/time_of_impact.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "polygon/sectors.hpp"

namespace vecgon::detail {

namespace {

Wide unit_along(Segment s) noexcept {
    const Wide along = displacement(s.a, s.b);
    return along / wide_length(along);
}

/// The unit normal on the positive side. Adding zero turns -0 into 0.
Vec2 positive_normal(Segment s) noexcept {
    return narrowed(unit_along(quarter_turned(s)) + Wide{});
}

/// Of the rays on one side of the motion, the one that points most nearly along it.
std::optional<Segment> leading_ray(const EdgeView& view, Vec2 point, Segment motion,
                                   int side) noexcept {
    std::optional<Segment> leading;
    for_each_ray(view, point, [&](Vec2 tip) {
        if (compare_across(motion, tip, point) != side) return;
        if (!leading || orientation(point, tip, leading->b) == side) leading = Segment{point, tip};
    });
    return leading;
}

/// The sine of the steepest angle at which a ray from `point` goes against `normal`, or zero.
double intrusion(const EdgeView& view, Vec2 point, Vec2 normal) noexcept {
    double steepest = 0;
    for_each_ray(view, point, [&](Vec2 tip) {
        steepest = std::max(steepest, -wide_dot(widened(normal), unit_along({point, tip})));
    });
    return steepest;
}

/// For a contact with no motion: the outward normal of an edge at `point`, if there is one.
Vec2 resting_normal(const EdgeView& wall, Vec2 point) noexcept {
    Segment ray{{}, {1, 0}};
    for_each_ray(wall, point, [&](Vec2 tip) { ray = {point, tip}; });
    return positive_normal(is_filled_after(wall, ray) ? reversed(ray) : ray);
}

}  // namespace

double time_to_line(Vec2 point, Segment motion, Segment edge) noexcept {
    const double speed = accurate_cross(motion, edge);
    const double time = accurate_cross({point, edge.a}, edge) / speed;
    if (std::abs(time - 1) > 0x1p-36) return time;

    // What is left at time 1 is cross(edge.a - point - motion, edge).
    const Offset past =
        motion.a == point ? Offset{edge.a, motion.b} : Offset{edge.a, point, motion.b - motion.a};
    const double late = offset_cross(edge, past) / speed;
    return 1 + sign_of(late) * std::max(std::abs(late), 0x1p-52);
}

double time_to_edge(Vec2 point, Segment motion, Segment edge) noexcept {
    const int start_side = compare_across(motion, edge.a, point);
    const int end_side = compare_across(motion, edge.b, point);
    if (start_side * end_side > 0) return never;
    double time = 0;
    if (start_side != end_side) {
        time = time_to_line(point, motion, edge);
    } else if (edge.a != point) {
        // Its start lies on the path, so a line through that along either axis serves as well.
        const auto other_than = [](float value) { return value == 0 ? 1.0F : 0.0F; };
        const Vec2 across = motion.a.x != motion.b.x ? Vec2{edge.a.x, other_than(edge.a.y)}
                                                     : Vec2{other_than(edge.a.x), edge.a.y};
        time = time_to_line(point, motion, {edge.a, across});
    }
    return time >= 0 && time <= 1 ? std::abs(time) : never;
}

Vec2 corner_normal(const EdgeView& mover, Vec2 on_mover, Segment motion, const EdgeView& wall,
                   Vec2 on_wall) noexcept {
    if (motion.a == motion.b) return resting_normal(wall, on_wall);

    // The candidates are each shape's front face on each side of the path. The best is one that the
    // other shape does not poke through, on a side where both have a face and so really collide.
    Vec2 best = narrowed(unit_along(reversed(motion)));
    double least_fault = never;
    const auto consider = [&](Vec2 normal, double fault) {
        if (fault >= least_fault) return;
        least_fault = fault;
        best = normal;
    };
    for (const int side : {1, -1}) {
        const std::optional<Segment> of_mover = leading_ray(mover, on_mover, motion, side);
        const std::optional<Segment> of_wall = leading_ray(wall, on_wall, reversed(motion), -side);
        const double one_sided = of_mover && of_wall ? 0 : 2;
        if (of_wall) {
            const Vec2 normal = narrowed(facing_normal(*of_wall, motion));
            consider(normal, one_sided + intrusion(mover, on_mover, normal));
        }
        if (of_mover) {
            const Vec2 normal = narrowed(facing_normal(*of_mover, motion));
            constexpr double tie_break = 0x1p-20;  // In favour of the wall's own face.
            consider(normal, one_sided + intrusion(wall, on_wall, -normal) + tie_break);
        }
    }
    return best;
}

}  // namespace vecgon::detail
