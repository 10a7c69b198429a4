// A crossing is rounded to float, which bends both edges, and so may make new crossings nearby. The
// bent parts are therefore tested again. If that does not soon end, snap rounding starts afresh.

#include "region/overlay/noding.hpp"

#include <algorithm>
#include <tuple>

#include "exact/predicates.hpp"
#include "math/segment.hpp"
#include "math/small_vector.hpp"
#include "region/overlay/box_pairs.hpp"
#include "region/overlay/snap_rounding.hpp"

namespace vecgon::detail {
namespace {

/// A crossing is within 3/4 of a step on each axis, so this many bends move an edge by under 3.2.
constexpr int max_bends = 3;

/// A point at which a chain must end and another begin.
struct Cut {
    std::uint32_t chain = 0;
    /// The point before it, or at it.
    std::uint32_t after = 0;
    /// Rises along that edge.
    std::uint64_t order = 0;
    Vec2 at;
    bool is_rounded = false;
};

class Noder {
public:
    explicit Noder(Chains& chains) : chains_(chains) {}

    /// Gives the number of crossings. It may give up once there are more than `most`.
    std::size_t find_cuts(std::size_t most = SIZE_MAX) {
        cuts_.clear();
        is_cut_.assign(chains_.points.size(), false);
        crossings_ = 0;
        choose_chains();
        for_each_box_pair(boxes_, [&](std::size_t i, std::size_t j) {
            const std::uint32_t p = chosen_[i];
            const std::uint32_t q = chosen_[j];
            if (chains_.list[p].is_new || chains_.list[q].is_new) test_chains(p, q);
            return crossings_ > most;
        });
        return crossings_;
    }

    void apply_cuts() {
        for (Chain& chain : chains_.list) chain.is_new = false;
        if (cuts_.empty()) return;
        std::ranges::sort(cuts_, [](const Cut& a, const Cut& b) {
            return std::tie(a.after, a.order, a.is_rounded) <
                   std::tie(b.after, b.order, b.is_rounded);
        });
        for (std::size_t i = 0; i < cuts_.size();) i = cut_chain(i);
        std::erase_if(chains_.list, [](const Chain& chain) { return chain.first == chain.last; });
    }

private:
    /// Those that are new, or near any that are.
    void choose_chains() {
        const std::vector<Chain>& list = chains_.list;
        const auto box_of_chain = [&](const Chain& chain) {
            Aabb box = box_of({chains_.points[chain.first], chains_.points[chain.last]});
            for (std::uint32_t i = chain.first + 1; i < chain.last; ++i) {
                box.min.y = std::min(box.min.y, chains_.points[i].y);
                box.max.y = std::max(box.max.y, chains_.points[i].y);
            }
            return box;
        };
        boxes_.clear();
        chosen_.clear();
        boxes_.reserve(list.size());
        chosen_.reserve(list.size());
        Aabb changed;
        for (std::uint32_t c = 0; c < list.size(); ++c) {
            if (!list[c].is_new) continue;
            const Aabb box = box_of_chain(list[c]);
            changed = boxes_.empty() ? box : box_union(changed, box);
            boxes_.push_back(box);
            chosen_.push_back(c);
        }
        for (std::uint32_t c = 0; c < list.size(); ++c) {
            if (list[c].is_new || chains_.points[list[c].last].x < changed.min.x ||
                chains_.points[list[c].first].x > changed.max.x) {
                continue;
            }
            const Aabb box = box_of_chain(list[c]);
            if (!boxes_meet(box, changed)) continue;
            boxes_.push_back(box);
            chosen_.push_back(c);
        }
    }

    /// Walks along both, testing the edges whose spans in the order share more than a point.
    void test_chains(std::uint32_t p, std::uint32_t q) {
        const Vec2* points = chains_.points.data();
        const Chain& one = chains_.list[p];
        const Chain& other = chains_.list[q];
        if (order_of(points[one.last]) <= order_of(points[other.first]) ||
            order_of(points[other.last]) <= order_of(points[one.first])) {
            return;
        }
        std::uint32_t i = one.first;
        std::uint32_t j = other.first;
        while (order_of(points[i + 1]) <= order_of(points[j])) ++i;
        while (order_of(points[j + 1]) <= order_of(points[i])) ++j;
        while (i < one.last && j < other.last) {
            const Segment e{points[i], points[i + 1]};
            const Segment f{points[j], points[j + 1]};
            if (std::max(std::min(e.a.y, e.b.y), std::min(f.a.y, f.b.y)) <=
                std::min(std::max(e.a.y, e.b.y), std::max(f.a.y, f.b.y))) {
                test_edges({p, i}, e, {q, j}, f);
            }
            const std::uint64_t end_of_e = order_of(e.b);
            const std::uint64_t end_of_f = order_of(f.b);
            i += end_of_e <= end_of_f ? 1 : 0;
            j += end_of_f <= end_of_e ? 1 : 0;
        }
    }

