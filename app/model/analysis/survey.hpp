#pragma once

#include <map>
#include <span>
#include <vector>

#include <vecgon/relate.hpp>
#include <vecgon/validate.hpp>

#include "model/scene.hpp"

// What holds for the whole scene: its invalid outlines, and the pairs that meet.
namespace vecgon::app {

inline constexpr std::size_t max_problems_a_shape = 50;

/// An open chain has none.
std::vector<Problem> problems_of(const PolygonItem&);
/// Such as "edges 0 and 2 cross at (5, 4)".
std::string describe(const Problem&);
std::string_view name_of(Fault);

struct Meeting {
    ItemId a = 0, b = 0;  ///< a < b.
    Relation relation = Relation::touching;
};

struct Meetings {
    std::vector<Meeting> pairs;  ///< In order of a, then b.
    bool cut_short = false;
};

Meetings find_meetings(const Scene&, std::size_t max_pairs);

/// Keeps a survey up to date, doing only the work that an edit calls for.
class Survey {
public:
    static constexpr std::size_t max_pairs = 20'000;
    /// A larger shape is validated when the gesture that edits it ends.
    static constexpr std::size_t max_live_vertices = 4000;

    void update(const Scene&, bool in_gesture);

    [[nodiscard]] const std::map<ItemId, std::vector<Problem>>& invalid() const { return invalid_; }
    [[nodiscard]] const Meetings& meetings() const { return meetings_; }
    [[nodiscard]] bool awaits_check(ItemId) const;

private:
    void update_meetings(const Scene&, const Changes&);

    std::vector<ItemPtr> items_;
    std::vector<ItemPtr> unchecked_;
    std::map<ItemId, std::vector<Problem>> invalid_;
    Meetings meetings_;
};

}  // namespace vecgon::app
