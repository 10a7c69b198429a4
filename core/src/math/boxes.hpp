#pragma once

// Inline forms of the box operations, for boxes known to hold something and to have no NaN.

#include <algorithm>

#include <vecgon/aabb.hpp>
#include <vecgon/segment.hpp>

namespace vecgon::detail {

constexpr Vec2 lower(Vec2 a, Vec2 b) noexcept { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
constexpr Vec2 upper(Vec2 a, Vec2 b) noexcept { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

/// The lexicographic order: by x, and then by y.
constexpr bool is_left_of(Vec2 a, Vec2 b) noexcept { return a.x != b.x ? a.x < b.x : a.y < b.y; }

constexpr Segment left_to_right(Segment s) noexcept {
    return is_left_of(s.b, s.a) ? Segment{s.b, s.a} : s;
}

constexpr Aabb box_of(Segment s) noexcept { return {lower(s.a, s.b), upper(s.a, s.b)}; }

constexpr Aabb box_union(const Aabb& a, const Aabb& b) noexcept {
    return {lower(a.min, b.min), upper(a.max, b.max)};
}

/// The part that two boxes share. Its `min` exceeds its `max` if they do not meet.
constexpr Aabb box_overlap(const Aabb& a, const Aabb& b) noexcept {
    return {upper(a.min, b.min), lower(a.max, b.max)};
}

/// False for a NaN point.
constexpr bool box_holds(const Aabb& box, Vec2 p) noexcept {
    return box.min.x <= p.x && p.x <= box.max.x && box.min.y <= p.y && p.y <= box.max.y;
}

constexpr bool boxes_meet(const Aabb& a, const Aabb& b) noexcept {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

}  // namespace vecgon::detail
