// Cores that start apart first come within reach where a vertex of one enters the capsule around an
// edge of the other. Whether it does is exact. When it does is worked out in double.

#include "query/round/impact.hpp"

#include <algorithm>
#include <cmath>

#include <vecgon/query.hpp>

#include "math/segment.hpp"
#include "query/back_off.hpp"
#include "query/best_first.hpp"
#include "query/gap.hpp"
#include "query/relate.hpp"
#include "query/round/distance.hpp"
#include "query/time_of_impact.hpp"

namespace vecgon::detail {
namespace {

/// A point that makes a motion, and ends at `end + shift`.
struct Trip {
    Vec2 start;
    Segment motion;
    Vec2 end, shift;
};

/// Where a trip enters a capsule.
struct Entry {
    double time = never;
    /// Out of the capsule, and not yet of unit length.
    Wide outward{};
    /// The edge, or twice the end of it whose arc is entered.
    Segment feature{};
};

/// These two are right if the trip enters at all.
VECGON_INLINE Entry entry_to_disc(const Trip& trip, Vec2 centre, double radius) noexcept {
    const Wide move = displacement(trip.motion.a, trip.motion.b);
    const Wide from_centre = displacement(centre, trip.start);
    const double across = accurate_cross(trip.motion, {centre, trip.start});
    const double spare = radius * radius * wide_dot(move, move) - across * across;
    const double root = square_root(std::max(spare, 0.0));
    const double closing = root - wide_dot(from_centre, move);
    const double outside = wide_dot(from_centre, from_centre) - radius * radius;
    return {outside > 0 ? (outside < closing ? outside / closing : 1) : 0,
            Wide{-move.y, move.x} * across - move * root,
            {centre, centre}};
}

VECGON_INLINE Entry entry_to_capsule(const Trip& trip, Segment edge, double radius) noexcept {
    if (edge.a == edge.b) return entry_to_disc(trip, edge.a, radius);
    const Wide along = displacement(edge.a, edge.b);
    const double squared = wide_dot(along, along);
    const double across = accurate_cross(edge, {edge.a, trip.start});
    const double side = std::copysign(1.0, across);
    const double speed = -side * accurate_cross(edge, trip.motion);
    const double outside = std::abs(across) - radius * square_root(squared);
    if (outside - std::max(speed, 0.0) > std::abs(across) * 0x1p-36) return {};
    const double time = outside > 0 && speed > 0 ? std::min(outside / speed, 1.0) : 0;
    const Wide move = displacement(trip.motion.a, trip.motion.b);
    const double foot = wide_dot(displacement(edge.a, trip.start) + move * time, along);
    if (foot < 0 || foot > squared) return entry_to_disc(trip, foot < 0 ? edge.a : edge.b, radius);
    return {time, Wide{-along.y, along.x} * side, edge};
}

/// The first entry of any trip into any capsule, where all the trips start outside.
class FirstEntry {
public:
    FirstEntry(Segment motion, Reach reach, bool grazing_counts, double magnitude) noexcept
        : move_(displacement(motion.a, motion.b)),
          times_(move_),
          reach_(reach),
          room_(reach.sum()),
          // Both terms are far more than the roundings that they cover.
          half_width_(wide_length(move_) * (room_ * (1 + 0x1p-40) + magnitude * 0x1p-47)),
          least_sign_outside_(grazing_counts ? 1 : 0) {}

    [[nodiscard]] double limit() const noexcept { return std::min(entry.time, 1.0); }
    [[nodiscard]] double bound(const Aabb& moving, const Aabb& still) const noexcept {
        return times_.first(moving, still, room_);
    }

    /// True if this is the first so far.
    VECGON_INLINE bool offer(const Trip& trip, Segment edge) noexcept {
        const double line = wide_cross(move_, widened(trip.start));
        const double a = wide_cross(move_, widened(edge.a)) - line;
        const double b = wide_cross(move_, widened(edge.b)) - line;
        if (std::max(std::min(a, b), -std::max(a, b)) > half_width_) return false;
        const Entry found = entry_to_capsule(trip, edge, room_);
        if (found.time >= entry.time || !enters(trip, edge)) return false;
        entry = found;
        start = trip.start;
        return true;
    }

    /// A unit vector.
    [[nodiscard]] Wide outward() const noexcept {
        return entry.outward / wide_length(entry.outward) + Wide{};
    }

    /// The point of the edge that the trip comes near, if that runs the way of the motion.
    [[nodiscard]] Vec2 on_edge() const noexcept {
        if (entry.feature.a == entry.feature.b) return entry.feature.a;
        return foot_on(entry.feature, saturated(widened(start) + move_ * entry.time));
    }

    Entry entry;
    Vec2 start{};

private:
    /// Two segments are nearest at an end of one, unless they cross.
    [[nodiscard]] bool enters(const Trip& trip, Segment edge) const noexcept {
        const auto passes_near = [&](Vec2 corner) {
            return dot_sign(trip.motion, {trip.start, corner}) > 0 &&
                   compare_width(trip.motion, {trip.start, corner}, reach_) < least_sign_outside_ &&
                   offset_dot(trip.motion, {corner, trip.end, trip.shift}) > 0;
        };
        return passes_near(edge.a) || (edge.a != edge.b && passes_near(edge.b)) ||
               compare_distance(edge, trip.end, trip.shift, reach_) < least_sign_outside_ ||
               time_to_edge(trip.start, trip.motion, edge) != never;
    }

