#pragma once

#include <vector>

#include "queries/pair_answers.hpp"
#include "scene/meetings.hpp"
#include "scene/scene.hpp"
#include "scene/validity.hpp"

namespace vecgon::app {

/// Everything that the library says about a scene. Validity and meetings cover all of it. The rest
/// covers all of a small scene, and in a large one what is selected. Each result is kept until
/// something that it depends on is edited. It is a value, so a job can finish a copy of it.
class Analysis {
public:
    /// Drops the results that no longer hold, and works out nothing.
    void set_scene(const Scene&, const std::vector<ItemId>& selected, bool in_gesture = false);
    /// Works out some of what is missing. The budget then tells what was left.
    void advance(WorkBudget&);
    /// Both, to the end.
    void update(const Scene&, const std::vector<ItemId>& selected);

    [[nodiscard]] bool complete() const { return complete_; }
    /// At least this much quick work is left, in the units of a `WorkBudget`.
    [[nodiscard]] std::size_t backlog() const;
    [[nodiscard]] std::span<const ItemId> selected() const { return selected_; }
    [[nodiscard]] bool in_gesture() const { return in_gesture_; }

    [[nodiscard]] const Colliders& colliders() const { return colliders_; }
    [[nodiscard]] const ValidityCache& validity() const { return validity_; }
    [[nodiscard]] const Meetings& meetings() const { return meetings_.meetings(); }
    [[nodiscard]] bool has_all_meetings() const { return meetings_.complete(); }
    /// A selected shape is `a`. Pairs that meet come first, then the others by their gap.
    [[nodiscard]] const std::vector<PairAnswers>& pairs() const { return pairs_; }
    [[nodiscard]] const std::vector<Measures>& measures() const { return measures_; }

    struct Split {
        ItemPtr item;
        std::shared_ptr<const Pieces> pieces;

        friend bool operator==(const Split&, const Split&) = default;
    };
    /// If the scene shows pieces: of all of a small scene, or else of the first selected outlines.
    [[nodiscard]] const std::vector<Split>& splits() const { return splits_; }
    /// More would take too long to draw in pieces.
    static constexpr std::size_t max_split_vertices = 20'000, max_split_shapes = 500;

    struct Answered {
        ItemPtr item;
        Rect region;
        ItemAnswer answer;
    };
    /// In order of id.
    [[nodiscard]] const std::vector<Answered>& answers() const { return answers_; }
    /// Null if the item has none.
    [[nodiscard]] const std::any* answer_of(ItemId) const;

private:
    void forget(const Changes&);
    void answer_pairs(WorkBudget&);
    void answer_items(WorkBudget&);
    void measure_outlines(WorkBudget&);
    void split_outlines(WorkBudget&);
    [[nodiscard]] std::vector<ItemId> items_in_focus(std::size_t most) const;
    [[nodiscard]] std::vector<PairQuestion> wanted_pairs() const;
    void choose_featured_pairs();
    [[nodiscard]] bool is_selected(ItemId) const;

    std::vector<ItemPtr> items_;
    std::vector<ItemId> selected_;
    bool compare_ = false, in_gesture_ = false, complete_ = true;

    Colliders colliders_;
    std::vector<ItemPtr> askers_;  ///< The items that have a query.
    ValidityCache validity_;
    MeetingCache meetings_;
    std::vector<PairAnswers> pairs_;
    std::vector<Answered> answers_;
    std::vector<Measures> measures_;
    PieceSettings piece_settings_;
    std::vector<Split> splits_;
};

}  // namespace vecgon::app
