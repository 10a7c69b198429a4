// On each line parallel to the move, a polygon is a row of intervals. So interiors begin to overlap
// when two edges first meet that share a band of such lines. Edges that share a single line, as at
// the joint of two floor tiles, only graze.

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>
#include <vecgon/relate.hpp>

#include "exact/float_step.hpp"
#include "math/boxes.hpp"
#include "polygon/has_area.hpp"
#include "polygon/sectors.hpp"
#include "polygon/translation_steps.hpp"
#include "query/best_first.hpp"
#include "query/relate.hpp"
#include "query/time_of_impact.hpp"
#include "query/tunnelling.hpp"

namespace vecgon {

using namespace detail;

namespace {

/// A vertex of one shape meeting an edge of the other.
struct Impact {
    double time = never;
    Vec2 vertex{};
    Segment edge{};
    bool vertex_moves = false;
};

struct SweepSearch {
    const EdgeView& mover;
    const EdgeView& wall;
    Segment motion;
    bool grazing_counts = false;
    Impact first{};

    [[nodiscard]] double limit() const noexcept { return std::min(first.time, 1.0); }
    [[nodiscard]] double bound(const Aabb& moving, const Aabb& still) const noexcept {
        return time_to_box(moving, widened(motion.b), still);
    }

    void visit(const TreeNode& of_mover, const TreeNode& of_wall) noexcept {
        const UpToEight<WorldEdge> others = wall.edges(of_wall);
        for (const WorldEdge& edge : mover.edges(of_mover)) {
            const Aabb box = box_of(edge.segment);
            if (bound(box, of_wall.box) > limit()) continue;
            for (const WorldEdge& other : others) {
                if (bound(box, box_of(other.segment)) <= limit()) meet(edge.segment, other.segment);
            }
        }
    }

    void meet(Segment moving, Segment still) noexcept {
        if (grazing_counts) {
            keep({time_to_edge(moving.a, motion, still), moving.a, still, true});
            keep({time_to_edge(still.a, reversed(motion), moving), still.a, moving, false});
            return;
        }
        const int moving_way = cross_sign(motion, moving);
        const int still_way = cross_sign(motion, still);
        if (moving_way == 0 || still_way == 0) return;
        collide(moving_way > 0 ? moving : reversed(moving),
                still_way > 0 ? still : reversed(still));
    }

    /// Both edges run toward the positive side of the motion.
    void collide(Segment moving, Segment still) noexcept {
        if (compare_across(motion, moving.a, still.b) >= 0) return;
        if (compare_across(motion, still.a, moving.b) >= 0) return;
        const auto at_end_of_band = [&](Vec2 Segment::* end, int inward) -> Impact {
            if (compare_across(motion, moving.*end, still.*end) == inward) {
                return {time_to_line(moving.*end, motion, still), moving.*end, still, true};
            }
            return {time_to_line(still.*end, reversed(motion), moving), still.*end, moving, false};
        };
        Impact early = at_end_of_band(&Segment::a, 1);
        Impact late = at_end_of_band(&Segment::b, -1);
        if (late.time < early.time) std::swap(early, late);
        if (early.time >= limit()) return;
        // Edges that lie along each other at the start collide only if the wall is ahead.
        const bool leaving = early.time == 0 && late.time == 0 ? is_filled_after(wall, still)  //
                                                               : late.time <= 0;
        if (leaving) return;
        early.time = std::max(0.0, early.time);
        keep(early);
    }

    void keep(const Impact& impact) noexcept {
        if (impact.time < first.time) first = impact;
    }
};

Hit hit_of(const Impact& impact, const EdgeView& mover, Segment motion,
           const EdgeView& wall) noexcept {
    const auto& [time, vertex, edge, vertex_moves] = impact;
    const auto t = static_cast<float>(time);
    for (const Vec2 corner : {edge.a, edge.b}) {
        if (compare_across(motion, corner, vertex) != 0) continue;
        const Vec2 on_mover = vertex_moves ? vertex : corner;
        const Vec2 on_wall = vertex_moves ? corner : vertex;
        return {t, on_wall, corner_normal(mover, on_mover, motion, wall, on_wall)};
    }
    const Vec2 point =
        vertex_moves ? nearest_point(edge, narrowed(widened(vertex) + widened(motion.b) * time))
                     : vertex;
    return {t, point, facing_normal(edge, motion)};
}

/// The first vertex of the first ring of `inner` that starts in `outer`.
std::optional<Vec2> first_ring_start_in(const Polygon& outer, const Polygon& inner) noexcept {
    std::optional<std::uint32_t> first;
    any_ring_start(EdgeView(inner), EdgeView(outer).root().box,
                   [&](std::uint32_t index, Vec2 vertex) {
                       if ((!first || index < *first) && contains(outer, vertex)) first = index;
                       return first == 0U;
                   });
    return first ? std::optional(inner.vertex(*first)) : std::nullopt;
}

/// A point of two polygons that meet.
Vec2 shared_point(const Polygon& a, const Polygon& b) {
    const std::vector<EdgePair> pairs = meeting_edges(a, b, 1);
    if (!pairs.empty()) return intersection(a.edge(pairs[0].a), b.edge(pairs[0].b))->a;
    if (const std::optional<Vec2> of_a = first_ring_start_in(b, a)) return *of_a;
    return first_ring_start_in(a, b).value_or(Vec2{});
}

/// `t`, or a time a little before it, at which the rounded position is free of overlap, and not
/// beyond the wall.
float backed_off(const Polygon& a, Vec2 move, float t, const Polygon& b) {
    const Wide steps = translation_steps(a, widened(move) * t);
    const double one_step = std::min(steps.x / std::abs(move.x), steps.y / std::abs(move.y));
    double retreat = std::max(power_of_two_within(one_step) / 2, float_step(t));
    for (int tries = 0; t > 0; ++tries) {
        Polygon moved = a;
        if (!moved.translate(move * t)) break;
        if (!interiors_meet(moved, b) && !has_tunnelled(a, moved, b)) break;
        // Along a slope the rounding is as good as random, so several near times are worth a try.
        // Ever rounder times follow, which keep a shape on the line of a slot that it fits exactly.
        if (tries >= 16 && tries % 4 == 0) retreat *= 2;
        t = static_cast<float>((std::ceil(t / retreat) - 1) * retreat);
    }
    return t;
}

}  // namespace

std::optional<Hit> sweep(const Polygon& a, Vec2 move, const Polygon& b) {
    const EdgeView mover(a);
    const EdgeView wall(b);
    if (mover.empty() || wall.empty() || !is_finite(move)) return std::nullopt;
    SweepSearch search{mover, wall, {{}, move}};
    if (search.bound(mover.root().box, wall.root().box) == never) return std::nullopt;
    if (interiors_meet(a, b)) return Hit{0, shared_point(a, b), {}};

    search.grazing_counts = !has_area(a) || !has_area(b);
    if (search.grazing_counts && intersects(a, b)) {
        const Vec2 point = shared_point(a, b);
        return Hit{0, point, corner_normal(mover, point, search.motion, wall, point)};
    }
    if (move == Vec2{}) return std::nullopt;
    best_first_leaf_pairs(mover, mover.root(), wall, wall.root(), search);
    if (search.first.time == never) return std::nullopt;
    Hit hit = hit_of(search.first, mover, search.motion, wall);
    hit.t = backed_off(a, move, hit.t, b);
    return hit;
}

}  // namespace vecgon
