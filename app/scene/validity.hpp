#pragma once

#include <map>
#include <span>
#include <vector>

#include "queries/outline_facts.hpp"
#include "scene/work_budget.hpp"

namespace vecgon::app {

/// Which of a scene's colliders are invalid. Each is validated once, until it is edited.
class ValidityCache {
public:
    /// A larger outline is validated when the gesture that edits it ends.
    static constexpr std::size_t max_live_vertices = 4000;

    void replace(std::span<const SceneCollider> before, std::span<const SceneCollider> after);
    void advance(WorkBudget&, bool in_gesture);
    /// The quick work that is left, in the units of a `WorkBudget`.
    [[nodiscard]] std::size_t backlog(bool in_gesture) const;

    [[nodiscard]] const std::map<ItemId, std::vector<Problem>>& invalid() const { return invalid_; }
    [[nodiscard]] bool awaits_check(ItemId) const;

private:
    struct Queue {
        std::map<ItemId, SceneCollider> shapes;
        std::size_t quick_cost = 0;

        void remove(ItemId);
    };
    void advance(Queue&, WorkBudget&);

    Queue small_, large_;
    std::map<ItemId, std::vector<Problem>> invalid_;
};

}  // namespace vecgon::app
