// Conservative advancement, for each pair of a vertex and an edge by itself. The distance from a
// convex set is convex, so a bound on the vertex's acceleration gives a step that cannot pass it.
//
// A start within the margin has no distance to advance by. A radius can give some up. A mover that
// has none is shifted clear by a little more than the margin, and hits when no such shift clears
// it.

#include <algorithm>
#include <cmath>
#include <numbers>

#include <vecgon/query.hpp>
#include <vecgon/shape.hpp>

#include "math/elementary.hpp"
#include "math/trig.hpp"
#include "query/best_first.hpp"
#include "query/push_out/push_out.hpp"
#include "query/relate.hpp"
#include "query/round/distance.hpp"
#include "query/round/impact.hpp"
#include "query/time_of_impact.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// In double, and from the mover's origin at the start.
struct Stretch {
    Wide a, b;

    [[nodiscard]] Wide nearest_to(Wide point) const noexcept {
        const Wide along = b - a;
        const double ahead = wide_dot(point - a, along);
        return ahead <= 0 ? a : a + along * std::min(ahead / wide_dot(along, along), 1.0);
    }
    [[nodiscard]] double distance_to(Wide point) const noexcept {
        return wide_length(point - nearest_to(point));
    }
    [[nodiscard]] bool parts(const Stretch& other) const noexcept {
        return wide_cross(b - a, other.a - a) * wide_cross(b - a, other.b - a) < 0;
    }
    /// How far the distances of its points from `centre` are from `radius`, or less than zero.
    [[nodiscard]] double radial_gap(Wide centre, double radius) const noexcept {
        const double furthest = std::max(wide_length(a - centre), wide_length(b - centre));
        return std::max(distance_to(centre) - radius, radius - furthest);
    }
};

struct Touch {
    double time = never;
    /// The point of the mover's core, as it is at the start; and that of the wall's.
    Wide arm{}, on_wall{};
    Wide normal{};
};

double furthest_in(const Aabb& box, Vec2 origin) noexcept {
    const Wide low = displacement(box.min, origin);
    const Wide high = displacement(origin, box.max);
    return wide_length({std::max(low.x, high.x), std::max(low.y, high.y)});
}

struct Spin {
    ShapeView a, b;
    Vec2 move;
    Angle turn;
    Vec2 origin = a.core.position();
    /// Added to the mover's place.
    Wide shift{};

    [[nodiscard]] Stretch local(Segment edge) const noexcept {
        return {displacement(origin, edge.a), displacement(origin, edge.b)};
    }
    [[nodiscard]] Wide centre(double time) const noexcept { return widened(move) * time + shift; }
    [[nodiscard]] Wide unit(double time) const noexcept { return cosine_and_sine(turn * time); }

    /// The distance between the cores, or `enough` if that is less.
    [[nodiscard]] double clearance(double time, double enough) const noexcept {
        const EdgeView mover(a.core);
        const EdgeView wall(b.core);
        const Wide at = centre(time);
        const Wide way = unit(time);
        const auto world = [&](Wide point) { return saturated(point + widened(origin)); };
        const auto of_mover_is_in_wall = [&](std::uint32_t /*index*/, Vec2 vertex) {
            return contains(b.core, world(at + turned(displacement(origin, vertex), way)));
        };
        const auto of_wall_is_in_mover = [&](std::uint32_t /*index*/, Vec2 vertex) {
            return contains(a.core,
                            world(turned(displacement(origin, vertex) - at, {way.x, -way.y})));
        };
        if (any_ring_start(mover, a.core_box(), of_mover_is_in_wall) ||
            any_ring_start(wall, b.core_box(), of_wall_is_in_mover)) {
            return 0;
        }
        for (std::size_t i = 0; i < a.core.vertex_count(); ++i) {
            const Stretch start = local(a.core.edge(i));
            const Stretch own{at + turned(start.a, way), at + turned(start.b, way)};
            const Aabb near = padded(box_of({world(own.a), world(own.b)}), enough);
            any_edge(
                wall, wall.root(), [&](const Aabb& box) { return boxes_meet(box, near); },
                [&](const WorldEdge& edge) {
                    const Stretch other = local(edge.segment);
                    enough = own.parts(other) && other.parts(own)
                                 ? 0
                                 : std::min({enough, other.distance_to(own.a),
                                             own.distance_to(other.a)});
                    return false;
                });
        }
        return enough;
    }
};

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
        // Only a turn of thousands of revolutions takes more, and to stop early is safe.
        constexpr int max_steps = 1 << 16;
        double time = start;
        for (int steps = 0; time <= limit(); ++steps) {
            const Wide centre = spin.centre(time);
            const Wide unit = spin.unit(time);
            const Stretch moved{centre + turned(arm.a, unit), centre + turned(arm.b, unit)};
            const Wide vertex = vertex_moves ? moved.a : still.a;
            const Stretch& edge = vertex_moves ? still : moved;
            const Wide foot = edge.nearest_to(vertex);
            const double apart = wide_length(vertex - foot);
            const Wide normal =
                apart > 0 ? (vertex - foot) / (vertex_moves ? apart : -apart) : Wide{};
            const double gap = apart - distance;
            if (gap <= tolerance || steps == max_steps) {
                const Wide own = turned((vertex_moves ? vertex : foot) - centre, {unit.x, -unit.y});
                first = {time, own, vertex_moves ? foot : vertex, normal};
                return;
            }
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
            time += std::max(skip, step >= 0 ? step : 0);
        }
    }
};

