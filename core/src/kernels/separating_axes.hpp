#pragma once

// The separating axis theorem for two convex leaves, with one lane for each edge's normal.

#include "kernels/lanes.hpp"

namespace vecgon::detail::VECGON_PATH {

/// The edges of a convex ring, each run the way that has the inside on its positive side.
VECGON_INLINE Points forward_of(const Edges& ring, const PolygonState& polygon) noexcept {
    return (ring.b - ring.a) * splat(polygon.pose.convex_winding);
}

/// For each edge, how far the innermost of the first `count` points is on its inner side, as a
/// cross product. Spare points must repeat others.
VECGON_INLINE Floats reach_inside(const Points& starts, const Points& forward, Points points,
                                  std::uint32_t count) noexcept {
    keep_in_memory(points);
    const auto best_of_four = [&](std::size_t i) {
        return max(
            max(cross(forward, splat(lane(points, i))), cross(forward, splat(lane(points, i + 1)))),
            max(cross(forward, splat(lane(points, i + 2))),
                cross(forward, splat(lane(points, i + 3)))));
    };
    const Floats innermost = count <= 4 ? best_of_four(0) : max(best_of_four(0), best_of_four(4));
    return innermost - cross(forward, starts);
}

/// The axes of one of the two.
struct Axes {
    /// The vertices, from the corner of the box around both.
    Points starts;
    Points forward;
    /// |dx| + |dy|.
    Floats span;
    /// See `reach_inside`. The truth is between these. In spare lanes they are tiny.
    Floats least_depth, most_depth;
};

struct AxesOfPair {
    std::array<Axes, 2> of;
    unsigned lanes;
    /// The longer side of the box around both.
    float extent;

    /// Sets the vertices in `out`.
    VECGON_INLINE AxesOfPair(const PolygonState& a, const PolygonState& b,
                             SeparatingAxes& out) noexcept
        : lanes(first_lanes(a.only_leaf.edge_count) | first_lanes(b.only_leaf.edge_count) << 8) {
        const Aabb frame = box_union(a.pose.box, b.pose.box);
        extent = std::max(frame.max.x - frame.min.x, frame.max.y - frame.min.y);
        pose(0, a, frame.min, out);
        pose(1, b, frame.min, out);
        measure(of[0], of[1].starts, b.only_leaf.edge_count);
        measure(of[1], of[0].starts, a.only_leaf.edge_count);
    }

    VECGON_INLINE void pose(std::size_t i, const PolygonState& polygon, Vec2 corner,
                            SeparatingAxes& out) noexcept {
        const Edges ring = posed_edges(polygon.pose.to_world, polygon.only_leaf);
        store(ring.a.x, out.x[i].data());
        store(ring.a.y, out.y[i].data());
        of[i].starts = ring.a - splat(corner);
        of[i].forward = forward_of(ring, polygon);
        of[i].span = abs(of[i].forward.x) + abs(of[i].forward.y);
    }

    VECGON_INLINE void measure(Axes& axes, const Points& other,
                               std::uint32_t count) const noexcept {
        // In units of 2^-24 * span * extent, each of the two cross products is off by 4: one for
        // each factor, their product and the difference. Their own difference adds 2, and using the
        // bounds a few more. This allows 16. The last term covers underflow.
        const Floats error = axes.span * splat(extent * 0x1p-20F) + splat(0x1p-120F);
        const Floats depth = reach_inside(axes.starts, axes.forward, other, count);
        axes.least_depth = depth - error;
        axes.most_depth = depth + error;
    }

    [[nodiscard]] VECGON_INLINE unsigned where(Mask of_a, Mask of_b) const noexcept {
        return (bits(of_a) | bits(of_b) << 8) & lanes;
    }

    [[nodiscard]] VECGON_INLINE unsigned doubtful() const noexcept {
        return where(of[0].least_depth <= splat(0), of[1].least_depth <= splat(0));
    }
};

inline void convex_overlap(const PolygonState& a, const PolygonState& b,
                           SeparatingAxes& out) noexcept {
    const AxesOfPair axes(a, b, out);
    const auto& [of_a, of_b] = axes.of;
    out.apart = bits(min(of_a.most_depth, of_b.most_depth) < splat(0)) != 0;
    if (out.apart) return;
    out.doubtful = axes.doubtful();
    // A spare lane's quotient is infinite. The factor covers the roundings of two lengths.
    const Floats length_a = sqrt(dot(of_a.forward, of_a.forward));
    const Floats length_b = sqrt(dot(of_b.forward, of_b.forward));
    const Floats enough =
        splat(least(min(of_a.most_depth / length_a, of_b.most_depth / length_b)) * (1 + 0x1p-20F));
    out.candidates =
        axes.where(of_a.least_depth <= enough * length_a, of_b.least_depth <= enough * length_b);
}

/// How much the depths change over a move. The truth is between these.
struct Rates {
    Floats least, most;
};

VECGON_INLINE Rates rates_of(const Axes& axes, Vec2 move) noexcept {
    // Three roundings, and this allows eight.
    const Floats rate = cross(axes.forward, splat(move));
    const Floats error =
        axes.span * splat(std::max(std::abs(move.x), std::abs(move.y)) * 0x1p-21F) +
        splat(0x1p-120F);
    return {rate - error, rate + error};
}

/// The shapes overlap at some time just if no axis parts them at both ends of the move, and neither
/// does the line of the move. Each coordinate of the move is below 2^60.
inline void convex_impact(const PolygonState& a, Vec2 move, const PolygonState& b,
                          SeparatingAxes& out) noexcept {
    const AxesOfPair axes(a, b, out);
    const auto& [of_a, of_b] = axes.of;
    const Rates rate_a = rates_of(of_a, -move);
    const Rates rate_b = rates_of(of_b, move);
    const Floats zero = splat(0);
    const Floats deepest =
        min(of_a.most_depth + max(rate_a.most, zero), of_b.most_depth + max(rate_b.most, zero));

    const Floats across_a = cross(splat(move), of_a.starts);
    const Floats across_b = cross(splat(move), of_b.starts);
    const Aabb across = enclosing(across_a, across_b, across_a, across_b);
    const float shared = std::min(across.max.x - across.min.y, across.max.y - across.min.x);
    const float error = (std::abs(move.x) + std::abs(move.y)) * axes.extent * 0x1p-20F + 0x1p-120F;
    out.apart = (bits(deepest < zero) | unsigned{shared < -error}) != 0;
    if (out.apart) return;
    out.on_course = shared > error;
    out.doubtful = axes.doubtful();

    // No contact comes before `early`. An axis that is surely passed by then is not the last.
    const Floats tiny = splat(0x1p-120F);
    const Floats times = max((zero - of_a.most_depth) / max(rate_a.most, tiny),
                             (zero - of_b.most_depth) / max(rate_b.most, tiny));
    const Floats early = splat(std::clamp(greatest(times), 0.0F, 1.0F) * (1 - 0x1p-20F));
    out.candidates = out.doubtful & axes.where(of_a.least_depth + early * rate_a.least <= zero,
                                               of_b.least_depth + early * rate_b.least <= zero);
}

}  // namespace vecgon::detail::VECGON_PATH
