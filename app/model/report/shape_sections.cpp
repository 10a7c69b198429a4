#include <fmt/format.h>
#include <vecgon/segment.hpp>

#include "base/numbers.hpp"
#include "model/report/sections.hpp"

namespace vecgon::app {
namespace {

Verdict relation_verdict(const PairStudy& pair) {
    const std::string a = pair.a->label();
    const std::string b = pair.b->label();
    if (pair.relation == Relation::disjoint) {
        return {fmt::format("{} and {} are apart{}", a, b,
                            pair.gap ? ", by " + brief(pair.gap->distance) : ""),
                Tone::clear};
    }
    if (!pair.valid) return {fmt::format("{} meets {}", a, b), Tone::hit};
    if (pair.relation == Relation::touching)
        return {fmt::format("{} touches {}, with no overlap", a, b), Tone::touch};
    std::string_view verb = "overlaps";
    if (pair.relation == Relation::contains) verb = "contains";
    if (pair.relation == Relation::within) verb = "is within";
    if (pair.relation == Relation::equal) verb = "is equal to";
    return {fmt::format("{} {} {}{}", a, verb, b,
                        pair.push_out ? ", push out by " + brief(*pair.push_out) : ""),
            Tone::hit};
}

std::string_view side_word(int sign) {
    return sign == 0 ? "zero" : sign > 0 ? "positive" : "negative";
}

std::string why_float_fails(const FloatVerdict& verdict) {
    if (!verdict.cause) return "Its cross products round.";
    const WrongSide& cause = *verdict.cause;
    return fmt::format(
        "For the point {} and the edge from {} to {}, the cross product is {} in float, but is "
        "really {}.",
        exact(cause.point), exact(cause.edge.a), exact(cause.edge.b), brief(cause.float_cross),
        side_word(cause.true_side));
}

void add_comparison(Section& section, const PairStudy& pair) {
    const bool meets = pair.relation != Relation::disjoint;
    const auto says = [](bool hit) { return hit ? "hit" : "no hit"; };
    const auto marked = [&](bool hit) {
        return fmt::format("{} ({})", says(hit), hit == meets ? "right" : "wrong");
    };
    section.rows.push_back({"Exact test", says(meets)});
    section.rows.push_back({"Vertex-only test", marked(pair.usual->vertex_only)});
    section.rows.push_back({"Float test", marked(pair.usual->in_float.meets)});
    if (pair.usual->vertex_only != meets) {
        section.verdicts.push_back(
            {"The vertex-only test misses it: edges cross, but no vertex is inside", Tone::wrong});
    }
    if (pair.usual->in_float.meets != meets) {
        section.verdicts.push_back(
            {meets ? "The float test misses it: a cross product rounds to the wrong side"
                   : "The float test sees a false hit: a cross product rounds to the wrong side",
             Tone::wrong});
        section.verdicts.push_back({why_float_fails(pair.usual->in_float)});
    }
}

/// The four cross products that show two edges to meet.
std::string proof_of_meeting(const PairStudy& pair) {
    const EdgePair edges = pair.edges[0];
    const Segment s = pair.a->polygon().edge(edges.a);
    const Segment t = pair.b->polygon().edge(edges.b);
    const auto value = [](Segment line, Vec2 p) {
        const Point along = widen(line.b) - widen(line.a);
        const Point to = widen(p) - widen(line.a);
        const double rounded = along.x * to.y - along.y * to.x;
        const int sign = side(line, p);
        return sign * rounded > 0 ? brief(rounded) : std::string(sign == 0 ? "0" : side_word(sign));
    };
    return fmt::format(
        "pq = edge {} of {}, rs = edge {} of {}\ncross(q − p, r − p) = {}\ncross(q − p, s − p) = "
        "{}\n"
        "cross(s − r, p − r) = {}\ncross(s − r, q − r) = {}\nNeither lies wholly to one side of "
        "the other.",
        edges.a, pair.a->label(), edges.b, pair.b->label(), value(s, t.a), value(s, t.b),
        value(t, s.a), value(t, s.b));
}

Section describe_outline(const Item& item, const Analysis& analysis) {
    const Survey& survey = analysis.survey();
    const Polygon& polygon = item.polygon();
    Section section{"Outline of " + item.label()};
    section.rows.push_back(
        {"Size", fmt::format("{}, {}", counted(polygon.vertex_count(), "vertex", "vertices"),
                             counted(polygon.ring_count(), "ring"))});
    section.rows.push_back(
        {"Bounds", brief(polygon.bounds().min) + " to " + brief(polygon.bounds().max)});
    if (survey.awaits_check(item.id)) {
        section.verdicts.push_back({"It is checked when you let go."});
        return section;
    }
    if (const auto found = survey.invalid().find(item.id); found != survey.invalid().end()) {
        section.verdicts.push_back({"Invalid: " + describe(found->second[0]), Tone::wrong});
    }
    for (const Measures& measures : analysis.measures()) {
        if (measures.shape->id != item.id) continue;
        section.verdicts.push_back({measures.convex ? "Valid and convex" : "Valid and concave"});
        section.rows.push_back({"Area", brief(measures.area)});
        if (measures.centroid) section.rows.push_back({"Centroid", brief(*measures.centroid)});
        section.rows.push_back({"Perimeter", brief(measures.perimeter)});
    }
    return section;
}

Verdict placement_verdict(const std::string& probe, const Placement& p) {
    switch (p.location) {
        case Location::inside:
            return {fmt::format("{} is inside {}", probe, p.shape->label()), Tone::hit};
        case Location::boundary:
            return {fmt::format("{} is on the boundary of {}", probe, p.shape->label()),
                    Tone::touch};
        case Location::outside: break;
    }
    if (p.circle_meets)
        return {fmt::format("{} is outside {}, but its circle meets it", probe, p.shape->label()),
                Tone::touch};
    return {probe + " is outside every polygon", Tone::clear};
}

}  // namespace

Section describe_pair(const PairStudy& pair) {
    Section section{pair.a->label() + " and " + pair.b->label(), {relation_verdict(pair)}};
    section.is_pair = true;
    if (pair.gap) {
        section.gap =
            rect_of(widen(pair.gap->on_a), widen(pair.gap->on_b)).padded(2.0 * pair.gap->distance);
        section.formula = fmt::format("nearest on {} ≈ {}\nnearest on {} ≈ {}\ngap = {}",
                                      pair.a->label(), exact(pair.gap->on_a), pair.b->label(),
                                      exact(pair.gap->on_b), brief(pair.gap->distance));
    } else if (pair.relation != Relation::disjoint) {
        const bool more = pair.edges.size() == max_marked_edges;
        section.rows.push_back(
            {"Edges that meet", counted(pair.edges.size(), "pair") + (more ? " or more" : "")});
        if (pair_size(pair.a->polygon(), pair.b->polygon()) <= max_push_out_size) {
            section.rows.push_back(
                {"Vertices", std::to_string(pair.contained.size()) + " in or on the other"});
        }
        section.formula = pair.edges.empty()
                              ? "No edges meet, and a whole ring of one\nlies inside the other."
                              : proof_of_meeting(pair);
        if (!pair.valid)
            section.verdicts.push_back(
                {"That they meet is exact. How they meet is defined only for valid outlines."});
    }
    if (pair.push_out) section.push = {pair.a->id, *pair.push_out};
    if (pair.push_out_skipped) {
        section.verdicts[0].text += "; push-out skipped";
        section.verdicts.push_back(
            {fmt::format("The push-out is worked out for pairs whose vertex counts multiply to at "
                         "most {}, a few at a time.",
                         max_push_out_size)});
    }
    if (pair.usual) add_comparison(section, pair);
    return section;
}

Section describe_move(const MoveStudy& move, bool compare) {
    const std::string name = move.mover->label();
    Section section{"Move of " + name};
    if (!move.obstacle && move.skipped > 0) {
        section.verdicts.push_back({name + " was not swept against everything in its way"});
    } else if (!move.obstacle) {
        section.verdicts.push_back(
            {name + (move.overlaps_at_end ? " hits nothing, but rounding leaves its end overlapping"
                                          : " is clear all the way"),
             Tone::clear});
    } else if (move.hit.t == 0 && move.hit.normal == Vec2{}) {
        section.verdicts.push_back(
            {fmt::format("{} starts inside {}", name, move.obstacle->label()), Tone::hit});
    } else {
        section.verdicts.push_back(
            {fmt::format("{}{} hits {} at t = {}", name,
                         move.overlaps_at_end ? "" : " is clear at both ends, but",
                         move.obstacle->label(), brief(move.hit.t)),
             Tone::hit});
        const Vec2 by = move.mover->as<PolygonItem>()->move;
        section.rows = {{"Contact", brief(move.hit.point)}, {"Normal", brief(move.hit.normal)}};
        section.formula = fmt::format("free move = move × t\n  = {} × {}\n  = {}", brief(by),
                                      brief(move.hit.t), brief(by * move.hit.t));
    }
    if (compare && move.obstacle) {
        section.rows.push_back(
            {"End-of-move test", move.end_test_finds_obstacle ? "hit (right)" : "no hit (wrong)"});
        if (!move.end_test_finds_obstacle) {
            section.verdicts.push_back(
                {fmt::format("The end-of-move test misses it: by then {} is past {}", name,
                             move.obstacle->label()),
                 Tone::wrong});
        }
    }
    if (move.skipped > 0)
        section.verdicts.push_back(
            {"Not swept, being too large: " + counted(move.skipped, "shape"), Tone::wrong});
    return section;
}

Report describe(const PolygonItem& /*shape*/, const Item& item, const Facts& facts) {
    Report report;
    for (const MoveStudy& move : facts.analysis.moves()) {
        if (move.mover->id == item.id)
            report.push_back(describe_move(move, facts.scene.settings.compare));
    }
    for (const PairStudy& pair : facts.analysis.pairs()) {
        if (pair.a->id != item.id && pair.b->id != item.id) continue;
        report.push_back(describe_pair(pair));
        if (!pair.featured) report.back().formula.clear();
    }
    report.push_back(describe_outline(item, facts.analysis));
    return report;
}

Report describe(const Probe& probe, const Item& item, const Facts& facts) {
    const auto& studies = facts.analysis.probes();
    const auto study =
        std::ranges::find(studies, item.id, [](const ProbeStudy& s) { return s.probe->id; });
    if (study == studies.end()) return {};
    if (study->placements.empty())
        return {{item.label(), {{item.label() + " has no polygon to test"}}}};

    const Placement& first = study->placements[0];
    Section section{item.label(), {placement_verdict(item.label(), first)}};
    for (const Placement& p : study->placements) {
        std::string text(name_of(p.location));
        if (p.nearest && p.location != Location::boundary)
            text += ", " + brief(p.nearest->distance) + " from its edge";
        section.rows.push_back({p.shape->label(), text});
        if (p.in_float && p.in_float->meets != (p.location != Location::outside)) {
            section.verdicts.push_back(
                {fmt::format("The float test puts it {} {}", p.in_float->meets ? "in" : "outside",
                             p.shape->label()),
                 Tone::wrong});
            section.verdicts.push_back({why_float_fails(*p.in_float)});
        }
    }
    section.formula = fmt::format("locate({}, {}) = {}", first.shape->label(),
                                  brief(probe.position), name_of(first.location));
    if (probe.show_ray && first.location != Location::boundary) {
        section.formula +=
            fmt::format("\nIts ray crosses {}: {}.", counted(first.crossings.size(), "edge"),
                        first.crossings.size() % 2 == 1 ? "odd is inside" : "even is outside");
    }
    return {section};
}

Report describe(const Ray& ray, const Item& item, const Facts& facts) {
    const auto& studies = facts.analysis.rays();
    const auto study =
        std::ranges::find(studies, item.id, [](const RayStudy& s) { return s.ray->id; });
    if (study == studies.end()) return {};
    if (!study->shape) return {{item.label(), {{item.label() + " hits nothing", Tone::clear}}}};
    const Hit& hit = study->hit;
    if (hit.normal == Vec2{})
        return {
            {item.label(),
             {{fmt::format("{} starts in {}", item.label(), study->shape->label()), Tone::hit}}}};
    return {
        {item.label(),
         {{fmt::format("{} hits {} at t = {}", item.label(), study->shape->label(), brief(hit.t)),
           Tone::hit}},
         {{"Point", brief(hit.point)}, {"Normal", brief(hit.normal)}},
         fmt::format("point = from + (to − from) × t\n  = {} + {} × {}", brief(ray.position),
                     brief(ray.end - ray.position), brief(hit.t))}};
}

}  // namespace vecgon::app
