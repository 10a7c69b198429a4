#pragma once

#include "queries/filtering.hpp"
#include "scene/analysis.hpp"
#include "scene/replay.hpp"
#include "scene/timeline.hpp"

namespace vecgon::app {

/// Every tile touches its neighbours. That is news only if the two are what is selected.
inline bool is_seam(const PairAnswers& pair, std::span<const ItemId> selected) {
    return pair.relation == Relation::touching && selected.size() != 2 &&
           is_harmless_overlap(pair.a, pair.b);
}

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
                [facts = *this] { return facts.recorded_keys(); },
                [facts = *this] {
                    return Level{walls_of(facts.scene),
                                 replay_craters(facts.scene, facts.recorded_keys())};
                }};
    }

    [[nodiscard]] std::vector<Controls> recorded_keys() const {
        return controls_by_step(timeline.recording().value_or(KeyRecording{}), scene.settings.hz);
    }

    /// Without those of shapes that have craters just now, which they would seem to fill.
    [[nodiscard]] std::vector<Analysis::Split> splits() const {
        std::vector<Analysis::Split> shown = analysis.splits();
        if (const GroundPtr cut = ground())
            std::erase_if(
                shown, [&](const Analysis::Split& each) { return cut->contains(each.item->id); });
        return shown;
    }

    /// The shapes that have craters just now.
    [[nodiscard]] GroundPtr ground() const {
        const Crater* last = timeline.simulation().crater_by(timeline.now());
        return last != nullptr ? last->ground : nullptr;
    }

    /// In a level with a player, where every shape rests on another, only the selection's pairs
    /// are, and likewise a recording's touches. The two shapes of a Boolean are meant to overlap.
    [[nodiscard]] bool is_shown(const PairAnswers& pair, std::span<const ItemId> selected) const {
        for (const Analysis::Answered& each : analysis.answers()) {
            if (names_shapes(each.item->content) &&
                std::ranges::is_permutation(each.answer.subjects,
                                            std::array{pair.a.id(), pair.b.id()}))
                return false;
        }
        if (is_seam(pair, selected)) return false;
        // As the pieces of a split do.
        if (selected.size() > 2 && pair.relation == Relation::touching) return false;
        const bool is_level =
            timeline.needs().player || (scene.shown_frame && pair.relation == Relation::touching);
        return !is_level || std::ranges::binary_search(selected, pair.a.id()) ||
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
