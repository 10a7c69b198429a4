// On each line parallel to the move, a polygon is a row of intervals. So interiors begin to overlap
// when two edges first meet that share a band of such lines. Edges that share a single line, as at
// the joint of two floor tiles, only graze.

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <vecgon/contact.hpp>
#include <vecgon/query.hpp>

#include "math/segment.hpp"
#include "polygon/has_area.hpp"
#include "polygon/sectors.hpp"
#include "query/back_off.hpp"
#include "query/best_first.hpp"
#include "query/convex.hpp"
#include "query/edge_hit.hpp"
#include "query/gap.hpp"
#include "query/relate.hpp"
#include "query/round/impact.hpp"
#include "query/time_of_impact.hpp"

namespace vecgon {

using namespace detail;

namespace {

struct SweepSearch {
    const Polygon& a;
    const Polygon& b;
    Segment motion;
    bool grazing_counts = false;
    BoxTimes times{widened(motion.b)};
    Impact first{};

    [[nodiscard]] double limit() const noexcept { return std::min(first.time, 1.0); }
    [[nodiscard]] double bound(const Aabb& moving, const Aabb& still) const noexcept {
        return times.first(moving, still);
    }

    void visit(const TreeNode& of_mover, const TreeNode& of_wall) noexcept {
        const PlacedLeaf mover = placed_leaf(a, of_mover);
        const PlacedLeaf wall = placed_leaf(b, of_wall);
        EdgesOnCourse found;
        kernels().edges_on_course(mover, motion.b, wall, limit(), found);
        BestFirstQueue<std::size_t{fanout} * fanout> queue;
        for (; found.pairs != 0; found.pairs &= found.pairs - 1) {
            const auto pair = static_cast<std::uint32_t>(std::countr_zero(found.pairs));
            queue.add(pair, found.earliest[pair]);
        }
        queue.enter_best_first(*this, [&](std::uint32_t pair) {
            const double before = first.time;
            meet(mover.edge(pair / fanout), wall.edge(pair % fanout));
            if (first.time < before) first.index = wall.leaf.first_vertex + pair % fanout;
        });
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
        const bool leaving = early.time == 0 && late.time == 0
                                 ? is_filled_after(EdgeView(b), still)  //
                                 : late.time <= 0;
        if (leaving) return;
        early.time = std::max(0.0, early.time);
        keep(early);
    }

    void keep(const Impact& impact) noexcept {
        if (impact.time < first.time) first = impact;
    }
};

EdgeHit hit_of(const Impact& impact, const Polygon& a, Segment motion, const Polygon& b) {
    const auto& [time, vertex, edge, vertex_moves, index] = impact;
    const Wide normal = facing_normal(edge, motion);
    const float t = backed_off(a, motion.b, time, b, normal);
    for (const Vec2 corner : {edge.a, edge.b}) {
        if (compare_across(motion, corner, vertex) != 0) continue;
        const Vec2 on_mover = vertex_moves ? vertex : corner;
        const Vec2 on_wall = vertex_moves ? corner : vertex;
        return {{t, on_wall, corner_normal(EdgeView(a), on_mover, motion, EdgeView(b), on_wall)},
                index};
    }
    const Vec2 point = vertex_moves
                           ? foot_on(edge, saturated(widened(vertex) + widened(motion.b) * time))
                           : vertex;
    return {{t, point, narrowed(normal)}, index};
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

VECGON_NOINLINE std::optional<EdgeHit> sweep_outlines(const Polygon& a, Vec2 move,
                                                      const Polygon& b) {
    const EdgeView mover(a);
    const EdgeView wall(b);
    if (mover.empty() || wall.empty() || !is_finite(move)) return std::nullopt;
    SweepSearch search{a, b, {{}, move}};
    if (search.bound(mover.root().box, wall.root().box) == never) return std::nullopt;

    const bool touch = intersects(a, b);
    if (touch && interiors_meet(a, b)) return EdgeHit{{0, shared_point(a, b), {}}};
    search.grazing_counts = !has_area(a) || !has_area(b);
    if (search.grazing_counts && touch) {
        const Vec2 point = shared_point(a, b);
        return EdgeHit{{0, point, corner_normal(mover, point, search.motion, wall, point)},
                       edge_nearest_to(b, point)};
    }
    if (move == Vec2{}) return std::nullopt;
    best_first_leaf_pairs(mover, mover.root(), wall, wall.root(), search);
    if (search.first.time == never) return std::nullopt;
    return hit_of(search.first, a, search.motion, b);
}

}  // namespace

Vec2 detail::shared_point(const Polygon& a, const Polygon& b) noexcept {
    const EdgeView first(a);
    const EdgeView second(b);
    std::optional<Segment> shared;
    any_edge_pair(first, first.root(), second, second.root(),
                  [&](const WorldEdge& e, const WorldEdge& f) {
                      shared = intersection(e.segment, f.segment);
                      return shared.has_value();
                  });
    if (shared) return shared->a;
    if (const std::optional<Vec2> of_a = first_ring_start_in(b, a)) return *of_a;
    return first_ring_start_in(a, b).value_or(Vec2{});
}

std::optional<EdgeHit> detail::sweep_at(ShapeView a, Vec2 move, ShapeView b) {
    if (a.radius > 0 || b.radius > 0) return sweep_round(a, move, b);
    const bool is_modest = std::abs(move.x) + std::abs(move.y) < 0x1p60F;
    if (!is_modest || !suit_convex_kernels(a.state(), b.state())) {
        return sweep_outlines(a.core, move, b.core);
    }
    const Impact impact = convex_impact(a.state(), move, b.state());
    if (impact.time == never) return std::nullopt;
    if (impact.time < 0) return EdgeHit{{0, shared_point(a.core, b.core), {}}};
    return hit_of(impact, a.core, {{}, move}, b.core);
}

std::optional<Hit> sweep(const Polygon& a, Vec2 move, const Polygon& b) {
    return sweep_at(a, move, b);
}

std::optional<Hit> sweep(const Shape& a, Vec2 move, const Shape& b) { return sweep_at(a, move, b); }

}  // namespace vecgon
