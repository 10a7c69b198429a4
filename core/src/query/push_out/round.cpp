// With a radius, the moves that leave an overlap are bounded by the lines and circles of capsules.
// The shortest free move is the nearest point of such a curve, or one where two meet. A best-first
// search starts at each curve's nearest point, and follows the curve out of whichever capsule
// covers that. So it finds only the few meeting points on the way to the answer.

#include <algorithm>
#include <cstdint>
#include <vector>

#include <vecgon/query.hpp>

#include "math/ordering.hpp"
#include "polygon/translation_steps.hpp"
#include "query/free_float.hpp"
#include "query/push_out/capsules.hpp"
#include "query/push_out/push_out.hpp"

namespace vecgon::detail {
namespace {

class RoundSearch {
public:
    RoundSearch(const Overlap& overlap, double min_length, double max_length, double margin)
        : overlap_(overlap), max_length_(max_length) {
        double radius = 0;
        for (const ShapeView wall : overlap.walls) {
            add_capsules(overlap.mover, wall, max_length, margin, capsules_);
            radius = std::max(radius, reach_of(overlap.mover, wall).sum());
        }
        step_ = float_step(magnitude_of(overlap.mover.core_box()) + max_length);
        slack_ = float_step(max_length + radius) * 0x1p-16;
        std::erase_if(capsules_, [&](const MoveCapsule& capsule) {
            const Curve& spine = capsule.spine;
            const double far =
                std::max(wide_length(spine.start), wide_length(spine.at(spine.length)));
            return far + capsule.radius < min_length;
        });
        for (std::uint32_t curve = 0; curve < 4 * capsules_.size(); ++curve) {
            offer(curve, curve_of(curve).nearest_to_origin());
        }
        cut_by_.resize(4 * capsules_.size());
        // The moves that are known to be too short are ruled out as a capsule would.
        capsules_.push_back({{}, std::max(min_length, 0.0)});
    }

    std::optional<Vec2> run() {
        while (!heap_.empty()) {
            const Candidate next = heap_pop(heap_);
            if (const std::optional<std::uint32_t> cover = deepest_cover(next.move)) {
                cut(next.curve, *cover);
            } else if (const std::optional<Vec2> move = free_float(next.move)) {
                return move;
            } else {
                // Nothing says where the curve comes out, so every meeting point is tried.
                if (is_wholly_cut(next.curve)) continue;
                for (std::uint32_t other = 0; other < capsules_.size(); ++other)
                    meet(next.curve, other);
                cut_by_[next.curve] = {all};
            }
        }
        return std::nullopt;
    }

    /// Whether a move that may be free in real arithmetic was not so once rounded.
    bool was_spoilt = false;

private:
    struct Candidate {
        double squared;
        Wide move;
        std::uint32_t curve;

        friend bool operator<(const Candidate& a, const Candidate& b) noexcept {
            return a.squared < b.squared;
        }
    };

    static constexpr std::uint32_t all = UINT32_MAX;

    [[nodiscard]] Curve curve_of(std::uint32_t curve) const noexcept {
        return capsules_[curve / 4].curves()[curve % 4];
    }

    [[nodiscard]] bool is_wholly_cut(std::uint32_t curve) const noexcept {
        return !cut_by_[curve].empty() && cut_by_[curve][0] == all;
    }

    void offer(std::uint32_t curve, Wide move) {
        const double squared = wide_dot(move, move);
        if (squared <= max_length_ * max_length_) heap_push(heap_, {squared, move, curve});
    }

    /// The slack keeps an exact fit open between two capsules.
    [[nodiscard]] std::optional<std::uint32_t> deepest_cover(Wide move) const noexcept {
        std::optional<std::uint32_t> deepest;
        double depth = slack_;
        for (auto i = static_cast<std::uint32_t>(capsules_.size()); i-- > 0;) {
            const double within = capsules_[i].radius - depth;
            const double squared = capsules_[i].squared_distance(move);
            if (within <= 0 || squared >= within * within) continue;
            deepest = i;
            depth = capsules_[i].radius - square_root(squared);
            if (i + 1 == capsules_.size()) break;
        }
        return deepest;
    }

    void cut(std::uint32_t curve, std::uint32_t capsule) {
        std::vector<std::uint32_t>& done = cut_by_[curve];
        if (is_wholly_cut(curve) || std::ranges::find(done, capsule) != done.end()) return;
        done.push_back(capsule);
        meet(curve, capsule);
    }

    void meet(std::uint32_t curve, std::uint32_t capsule) {
        const Curve own = curve_of(curve);
        points_.clear();
        for (const Curve& other : capsules_[capsule].curves()) {
            add_meeting_points(own, other, slack_, points_);
        }
        for (const Wide point : points_) offer(curve, point);
    }

    std::optional<Vec2> free_float(Wide move) {
        // No capsule covers a move that leaves the cores deep in each other.
        Polygon moved = overlap_.mover.core;
        const auto is_deep_in = [&](ShapeView wall) {
            return reach_of(overlap_.mover, wall).sum() > 4 * step_ && intersects(moved, wall.core);
        };
        if (!moved.translate(narrowed(move)) || std::ranges::any_of(overlap_.walls, is_deep_in)) {
            return std::nullopt;
        }
        const double noise = slack_ / 8;
        const Wide steps = translation_steps(overlap_.mover.core, move);
        const std::optional<Vec2> found =
            free_float_near(move, {std::max(steps.x, noise), std::max(steps.y, noise)}, noise, move,
                            [&](Vec2 way) { return overlap_.is_free_after(way); });
        was_spoilt = was_spoilt || !found;
        return found;
    }

    const Overlap& overlap_;
    double max_length_;
    double step_ = 0;
    /// Far more than the roundings of a double at this scale.
    double slack_ = 0;
    std::vector<MoveCapsule> capsules_;
    /// For each curve, the capsules whose meeting points have been offered.
    std::vector<std::vector<std::uint32_t>> cut_by_;
    std::vector<Candidate> heap_;
    std::vector<Wide> points_;
};

}  // namespace

std::optional<Vec2> round_push_out(const Overlap& overlap, double min_length, double max_length) {
    const ShapeView mover = overlap.mover;
    const double magnitude = magnitude_of(mover.core_box());
    const double size = std::max(longer_side(mover.core_box()) + mover.radius, min_length);
    for (double more = std::max(size / 8, 16 * float_step(magnitude));; more *= 3) {
        const double reach = std::min(std::max(min_length, 0.0) + more, max_length);
        RoundSearch exact(overlap, min_length, reach, 0);
        std::optional<Vec2> move = exact.run();
        if (exact.was_spoilt) {
            // In a sharp wedge, the nearest move that no rounding can spoil may still be shorter.
            const double limit = move ? wide_length(widened(*move)) : reach;
            const double margin = 3 * float_step(magnitude + limit);
            if (const auto safe = RoundSearch(overlap, min_length, limit, margin).run())
                move = safe;
        }
        if (move || reach >= max_length) return move;
    }
}

}  // namespace vecgon::detail
