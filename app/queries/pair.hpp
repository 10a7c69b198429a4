#pragma once

#include <optional>
#include <string>

#include <vecgon/relate.hpp>

#include "canvas/canvas.hpp"
#include "queries/colliders.hpp"
#include "queries/report.hpp"
#include "queries/test_file.hpp"

namespace vecgon::app {

/// The product of the vertex counts. Costly queries skip large pairs, and say so.
std::uint64_t pair_size(const Polygon& a, const Polygon& b);
/// If either is round, it is `disjoint`, `touching` or `overlapping`, even where one holds the
/// other.
Relation relation_between(const Shape& a, const Shape& b);
/// Whether the interiors share anything.
bool is_overlap(Relation);
std::string_view name_of(Relation);
/// "negative", "zero" or "positive".
std::string_view sign_in_words(int sign);

/// Two colliders, and what may be asked about them.
struct PairQuestion {
    SceneCollider a, b;
    bool valid = true;         ///< Both outlines are, as far as is known.
    bool compare = false;      ///< With the usual code.
    bool may_push_out = true;  ///< False once other pairs have had all the time there is for it.

    friend bool operator==(const PairQuestion&, const PairQuestion&) = default;
    [[nodiscard]] std::uint64_t size() const { return pair_size(a.core(), b.core()); }
    [[nodiscard]] bool is_round() const { return a.is_round() || b.is_round(); }
};

struct RelatedPair : PairQuestion {
    Relation relation = Relation::disjoint;

    [[nodiscard]] bool meets() const { return relation != Relation::disjoint; }
};

/// How much of a pair's answers the canvas has room for.
struct PairEmphasis {
    bool featured = false;     ///< It is the pair that is being looked at.
    bool moves_shown = false;  ///< Some shape's move is drawn too.
};

/// One thing that the sandbox says about any two colliders. `ask` gives nothing where it does not
/// apply. `describe` adds to the pair's section, whose first verdict is the relation. `code` and
/// `test` give statements; the shapes are `arguments` in one, and `a` and `b` in the other.
template <class Q>
concept PairQuery = requires(const Q answer, const RelatedPair& pair, Section& section,
                             const Canvas& canvas, const std::string& arguments, Notes& notes) {
    { Q::ask(pair) } -> std::same_as<std::optional<Q>>;
    answer.describe(pair, section);
    answer.paint(pair, PairEmphasis{}, canvas);
    { answer.code(arguments) } -> std::same_as<std::string>;
    { answer.test(pair, notes) } -> std::same_as<std::string>;
};

}  // namespace vecgon::app
