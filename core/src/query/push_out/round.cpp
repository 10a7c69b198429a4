// With a radius, the moves that leave an overlap are a union of convex obstacles with round
// corners. The shortest free move is on the boundary of one. A best-first search takes the nearest
// point of what is left of the boundaries so far, finds an obstacle that holds it, and cuts away
// what that covers. So only the obstacles on the way to the answer are ever built.

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "math/ordering.hpp"
#include "polygon/has_area.hpp"
#include "polygon/translation_steps.hpp"
#include "query/free_float.hpp"
#include "query/push_out/minkowski.hpp"
#include "query/push_out/push_out.hpp"
#include "query/push_out/round_obstacle.hpp"

namespace vecgon::detail {
namespace {

/// The edges are there too, since a radius gives even a spike or a chain some width.
TrapezoidTree parts_of(const Polygon& core, Cuts cuts, const Aabb& window) {
    std::vector<Trapezoid> parts;
    add_trapezoids(core, Cuts::none, window, parts);
    if (has_area(core)) add_trapezoids(core, cuts, window, parts);
    return TrapezoidTree(std::move(parts));
}

class RoundSearch {
public:
    /// No move shorter than `min_length` is free.
    RoundSearch(const Overlap& overlap, double min_length, double max_length)
        : overlap_(overlap), min_length_(min_length), max_length_(max_length) {
        const ShapeView mover = overlap.mover;
        double scale = 0;
        for (const ShapeView wall : overlap.walls) {
            const double reach = reach_of(mover, wall).sum();
            const Aabb window = padded(mover.core_box(), 2 * (max_length + reach));
            if (!boxes_meet(window, wall.core_box())) continue;
            scale = std::max(scale, magnitude_of(window));
            walls_.push_back({parts_of(wall.core, Cuts::vertical, window), reach});
            const Aabb near = padded(wall.core_box(), 2 * (max_length + reach));
            mover_window_ = box_union(mover_window_.value_or(near), near);
        }
        slack_ = float_step(scale) * 0x1p-21;
    }

    std::optional<Vec2> run() {
        if (!mover_window_) return std::nullopt;
        const TrapezoidTree mover = parts_of(overlap_.mover.core, Cuts::horizontal, *mover_window_);
        if (min_length_ > slack_) {
            add(RoundObstacle(min_length_));
        } else {
            offer({}, 0);
        }
        while (!heap_.empty()) {
            const Piece piece = heap_pop(heap_);
            const double length = square_root(piece.squared);
            if (length < min_length_ - 4 * slack_) {
                cut(piece, RoundObstacle(min_length_));
                continue;
            }
            min_length_ = std::max(min_length_, length);
            if (const RoundObstacle* obstacle = cover_of(piece.nearest, mover)) {
                cut(piece, *obstacle);
            } else if (const std::optional<Vec2> move = free_float(piece.nearest)) {
                return move;
            } else {
                pass_over(piece);
            }
        }
        return std::nullopt;
    }

private:
    struct Wall {
        TrapezoidTree parts;
        double reach;
    };

    /// A part of a boundary that is not yet known to be covered.
    struct Piece {
        double squared;
        Wide nearest;
        Curve curve;
        /// How often rounding has spoilt a move along it.
        int failures;

        friend bool operator<(const Piece& a, const Piece& b) noexcept {
            return a.squared < b.squared;
        }
    };

    void offer(const Curve& curve, int failures) {
        const Wide nearest = curve.nearest_to_origin();
        const double squared = wide_dot(nearest, nearest);
        if (squared <= max_length_ * max_length_)
            heap_push(heap_, {squared, nearest, curve, failures});
    }

    void add(const RoundObstacle& obstacle) {
        obstacles_.push_back(obstacle);
        curves_.clear();
        obstacle.add_boundary(curves_);
        for (const Curve& curve : curves_) offer(curve, 0);
    }

    /// The deepest that is known, or else a new one. The slack keeps an exact fit open between two.
    const RoundObstacle* cover_of(Wide move, const TrapezoidTree& mover) {
        const RoundObstacle* deepest = nullptr;
        double depth = slack_;
        for (const RoundObstacle& obstacle : obstacles_) {
            const double own = obstacle.depth(move);
            if (own > depth) deepest = &obstacle;
            depth = std::max(depth, own);
        }
        if (deepest != nullptr) return deepest;
        std::optional<RoundObstacle> found;
        depth = 2 * slack_;
        for (const auto& [parts, reach] : walls_) {
            const std::optional<TrapezoidPair> pair =
                find_deep_pair(mover, parts, move, depth, reach);
            if (!pair) continue;
            const RoundObstacle obstacle(pair->mover, pair->wall, reach, slack_ / 4);
            if (const double own = obstacle.depth(move); own > depth) {
                depth = own;
                found = obstacle;
            }
        }
        if (!found) return nullptr;
        add(*found);
        return &obstacles_.back();
    }

