#pragma once

#include <tuple>

#include "queries/pairs/cores.hpp"
#include "queries/pairs/gap.hpp"
#include "queries/pairs/meeting.hpp"
#include "queries/pairs/push_out.hpp"
#include "queries/pairs/usual_code.hpp"
#include "queries/snippet.hpp"

namespace vecgon::app {

template <PairQuery... Queries>
using PairQueries = std::tuple<std::optional<Queries>...>;

/// How two colliders stand to each other.
struct PairAnswers : RelatedPair {
    /// Every query about a pair, in the order in which they speak.
    PairQueries<MeetingQuery, UsualCodeQuery, GapQuery, CoresQuery, PushOutQuery> answers{};
    bool featured = false;

    template <class Query>
    [[nodiscard]] const std::optional<Query>& of() const {
        return std::get<std::optional<Query>>(answers);
    }
};

PairAnswers answer_pair(const PairQuestion&);

Section describe_pair(const PairAnswers&);
void paint_pair(const PairAnswers&, bool moves_shown, const Canvas&);
void write_pair_code(const PairAnswers&, Snippet&);
void write_pair_test(const PairAnswers&, TestFile&);

}  // namespace vecgon::app
