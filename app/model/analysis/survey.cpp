#include "model/analysis/survey.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <vecgon/pairs.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

bool among(const std::vector<ItemPtr>& items, ItemId id) {
    return std::ranges::binary_search(items, id, {}, [](const ItemPtr& item) { return item->id; });
}

std::pair<ItemId, ItemId> order_of(const Meeting& meeting) { return {meeting.a, meeting.b}; }

}  // namespace

std::vector<Problem> problems_of(const PolygonItem& shape) {
    return shape.open ? std::vector<Problem>{} : validate(shape.polygon, max_problems_a_shape);
}

std::string describe(const Problem& p) {
    const std::string at = brief(p.point);
    switch (p.fault) {
        case Fault::too_few_vertices:
            return fmt::format("ring {} has too few vertices, at {}", p.ring, at);
        case Fault::no_area: return fmt::format("ring {} has no area, at {}", p.ring, at);
        case Fault::edges_cross:
            return fmt::format("edges {} and {} cross at {}", p.first_edge, p.second_edge, at);
        case Fault::edges_overlap:
            return fmt::format("edges {} and {} share a stretch at {}", p.first_edge, p.second_edge,
                               at);
    }
    return {};
}

std::string_view name_of(Fault fault) {
    switch (fault) {
        case Fault::too_few_vertices: return "too_few_vertices";
        case Fault::no_area: return "no_area";
        case Fault::edges_cross: return "edges_cross";
        case Fault::edges_overlap: return "edges_overlap";
    }
    return {};
}

Meetings find_meetings(const Scene& scene, std::size_t max_pairs) {
    std::vector<Polygon> polygons;
    std::vector<ItemId> ids;
    for (const ItemPtr& item : scene.items) {
        if (const Polygon* polygon = visible_polygon(*item)) {
            polygons.push_back(*polygon);
            ids.push_back(item->id);
        }
    }
    PairFinder finder;
    const std::span<const Pair> found = finder.find(polygons, max_pairs + 1);
    Meetings meetings{{}, found.size() > max_pairs};
    for (const Pair pair : found.first(std::min(found.size(), max_pairs))) {
        meetings.pairs.push_back(
            {ids[pair.a], ids[pair.b], relate(polygons[pair.a], polygons[pair.b])});
    }
    std::ranges::sort(meetings.pairs, {}, order_of);
    return meetings;
}

bool Survey::awaits_check(ItemId id) const {
    return std::ranges::any_of(unchecked_, [&](const ItemPtr& item) { return item->id == id; });
}

void Survey::update(const Scene& scene, bool in_gesture) {
    const Changes changes = changes_between(items_, scene.items);
    if (!changes.before.empty() || !changes.after.empty()) {
        items_ = scene.items;
        for (const ItemPtr& item : changes.before) invalid_.erase(item->id);
        std::erase_if(unchecked_,
                      [&](const ItemPtr& item) { return among(changes.before, item->id); });
        for (const ItemPtr& item : changes.after) {
            if (visible_polygon(*item) != nullptr) unchecked_.push_back(item);
        }
        update_meetings(scene, changes);
    }
    std::erase_if(unchecked_, [&](const ItemPtr& item) {
        if (in_gesture && item->polygon().vertex_count() > max_live_vertices) return false;
        std::vector<Problem> problems = problems_of(*item->as<PolygonItem>());
        if (!problems.empty()) invalid_[item->id] = std::move(problems);
        return true;
    });
}

void Survey::update_meetings(const Scene& scene, const Changes& changes) {
    constexpr std::size_t few = 8;
    if (changes.after.size() > few || meetings_.cut_short) {
        meetings_ = find_meetings(scene, max_pairs);
        return;
    }
    std::erase_if(meetings_.pairs, [&](const Meeting& m) {
        return among(changes.before, m.a) || among(changes.before, m.b);
    });
    const auto kept = static_cast<std::ptrdiff_t>(meetings_.pairs.size());
    for (const ItemPtr& item : changes.after) {
        if (visible_polygon(*item) == nullptr) continue;
        const Aabb bounds = item->polygon().bounds();
        for (const ItemPtr& other : scene.items) {
            const Polygon* polygon = visible_polygon(*other);
            if (polygon == nullptr || !intersects(bounds, polygon->bounds())) continue;
            if (other->id <= item->id && among(changes.after, other->id)) continue;
            const Item& first = item->id < other->id ? *item : *other;
            const Item& second = item->id < other->id ? *other : *item;
            const Relation relation = relate(first.polygon(), second.polygon());
            if (relation != Relation::disjoint)
                meetings_.pairs.push_back({first.id, second.id, relation});
        }
    }
    const auto middle = meetings_.pairs.begin() + kept;
    std::ranges::sort(middle, meetings_.pairs.end(), {}, order_of);
    std::ranges::inplace_merge(meetings_.pairs, middle, {}, order_of);
}

}  // namespace vecgon::app
