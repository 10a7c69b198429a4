#include "scene/validity.hpp"

namespace vecgon::app {
namespace {

std::size_t validation_cost(const SceneCollider& shape) { return shape.core().vertex_count(); }

std::size_t quick_cost_of(const SceneCollider& shape) {
    return validation_cost(shape) > WorkBudget::slow_cost ? 0 : validation_cost(shape);
}

}  // namespace

void ValidityCache::Queue::remove(ItemId id) {
    if (const auto node = shapes.extract(id)) quick_cost -= quick_cost_of(node.mapped());
}

void ValidityCache::replace(std::span<const SceneCollider> before,
                            std::span<const SceneCollider> after) {
    for (const SceneCollider& shape : before) {
        invalid_.erase(shape.id());
        small_.remove(shape.id());
        large_.remove(shape.id());
    }
    for (const SceneCollider& shape : after) {
        Queue& queue = shape.core().vertex_count() > max_live_vertices ? large_ : small_;
        queue.shapes.emplace_hint(queue.shapes.end(), shape.id(), shape);
        queue.quick_cost += quick_cost_of(shape);
    }
}

void ValidityCache::advance(Queue& queue, WorkBudget& budget) {
    for (auto next = queue.shapes.begin(); next != queue.shapes.end() && !budget.ran_out();) {
        const SceneCollider& shape = (next++)->second;
        if (!budget.spend(validation_cost(shape))) continue;
        std::vector<Problem> problems = problems_of(shape);
        if (!problems.empty()) invalid_[shape.id()] = std::move(problems);
        queue.remove(shape.id());
    }
}

void ValidityCache::advance(WorkBudget& budget, bool in_gesture) {
    advance(small_, budget);
    if (!in_gesture) advance(large_, budget);
}

std::size_t ValidityCache::backlog(bool in_gesture) const {
    return small_.quick_cost + (in_gesture ? 0 : large_.quick_cost);
}

bool ValidityCache::awaits_check(ItemId id) const {
    return small_.shapes.contains(id) || large_.shapes.contains(id);
}

}  // namespace vecgon::app
