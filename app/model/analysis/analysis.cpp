#include "model/analysis/analysis.hpp"

#include <algorithm>
#include <utility>

#include <vecgon/measure.hpp>

namespace vecgon::app {
namespace {

constexpr std::size_t small_scene_shapes = 8;
constexpr std::size_t max_studies = 28;

bool is_probe_or_move(const Item& item) {
    const auto* shape = item.as<PolygonItem>();
    return item.visible &&
           (shape != nullptr ? shape->moves
                             : item.as<Probe>() != nullptr || item.as<Ray>() != nullptr);
}

}  // namespace

void Analysis::update(const Scene& scene, const std::vector<ItemId>& selected, bool in_gesture) {
    const bool same_items = items_ == scene.items;
    if (same_items && selected_ == selected && compare_ == scene.settings.compare &&
        in_gesture_ == in_gesture)
        return;
    if (!same_items) items_ = scene.items;
    selected_ = selected;
    compare_ = scene.settings.compare;
    in_gesture_ = in_gesture;
    survey_.update(scene, in_gesture);
    study_pairs(scene);
    study_probes(scene);
    measure(scene);
}

void Analysis::measure(const Scene& scene) {
    std::vector<ItemPtr> wanted;
    for (std::size_t i = 0; i < std::min(selected_.size(), small_scene_shapes); ++i)
        wanted.push_back(find_item(scene, selected_[i]));
    if (scene.items.size() <= small_scene_shapes) wanted = scene.items;
    const std::vector<Measures> known = std::exchange(measures_, {});
    for (const ItemPtr& item : wanted) {
        if (!item || visible_polygon(*item) == nullptr || item->as<PolygonItem>()->open ||
            survey_.awaits_check(item->id) || survey_.invalid().contains(item->id))
            continue;
        const Polygon& polygon = item->polygon();
        const auto same = std::ranges::find(known, item, &Measures::shape);
        measures_.push_back(same != known.end() ? *same
                                                : Measures{item, area(polygon), perimeter(polygon),
                                                           centroid(polygon), is_convex(polygon)});
    }
}

bool Analysis::is_selected(ItemId id) const { return std::ranges::binary_search(selected_, id); }

void Analysis::study_pairs(const Scene& scene) {
    std::vector<ItemPtr> shapes;
    for (const ItemPtr& item : scene.items) {
        if (visible_polygon(*item) != nullptr) shapes.push_back(item);
        if (shapes.size() > small_scene_shapes) break;
    }
    std::vector<std::pair<ItemPtr, ItemPtr>> wanted;
    const bool two_selected = selected_.size() == 2;
    if (shapes.size() <= small_scene_shapes) {
        for (std::size_t i = 0; i < shapes.size(); ++i) {
            for (std::size_t j = i + 1; j < shapes.size(); ++j)
                wanted.emplace_back(shapes[i], shapes[j]);
        }
    } else if (two_selected) {
        const ItemPtr a = find_item(scene, selected_[0]);
        const ItemPtr b = find_item(scene, selected_[1]);
        if (a && b && visible_polygon(*a) != nullptr && visible_polygon(*b) != nullptr)
            wanted.emplace_back(a, b);
    } else {
        for (const Meeting& meeting : survey_.meetings().pairs) {
            if (wanted.size() == max_studies) break;
            if (is_selected(meeting.a) || is_selected(meeting.b)) {
                wanted.emplace_back(find_item(scene, meeting.a), find_item(scene, meeting.b));
            }
        }
    }

    pairs_.clear();
    // A push-out is the one costly answer, so all pairs together get two pairs' worth of them.
    std::size_t budget = 2 * max_push_out_size;
    for (auto& [a, b] : wanted) {
        if (is_selected(b->id) && !is_selected(a->id)) std::swap(a, b);
    }
    std::ranges::stable_sort(wanted, {}, [&](const auto& pair) {
        return std::pair{!is_selected(pair.first->id), !is_selected(pair.second->id)};
    });
    for (const auto& [a, b] : wanted) {
        const bool valid = !survey_.invalid().contains(a->id) && !survey_.invalid().contains(b->id);
        const std::size_t size = pair_size(a->polygon(), b->polygon());
        PairStudy study = study_pair(a, b, compare_, valid && size <= budget);
        study.valid = valid;
        if (study.push_out) budget -= size;
        if (valid && is_overlap(study.relation) && size > budget && !study.push_out)
            study.push_out_skipped = true;
        pairs_.push_back(std::move(study));
    }
    std::ranges::stable_sort(pairs_, {},
                             [](const PairStudy& p) { return p.gap ? p.gap->distance : -1.F; });

    bool first = true;
    for (PairStudy& pair : pairs_) {
        if (two_selected && is_selected(pair.b->id)) {
            pair.featured = true;
        } else if (!two_selected && is_selected(pair.a->id)) {
            pair.featured = std::exchange(first, false) || !pair.gap;
        }
        pair.featured = pair.featured || shapes.size() == 2;
    }
}

void Analysis::study_probes(const Scene& scene) {
    probes_.clear();
    rays_.clear();
    moves_.clear();
    std::vector<ItemPtr> wanted;
    for (const ItemPtr& item : scene.items) {
        if (is_probe_or_move(*item)) wanted.push_back(item);
    }
    if (wanted.size() > small_scene_shapes) {
        std::erase_if(wanted, [&](const ItemPtr& item) { return !is_selected(item->id); });
        wanted.resize(std::min(wanted.size(), small_scene_shapes));
    }
    for (const ItemPtr& item : wanted) {
        if (item->as<Probe>() != nullptr) probes_.push_back(study_probe(scene, item));
        if (item->as<Ray>() != nullptr) rays_.push_back(study_ray(scene, item));
        if (item->as<PolygonItem>() != nullptr) moves_.push_back(study_move(scene, item));
    }
}

}  // namespace vecgon::app
