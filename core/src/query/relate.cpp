#include "query/relate.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <vecgon/query.hpp>
#include <vecgon/relate.hpp>

#include "exact/predicates.hpp"
#include "kernels/kernels.hpp"
#include "math/ordering.hpp"
#include "math/segment.hpp"
#include "math/small_vector.hpp"
#include "outline/outline.hpp"
#include "polygon/edge_view.hpp"
#include "polygon/sectors.hpp"
#include "query/convex.hpp"
#include "query/round/distance.hpp"

namespace vecgon {

using namespace detail;

namespace {

// The parts into which two polygons can cut the plane, as bits of a set.
constexpr unsigned only_a = 1;
constexpr unsigned only_b = 2;
constexpr unsigned in_both = 4;
constexpr unsigned all_parts = only_a | only_b | in_both;

constexpr unsigned part_of(bool in_a, bool in_b) noexcept {
    if (in_a && in_b) return in_both;
    return (in_a ? only_a : 0) | (in_b ? only_b : 0);
}

/// Finds which parts exist. Each borders on some ring, and what lies beside a ring changes only
/// where the boundaries join or part. So it looks there, and at one vertex of each ring.
class PartSearch {
public:
    PartSearch(const Polygon& a, const Polygon& b, unsigned wanted) noexcept
        : a_(a), b_(b), view_a_(a), view_b_(b), wanted_(wanted) {}

    /// It stops once it has all the wanted ones. Neither polygon may be empty.
    unsigned run() {
        const auto look = [this](const WorldEdge& e, const WorldEdge& f) {
            look_at_edges(e.segment, f.segment);
            return done();
        };
        any_edge_pair(view_a_, view_a_.root(), view_b_, view_b_.root(), look);
        look_at_rings(a_, b_, only_a, only_b);
        look_at_rings(b_, a_, only_b, only_a);
        return found_;
    }

private:
    struct Ray {
        Vec2 tip;
        bool of_a = false;
    };

    [[nodiscard]] bool done() const noexcept { return (found_ & wanted_) == wanted_; }

    void look_at_rings(const Polygon& own, const Polygon& other, unsigned only_own,
                       unsigned only_other) {
        if (done()) return;
        std::size_t seen = 0;
        const auto look = [&](std::uint32_t /*index*/, Vec2 point) {
            ++seen;
            switch (locate(other, point)) {
                case Location::outside: found_ |= only_own; break;
                case Location::inside: found_ |= in_both | only_other; break;
                case Location::boundary:
                    gather_rays(point);
                    visit_sectors(point);
                    break;
            }
            return done();
        };
        if (any_ring_start(EdgeView(own), PolygonAccess::state(other).pose.box, look)) return;
        // The rings that were passed over start outside the other's box.
        if (seen < own.ring_count()) found_ |= only_own;
    }

    void look_at_edges(Segment e, Segment f) {
        // A meeting at an edge's end is left to the edge that starts there.
        if (e.a == f.a) return look_at_junction(e.a);
        const int f_start = side_of(e, f.a);
        const int f_sides = f_start * side_of(e, f.b);
        if (f_sides > 0) return;
        const int e_start = side_of(f, e.a);
        if (f_sides < 0 && e_start * side_of(f, e.b) < 0) {
            // A crossing settles it, unless further rings touch at that very point.
            const Vec2 point = crossing_point(e, f);
            if (on_segment(e, point) && on_segment(f, point)) {
                look_at_junction(point);
            } else {
                found_ = all_parts;
            }
            return;
        }
        if (e_start == 0 && e.a != f.b && box_holds(box_of(f), e.a)) look_at_junction(e.a);
        if (f_start == 0 && f.a != e.b && box_holds(box_of(e), f.a)) look_at_junction(f.a);
    }