    Wide move_;
    BoxTimes times_;
    Reach reach_;
    double room_;
    /// As a cross product with the move.
    double half_width_;
    int least_sign_outside_;
};

struct CastSearch {
    Trip trip;
    FirstEntry first;
    std::uint32_t index = 0;

    [[nodiscard]] double limit() const noexcept { return first.limit(); }
    [[nodiscard]] double bound(const Aabb& box) const noexcept {
        return first.bound({trip.start, trip.start}, box);
    }
    void visit(const WorldEdge& edge) noexcept {
        if (first.offer(trip, edge.segment)) index = edge.index;
    }
};

struct SweepSearch {
    ShapeView a, b;
    Vec2 move;
    FirstEntry first;
    bool vertex_moves = false;
    std::uint32_t index = 0;

    [[nodiscard]] double limit() const noexcept { return first.limit(); }
    [[nodiscard]] double bound(const Aabb& moving, const Aabb& still) const noexcept {
        return first.bound(moving, still);
    }

    void visit(const TreeNode& of_mover, const TreeNode& of_wall) noexcept {
        const UpToEight<WorldEdge> moving = EdgeView(a.core).edges(of_mover);
        const UpToEight<WorldEdge> still = EdgeView(b.core).edges(of_wall);
        // The capsules around one's edges hold the discs around its vertices.
        if (!b.is_disc() || a.is_disc()) offer_all(moving, {{}, move}, still, b, true);
        if (!a.is_disc()) offer_all(still, {move, {}}, moving, a, false);
    }

    void offer_all(const UpToEight<WorldEdge>& vertices, Segment motion,
                   const UpToEight<WorldEdge>& edges, ShapeView owner,
                   bool vertices_move) noexcept {
        // In a convex ring, an edge that faces away adds nothing to its neighbours' capsules.
        const int winding = sign_of(owner.state().pose.convex_winding);
        for (const WorldEdge& edge : edges) {
            if (winding * cross_sign(motion, edge.segment) > 0) continue;
            for (const WorldEdge& from : vertices) {
                const Vec2 vertex = from.segment.a;
                if (!first.offer({vertex, motion, vertex, motion.b - motion.a}, edge.segment))
                    continue;
                vertex_moves = vertices_move;
                index = vertices_move ? edge.index : from.index;
            }
        }
    }
};

/// From the boundary, a ray still gets a normal against its move.
EdgeHit hit_at_start(Segment path, const Polygon& core) noexcept {
    const std::uint32_t edge = edge_nearest_to(core, path.a);
    const Wide outward = ClosestFeatures{0, path.a, core.edge(edge), true}.normal();
    const bool leaves = wide_dot(outward, displacement(path.a, path.b)) > 0;
    return {{0, path.a, narrowed((leaves ? outward * -1 : outward) + Wide{})}, edge};
}

}  // namespace

Vec2 shared_point_of_shapes(ShapeView a, ShapeView b) noexcept {
    if (intersects(a.core, b.core)) return shared_point(a.core, b.core);
    const ClosestFeatures closest = closest_features(a.core, b.core);
    const double way = std::min(double{b.radius}, square_root(closest.squared));
    return saturated(widened(closest.ends().on_b) + closest.normal() * way);
}

std::optional<EdgeHit> cast_at_round(Segment path, ShapeView shape) noexcept {
    if (shape.empty() || !is_finite(path.a) || !is_finite(path.b)) return std::nullopt;
    if (box_holds(loose_box(shape), path.a)) {
        switch (locate_in_round(shape, path.a)) {
            case Location::inside: return EdgeHit{{0, path.a, {}}};
            case Location::boundary: return hit_at_start(path, shape.core);
            case Location::outside: break;
        }
    }
    if (path.a == path.b) return std::nullopt;
    const double magnitude = magnitude_of(box_union(shape.core_box(), {path.a, path.a}));
    CastSearch search{{path.a, path, path.b, {}}, {path, {shape.radius, 0}, true, magnitude}};
    const EdgeView view(shape.core);
    best_first_edges(view, view.root(), search);
    const FirstEntry& first = search.first;
    if (first.entry.time == never) return std::nullopt;
    const Wide normal = first.outward();
    const Wide point = widened(first.on_edge()) + normal * shape.radius;
    return EdgeHit{{static_cast<float>(first.entry.time), saturated(point), narrowed(normal)},
                   search.index};
}

std::optional<EdgeHit> sweep_round(ShapeView a, Vec2 move, ShapeView b) {
    if (a.empty() || b.empty() || !is_finite(move)) return std::nullopt;
    if (shapes_overlap(a, b)) return EdgeHit{{0, shared_point_of_shapes(a, b), {}}};
    if (move == Vec2{}) return std::nullopt;
    const double magnitude = magnitude_of(box_union(a.core_box(), b.core_box()));
    SweepSearch search{a, b, move, {{{}, move}, reach_of(a, b), false, magnitude}};
    const EdgeView mover(a.core);
    const EdgeView wall(b.core);
    best_first_leaf_pairs(mover, mover.root(), wall, wall.root(), search);
    const FirstEntry& first = search.first;
    if (first.entry.time == never) return std::nullopt;
    const Wide normal = search.vertex_moves ? first.outward() : Wide{} - first.outward();
    const Vec2 on_core = search.vertex_moves ? first.on_edge() : first.start;
    return EdgeHit{{backed_off(a, move, first.entry.time, b, normal),
                    saturated(widened(on_core) + normal * b.radius), narrowed(normal)},
                   search.index};
}

}  // namespace vecgon::detail
