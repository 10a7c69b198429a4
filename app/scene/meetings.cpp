#include "scene/meetings.hpp"

#include <algorithm>
#include <utility>

#include <vecgon/pairs.hpp>

#include "base/limits.hpp"
#include "queries/filtering.hpp"
#include "queries/pair.hpp"

namespace vecgon::app {
namespace {

/// With more changed colliders than this, one broad phase is cheaper than a search around each.
constexpr std::size_t max_searched_singly = 8;
/// As many as one collider can have. It bounds the memory for many long outlines over a level.
constexpr std::size_t max_candidates = max_document_items;
/// Each of a tile map's tiles touches its neighbours, and none of those pairs is tested.
constexpr std::size_t max_filtered_pairs = 16 * max_document_items;

std::pair<ItemId, ItemId> order_of(const Meeting& meeting) { return {meeting.a, meeting.b}; }

/// Testing a box is much cheaper than validating a vertex.
std::size_t single_search_cost(const Colliders& colliders) { return colliders.all().size() / 32; }

std::size_t broad_phase_cost(const Colliders& colliders) { return 2 * colliders.all().size(); }

/// False if the search stopped at a limit.
bool add_polygon_pairs(const Colliders& colliders, std::size_t max_pairs,
                       std::vector<Meeting>& out) {
    std::vector<Polygon> polygons;
    polygons.reserve(colliders.all().size());
    for (const SceneCollider& each : colliders.all())
        polygons.push_back(each.is_round() ? Polygon{} : each.core());
    PairFinder finder;
    const auto has_body = [](const SceneCollider& each) { return each.item->body != nullptr; };
    const std::size_t most = std::ranges::any_of(colliders.all(), has_body)
                                 ? std::max(max_pairs, max_filtered_pairs)
                                 : max_pairs;
    const auto found = finder.find(polygons, most);
    for (const Pair pair : found) {
        const SceneCollider &a = colliders.all()[pair.a], &b = colliders.all()[pair.b];
        if (out.size() < max_pairs && is_tested(a, b)) out.push_back({a.id(), b.id()});
    }
    return found.size() < most;
}

/// A shape at a time, since a `PairTracker` cannot stop at a limit.
void add_round_pairs(const Colliders& colliders, std::size_t max_pairs, std::vector<Meeting>& out) {
    std::vector<ShapeId> found;
    for (const SceneCollider& each : colliders.all()) {
        if (!each.is_round() || out.size() >= max_pairs) continue;
        find_intersecting(each.shape(), colliders.world(), found);
        for (const ShapeId id : found) {
            const SceneCollider& other = colliders.owner_of(id);
            if ((!other.is_round() || other.id() > each.id()) && is_tested(each, other))
                out.push_back({std::min(each.id(), other.id()), std::max(each.id(), other.id())});
        }
    }
}

/// In no order, and with their relations left unset.
Meetings intersecting_pairs(const Colliders& colliders, std::size_t max_pairs) {
    Meetings meetings;
    const bool whole = add_polygon_pairs(colliders, max_pairs + 1, meetings.pairs);
    add_round_pairs(colliders, max_pairs + 1, meetings.pairs);
    meetings.cut_short = !whole || meetings.pairs.size() > max_pairs;
    meetings.pairs.resize(std::min(meetings.pairs.size(), max_pairs));
    return meetings;
}

Relation relation_of(const Meeting& pair, const Colliders& colliders) {
    return relation_between(colliders.find(pair.a)->shape(), colliders.find(pair.b)->shape());
}

}  // namespace

Meetings find_meetings(const Colliders& colliders, std::size_t max_pairs) {
    Meetings meetings = intersecting_pairs(colliders, max_pairs);
    std::ranges::sort(meetings.pairs, {}, order_of);
    for (Meeting& pair : meetings.pairs) pair.relation = relation_of(pair, colliders);
    return meetings;
}

std::size_t pair_cost(const Polygon& a, const Polygon& b) {
    // The edge trees make a small shape cheap against any other. Between two long outlines, the
    // edges whose boxes meet can be as many as the product.
    const std::size_t fewer = std::min(a.vertex_count(), b.vertex_count());
    const std::size_t bounded = std::min<std::size_t>(fewer, 30'000);
    return 1 + fewer / 4 + bounded * bounded / 2000;
}

void MeetingCache::replace(std::span<const SceneCollider> before,
                           std::span<const SceneCollider> after) {
    if (before.empty() && after.empty()) return;
    for (std::vector<Meeting>* list : {&meetings_.pairs, &candidates_, &slow_}) {
        std::erase_if(*list, [&](const Meeting& m) {
            return holds_id(before, m.a) || holds_id(before, m.b);
        });
    }
    std::erase_if(unsearched_,
                  [&](const SceneCollider& each) { return holds_id(before, each.id()); });
    search_all_ = search_all_ || meetings_.cut_short ||
                  unsearched_.size() + after.size() > max_searched_singly;
    if (search_all_) return unsearched_.clear();

    unsearched_.insert(unsearched_.end(), after.begin(), after.end());
    std::ranges::sort(unsearched_, {}, &SceneCollider::id);
}

/// The broad phase tests each pair whose boxes meet, so outlines that can be slow stay out of it.
void MeetingCache::search_all(const Colliders& colliders) {
    std::vector<SceneCollider> quick;
    for (const SceneCollider& each : colliders.all())
        (pair_cost(each, each) > WorkBudget::slow_cost ? unsearched_ : quick).push_back(each);
    meetings_ = intersecting_pairs(Colliders(std::move(quick)), max_pairs);
    candidates_ = std::exchange(meetings_.pairs, {});
    slow_.clear();
    search_all_ = false;
}

void MeetingCache::search_around(const SceneCollider& shape, const Colliders& colliders) {
    for (const SceneCollider& other : colliders.meeting(shape.bounds())) {
        // Of two that are both unsearched, the later search finds the pair.
        if (holds_id(unsearched_, other.id()) || !is_tested(shape, other)) continue;
        if (candidates_.size() >= max_candidates) {
            meetings_.cut_short = true;
            return;
        }
        (pair_cost(shape, other) > WorkBudget::slow_cost ? slow_ : candidates_)
            .push_back({std::min(shape.id(), other.id()), std::max(shape.id(), other.id())});
    }
}

void MeetingCache::relate_some(std::vector<Meeting>& from, WorkBudget& budget,
                               const Colliders& colliders) {
    std::vector<Meeting>& pairs = meetings_.pairs;
    const auto known = std::ssize(pairs);
    for (; !from.empty(); from.pop_back()) {
        Meeting pair = from.back();
        if (!budget.spend(pair_cost(*colliders.find(pair.a), *colliders.find(pair.b)))) break;
        pair.relation = relation_of(pair, colliders);
        if (pair.relation != Relation::disjoint) pairs.push_back(pair);
    }
    std::ranges::sort(pairs.begin() + known, pairs.end(), {}, order_of);
    std::ranges::inplace_merge(pairs, pairs.begin() + known, {}, order_of);
}

void MeetingCache::advance(WorkBudget& budget, const Colliders& colliders) {
    if (search_all_) {
        if (!budget.spend(broad_phase_cost(colliders))) return;
        search_all(colliders);
    }
    for (; !unsearched_.empty() && budget.spend(single_search_cost(colliders));
         unsearched_.pop_back())
        search_around(unsearched_.back(), colliders);
    relate_some(candidates_, budget, colliders);
    relate_some(slow_, budget, colliders);
}

std::size_t MeetingCache::backlog(const Colliders& colliders) const {
    return search_all_ ? 0
                       : unsearched_.size() * single_search_cost(colliders) + candidates_.size();
}

}  // namespace vecgon::app
