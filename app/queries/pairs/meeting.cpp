#include "queries/pairs/meeting.hpp"

#include <fmt/format.h>
#include <vecgon/query.hpp>
#include <vecgon/segment.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

constexpr std::size_t max_marked_edges = 200;
/// Up to this size, the pair's vertices that lie in the other shape are counted.
constexpr std::size_t max_counted_size = 4096;

void add_contained(std::vector<Vec2>& found, const Polygon& inner, const Polygon& outer) {
    constexpr std::size_t max_vertices = 1000;
    if (inner.vertex_count() > max_vertices) return;
    for (std::size_t i = 0; i < inner.vertex_count(); ++i) {
        if (contains(outer, inner.vertex(i))) found.push_back(inner.vertex(i));
    }
}

/// The four cross products that show two edges to meet.
std::string proof_of_meeting(const RelatedPair& pair, EdgePair edges) {
    const Segment s = pair.a.core().edge(edges.a);
    const Segment t = pair.b.core().edge(edges.b);
    const auto value = [](Segment line, Vec2 p) {
        const Point along = widen(line.b) - widen(line.a);
        const Point to = widen(p) - widen(line.a);
        const double rounded = along.x * to.y - along.y * to.x;
        const int sign = side(line, p);
        return sign * rounded > 0 ? brief(rounded)
                                  : std::string(sign == 0 ? "0" : sign_in_words(sign));
    };
    return fmt::format(
        "pq = edge {} of {}, rs = edge {} of {}\ncross(q − p, r − p) = {}\ncross(q − p, s − p) = "
        "{}\n"
        "cross(s − r, p − r) = {}\ncross(s − r, q − r) = {}\nNeither lies wholly to one side of "
        "the other.",
        edges.a, pair.a.label(), edges.b, pair.b.label(), value(s, t.a), value(s, t.b),
        value(t, s.a), value(t, s.b));
}

std::vector<Term> terms_of_meeting(const RelatedPair& pair, EdgePair edges) {
    const auto [p, q] = pair.a.core().edge(edges.a);
    const auto [r, s] = pair.b.core().edge(edges.b);
    const Paint a{pair.a.item->hue()}, b{pair.b.item->hue()};
    return {{"p", {p, p}, a, true},
            {"q", {q, q}, a, true},
            {"r", {r, r}, b, true},
            {"s", {s, s}, b, true},
            {"pq", {p, q}, a},
            {"rs", {r, s}, b},
            {fmt::format("edge {} of {}", edges.a, pair.a.label()), {p, q}, a},
            {fmt::format("edge {} of {}", edges.b, pair.b.label()), {r, s}, b},
            {"q − p", {p, q}},
            {"r − p", {p, r}},
            {"s − p", {p, s}},
            {"s − r", {r, s}},
            {"p − r", {r, p}},
            {"q − r", {r, q}}};
}

}  // namespace

std::optional<MeetingQuery> MeetingQuery::ask(const RelatedPair& pair) {
    if (pair.is_round()) return std::nullopt;
    MeetingQuery answer;
    if (!pair.meets()) return answer;
    answer.edges = meeting_edges(pair.a.core(), pair.b.core(), max_marked_edges);
    add_contained(answer.contained, pair.a.core(), pair.b.core());
    add_contained(answer.contained, pair.b.core(), pair.a.core());
    return answer;
}

void MeetingQuery::describe(const RelatedPair& pair, Section& section) const {
    if (!pair.meets()) return;
    const bool more = edges.size() == max_marked_edges;
    section.rows.push_back(
        {"Edges that meet", counted(edges.size(), "pair") + (more ? " or more" : "")});
    if (pair.size() <= max_counted_size) {
        section.rows.push_back(
            {"Vertices", std::to_string(contained.size()) + " in or on the other"});
    }
    section.formula = edges.empty()
                          ? "No edges meet, and a whole ring of one\nlies inside the other."
                          : proof_of_meeting(pair, edges[0]);
    if (!edges.empty()) section.terms = terms_of_meeting(pair, edges[0]);
    if (!pair.valid)
        section.verdicts.push_back(
            {"That they meet is exact. How they meet is defined only for valid outlines."});
}

void MeetingQuery::paint(const RelatedPair& pair, PairEmphasis /*emphasis*/,
                         const Canvas& canvas) const {
    const Color color =
        pair.relation == Relation::touching && pair.valid ? canvas.theme.touch : canvas.theme.hit;
    for (const EdgePair each : edges) {
        for (const Segment edge : {pair.a.core().edge(each.a), pair.b.core().edge(each.b)}) {
            canvas.pen.line(canvas.pen.at(edge.a), canvas.pen.at(edge.b), {color, 2});
        }
    }
    for (const EdgePair each : edges) {
        const auto common = intersection(pair.a.core().edge(each.a), pair.b.core().edge(each.b));
        if (!common) continue;
        if (common->a == common->b)
            canvas.pen.cross(canvas.pen.at(common->a), 4.5, {canvas.theme.text, 1.8});
        else
            canvas.pen.line(canvas.pen.at(common->a), canvas.pen.at(common->b), {color, 5});
    }
    for (const Vec2 vertex : contained)
        canvas.pen.circle(canvas.pen.at(vertex), canvas.pen.px(8), {color, 2});
}

std::string MeetingQuery::code(const std::string& arguments) {
    return fmt::format("    std::printf(\"intersects %d\\n\", intersects({}));\n", arguments);
}

std::string MeetingQuery::test(const RelatedPair& pair, Notes& /*notes*/) {
    std::string body = expect_truth("intersects(a, b)", pair.meets());
    if (pair.valid)
        body += fmt::format("    EXPECT_EQ(relate(a, b), Relation::{});\n", name_of(pair.relation));
    return body;
}

}  // namespace vecgon::app
