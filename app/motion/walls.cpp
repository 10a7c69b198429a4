#include "motion/walls.hpp"

namespace vecgon::app {

Walls::Walls(const Colliders& colliders)
    : world_(colliders.world()), owners_({colliders.all().begin(), colliders.all().end()}) {
    const std::vector<ShapeId> ids = world_.ids();
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const SceneCollider& wall = colliders.all()[i];
        reach_.add(reach_of(wall.geometry));
        if (wall.geometry.path != nullptr) platforms_.emplace_back(ids[i], wall);
    }
}

void Walls::move_platforms(double seconds) {
    for (const auto& [id, platform] : platforms_)
        world_.set_transform(
            id, platform_at(platform.core().transform(), *platform.geometry.path, seconds));
}

const SceneCollider* Walls::owner_of(ShapeId id) const {
    const Collider* collider = world_.collider(id);
    return collider != nullptr ? owners_.find(static_cast<ItemId>(collider->user)) : nullptr;
}

}  // namespace vecgon::app
