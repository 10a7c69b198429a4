#pragma once

#include "scene/analysis.hpp"
#include "scene/timeline.hpp"

namespace vecgon::app {

/// Everything that is known about the scene at this moment.
struct Facts {
    const Scene& scene;
    const Analysis& analysis;
    const Timeline& timeline;

    /// What of it an item may know.
    [[nodiscard]] ItemContext context_of(const Item& item) const {
        return {item,
                scene.settings,
                analysis.colliders(),
                timeline.playhead(),
                scene.items.size(),
                analysis.answer_of(item.id),
                timeline.state_of(item.id),
                [&played = timeline, hz = scene.settings.hz] {
                    return controls_by_step(played.recording().value_or(Recording{}), hz);
                }};
    }
    /// In a level with a player, where every shape rests on another, only the selection's pairs
    /// are.
    [[nodiscard]] bool is_shown(const PairAnswers& pair, std::span<const ItemId> selected) const {
        return !timeline.needs().player || std::ranges::binary_search(selected, pair.a.id()) ||
               std::ranges::binary_search(selected, pair.b.id());
    }
    /// The colliders whose own queries have been answered: the shapes with a move.
    [[nodiscard]] std::vector<ItemPtr> moving_colliders() const {
        std::vector<ItemPtr> found;
        for (const Analysis::Answered& each : analysis.answers()) {
            if (roles_of(each.item->content).collider) found.push_back(each.item);
        }
        return found;
    }
};

}  // namespace vecgon::app
