#include "queries/colliders.hpp"

#include <algorithm>

namespace vecgon::app {

const SceneCollider* Colliders::find(ItemId id) const {
    const auto found = std::ranges::lower_bound(all_, id, {}, &SceneCollider::id);
    return found != all_.end() && found->id() == id ? &*found : nullptr;
}

std::vector<SceneCollider> Colliders::meeting(const Rect& box) const {
    std::vector<SceneCollider> found;
    for (const SceneCollider& each : all_) {
        if (box.meets(each.bounds())) found.push_back(each);
    }
    return found;
}

std::vector<Polygon> Colliders::polygons() const {
    std::vector<Polygon> copies;
    copies.reserve(all_.size());
    for (const SceneCollider& each : all_) copies.push_back(each.polygon());
    return copies;
}

void Colliders::replace(std::span<const SceneCollider> before,
                        std::span<const SceneCollider> after) {
    // A drag edits the same few in every frame, and need not walk over all the rest.
    if (std::ranges::equal(before, after, {}, &SceneCollider::id, &SceneCollider::id)) {
        for (const SceneCollider& each : after)
            *std::ranges::lower_bound(all_, each.id(), {}, &SceneCollider::id) = each;
        return;
    }
    std::erase_if(all_, [&](const SceneCollider& each) { return holds_id(before, each.id()); });
    const auto added = all_.insert(all_.end(), after.begin(), after.end());
    std::ranges::inplace_merge(all_, added, {}, &SceneCollider::id);
}

bool holds_id(std::span<const SceneCollider> colliders, ItemId id) {
    return std::ranges::binary_search(colliders, id, {}, &SceneCollider::id);
}

}  // namespace vecgon::app
