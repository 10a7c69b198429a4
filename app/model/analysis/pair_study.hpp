#pragma once

#include <optional>
#include <vector>

#include <vecgon/contact.hpp>
#include <vecgon/relate.hpp>

#include "model/analysis/usual_code.hpp"
#include "model/item.hpp"

namespace vecgon::app {

/// The size of a pair is the product of its vertex counts. Work on larger pairs than these is
/// skipped, and reported as skipped.
inline constexpr std::size_t max_push_out_size = 4096;
inline constexpr std::size_t max_sweep_size = 4'000'000;
inline constexpr std::size_t max_compared_size = 250'000;
inline constexpr std::size_t max_marked_edges = 200;

std::size_t pair_size(const Polygon& a, const Polygon& b);
/// Whether the interiors share anything.
bool is_overlap(Relation);
std::string_view name_of(Relation);

struct UsualAnswers {
    bool vertex_only = false;
    FloatVerdict in_float;
};

/// How two shapes stand to each other, and what proves it.
struct PairStudy {
    ItemPtr a, b;
    Relation relation = Relation::disjoint;
    std::vector<EdgePair> edges;  ///< The first `max_marked_edges` that meet.
    std::vector<Vec2> contained;  ///< Vertices of either that lie in the other; for small shapes.
    std::optional<Gap> gap;
    std::optional<Vec2> push_out;  ///< Of `a`.
    bool push_out_skipped = false;
    std::optional<UsualAnswers> usual;
    bool valid = true;      ///< Both outlines are, as far as is known.
    bool featured = false;  ///< Its gap or push-out is drawn.
};

PairStudy study_pair(const ItemPtr& a, const ItemPtr& b, bool compare, bool want_push_out);

}  // namespace vecgon::app
