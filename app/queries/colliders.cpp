#include "queries/colliders.hpp"

#include <algorithm>

namespace vecgon::app {
namespace {

Collider world_collider(const SceneCollider& shape) {
    return {.one_way = facing(shape.geometry.one_way), .user = shape.id()};
}

}  // namespace

Rect reach_of(const ColliderGeometry& shape) {
    Rect box = bounds_of(*shape.core, shape.radius);
    if (shape.path == nullptr) return box;
    if (shape.path->spin != Angle{}) {
        const Point origin = widen(shape.core->position());
        const Point arm{std::max(box.max.x - origin.x, origin.x - box.min.x),
                        std::max(box.max.y - origin.y, origin.y - box.min.y)};
        box = square_about(shape.core->position(), norm(arm));
    }
    box.add(Rect{box.min + widen(shape.path->travel), box.max + widen(shape.path->travel)});
    return box;
}

const SceneCollider* Colliders::find(ItemId id) const {
    if (all_.empty() || id < all_.front().id() || id > all_.back().id()) return nullptr;
    // Ids differ by one or more, so where few are missing there are few places to look.
    const std::size_t last = all_.size() - 1;
    const std::size_t low = last - std::min<std::size_t>(all_.back().id() - id, last);
    const std::size_t high = std::min<std::size_t>(id - all_.front().id(), last);
    const std::span places = std::span(all_).subspan(low, high - low + 1);
    const auto found = std::ranges::lower_bound(places, id, {}, &SceneCollider::id);
    return found != places.end() && found->id() == id ? &*found : nullptr;
}

std::vector<SceneCollider> Colliders::meeting(const Rect& box) const {
    std::vector<SceneCollider> found;
    for (const SceneCollider& each : all_) {
        if (box.meets(each.bounds())) found.push_back(each);
    }
    return found;
}

Colliders::Index& Colliders::index() const {
    if (!index_) {
        index_ = Index{};
        for (const SceneCollider& each : all_)
            index_->ids.push_back(index_->world.add(each.shape(), world_collider(each)));
    }
    return *index_;
}

const World& Colliders::world() const { return index().world; }

const SceneCollider& Colliders::owner_of(ShapeId id) const {
    return *find(static_cast<ItemId>(world().collider(id)->user));
}

void Colliders::replace(std::span<const SceneCollider> before,
                        std::span<const SceneCollider> after) {
    // A drag edits the same few in every frame, and need not walk over all the rest.
    if (std::ranges::equal(before, after, {}, &SceneCollider::id, &SceneCollider::id)) {
        for (const SceneCollider& each : after) {
            const auto at = std::ranges::lower_bound(all_, each.id(), {}, &SceneCollider::id);
            *at = each;
            if (!index_) continue;
            const ShapeId id = index_->ids[static_cast<std::size_t>(at - all_.begin())];
            index_->world.set_shape(id, each.shape());
            index_->world.set_collider(id, world_collider(each));
        }
        return;
    }
    // A world breaks ties by the order of adding, which must not depend on the order of edits.
    index_.reset();
    std::erase_if(all_, [&](const SceneCollider& each) { return holds_id(before, each.id()); });
    const auto added = all_.insert(all_.end(), after.begin(), after.end());
    std::ranges::inplace_merge(all_, added, {}, &SceneCollider::id);
}

ShapeId Colliders::world_id_of(ItemId id) const {
    return index().ids[static_cast<std::size_t>(find(id) - all_.data())];
}

void Colliders::place_in_world(ItemId id, const Transform& transform) {
    index().world.set_transform(world_id_of(id), transform);
}

void Colliders::reshape_in_world(ItemId id, const Polygon& outline) {
    index().world.set_shape(world_id_of(id), outline);
}

bool holds_id(std::span<const SceneCollider> colliders, ItemId id) {
    return std::ranges::binary_search(colliders, id, {}, &SceneCollider::id);
}

}  // namespace vecgon::app