    struct Place {
        std::uint32_t chain, edge;
    };

    void test_edges(Place on_e, Segment e, Place on_f, Segment f) {
        const auto side = [](Segment line, Vec2 point) {
            return point == line.a || point == line.b ? 0 : orientation(line.a, line.b, point);
        };
        const int f_start = side(e, f.a);
        const int f_end = side(e, f.b);
        if (f_start * f_end > 0) return;
        const int e_start = side(f, e.a);
        const int e_end = side(f, e.b);
        if (e_start * e_end > 0) return;
        const auto cut_both = [&](Vec2 at, bool is_rounded) {
            add_cut(on_e, e, at, is_rounded);
            add_cut(on_f, f, at, is_rounded);
        };
        if (f_start * f_end < 0 && e_start * e_end < 0) {
            ++crossings_;
            // In a fixed order, since the last bit may depend on it.
            const bool is_first =
                std::pair(order_of(e.a), order_of(e.b)) < std::pair(order_of(f.a), order_of(f.b));
            return cut_both((is_first ? crossing_point(e, f) : crossing_point(f, e)) + Vec2{},
                            true);
        }
        // What they share starts at the later start, or ends at the earlier end.
        const bool f_starts_later = order_of(f.a) > order_of(e.a);
        const bool f_ends_earlier = order_of(f.b) < order_of(e.b);
        if ((f_starts_later ? f_start : e_start) == 0) cut_both(f_starts_later ? f.a : e.a, false);
        if ((f_ends_earlier ? f_end : e_end) == 0) cut_both(f_ends_earlier ? f.b : e.b, false);
    }

    void add_cut(Place place, Segment edge, Vec2 at, bool is_rounded) {
        const Chain& chain = chains_.list[place.chain];
        if (at == edge.a || at == edge.b) {
            const std::uint32_t vertex = place.edge + (at == edge.b ? 1 : 0);
            // Copies of one outline would each list it again.
            if (vertex != chain.first && vertex != chain.last && !is_cut_[vertex]) {
                is_cut_[vertex] = true;
                cuts_.push_back({place.chain, vertex, 0, at, false});
            }
            return;
        }
        // Rounding keeps the order on each axis, but may tie it on x.
        const std::uint64_t order = order_of(at) ^ (edge.b.y < edge.a.y ? 0xFFFF'FFFF : 0);
        cuts_.push_back({place.chain, place.edge, order, at, is_rounded});
    }

    /// Replaces the chain of `cuts_[i]` by its parts. Returns the next chain's first cut.
    std::size_t cut_chain(std::size_t i) {
        const std::uint32_t number = cuts_[i].chain;
        const Chain whole = chains_.list[number];
        chains_.list[number].last = whole.first;
        Cut from{number, whole.first, 0, chains_.points[whole.first]};
        for (bool is_last = false; !is_last;) {
            is_last = i == cuts_.size() || cuts_[i].chain != number;
            Cut to = is_last ? Cut{number, whole.last, 0, chains_.points[whole.last]} : cuts_[i++];
            if (to.at == from.at && to.after == from.after) continue;
            SmallVector<Vec2, 32> part;
            part.push_back(from.at);
            for (std::uint32_t k = from.after + 1; k <= to.after; ++k)
                part.push_back(chains_.points[k]);
            part.push_back(to.at);
            chains_.add_path(part, whole.label, false, from.is_rounded || to.is_rounded);
            from = to;
        }
        return i;
    }

    Chains& chains_;
    std::vector<Aabb> boxes_;
    std::vector<std::uint32_t> chosen_;
    std::vector<Cut> cuts_;
    std::vector<bool> is_cut_;
    std::size_t crossings_ = 0;
};

}  // namespace

void node_chains(Chains& chains) {
    Noder noder(chains);
    if (const std::size_t crossings = noder.find_cuts(); crossings > 0) {
        // Points are only ever appended, so these stay whole.
        std::vector<Chain> given = chains.list;
        // In a bundle of edges that all but coincide, each round would multiply the crossings.
        const std::size_t most = crossings / 2 + 16;
        for (int bends = 1;; ++bends) {
            noder.apply_cuts();
            const std::size_t more = noder.find_cuts(bends < max_bends ? most : 0);
            if (more == 0) break;
            if (more <= most && bends < max_bends) continue;
            chains.list.swap(given);
            chains = snap_rounded(chains);
            return;
        }
    }
    noder.apply_cuts();
}

}  // namespace vecgon::detail
