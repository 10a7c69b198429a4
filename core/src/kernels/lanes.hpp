#pragma once

// Eight points, edges or boxes at once, and their posing. A polygon stores no world vertices: they
// are worked out here, in registers, for just the leaves and nodes that a query visits.

namespace vecgon::detail::VECGON_PATH {

inline constexpr unsigned all_lanes = 0xFF;

constexpr unsigned first_lanes(std::uint32_t count) noexcept { return (1U << count) - 1; }

/// Removes the lowest bit of a set that is not empty, and returns its position.
template <class Bits>
VECGON_INLINE unsigned take_lowest(Bits& set) noexcept {
    const auto position = static_cast<unsigned>(std::countr_zero(set));
    set &= set - 1;
    return position;
}

VECGON_INLINE float lane(const Floats& v, std::size_t i) noexcept {
    float value = 0;
    std::memcpy(&value, reinterpret_cast<const char*>(&v) + i * sizeof value, sizeof value);
    return value;
}

VECGON_INLINE void store(const Floats& v, float* to) noexcept { std::memcpy(to, &v, sizeof v); }

VECGON_INLINE float least(const Floats& v) noexcept { return enclosing(v, v, v, v).min.x; }
VECGON_INLINE float greatest(const Floats& v) noexcept { return enclosing(v, v, v, v).max.x; }

struct Points {
    Floats x, y;
};

struct Edges {
    Points a, b;
};

struct Boxes {
    Points min, max;
};

VECGON_INLINE Points splat(Vec2 p) noexcept { return {splat(p.x), splat(p.y)}; }
VECGON_INLINE Boxes splat(const Aabb& box) noexcept { return {splat(box.min), splat(box.max)}; }

VECGON_INLINE Vec2 lane(const Points& p, std::size_t i) noexcept {
    return {lane(p.x, i), lane(p.y, i)};
}
VECGON_INLINE Segment lane(const Edges& e, std::size_t i) noexcept {
    return {lane(e.a, i), lane(e.b, i)};
}
VECGON_INLINE Aabb lane(const Boxes& b, std::size_t i) noexcept {
    return {lane(b.min, i), lane(b.max, i)};
}

VECGON_INLINE Points operator+(const Points& a, const Points& b) noexcept {
    return {a.x + b.x, a.y + b.y};
}
VECGON_INLINE Points operator-(const Points& a, const Points& b) noexcept {
    return {a.x - b.x, a.y - b.y};
}
VECGON_INLINE Points min(const Points& a, const Points& b) noexcept {
    return {min(a.x, b.x), min(a.y, b.y)};
}
VECGON_INLINE Points max(const Points& a, const Points& b) noexcept {
    return {max(a.x, b.x), max(a.y, b.y)};
}
VECGON_INLINE Floats cross(const Points& a, const Points& b) noexcept {
    return a.x * b.y - a.y * b.x;
}

VECGON_INLINE Floats dot(const Points& a, const Points& b) noexcept {
    return a.x * b.x + a.y * b.y;
}

VECGON_INLINE Points operator*(const Points& p, const Floats& k) noexcept {
    return {p.x * k, p.y * k};
}

/// A cross product of two rounded differences, and the lanes in which its sign is sure.
struct FilteredCross {
    unsigned negative, sure;
};

VECGON_INLINE FilteredCross filtered_cross(const Points& a, const Points& b) noexcept {
    // Each side carries three roundings of 2^-24, and this allows four. The last term covers
    // underflow. Overflow makes the bound infinite or NaN, and the test fails.
    const Floats left = a.x * b.y;
    const Floats right = a.y * b.x;
    return {bits(left < right), bits((abs(left) + abs(right)) * splat(0x1p-22F) + splat(0x1p-120F) <
                                     abs(left - right))};
}

VECGON_INLINE Boxes boxes_of(const Edges& e) noexcept { return {min(e.a, e.b), max(e.a, e.b)}; }

VECGON_INLINE Aabb enclosing(const Boxes& b) noexcept {
    return enclosing(b.min.x, b.min.y, b.max.x, b.max.y);
}

/// The lanes whose box meets `box`.
VECGON_INLINE unsigned meeting(const Boxes& boxes, const Aabb& box) noexcept {
    const Boxes other = splat(box);
    return bits(((boxes.min.x <= other.max.x) & (other.min.x <= boxes.max.x)) &
                ((boxes.min.y <= other.max.y) & (other.min.y <= boxes.max.y)));
}

/// One coordinate, rounded just as the scalar `mapped` rounds it.
VECGON_INLINE Floats posed(Floats x, float per_x, Floats y, float per_y, float offset) noexcept {
    return (x * splat(per_x) + y * splat(per_y)) + splat(offset);
}

VECGON_INLINE Points posed_points(const Affine& m, const Points& p) noexcept {
    return {posed(p.x, m.x_axis.x, p.y, m.y_axis.x, m.offset.x),
            posed(p.x, m.x_axis.y, p.y, m.y_axis.y, m.offset.y)};
}

VECGON_INLINE Points starts_of(const Leaf& leaf) noexcept {
    return {load(leaf.x.data()), load(leaf.y.data())};
}

VECGON_INLINE Points ends_of(const Leaf& leaf) noexcept {
    return {load(leaf.x.data() + 1), load(leaf.y.data() + 1)};
}

VECGON_INLINE Edges posed_edges(const Affine& m, const Leaf& leaf) noexcept {
    return {posed_points(m, starts_of(leaf)), posed_points(m, ends_of(leaf))};
}

/// The lower or upper bound of one world coordinate over each box of a node.
VECGON_INLINE Floats posed_bound(const Node& node, bool upper, float per_x, float per_y,
                                 float offset) noexcept {
    return posed(load(node.x[std::size_t{std::signbit(per_x) != upper}].data()), per_x,
                 load(node.y[std::size_t{std::signbit(per_y) != upper}].data()), per_y, offset);
}

/// Eight of the scalar `mapped` boxes. A bound can be infinite, but not NaN.
VECGON_INLINE Boxes posed_boxes(const Affine& m, const Node& node) noexcept {
    return {{posed_bound(node, false, m.x_axis.x, m.y_axis.x, m.offset.x),
             posed_bound(node, false, m.x_axis.y, m.y_axis.y, m.offset.y)},
            {posed_bound(node, true, m.x_axis.x, m.y_axis.x, m.offset.x),
             posed_bound(node, true, m.x_axis.y, m.y_axis.y, m.offset.y)}};
}

/// An item of a polygon's tree.
struct Branch {
    std::uint32_t level = 0;
    std::uint32_t index = 0;

    [[nodiscard]] VECGON_INLINE Branch child(unsigned i) const noexcept {
        return {level - 1, index * fanout + i};
    }
};

/// A node's children in world coordinates.
struct Children {
    Boxes boxes;
    unsigned lanes;
};

VECGON_INLINE bool is_flat(const PolygonState& polygon) noexcept {
    return polygon.summary.leaf_count <= max_flat_leaves;
}

/// For a polygon that is not flat.
VECGON_INLINE Branch root_of(const PolygonState& polygon) noexcept {
    return {polygon.outline.get()->tree.height(), 0};
}

VECGON_INLINE LeafRange leaves_of(const PolygonState& polygon, Branch branch) noexcept {
    return leaves_below(polygon.summary.leaf_count, branch.level, branch.index);
}

VECGON_INLINE Children children_of(const PolygonState& polygon, Branch branch) noexcept {
    const Node& node = polygon.outline.get()->tree.node(branch.level, branch.index);
    return {posed_boxes(polygon.pose.to_world, node),
            first_lanes(child_count(polygon.summary.leaf_count, branch.level, branch.index))};
}

}  // namespace vecgon::detail::VECGON_PATH