Touch first_touch(const Spin& spin, double start, double distance, double tolerance) noexcept {
    const EdgeView mover(spin.a.core);
    const EdgeView wall(spin.b.core);
    TouchSearch search{spin, start, distance, tolerance};
    best_first_leaf_pairs(mover, mover.root(), wall, wall.root(), search);
    return search.first;
}

/// Gives the mover the shift of this length that clears the wall best, of those that do not go
/// against `normal`. False if none leaves `wanted` between the cores.
bool shift_clear(Spin& spin, double time, double length, Wide normal, double wanted) noexcept {
    constexpr int directions = 16;
    Spin trial = spin;
    const Wide before = spin.shift;
    bool found = false;
    for (int i = 0; i < directions; ++i) {
        trial.shift = unit_vector(Angle::from_degrees(360.0 * i / directions)) * length;
        if (wide_dot(trial.shift - before, normal) < 0) continue;
        const double clearance = trial.clearance(time, wanted + 2 * length);
        if (clearance <= wanted) continue;
        wanted = clearance;
        spin.shift = trial.shift;
        found = true;
    }
    return found;
}

/// From a start that is `depth` deep, or up to the margin away.
Touch first_deep_touch(Spin spin, double depth, double margin) noexcept {
    const double reach = reach_of(spin.a, spin.b).sum();
    if (reach >= 3 * margin) return first_touch(spin, 0, reach - depth - 1.2 * margin, margin / 10);
    constexpr int max_shifts = 256;
    Touch touch{.time = 0};
    for (int shifts = 0; shifts < max_shifts && touch.time != never; ++shifts) {
        if (!shift_clear(spin, touch.time, depth + 1.5 * margin, touch.normal,
                         reach + 0.3 * margin)) {
            break;
        }
        touch = first_touch(spin, touch.time, reach + 0.15 * margin, margin / 20);
    }
    return touch;
}

/// The last time before the touch at which the two are clear, once rounded.
float last_clear_time(const Spin& spin, const Touch& touch, double margin) {
    const auto is_clear = [&](float t) {
        const Wide own = spin.centre(t) + turned(touch.arm, spin.unit(t));
        const double height = wide_dot(own - touch.on_wall, touch.normal);
        if (height < reach_of(spin.a, spin.b).sum() + margin / 2) return false;
        Polygon moved = spin.a.core;
        return moved.translate(spin.move * t) && moved.rotate(spin.turn * t) &&
               !shapes_overlap({moved, spin.a.radius}, spin.b);
    };
    auto early = static_cast<float>(touch.time);
    float late = early;
    for (double back = float_step(early); early > 0 && !is_clear(early); back *= 2) {
        late = early;
        early = static_cast<float>(std::max(touch.time - back, 0.0));
    }
    for (int halvings = 0; halvings < 24 && early != late; ++halvings) {
        const float middle = (early + late) / 2;
        (is_clear(middle) ? early : late) = middle;
    }
    return early;
}

double margin_of(ShapeView a, Vec2 move, ShapeView b) noexcept {
    const Vec2 origin = a.core.position();
    double squared = 0;
    for (const Vec2 vertex : a.core.vertices()) {
        squared =
            std::max(squared, wide_dot(displacement(origin, vertex), displacement(origin, vertex)));
    }
    const double reach = square_root(squared) + a.radius;
    const double start = magnitude_of({origin, origin});
    const double at_wall = std::min(start + wide_length(widened(move)), magnitude_of(loose_box(b)));
    return std::max(1e-4 * reach, 4 * float_step(std::max(start, at_wall) + reach));
}

}  // namespace

std::optional<Hit> sweep_turning(const Shape& a, Vec2 move, Angle turn, const Shape& b) {
    if (turn == Angle()) return sweep(a, move, b);
    if (a.empty() || b.empty() || !is_finite(move) || !std::isfinite(turn.degrees())) {
        return std::nullopt;
    }
    const Spin spin{a, b, move, turn};
    const double margin = margin_of(a, move, b);
    const std::optional<Gap> apart = gap_between(a, b);
    Touch touch;
    if (apart && apart->distance > margin) {
        touch = first_touch(spin, 0, reach_of(a, b).sum() + 0.75 * margin, margin / 10);
    } else {
        const double depth = wide_length(widened(push_apart(a, b).value_or(Vec2{})));
        if (depth > margin) return Hit{0, shared_point_of_shapes(a, b), {}};
        touch = first_deep_touch(spin, depth, margin);
    }
    if (touch.time == never) return std::nullopt;
    if (touch.normal.x == 0 && touch.normal.y == 0) {
        // It is held on all sides, or crosses a wall that has no area.
        return Hit{0, apart ? apart->on_b : shared_point_of_shapes(a, b), {}};
    }
    return Hit{last_clear_time(spin, touch, margin),
               saturated(touch.on_wall + widened(spin.origin) + touch.normal * b.radius()),
               narrowed(touch.normal + Wide{})};
}

}  // namespace vecgon
