#include "queries/pairs/gap.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/outline.hpp"

namespace vecgon::app {

std::optional<GapQuery> GapQuery::ask(const RelatedPair& pair) {
    const auto found = pair.meets() ? std::nullopt : gap(pair.a.shape(), pair.b.shape());
    return found ? std::optional(GapQuery{*found}) : std::nullopt;
}

void GapQuery::describe(const RelatedPair& pair, Section& section) const {
    section.verdicts[0].text += ", by " + brief(nearest.distance);
    section.gap = rect_of(widen(nearest.on_a), widen(nearest.on_b)).padded(2.0 * nearest.distance);
    section.formula = fmt::format("nearest on {} ≈ {}\nnearest on {} ≈ {}\ngap = {}",
                                  pair.a.label(), exact(nearest.on_a), pair.b.label(),
                                  exact(nearest.on_b), brief(nearest.distance));
    const Paint clear{.tone = Tone::clear};
    section.terms = {{"gap", {nearest.on_a, nearest.on_b}, clear},
                     {"nearest on " + pair.a.label(), {nearest.on_a, nearest.on_a}, clear},
                     {"nearest on " + pair.b.label(), {nearest.on_b, nearest.on_b}, clear}};
}

void GapQuery::paint(const RelatedPair& pair, PairEmphasis emphasis, const Canvas& canvas) const {
    if (!emphasis.featured || emphasis.moves_shown) return;
    // The library rounds the ends to floats, which shows when zoomed in on a hairline gap.
    const Point on_b = nearest_on_surface(pair.b.core(), pair.b.radius(), widen(nearest.on_a));
    const Point on_a = nearest_on_surface(pair.a.core(), pair.a.radius(), on_b);
    const Point a = canvas.view.camera.to_screen(on_a);
    const Point b = canvas.view.camera.to_screen(on_b);
    canvas.pen.line(a, b, {canvas.theme.clear, 1.5, true});
    for (const Point end : {a, b}) canvas.pen.dot(end, 3, canvas.theme.clear);
    canvas.labels.beside((a + b) * 0.5, "gap " + brief(nearest.distance), canvas.theme.clear);
}

std::string GapQuery::code(const std::string& arguments) {
    return fmt::format(
        "    if (const auto apart = gap({})) std::printf(\"gap %g\\n\", apart->distance);\n",
        arguments);
}

std::string GapQuery::test(const RelatedPair& /*pair*/, Notes& /*notes*/) const {
    return expect_result("apart", "gap(a, b)") + expect_number("apart->distance", nearest.distance);
}

}  // namespace vecgon::app
