#pragma once

#include <span>
#include <vector>

#include <vecgon/relate.hpp>

#include "queries/colliders.hpp"
#include "scene/work_budget.hpp"

namespace vecgon::app {

struct Meeting {
    ItemId a = 0, b = 0;  ///< a < b.
    Relation relation = Relation::touching;
};

struct Meetings {
    std::vector<Meeting> pairs;  ///< In order of a, then b.
    bool cut_short = false;
};

Meetings find_meetings(const Colliders&, std::size_t max_pairs);

/// About what a query on two outlines costs, in the units of a `WorkBudget`.
std::size_t pair_cost(const Polygon&, const Polygon&);
inline std::size_t pair_cost(const SceneCollider& a, const SceneCollider& b) {
    return pair_cost(a.core(), b.core());
}

/// The pairs of a scene's colliders that meet, kept up with only the work that an edit calls for.
class MeetingCache {
public:
    static constexpr std::size_t max_pairs = 20'000;

    void replace(std::span<const SceneCollider> before, std::span<const SceneCollider> after);
    /// The colliders are those after the last `replace`.
    void advance(WorkBudget&, const Colliders&);
    /// The quick work that is left, in the units of a `WorkBudget`, as far as can be told yet.
    [[nodiscard]] std::size_t backlog(const Colliders&) const;

    /// All true, but until `complete` there may be more.
    [[nodiscard]] const Meetings& meetings() const { return meetings_; }
    [[nodiscard]] bool complete() const {
        return !search_all_ && unsearched_.empty() && candidates_.empty() && slow_.empty();
    }

private:
    void search_all(const Colliders&);
    void relate_some(std::vector<Meeting>& from, WorkBudget&, const Colliders&);
    void search_around(const SceneCollider&, const Colliders&);

    Meetings meetings_;
    bool search_all_ = false;
    std::vector<SceneCollider> unsearched_;  ///< In order of id.
    std::vector<Meeting> candidates_;        ///< Their relations are still to be found.
    std::vector<Meeting> slow_;              ///< The same, for those that are slow to relate.
};

}  // namespace vecgon::app
