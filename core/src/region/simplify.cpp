// Douglas and Peucker's method on each ring. Then, wherever a shortcut has crossed the outline or
// passed over another ring, it gets its furthest vertex back, until none has.

#include "region/simplify.hpp"

#include <algorithm>
#include <limits>

#include <vecgon/region.hpp>
#include <vecgon/validate.hpp>

#include "exact/predicates.hpp"
#include "math/boxes.hpp"
#include "region/nesting.hpp"
#include "region/overlay/box_pairs.hpp"
#include "region/overlay/overlay.hpp"

namespace vecgon {
namespace detail {
namespace {

/// After this many rounds, a faulty shortcut gets all its vertices back.
constexpr int gentle_rounds = 8;

/// From one vertex of a ring to a later one, counted from the ring's start and on past its end.
struct Shortcut {
    std::uint32_t ring = 0, from = 0, to = 0;
};

class Simplifier {
public:
    Simplifier(const FlatRings& rings, double tolerance)
        : rings_(rings), squared_tolerance_(tolerance * tolerance), is_kept_(rings.points.size()) {
        for (std::uint32_t r = 0; r < rings.size(); ++r) start_ring(r);
    }

    Polygon run() {
        const std::vector<std::uint32_t> parents = parents_of(rings_);
        for (int round = 0;; ++round) {
            const FlatRings kept = kept_rings();
            const std::vector<bool> is_faulty = faults_of(kept, parents);
            bool has_changed = false;
            for (std::size_t i = 0; i < shortcuts_.size(); ++i) {
                const Shortcut cut = shortcuts_[i];
                if (!is_faulty[i] || cut.to - cut.from < 2) continue;
                has_changed = true;
                split(cut, furthest_in(cut).second, 0);
                for (std::uint32_t k = cut.from; k < cut.to && round >= gentle_rounds; ++k)
                    keep(cut.ring, k);
            }
            // That parts a ring which has come to touch itself, and drops straight vertices.
            if (!has_changed) return overlay(chains_of(kept), is_odd_in_a).polygon();
        }
    }

private:
    [[nodiscard]] std::uint32_t index_of(std::uint32_t ring, std::uint32_t k) const noexcept {
        const std::uint32_t index = rings_.begin_of(ring) + k;
        return index < rings_.ends[ring] ? index
                                         : index - (rings_.ends[ring] - rings_.begin_of(ring));
    }
    [[nodiscard]] Vec2 point(std::uint32_t ring, std::uint32_t k) const noexcept {
        return rings_.points[index_of(ring, k)];
    }
    void keep(std::uint32_t ring, std::uint32_t k) { is_kept_[index_of(ring, k)] = true; }

    /// Its squared distance, which is never zero, and its place. A tie goes to the middle.
    [[nodiscard]] std::pair<double, std::uint32_t> furthest_in(Shortcut cut) const noexcept {
        const Vec2 a = point(cut.ring, cut.from);
        const Wide along = displacement(a, point(cut.ring, cut.to));
        std::pair<double, std::uint32_t> best{std::numeric_limits<double>::min(), cut.from + 1};
        for (std::uint32_t k = cut.from + 1; k < cut.to; ++k) {
            const Wide offset = displacement(a, point(cut.ring, k));
            const Wide apart = offset - nearest_between({}, along, offset);
            const double squared = wide_dot(apart, apart);
            if (squared > best.first || (squared == best.first && 2 * k <= cut.from + cut.to))
                best = {squared, k};
        }
        return best;
    }

    void split(Shortcut cut, std::uint32_t at, int depth) {
        keep(cut.ring, at);
        refine({cut.ring, cut.from, at}, depth + 1);
        refine({cut.ring, at, cut.to}, depth + 1);
    }

    void refine(Shortcut cut, int depth) {
        if (cut.to - cut.from < 2) return;
        const auto [squared, at] = furthest_in(cut);
        // A spiral would give up one vertex at a time, and take quadratic time.
        constexpr int deep = 64;
        if (squared > squared_tolerance_)
            split(cut, depth < deep ? at : (cut.from + cut.to) / 2, depth);
    }

