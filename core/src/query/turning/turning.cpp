// A start within the margin has no distance to advance by. A radius can give some up. A mover that
// has none is shifted clear by a little more than the margin, and hits when no such shift clears
// it.

#include <algorithm>
#include <cmath>

#include <vecgon/shape.hpp>

#include "math/trig.hpp"
#include "polygon/has_area.hpp"
#include "query/push_out/push_out.hpp"
#include "query/relate.hpp"
#include "query/round/distance.hpp"
#include "query/round/impact.hpp"
#include "query/turning/advancement.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// How the next shift is chosen: by the room that it leaves now, or by how long it lasts, which
/// takes a search for each.
enum class Prefer { room, time };

/// From a start that is `depth` deep, or up to the margin away, with little or no radius.
Touch first_shifted_touch(Spin spin, double depth, double margin, Prefer prefer) noexcept {
    constexpr int directions = 16;
    constexpr int max_shifts = 256;
    const double reach = reach_of(spin.a, spin.b).sum();
    const double length = depth + 1.5 * margin;
    const double least_room = reach + 0.3 * margin;
    const auto next_touch = [&](const Spin& shifted, double start) {
        return first_touch(shifted, start, reach + 0.15 * margin, margin / 20);
    };
    Touch touch{.time = 0};
    for (int shifts = 0; shifts < max_shifts && touch.time != never; ++shifts) {
        Spin trial = spin;
        std::optional<Wide> best;
        double best_worth = 0;
        for (int i = 0; i < directions && best_worth != never; ++i) {
            trial.shift = unit_vector(Angle::from_degrees(360.0 * i / directions)) * length;
            // Otherwise it could hop over something thin.
            if (wide_dot(trial.shift - spin.shift, touch.normal) < 0) continue;
            const double room = trial.clearance(touch.time, least_room + 2 * length);
            if (room <= least_room) continue;
            const double worth = prefer == Prefer::room ? room : next_touch(trial, touch.time).time;
            if (worth > best_worth) best = trial.shift;
            best_worth = std::max(best_worth, worth);
        }
        if (!best) break;
        spin.shift = *best;
        touch = next_touch(spin, touch.time);
    }
    return touch;
}

/// `first_shifted_touch` with a shift for each pair of edges, for a mover that is held on all
/// sides.
struct PairwiseSearch {
    const Spin& spin;
    double depth, margin;
    /// Its bounds hold for any of the shifts.
    TouchSearch whole{spin, 0, reach_of(spin.a, spin.b).sum() + 3 * margin, 0};

    /// With more than this it gives up, which leaves the earlier hit.
    int pairs_left = 512;

    [[nodiscard]] double limit() const noexcept { return whole.limit(); }
    [[nodiscard]] double bound(const Aabb& moving, const Aabb& still) const noexcept {
        return whole.bound(moving, still);
    }

    void visit(const TreeNode& of_mover, const TreeNode& of_wall) noexcept {
        for (const auto& [own, own_index] : EdgeView(spin.a.core).edges(of_mover)) {
            for (const auto& [other, other_index] : EdgeView(spin.b.core).edges(of_wall)) {
                if (bound(box_of(own), box_of(other)) > limit()) continue;
                if (--pairs_left < 0) whole.first.time = -1;
                const Shape moving = Capsule{own.a, own.b, spin.a.radius};
                const Shape still = Capsule{other.a, other.b, spin.b.radius};
                const Touch touch =
                    first_shifted_touch({moving, still, spin.move, spin.turn, spin.origin}, depth,
                                        margin, Prefer::time);
                if (touch.time < whole.first.time) whole.first = touch;
            }
        }
    }
};

/// How far inside `holder` a vertex of the other gets.
float deepest_vertex(const Polygon& polygon, const Polygon& holder) noexcept {
    const EdgeView view(polygon);
    float deepest = 0;
    any_edge(
        view, view.root(),
        [&](const Aabb& box) { return boxes_meet(box, ShapeView(holder).core_box()); },
        [&](const WorldEdge& edge) {
            if (!contains(holder, edge.segment.a)) return false;
            deepest = std::max(deepest, nearest_boundary_point(holder, edge.segment.a)->distance);
            return false;
        });
    return deepest;
}

/// Edges that each give way could let a spike in at a joint, so the depth on the way is checked.
std::optional<Touch> later_touch(const Spin& spin, double after, double depth, double margin) {
    if (!has_area(spin.a.core) && !has_area(spin.b.core)) return std::nullopt;
    const EdgeView mover(spin.a.core);
    const EdgeView wall(spin.b.core);
    PairwiseSearch search{spin, depth, margin};
    best_first_leaf_pairs(mover, mover.root(), wall, wall.root(), search);
    // One that is hardly later is the same touch.
    const double travel = wide_length(widened(spin.move)) +
                          search.whole.rate * furthest_in(spin.a.core_box(), spin.origin);
    const double end = search.limit();
    if (search.whole.first.time != never && (end - after) * travel <= 8 * margin)
        return std::nullopt;
    constexpr int samples = 8;
    for (int i = 1; i <= samples; ++i) {
        const std::optional<Polygon> moved = spin.posed_at(static_cast<float>(end * i / samples));
        if (!moved) return std::nullopt;
        const double deepest =
            std::max(deepest_vertex(*moved, spin.b.core), deepest_vertex(spin.b.core, *moved));
        if (deepest > depth + 2 * margin) return std::nullopt;
    }
    return search.whole.first;
}

/// The last time before the touch at which its two points are `room` apart. With any room, the
/// shapes are also clear then, once rounded.
float last_clear_time(const Spin& spin, const Touch& touch, double room) {
    const auto is_clear = [&](float t) {
        const Wide own = spin.centre(t) + turned(touch.arm, spin.unit(t));
        const double height = wide_dot(own - touch.on_wall, touch.normal);
        if (height < reach_of(spin.a, spin.b).sum() + room) return false;
        const std::optional<Polygon> moved = spin.posed_at(t);
        return moved && (room == 0 || !shapes_overlap({*moved, spin.a.radius}, spin.b));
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
    const double reach = reach_of(a, b).sum();
    Touch touch;
    double room = margin / 2;
    if (apart && apart->distance > margin) {
        touch = first_touch(spin, 0, reach + 0.75 * margin, margin / 10);
    } else {
        const double depth = wide_length(widened(push_apart(a, b).value_or(Vec2{})));
        if (depth > margin) return Hit{0, shared_point_of_shapes(a, b), {}};
        room = margin / 8;
        if (reach >= 3 * margin) {
            touch = first_touch(spin, 0, reach - depth - 1.2 * margin, margin / 10);
        } else if (touch = first_shifted_touch(spin, depth, margin, Prefer::room);
                   touch.time != never) {
            const std::optional<Touch> later = later_touch(spin, touch.time, depth, margin);
            touch = later.value_or(touch);
            room = later ? 0 : room;
        }
    }
    if (touch.time == never) return std::nullopt;
    if (touch.normal.x == 0 && touch.normal.y == 0) {
        // It is held on all sides, or crosses a wall that has no area.
        return Hit{0, apart ? apart->on_b : shared_point_of_shapes(a, b), {}};
    }
    return Hit{last_clear_time(spin, touch, room),
               saturated(touch.on_wall + widened(spin.origin) + touch.normal * b.radius()),
               narrowed(touch.normal + Wide{})};
}

}  // namespace vecgon
