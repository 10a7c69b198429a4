#include "canvas/terms.hpp"

#include "base/ascii.hpp"
#include "canvas/canvas.hpp"

namespace vecgon::app {

std::vector<TermUse> find_terms(std::string_view formula, std::span<const Term> terms) {
    const auto in_word = [&](std::size_t at) {
        const char c = char_at(formula, at);
        return is_letter(c) || is_digit(c) || c == '_';
    };
    std::vector<TermUse> uses;
    for (const Term& term : terms) {
        for (std::size_t at = formula.find(term.symbol); at != std::string_view::npos;
             at = formula.find(term.symbol, at + 1)) {
            const std::size_t end = at + term.symbol.size();
            if ((at == 0 || !in_word(at - 1)) && !in_word(end)) uses.push_back({at, end, &term});
        }
    }
    std::ranges::stable_sort(uses, std::greater{},
                             [](const TermUse& use) { return use.end - use.begin; });
    return uses;
}

void paint_terms(const Canvas& canvas) {
    Rect all;
    for (const Term& term : canvas.view.terms) all.add(canvas.pen.at(term.place.a));
    const auto label = [&](const Term& term) {
        const Point at = (canvas.pen.at(term.place.a) + canvas.pen.at(term.place.b)) * 0.5;
        canvas.labels.beside(at, term.symbol, canvas.theme.of(term.paint), at - all.centre(),
                             Font::strong);
    };
    if (const std::optional<Term>& lit = canvas.view.lit_term) {
        const Color color = canvas.theme.of(lit->paint);
        const Point from = canvas.pen.at(lit->place.a), to = canvas.pen.at(lit->place.b);
        canvas.pen.line(from, to, {color.faded(0.35), from == to ? 30.0 : 14.0});
        canvas.pen.arrow(from, to, {canvas.theme.text, from == to ? 7.0 : 2.5});
        if (std::ranges::none_of(canvas.view.terms, [&](const Term& term) {
                return term.labelled && term.symbol == lit->symbol;
            }))
            label(*lit);
    }
    for (const Term& term : canvas.view.terms) {
        if (term.labelled) label(term);
    }
}

}  // namespace vecgon::app
