#include "motion/walls.hpp"

#include <utility>

namespace vecgon::app {

Walls::Walls(Colliders colliders) : colliders_(std::move(colliders)) { survey(); }

void Walls::replace(std::span<const SceneCollider> before, std::span<const SceneCollider> after) {
    colliders_.replace(before, after);
    survey();
}

void Walls::survey() {
    reach_ = {};
    platforms_.clear();
    for (const SceneCollider& wall : colliders_.all()) {
        reach_.add(reach_of(wall.geometry));
        if (wall.geometry.path != nullptr) platforms_.push_back(wall);
    }
}

void Walls::move_platforms(double seconds) {
    for (const SceneCollider& platform : platforms_)
        colliders_.place_in_world(platform.id(), platform_at(platform.core().transform(),
                                                             *platform.geometry.path, seconds));
}

const SceneCollider* Walls::owner_of(ShapeId id) const {
    return world().collider(id) != nullptr ? &colliders_.owner_of(id) : nullptr;
}

}  // namespace vecgon::app
