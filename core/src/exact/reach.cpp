#include "exact/reach.hpp"

#include <cmath>

#include "exact/big_integer.hpp"
#include "exact/expansion.hpp"

namespace vecgon::detail {
namespace {

using Axis = float Vec2::*;

/// Its sign is exact.
double part_of(const Offset& offset, Axis axis) noexcept {
    const double between = double{offset.to.*axis} - offset.from.*axis;
    const double sum = between + offset.shift.*axis;
    if (std::abs(sum) >= 0x1p-10 * std::abs(between)) return sum;
    return accurate_sum({offset.to.*axis, -(offset.from.*axis), offset.shift.*axis});
}

/// This is the case of a shape that rests on a level floor, or against an upright wall.
int compare_on_axis(const Offset& offset, Axis axis, Reach reach) noexcept {
    const double sign = part_of(offset, axis) < 0 ? -1 : 1;
    return sign_of(accurate_sum({sign * offset.to.*axis, -sign * offset.from.*axis,
                                 sign * offset.shift.*axis, -reach.first, -reach.second}));
}

/// Zero if they are too close to call.
int compare_roughly(double squared, double other) noexcept {
    return int{squared > other * (1 + squared_doubt)} - int{squared < other * (1 - squared_doubt)};
}

BigInteger exactly(const Offset& offset, Axis axis) noexcept {
    return BigInteger::of(offset.to.*axis) - BigInteger::of(offset.from.*axis) +
           BigInteger::of(offset.shift.*axis);
}

BigInteger square(const BigInteger& value) noexcept { return value * value; }

BigInteger exact_square(Reach reach) noexcept {
    return square(BigInteger::of(reach.first) + BigInteger::of(reach.second));
}

BigInteger exact_square(const Offset& offset) noexcept {
    return square(exactly(offset, &Vec2::x)) + square(exactly(offset, &Vec2::y));
}

}  // namespace

int compare_length(const Offset& offset, Reach reach) noexcept {
    const Wide rough{part_of(offset, &Vec2::x), part_of(offset, &Vec2::y)};
    if (const int sign = compare_roughly(wide_dot(rough, rough), reach.squared())) return sign;
    if (rough.x == 0) return compare_on_axis(offset, &Vec2::y, reach);
    if (rough.y == 0) return compare_on_axis(offset, &Vec2::x, reach);
    return (exact_square(offset) - exact_square(reach)).sign();
}

int compare_width(Segment line, const Offset& offset, Reach reach) noexcept {
    if (line.a.x == line.b.x) return compare_on_axis(offset, &Vec2::x, reach);
    if (line.a.y == line.b.y) return compare_on_axis(offset, &Vec2::y, reach);
    const Wide along = displacement(line.a, line.b);
    const double area = offset_cross(line, offset);
    if (const int sign = compare_roughly(area * area, reach.squared() * wide_dot(along, along))) {
        return sign;
    }
    const Offset way{line.a, line.b};
    const BigInteger exact_area = exactly(way, &Vec2::x) * exactly(offset, &Vec2::y) -
                                  exactly(way, &Vec2::y) * exactly(offset, &Vec2::x);
    return (square(exact_area) - exact_square(reach) * exact_square(way)).sign();
}

int compare_distance(Segment segment, Vec2 point, Vec2 shift, Reach reach) noexcept {
    const Offset from_start{segment.a, point, shift};
    if (offset_dot(segment, from_start) <= 0) return compare_length(from_start, reach);
    const Offset from_end{segment.b, point, shift};
    if (offset_dot(segment, from_end) >= 0) return compare_length(from_end, reach);
    return compare_width(segment, from_start, reach);
}

}  // namespace vecgon::detail
