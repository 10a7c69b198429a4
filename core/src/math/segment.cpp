#include "math/segment.hpp"

#include "exact/expansion.hpp"
#include "exact/predicates.hpp"
#include "exact/wide.hpp"
#include "math/boxes.hpp"

namespace vecgon {

using namespace detail;

namespace {

bool has_finite_ends(Segment s) noexcept { return is_finite(s.a) && is_finite(s.b); }

Vec2 clamped(Wide point, const Aabb& box) noexcept {
    return lower(upper(narrowed(point), box.min), box.max);
}

/// One coordinate of `second`'s direction times `first`'s moment, less the same the other way
/// round. Each moment is two exact products, which are split in halves to stay exact times a third
/// float.
double crossing_numerator(Segment first, Segment second, float Vec2::* axis) noexcept {
    Expansion sum;
    const auto add = [&sum](Segment line, double factor) {
        for (const double product : {double{line.a.x} * line.b.y, -double{line.a.y} * line.b.x}) {
            const double spread = product * (0x1p27 + 1);
            const double high = spread - (spread - product);
            sum.add(high * factor);
            sum.add((product - high) * factor);
        }
    };
    add(second, first.a.*axis);
    add(second, -(first.b.*axis));
    add(first, second.b.*axis);
    add(first, -(second.a.*axis));
    return sum.value();
}

/// The point at `share` of the way along, unless `error` in that share, or the rounding here, could
/// change a coordinate by a quarter of a float step.
VECGON_INLINE std::optional<Vec2> point_along(Segment segment, double share,
                                              double error) noexcept {
    const Wide along = displacement(segment.a, segment.b);
    const Wide point = widened(segment.a) + along * share;
    const double doubt = (error + 0x1p-50) * 0x1p26;
    // A larger error is no bound, since the share's divisor may then be zero.
    if (!(error < 0.25 && std::abs(along.x) * doubt <= std::abs(point.x) &&
          std::abs(along.y) * doubt <= std::abs(point.y))) {
        return std::nullopt;
    }
    return narrowed(point + Wide{});
}

}  // namespace

Vec2 detail::crossing_point(Segment first, Segment second) noexcept {
    const RoughCross whole = rough_cross(second, first);
    const RoughCross part = rough_cross({second.a, first.a}, first);
    const double inverse = 1 / whole.value;
    const double error = 2 * (part.error + whole.error) * std::abs(inverse);
    if (const auto point = point_along(second, part.value * inverse, error)) return *point;
    // Cramer's rule.
    const Wide numerators{crossing_numerator(first, second, &Vec2::x),
                          crossing_numerator(first, second, &Vec2::y)};
    return clamped(numerators / accurate_cross(second, first) + Wide{},
                   box_overlap(box_of(first), box_of(second)));
}

bool detail::on_segment(Segment segment, Vec2 point) noexcept {
    return box_holds(box_of(segment), point) && orientation(segment.a, segment.b, point) == 0;
}

bool detail::segments_meet(Segment first, Segment second) noexcept {
    // The boxes settle the case in which all four ends are on one line.
    return boxes_meet(box_of(first), box_of(second)) &&
           orientation(first.a, first.b, second.a) * orientation(first.a, first.b, second.b) <= 0 &&
           orientation(second.a, second.b, first.a) * orientation(second.a, second.b, first.b) <= 0;
}

int side(Segment segment, Vec2 point) noexcept {
    if (!has_finite_ends(segment) || !is_finite(point)) return 0;
    return orientation(segment.a, segment.b, point);
}

bool contains(Segment segment, Vec2 point) noexcept {
    return has_finite_ends(segment) && on_segment(segment, point);
}

bool intersects(Segment first, Segment second) noexcept {
    return has_finite_ends(first) && has_finite_ends(second) && segments_meet(first, second);
}

std::optional<Segment> intersection(Segment first, Segment second) noexcept {
    if (!intersects(first, second)) return std::nullopt;

    // Unless they cross, what they share runs between the ends that lie on both.
    std::optional<Segment> shared;
    for (const Vec2 end : {first.a, first.b, second.a, second.b}) {
        if (!on_segment(first, end) || !on_segment(second, end)) continue;
        if (!shared) shared = Segment{end, end};
        if (dot_sign(first, {shared->a, end}) < 0) shared->a = end;
        if (dot_sign(first, {shared->b, end}) > 0) shared->b = end;
    }
    if (shared) return shared;
    const Vec2 point = crossing_point(first, second);
    return Segment{point, point};
}

Vec2 nearest_point(Segment segment, Vec2 point) noexcept {
    if (!has_finite_ends(segment) || !is_finite(point)) return nan_point;
    return foot_on(segment, point);
}

Vec2 detail::foot_on(Segment segment, Vec2 point) noexcept {
    const Wide along = displacement(segment.a, segment.b);
    const double squared = wide_dot(along, along);
    const RoughCross ahead = rough_cross(segment, quarter_turned({segment.a, point}));
    if (ahead.value <= -ahead.error) return segment.a;
    if (ahead.value >= squared + 2 * ahead.error) return segment.b;
    if (ahead.value > ahead.error && ahead.value < squared - 2 * ahead.error) {
        const double inverse = 1 / squared;
        const auto foot = point_along(segment, ahead.value * inverse, 2 * ahead.error * inverse);
        if (foot) return *foot;
    }
    if (accurate_dot(segment, {segment.a, point}) <= 0) return segment.a;
    if (accurate_dot(segment, {point, segment.b}) <= 0) return segment.b;
    if (orientation(segment.a, segment.b, point) == 0) return point;

    // The foot is the line's point nearest the origin, plus the part of `point` along the line.
    // Neither is longer than the result, so far-away ends cost no accuracy.
    const Wide normal{-along.y, along.x};
    const Wide foot = (normal * accurate_cross(segment, {{}, segment.a}) +
                       along * accurate_dot(segment, {{}, point})) /
                      squared;
    return clamped(foot, box_of(segment));
}

}  // namespace vecgon
