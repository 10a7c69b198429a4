#pragma once

// Conservative advancement, for each pair of a vertex and an edge by itself. The distance from a
// convex set is convex, so a bound on the vertex's acceleration gives a step that cannot pass it.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "query/best_first.hpp"
#include "query/time_of_impact.hpp"
#include "query/turning/spin.hpp"

namespace vecgon::detail {

struct Touch {
    double time = never;
    /// The point of the mover's core, as it is at the start; and that of the wall's.
    Wide arm{}, on_wall{};
    Wide normal{};
};

inline double furthest_in(const Aabb& box, Vec2 origin) noexcept {
    const Wide low = displacement(box.min, origin);
    const Wide high = displacement(origin, box.max);
    return wide_length({std::max(low.x, high.x), std::max(low.y, high.y)});
}

/// The first time from `start` at which the cores come within `distance`, give or take `tolerance`
/// more.
struct TouchSearch {
    const Spin& spin;
    double start, distance, tolerance;
    double rate = std::abs(spin.turn.radians());
    double speed = wide_length(widened(spin.move));
    /// With no move, all that can happen does so in one turn.
    double end = speed > 0 ? 1 : std::min(1.0, start + 2 * std::numbers::pi / rate);
    BoxTimes times{widened(spin.move)};
    Touch first{};

    [[nodiscard]] double limit() const noexcept { return std::min(first.time, end); }
    [[nodiscard]] double bound(const Aabb& moving, const Aabb& still) const noexcept {
        const double arm = furthest_in(moving, spin.origin);
        const double room = distance + tolerance + wide_length(spin.shift);
        return std::max(times.first({spin.origin, spin.origin}, still, arm + room),
                        times.first(moving, still, arm * std::min(rate, 2.0) + room));
    }

    void visit(const TreeNode& of_mover, const TreeNode& of_wall) noexcept {
        const UpToEight<WorldEdge> others = EdgeView(spin.b.core).edges(of_wall);
        for (const WorldEdge& edge : EdgeView(spin.a.core).edges(of_mover)) {
            const Stretch own = spin.local(edge.segment);
            for (const WorldEdge& other : others) {
                if (bound(box_of(edge.segment), box_of(other.segment)) > limit()) continue;
                const Stretch still = spin.local(other.segment);
                advance({own.a, own.a}, still, true);
                advance(own, {still.a, still.a}, false);
            }
        }
    }

    /// One of the two is a vertex.
    void advance(const Stretch& arm, const Stretch& still, bool vertex_moves) noexcept {
        // Only a turn of thousands of revolutions takes more, or steps that no float time
        // could show. To stop early is safe.
        constexpr int max_steps = 1 << 16;
        double time = start;
        for (int steps = 0; time <= limit(); ++steps) {
            const Wide centre = spin.centre(time);
            const Wide unit = spin.unit(time);
            const Stretch moved{centre + turned(arm.a, unit), centre + turned(arm.b, unit)};
            const Wide vertex = vertex_moves ? moved.a : still.a;
            const Stretch& edge = vertex_moves ? still : moved;
            const Wide foot = nearest_between(edge.a, edge.b, vertex);
            const double apart = wide_length(vertex - foot);
            const Wide normal =
                apart > 0 ? (vertex - foot) / (vertex_moves ? apart : -apart) : Wide{};
            const double gap = apart - distance;
            const Wide lever = vertex - centre;
            const double radius = wide_length(lever);
            const double closing = -wide_dot(normal, widened(spin.move)) -
                                   spin.turn.radians() * wide_cross(lever, normal);
            // Seen from the mover, the wall's vertex also has Coriolis's acceleration.
            const double pull = rate * (rate * radius + (vertex_moves ? 0 : (2 + rate) * speed));
            const double root = square_root(closing * closing + 2 * pull * gap);
            const double step = closing >= 0 ? 2 * gap / (closing + root) : (root - closing) / pull;
            // No turn brings the two together while they are at different distances from its
            // centre.
            const double radial = edge.radial_gap(centre, radius) - distance;
            const double skip = radial > 0 ? radial / speed : 0;
            const double next = time + std::max(skip, step >= 0 ? step : 0);
            if (gap <= tolerance || steps == max_steps || next <= time * (1 + 0x1p-32)) {
                const Wide own = turned((vertex_moves ? vertex : foot) - centre, {unit.x, -unit.y});
                first = {time, own, vertex_moves ? foot : vertex, normal};
                return;
            }
            time = next;
        }
    }
};

inline Touch first_touch(const Spin& spin, double start, double distance,
                         double tolerance) noexcept {
    const EdgeView mover(spin.a.core);
    const EdgeView wall(spin.b.core);
    TouchSearch search{spin, start, distance, tolerance};
    best_first_leaf_pairs(mover, mover.root(), wall, wall.root(), search);
    return search.first;
}

}  // namespace vecgon::detail
