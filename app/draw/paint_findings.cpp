#include <vecgon/segment.hpp>

#include "base/numbers.hpp"
#include "base/outline.hpp"
#include "draw/easel.hpp"

namespace vecgon::app {
namespace {

void paint_ghost(const Easel& e, const Polygon& polygon, Vec2 moved, Color color) {
    // Dashes restart on each edge, so on a fine outline they would only cost.
    e.pen.shape(polygon, color.faded(0.06), {color.faded(0.7), 1.2, polygon.vertex_count() < 200},
                widen(moved));
}

/// The normal is drawn at a fixed length on the screen.
void paint_hit(const Easel& e, const Hit& hit, const std::string& text) {
    const Point at = e.pen.at(hit.point);
    const Point normal{hit.normal.x, e.view.camera.y_up ? -hit.normal.y : hit.normal.y};
    e.pen.arrow(at, at + normal * e.pen.px(36), {e.theme.hit, 2});
    e.pen.knob(at, 4.5, e.theme.hit, e.theme.canvas);
    e.labels.beside(at, text, e.theme.hit, {-normal.x, -1});
}

void paint_meeting(const Easel& e, const PairStudy& pair) {
    const Color color =
        pair.relation == Relation::touching && pair.valid ? e.theme.touch : e.theme.hit;
    for (const EdgePair edges : pair.edges) {
        for (const Segment edge :
             {pair.a->polygon().edge(edges.a), pair.b->polygon().edge(edges.b)}) {
            e.pen.line(e.pen.at(edge.a), e.pen.at(edge.b), {color, 2});
        }
    }
    for (const EdgePair edges : pair.edges) {
        const auto common =
            intersection(pair.a->polygon().edge(edges.a), pair.b->polygon().edge(edges.b));
        if (!common) continue;
        if (common->a == common->b)
            e.pen.cross(e.pen.at(common->a), 4.5, {e.theme.text, 1.8});
        else
            e.pen.line(e.pen.at(common->a), e.pen.at(common->b), {color, 5});
    }
    for (const Vec2 vertex : pair.contained)
        e.pen.circle(e.pen.at(vertex), e.pen.px(8), {color, 2});
}

void paint_pair(const Easel& e, const PairStudy& pair) {
    paint_meeting(e, pair);
    if (pair.usual && pair.usual->in_float.cause &&
        pair.usual->in_float.meets == pair.gap.has_value()) {
        const Point at = e.pen.at(pair.usual->in_float.cause->point);
        e.pen.circle(at, e.pen.px(13), {e.theme.wrong, 2});
        e.labels.beside(at + Point{1, 1} * e.pen.px(6), "wrong side in float", e.theme.wrong,
                        {1, 1});
    }
    if (!pair.featured) return;
    if (pair.gap && e.facts.analysis.moves().empty()) {
        // The library rounds the ends to floats, which shows when zoomed in on a hairline gap.
        const Point on_b = near_outline(pair.b->polygon(), widen(pair.gap->on_a)).on_edge;
        const Point a = e.view.camera.to_screen(near_outline(pair.a->polygon(), on_b).on_edge);
        const Point b = e.view.camera.to_screen(on_b);
        e.pen.line(a, b, {e.theme.clear, 1.5, true});
        for (const Point end : {a, b}) e.pen.dot(end, 3, e.theme.clear);
        e.labels.beside((a + b) * 0.5, "gap " + brief(pair.gap->distance), e.theme.clear);
    }
    if (pair.push_out) {
        const Vec2 from = pivot(pair.a->polygon());
        paint_ghost(e, pair.a->polygon(), *pair.push_out, e.theme.text_dim);
        const Point tip = e.view.camera.to_screen(widen(from) + widen(*pair.push_out));
        e.pen.arrow(e.pen.at(from), tip, {e.theme.text, 2});
        e.labels.beside(tip, "push out " + brief(length(*pair.push_out)), e.theme.text);
    }
}

void paint_move(const Easel& e, const MoveStudy& study) {
    const PolygonItem& shape = *study.mover->as<PolygonItem>();
    const Color color = e.theme.of(study.mover->id);
    const Vec2 from = pivot(shape.polygon);
    paint_ghost(e, shape.polygon, shape.move, color);
    e.pen.arrow(e.pen.at(from), e.pen.at(from + shape.move), {color, 1.5});
    if (study.obstacle) {
        e.pen.shape(shape.polygon, e.theme.hit.faded(0.2), {e.theme.hit, 1.5},
                    widen(shape.move * study.hit.t));
        paint_hit(e, study.hit, "first contact, t = " + brief(study.hit.t));
    }
    e.labels.beside(e.pen.at(from + shape.move) + Point{0, e.pen.px(6)}, "end of move", color,
                    {1, 1});
}

}  // namespace

void paint_findings(const Easel& e) {
    const Analysis& analysis = e.facts.analysis;
    for (const PairStudy& pair : analysis.pairs()) paint_pair(e, pair);
    for (const MoveStudy& move : analysis.moves()) paint_move(e, move);
    int marks = 500;
    for (const auto& [id, problems] : analysis.survey().invalid()) {
        for (const Problem& problem : problems) {
            if (!e.pen.sees({problem.point, problem.point})) continue;
            if (--marks < 0) return;
            const Point at = e.pen.at(problem.point);
            e.pen.circle(at, e.pen.px(9), {e.theme.wrong, 2});
            e.pen.cross(at, 4, {e.theme.wrong, 2});
            if (&problem != problems.data() || marks < 490) continue;
            e.labels.beside(at,
                            problem.fault == Fault::edges_cross ? "crosses itself" : "invalid here",
                            e.theme.wrong);
        }
    }
}

void paint_item(const Probe& probe, const Item& item, const Easel& e) {
    const Point at = e.pen.at(probe.position);
    Color color = e.theme.text_dim;
    std::string text = item.name;
    for (const ProbeStudy& study : e.facts.analysis.probes()) {
        if (study.probe->id != item.id || study.placements.empty()) continue;
        const Placement& first = study.placements[0];
        color = first.location == Location::inside     ? e.theme.hit
                : first.location == Location::boundary ? e.theme.touch
                                                       : e.theme.clear;
        text += ": " + std::string(name_of(first.location));
        if (probe.show_ray)
            e.pen.line(at, {e.view.camera.size.x, at.y}, {e.theme.text_dim, 1, true});
        for (std::size_t i = 0; i < std::min<std::size_t>(first.crossings.size(), 200); ++i) {
            e.pen.dot(e.pen.at(first.crossings[i]), 3.5, e.theme.text);
            e.labels.beside(e.pen.at(first.crossings[i]), std::to_string(i + 1), e.theme.text,
                            {1, 1});
        }
        if (first.nearest && probe.radius > 0)
            e.pen.line(at, e.pen.at(first.nearest->point), {color, 1, true});
    }
    if (probe.radius > 0) e.pen.circle(at, probe.radius * e.view.camera.zoom, {color, 1.5});
    for (const Point arm : {Point{e.pen.px(9), 0}, Point{0, e.pen.px(9)}})
        e.pen.line(at - arm, at + arm, {color, 1.5});
    if (e.facts.scene.items.size() <= 50 || e.view.selection.only() == item.id)
        e.labels.beside(at, text, color, {-1, 1});
}

void paint_item(const Ray& ray, const Item& item, const Easel& e) {
    const Color color = e.theme.of(item.id);
    const auto& studies = e.facts.analysis.rays();
    const auto study =
        std::ranges::find(studies, item.id, [](const RayStudy& s) { return s.ray->id; });
    const bool hits = study != studies.end() && study->shape;
    e.pen.arrow(e.pen.at(ray.position), e.pen.at(ray.end), {color, 1.5, hits});
    if (hits) {
        e.pen.line(e.pen.at(ray.position), e.pen.at(study->hit.point), {color, 2});
        paint_hit(e, study->hit, "t = " + brief(study->hit.t));
    }
    e.labels.beside(e.pen.at(ray.position), item.name, color, {-1, -1});
}

}  // namespace vecgon::app
