#include "queries/pairs/cores.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

/// From the exact relation, since the numbers that are shown are rounded.
std::string_view conclusion_of(Relation relation) {
    if (relation == Relation::disjoint) return "d > r + s, and the gap is d − r − s.";
    return relation == Relation::touching ? "d = r + s exactly, so they touch."
                                          : "d < r + s, so they overlap.";
}

}  // namespace

std::optional<CoresQuery> CoresQuery::ask(const RelatedPair& pair) {
    if (!pair.is_round()) return std::nullopt;
    return CoresQuery{gap(pair.a.core(), pair.b.core())};
}

void CoresQuery::describe(const RelatedPair& pair, Section& section) const {
    section.formula = fmt::format(
        "d = from core to core = {}\nr = radius of {} = {}\ns = radius of {} = {}\n{}",
        between ? brief(between->distance) : "0: they meet", pair.a.label(), brief(pair.a.radius()),
        pair.b.label(), brief(pair.b.radius()), conclusion_of(pair.relation));
    section.terms.clear();
    if (between) {
        const Vec2 a = between->on_a, b = between->on_b, way = (b - a) / between->distance;
        section.terms = {{"d", {a, b}},
                         {"r", {a, a + way * pair.a.radius()}, {pair.a.item->hue()}},
                         {"s", {b, b - way * pair.b.radius()}, {pair.b.item->hue()}}};
    }
    if (pair.compare)
        section.verdicts.push_back(
            {"The usual polygon tests have no radius, so none is compared."});
}

void CoresQuery::paint(const RelatedPair& pair, PairEmphasis emphasis, const Canvas& canvas) const {
    if (!between) return;
    const Point a = canvas.pen.at(between->on_a);
    const Point b = canvas.pen.at(between->on_b);
    const auto toward = [&](Point from, Point to, float by) {
        return from + (to - from) * (static_cast<double>(by) / between->distance);
    };
    if (pair.relation == Relation::touching)
        canvas.pen.knob(toward(a, b, pair.a.radius()), 5, canvas.theme.touch, canvas.theme.canvas);
    if (!emphasis.featured || emphasis.moves_shown || a == b) return;

    // Radii that overlap are drawn to either side of the line, and `d` beside them.
    const Point across = quarter_turned(b - a) * (canvas.pen.px(1) / norm(b - a));
    const auto measure_line = [&](Point from, Point to, double aside, Color color,
                                  std::string_view symbol) {
        const Point by = across * aside;
        canvas.pen.line(from + by, to + by, {color, 1.5});
        for (const Point end : {from + by, to + by})
            canvas.pen.line(end - across * 3, end + across * 3, {color, 1.5});
        canvas.labels.beside((from + to) * 0.5 + by, symbol, color,
                             aside > 0 ? across : across * -1);
    };
    if (pair.a.is_round())
        measure_line(a, toward(a, b, pair.a.radius()), 0, canvas.theme.of(pair.a.item->hue()), "r");
    if (pair.b.is_round())
        measure_line(b, toward(b, a, pair.b.radius()), pair.meets() && pair.a.is_round() ? -5 : 0,
                     canvas.theme.of(pair.b.item->hue()), "s");
    measure_line(a, b, 9, canvas.theme.text, "d");
}

std::string CoresQuery::code(const std::string& arguments) {
    return fmt::format(
        "    std::printf(\"intersects %d\\n\", intersects({0}));\n"
        "    std::printf(\"overlaps %d\\n\", overlaps({0}));\n",
        arguments);
}

std::string CoresQuery::test(const RelatedPair& pair, Notes& /*notes*/) {
    return expect_truth("intersects(a, b)", pair.meets()) +
           expect_truth("overlaps(a, b)", is_overlap(pair.relation));
}

}  // namespace vecgon::app
