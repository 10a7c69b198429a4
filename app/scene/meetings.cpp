#include "scene/meetings.hpp"

#include <algorithm>

#include <vecgon/pairs.hpp>

namespace vecgon::app {
namespace {

/// With more changed colliders than this, one broad phase is cheaper than a search around each.
constexpr std::size_t max_searched_singly = 8;

std::pair<ItemId, ItemId> order_of(const Meeting& meeting) { return {meeting.a, meeting.b}; }

/// Testing a box is much cheaper than validating a vertex.
std::size_t single_search_cost(const Colliders& colliders) { return colliders.all().size() / 32; }

std::size_t broad_phase_cost(const Colliders& colliders) {
    std::size_t vertices = 0;
    for (const SceneCollider& each : colliders.all()) vertices += each.polygon().vertex_count();
    return colliders.all().size() + vertices / 8;
}

/// In no order, and with their relations left unset.
Meetings intersecting_pairs(const Colliders& colliders, std::size_t max_pairs) {
    PairFinder finder;
    const std::span<const Pair> found = finder.find(colliders.polygons(), max_pairs + 1);
    Meetings meetings{{}, found.size() > max_pairs};
    for (const Pair pair : found.first(std::min(found.size(), max_pairs)))
        meetings.pairs.push_back({colliders.all()[pair.a].id(), colliders.all()[pair.b].id()});
    return meetings;
}

Relation relation_of(const Meeting& pair, const Colliders& colliders) {
    return relate(colliders.find(pair.a)->polygon(), colliders.find(pair.b)->polygon());
}

}  // namespace

Meetings find_meetings(const Colliders& colliders, std::size_t max_pairs) {
    Meetings meetings = intersecting_pairs(colliders, max_pairs);
    std::ranges::sort(meetings.pairs, {}, order_of);
    for (Meeting& pair : meetings.pairs) pair.relation = relation_of(pair, colliders);
    return meetings;
}

std::size_t pair_cost(const SceneCollider& a, const SceneCollider& b) {
    // The edge trees make a small shape cheap against any other. Between two long outlines, the
    // edges whose boxes meet can be as many as the product.
    const std::size_t fewer = std::min(a.polygon().vertex_count(), b.polygon().vertex_count());
    const std::size_t bounded = std::min<std::size_t>(fewer, 30'000);
    return 1 + fewer / 4 + bounded * bounded / 2000;
}

void MeetingCache::replace(std::span<const SceneCollider> before,
                           std::span<const SceneCollider> after) {
    if (before.empty() && after.empty()) return;
    for (std::vector<Meeting>* list : {&meetings_.pairs, &candidates_, &related_}) {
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

void MeetingCache::search_around(const SceneCollider& shape, const Colliders& colliders) {
    for (const SceneCollider& other : colliders.meeting(shape.bounds())) {
        // Of two that are both unsearched, the later search finds the pair.
        if (!holds_id(unsearched_, other.id()))
            candidates_.push_back(
                {std::min(shape.id(), other.id()), std::max(shape.id(), other.id())});
    }
}

bool MeetingCache::advance(WorkBudget& budget, const Colliders& colliders) {
    if (search_all_) {
        if (!budget.spend(broad_phase_cost(colliders))) return false;
        meetings_ = intersecting_pairs(colliders, max_pairs);
        candidates_ = std::exchange(meetings_.pairs, {});
        related_.clear();
        search_all_ = false;
    }
    for (; !unsearched_.empty(); unsearched_.pop_back()) {
        if (!budget.spend(single_search_cost(colliders))) return false;
        search_around(unsearched_.back(), colliders);
    }
    for (; !candidates_.empty(); candidates_.pop_back()) {
        Meeting pair = candidates_.back();
        if (!budget.spend(pair_cost(*colliders.find(pair.a), *colliders.find(pair.b))))
            return false;
        pair.relation = relation_of(pair, colliders);
        if (pair.relation != Relation::disjoint) related_.push_back(pair);
    }
    std::ranges::sort(related_, {}, order_of);
    const auto added =
        meetings_.pairs.insert(meetings_.pairs.end(), related_.begin(), related_.end());
    std::ranges::inplace_merge(meetings_.pairs, added, {}, order_of);
    related_.clear();
    return true;
}

std::size_t MeetingCache::backlog(const Colliders& colliders) const {
    if (search_all_) return broad_phase_cost(colliders);
    return unsearched_.size() * single_search_cost(colliders) + candidates_.size();
}

}  // namespace vecgon::app