    /// The leftmost vertex, the furthest from that, and the furthest from the line between them.
    void start_ring(std::uint32_t r) {
        const std::span<const Vec2> ring = rings_[r];
        const auto size = static_cast<std::uint32_t>(ring.size());
        const auto first =
            static_cast<std::uint32_t>(std::ranges::min_element(ring, is_left_of) - ring.begin());
        const std::uint32_t second = furthest_in({r, first, first + size}).second;
        keep(r, first);
        split({r, first, first + size}, second, 0);
        const auto kept = is_kept_.begin() + static_cast<std::ptrdiff_t>(rings_.begin_of(r));
        if (std::count(kept, kept + static_cast<std::ptrdiff_t>(size), true) > 2) return;
        const Shortcut one{r, first, second};
        const Shortcut other{r, second, first + size};
        const auto depth_of = [&](Shortcut cut) {
            return cut.to - cut.from < 2 ? 0 : furthest_in(cut).first;
        };
        const Shortcut deeper = depth_of(one) >= depth_of(other) ? one : other;
        split(deeper, furthest_in(deeper).second, 0);
    }

    /// Also lists the shortcut that each of their edges is.
    FlatRings kept_rings() {
        FlatRings kept;
        shortcuts_.clear();
        for (std::uint32_t r = 0; r < rings_.size(); ++r) {
            const std::size_t first = shortcuts_.size();
            const auto size = static_cast<std::uint32_t>(rings_[r].size());
            for (std::uint32_t k = 0; k < size; ++k) {
                if (!is_kept_[index_of(r, k)]) continue;
                if (shortcuts_.size() > first) shortcuts_.back().to = k;
                shortcuts_.push_back({r, k, 0});
                kept.points.push_back(point(r, k));
            }
            shortcuts_.back().to = shortcuts_[first].from + size;
            kept.close();
        }
        return kept;
    }

    /// Marks the shortcuts that may be to blame for a fault, or for a ring that has changed sides.
    [[nodiscard]] std::vector<bool> faults_of(const FlatRings& kept,
                                              const std::vector<std::uint32_t>& parents) const {
        std::vector<bool> is_faulty(shortcuts_.size());
        const auto blame_ring = [&](std::size_t r) {
            for (std::uint32_t i = kept.begin_of(r); i < kept.ends[r]; ++i) is_faulty[i] = true;
        };
        // Each marks the place of a fault that no shortcut need reach.
        std::vector<Aabb> boxes;
        const std::vector<Problem> problems = validate(kept.polygon(), 4 * kept.points.size());
        for (const Problem& problem : problems) {
            if (problem.first_edge == problem.second_edge) blame_ring(problem.ring);
            is_faulty[problem.first_edge] = true;
            is_faulty[problem.second_edge] = true;
            boxes.push_back({problem.point, problem.point});
        }
        const std::vector<std::uint32_t> now = problems.empty() ? parents_of(kept) : parents;
        for (std::size_t r = 0; r < kept.size() && problems.empty(); ++r) {
            if (is_positively_wound(kept[r]) != is_positively_wound(rings_[r])) blame_ring(r);
            if (now[r] == parents[r]) continue;
            for (const Vec2 corner : kept[r]) boxes.push_back({corner, corner});
        }
        const std::size_t places = boxes.size();
        if (places == 0) return is_faulty;
        for (const Shortcut cut : shortcuts_) {
            Aabb box{point(cut.ring, cut.to), point(cut.ring, cut.to)};
            for (std::uint32_t k = cut.from; k < cut.to; ++k)
                box = box_union(box, {point(cut.ring, k), point(cut.ring, k)});
            boxes.push_back(box);
        }
        for_each_box_pair(boxes, [&](std::size_t i, std::size_t j) {
            if ((i < places) != (j < places)) is_faulty[std::max(i, j) - places] = true;
            return false;
        });
        return is_faulty;
    }

    const FlatRings& rings_;
    double squared_tolerance_;
    std::vector<bool> is_kept_;
    std::vector<Shortcut> shortcuts_;
};

}  // namespace

Polygon simplified_rings(const FlatRings& rings, double tolerance) {
    return Simplifier(rings, tolerance).run();
}

}  // namespace detail

Polygon simplified(const Polygon& polygon, float tolerance) {
    using namespace detail;
    return simplified_rings(overlay(chains_of(rings_of(polygon)), is_odd_in_a),
                            tolerance > 0 ? tolerance : 0);
}

}  // namespace vecgon
