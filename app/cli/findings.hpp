#pragma once

#include <optional>
#include <string>
#include <vector>

#include "queries/outline_facts.hpp"
#include "queries/snags.hpp"
#include "recording/recording.hpp"
#include "scene/meetings.hpp"
#include "scene/scene.hpp"

// What `vecgon check` finds in a scene or a recording.
namespace vecgon::app {

struct FindingLimits {
    std::size_t listed_pairs = 100'000;
    /// How many pairs are searched for overlaps when touching pairs alone would fill the list.
    std::size_t searched_pairs = 4'000'000;
    /// The sum of the sizes of the pairs that get a push-out.
    std::size_t push_out_work = 2'000'000;
};

struct InvalidShape {
    SceneCollider shape;
    std::vector<Problem> problems;
    std::optional<std::int64_t> frame{};
};

struct FoundPair {
    SceneCollider a, b;
    Relation relation = Relation::touching;
    std::optional<Vec2> push_out{};
    /// Why an overlap has no push-out: "invalid_outline", "pair_too_large" or "too_many_pairs".
    std::string_view skipped{};
    std::optional<std::int64_t> frame{};  ///< The first of a run in which they stand so.
};

struct Findings {
    std::size_t shapes = 0;
    std::vector<InvalidShape> invalid;
    std::vector<FoundPair> pairs;
    std::size_t overlaps = 0;  ///< Among `pairs`.
    bool pairs_cut_short = false;
    bool overlaps_cut_short = false;  ///< There may be overlaps that are not among `pairs`.
    std::vector<std::string> warnings;
    std::optional<Snags> snags;  ///< If they were looked for.
};

Findings examine(const Scene&, const FindingLimits& = {});
/// Its other events are left in it.
Findings examine(Recording&, const FindingLimits& = {});

/// Lists it, with its push-out if it overlaps and there is work left for that.
void add_pair(Findings&, FoundPair, bool valid, std::size_t& work_left);
void add_push_out_warnings(Findings&);

}  // namespace vecgon::app