    void look_at_junction(Vec2 point) {
        // Repeated vertices bring the same point many times over.
        if (std::exchange(last_junction_, point) == point) return;
        gather_rays(point);
        // Nothing changes where the boundaries run together, which saves two crossing counts.
        bool together = rays_.size() % 2 == 0;
        for (std::size_t i = 0; together && i < rays_.size(); i += 2) {
            together = rays_[i].of_a != rays_[i + 1].of_a &&
                       same_ray(point, rays_[i].tip, rays_[i + 1].tip);
        }
        if (!together) visit_sectors(point);
    }

    void gather_rays(Vec2 point) {
        rays_.clear();
        for_each_ray(view_a_, point, [this](Vec2 tip) { rays_.push_back({tip, true}); });
        for_each_ray(view_b_, point, [this](Vec2 tip) { rays_.push_back({tip, false}); });
        sort_stably(rays_, [point](const Ray& first, const Ray& second) {
            return has_smaller_angle(point, first.tip, second.tip);
        });
    }

    void visit_sectors(Vec2 point) noexcept {
        bool in_a = first_sector_is_filled(view_a_, point);
        bool in_b = first_sector_is_filled(view_b_, point);
        for (const Ray* ray = rays_.begin(); ray != rays_.end();) {
            bool on_a = false;
            bool on_b = false;
            const Vec2 tip = ray->tip;
            for (; ray != rays_.end() && same_ray(point, tip, ray->tip); ++ray) {
                (ray->of_a ? on_a : on_b) = true;
                bool& filled = ray->of_a ? in_a : in_b;
                filled = !filled;
            }
            found_ |= part_of(in_a, in_b);
            // The ray itself counts too, for the sake of shapes that have no area.
            if (on_a != on_b) found_ |= part_of(in_a || on_a, in_b || on_b);
        }
    }

    const Polygon& a_;
    const Polygon& b_;
    EdgeView view_a_, view_b_;
    unsigned wanted_;
    unsigned found_ = 0;
    Vec2 last_junction_ = nan_point;
    SmallVector<Ray, 16> rays_;
};

}  // namespace

bool detail::interiors_meet(const Polygon& a, const Polygon& b) {
    const PolygonState& first = PolygonAccess::state(a);
    const PolygonState& second = PolygonAccess::state(b);
    if (suit_convex_kernels(first, second)) return convex_interiors_meet(first, second);
    return intersects(a, b) && (PartSearch(a, b, in_both).run() & in_both) != 0;
}

bool detail::shapes_overlap(ShapeView a, ShapeView b) {
    if (a.empty() || b.empty() || boxes_keep_apart(a, b)) return false;
    return a.radius > 0 || b.radius > 0 ? compare_gap(a, b) < 0 : interiors_meet(a.core, b.core);
}

bool overlaps(const Shape& a, const Shape& b) { return shapes_overlap(a, b); }

Relation relate(const Polygon& a, const Polygon& b) {
    if (!intersects(a, b)) return Relation::disjoint;
    switch (PartSearch(a, b, all_parts).run()) {
        case all_parts: return Relation::overlapping;
        case in_both | only_a: return Relation::contains;
        case in_both | only_b: return Relation::within;
        case in_both: return Relation::equal;
        default: return Relation::touching;
    }
}

std::vector<EdgePair> meeting_edges(const Polygon& a, const Polygon& b, std::size_t max_pairs) {
    std::vector<EdgePair> pairs;
    const EdgeView first(a);
    const EdgeView second(b);
    if (first.empty() || second.empty() || max_pairs == 0) return pairs;
    any_edge_pair(first, first.root(), second, second.root(),
                  [&](const WorldEdge& e, const WorldEdge& f) {
                      if (segments_meet(e.segment, f.segment)) pairs.push_back({e.index, f.index});
                      return pairs.size() == max_pairs;
                  });
    std::sort(pairs.begin(), pairs.end(), [](EdgePair left, EdgePair right) {
        return std::tie(left.a, left.b) < std::tie(right.a, right.b);
    });
    return pairs;
}

}  // namespace vecgon
