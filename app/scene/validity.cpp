#include "scene/validity.hpp"

namespace vecgon::app {
namespace {

std::size_t validation_cost(const SceneCollider& shape) { return shape.polygon().vertex_count(); }

}  // namespace

void ValidityCache::Queue::remove(ItemId id) {
    if (const auto node = shapes.extract(id)) cost -= validation_cost(node.mapped());
}

void ValidityCache::replace(std::span<const SceneCollider> before,
                            std::span<const SceneCollider> after) {
    for (const SceneCollider& shape : before) {
        invalid_.erase(shape.id());
        small_.remove(shape.id());
        large_.remove(shape.id());
    }
    for (const SceneCollider& shape : after) {
        Queue& queue = shape.polygon().vertex_count() > max_live_vertices ? large_ : small_;
        queue.shapes.emplace_hint(queue.shapes.end(), shape.id(), shape);
        queue.cost += validation_cost(shape);
    }
}

bool ValidityCache::advance(Queue& queue, WorkBudget& budget) {
    while (!queue.shapes.empty()) {
        const SceneCollider& shape = queue.shapes.begin()->second;
        if (!budget.spend(validation_cost(shape))) return false;
        std::vector<Problem> problems = problems_of(shape);
        if (!problems.empty()) invalid_[shape.id()] = std::move(problems);
        queue.remove(shape.id());
    }
    return true;
}

bool ValidityCache::advance(WorkBudget& budget, bool in_gesture) {
    return advance(small_, budget) && (in_gesture || advance(large_, budget));
}

std::size_t ValidityCache::backlog(bool in_gesture) const {
    return small_.cost + (in_gesture ? 0 : large_.cost);
}

bool ValidityCache::awaits_check(ItemId id) const {
    return small_.shapes.contains(id) || large_.shapes.contains(id);
}

}  // namespace vecgon::app