    /// Puts back what an obstacle that holds its nearest point leaves of a piece.
    void cut(const Piece& piece, const RoundObstacle& obstacle) {
        const Curve& curve = piece.curve;
        curves_.clear();
        obstacle.add_boundary(curves_);
        points_ = {curve.from};
        for (const Curve& other : curves_) add_meeting_points(curve, other, slack_, points_);
        sort_stably(points_, [&](Wide a, Wide b) { return curve.order_of(a) < curve.order_of(b); });
        points_.push_back(curve.to);
        const double covered = curve.order_of(piece.nearest);
        bool kept_last = false;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const Curve part =
                curve.between(points_[i], points_[std::min(i + 1, points_.size() - 1)]);
            const bool keeps =
                (covered < curve.order_of(part.from) || covered > curve.order_of(part.to)) &&
                obstacle.depth(part.middle()) <= slack_;
            if (keeps && (i + 1 < points_.size() || !kept_last)) {
                offer(part, piece.failures);
            } else if (!kept_last && obstacle.depth(part.from) <= slack_) {
                // A fit can be exact on all sides.
                offer({part.from, part.from}, piece.failures);
            }
            kept_last = keeps;
        }
    }

    /// Rounding spoils the moves around the nearest point, as in a tight slot or a sharp wedge. A
    /// stretch is left out there, which doubles once that has happened often.
    void pass_over(const Piece& piece) {
        const Curve& curve = piece.curve;
        const int patience = ++failures_ < 256 ? 12 : 0;
        const Wide steps = steps_at(piece.nearest);
        const double stretch =
            std::ldexp(std::min(steps.x, steps.y), std::max(piece.failures - patience, 0));
        for (const bool forward : {false, true}) {
            const Wide end = forward ? curve.to : curve.from;
            const double share = stretch / wide_length(end - piece.nearest);
            if (!(share < 1)) continue;
            const Wide on_chord = piece.nearest + (end - piece.nearest) * share;
            const Wide start = curve.between(on_chord, on_chord).middle();
            offer(forward ? curve.between(start, end) : curve.between(end, start),
                  piece.failures + 1);
        }
    }

    [[nodiscard]] Wide steps_at(Wide move) const noexcept {
        const Wide steps = translation_steps(overlap_.mover.core, move);
        return {std::max(steps.x, 8 * slack_), std::max(steps.y, 8 * slack_)};
    }

    [[nodiscard]] std::optional<Vec2> free_float(Wide move) const {
        return free_float_near(move, steps_at(move), 4 * slack_, move,
                               [&](Vec2 way) { return overlap_.is_free_after(way); });
    }

    const Overlap& overlap_;
    double min_length_, max_length_;
    /// At least 256 roundings of a double at this scale.
    double slack_ = 0;
    std::vector<Wall> walls_;
    std::optional<Aabb> mover_window_;
    std::vector<RoundObstacle> obstacles_;
    std::vector<Piece> heap_;
    std::vector<Curve> curves_;
    std::vector<Wide> points_;
    int failures_ = 0;
};

/// The shortest move along an axis that parts the boxes by more than any rounding.
Wide move_past_boxes(const Overlap& overlap) noexcept {
    Aabb walls = loose_box(overlap.walls.front());
    for (const ShapeView wall : overlap.walls) walls = box_union(walls, loose_box(wall));
    const Aabb mover = loose_box(overlap.mover);
    const double largest = magnitude_of(walls) + magnitude_of(mover) +
                           wide_length(widened(overlap.mover.core.position()));
    const double room = 4 * float_step(largest);
    const Wide up = displacement(mover.min, walls.max) + Wide{room, room};
    const Wide down = displacement(mover.max, walls.min) - Wide{room, room};
    return std::ranges::min({Wide{0, down.y}, Wide{0, up.y}, Wide{down.x, 0}, Wide{up.x, 0}}, {},
                            wide_length);
}

}  // namespace

std::optional<Vec2> round_push_out(const Overlap& overlap, double min_length, double max_length) {
    const ShapeView mover = overlap.mover;
    const Wide last_resort = move_past_boxes(overlap);
    const double longest = std::min(wide_length(last_resort), max_length);
    const double size = std::max(longer_side(mover.core_box()) + mover.radius, min_length);
    min_length = std::max(min_length, 0.0);
    for (double more = std::max(size / 2, 16 * float_step(magnitude_of(mover.core_box())));
         min_length < longest; more *= 4) {
        const double reach = std::min(min_length + more, longest);
        if (const auto move = RoundSearch(overlap, min_length, reach).run()) return move;
        min_length = reach;
    }
    // Outlines that cross themselves can mislead the search.
    const bool will_do = longest < max_length && overlap.is_free_after(narrowed(last_resort));
    return will_do ? std::optional(narrowed(last_resort)) : std::nullopt;
}

}  // namespace vecgon::detail
