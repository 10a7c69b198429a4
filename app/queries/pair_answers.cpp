#include "queries/pair_answers.hpp"

#include <fmt/format.h>

namespace vecgon::app {
namespace {

template <class Visit>
void each_answer(const PairAnswers& pair, Visit visit) {
    std::apply([&](const auto&... answer) { ((answer ? visit(*answer) : void()), ...); },
               pair.answers);
}

Verdict relation_verdict(const RelatedPair& pair) {
    const std::string a = pair.a.label();
    const std::string b = pair.b.label();
    if (!pair.meets()) return {fmt::format("{} and {} are apart", a, b), Tone::clear};
    if (!pair.valid) return {fmt::format("{} meets {}", a, b), Tone::hit};
    if (pair.relation == Relation::touching)
        return {fmt::format("{} touches {}, with no overlap", a, b), Tone::touch};
    std::string_view verb = "overlaps";
    if (pair.relation == Relation::contains) verb = "contains";
    if (pair.relation == Relation::within) verb = "is within";
    if (pair.relation == Relation::equal) verb = "is equal to";
    return {fmt::format("{} {} {}", a, verb, b), Tone::hit};
}

}  // namespace

PairAnswers answer_pair(const PairQuestion& question) {
    PairAnswers pair{{question, relation_between(question.a.shape(), question.b.shape())}};
    std::apply([&]<class... Q>(std::optional<Q>&... answer) { ((answer = Q::ask(pair)), ...); },
               pair.answers);
    return pair;
}

Section describe_pair(const PairAnswers& pair) {
    Section section{pair.a.label() + " and " + pair.b.label(), {relation_verdict(pair)}};
    section.is_pair = true;
    each_answer(pair, [&](const auto& answer) { answer.describe(pair, section); });
    return section;
}

void paint_pair(const PairAnswers& pair, bool moves_shown, const Canvas& canvas) {
    each_answer(pair, [&](const auto& answer) {
        answer.paint(pair, {pair.featured, moves_shown}, canvas);
    });
}

void write_pair_code(const PairAnswers& pair, Snippet& out) {
    const std::string first = out.variable(pair.a);
    const std::string both = first + ", " + out.variable(pair.b);
    each_answer(pair, [&](const auto& answer) { out.main += answer.code(both); });
}

void write_pair_test(const PairAnswers& pair, TestFile& file) {
    std::string body = file.declare("a", pair.a) + file.declare("b", pair.b);
    each_answer(pair, [&](const auto& answer) { body += answer.test(pair, file.notes); });
    file.add_test("RelationOf", *pair.a.item, pair.b.item.get(), std::move(body));
}

}  // namespace vecgon::app
