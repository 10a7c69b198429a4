#include "queries/pairs/usual_code.hpp"

#include <fmt/format.h>
#include <vecgon/query.hpp>

namespace vecgon::app {

std::optional<UsualCodeQuery> UsualCodeQuery::ask(const RelatedPair& pair) {
    constexpr std::size_t max_compared_size = 250'000;
    if (!pair.compare || pair.is_round() || pair.size() > max_compared_size) return std::nullopt;
    return UsualCodeQuery{any_vertex_inside(pair.a.core(), pair.b.core()),
                          float_intersects(pair.a.core(), pair.b.core())};
}

void UsualCodeQuery::describe(const RelatedPair& pair, Section& section) const {
    const bool meets = pair.meets();
    const auto says = [](bool hit) { return hit ? "hit" : "no hit"; };
    const auto marked = [&](bool hit) {
        return fmt::format("{} ({})", says(hit), hit == meets ? "right" : "wrong");
    };
    section.rows.push_back({"Exact test", says(meets)});
    section.rows.push_back({"Vertex-only test", marked(vertex_only)});
    section.rows.push_back({"Float test", marked(in_float.meets)});
    if (vertex_only != meets) {
        section.verdicts.push_back(
            {"The vertex-only test misses it: edges cross, but no vertex is inside", Tone::wrong});
    }
    if (in_float.meets != meets) {
        section.verdicts.push_back(
            {meets ? "The float test misses it: a cross product rounds to the wrong side"
                   : "The float test sees a false hit: a cross product rounds to the wrong side",
             Tone::wrong});
        section.verdicts.push_back({why_float_fails(in_float)});
    }
}

void UsualCodeQuery::paint(const RelatedPair& pair, PairEmphasis /*emphasis*/,
                           const Canvas& canvas) const {
    if (!in_float.cause || in_float.meets == pair.meets()) return;
    const Point at = canvas.pen.at(in_float.cause->point);
    canvas.pen.circle(at, canvas.pen.px(13), {canvas.theme.wrong, 2});
    canvas.labels.beside(at + Point{1, 1} * canvas.pen.px(6), "wrong side in float",
                         canvas.theme.wrong, {1, 1});
}

std::string UsualCodeQuery::code(const std::string& arguments) {
    return fmt::format("    std::printf(\"vertex only %d\\n\", any_vertex_inside({}));\n",
                       arguments);
}

/// A test pins the library's answers, and these are not.
std::string UsualCodeQuery::test(const RelatedPair& /*pair*/, Notes& /*notes*/) { return {}; }

}  // namespace vecgon::app
