// A polygon's query: the first thing that its move runs into.
#include <fmt/format.h>
#include <vecgon/query.hpp>

#include "base/numbers.hpp"
#include "base/outline.hpp"
#include "items/polygon/polygon.hpp"
#include "queries/marks.hpp"
#include "queries/pair.hpp"

namespace vecgon::app {
namespace {

constexpr std::size_t max_sweep_size = 4'000'000;

}  // namespace

std::optional<Rect> query_region(const PolygonItem& mover) {
    if (!mover.moves) return std::nullopt;
    Polygon at_end = mover.polygon;
    (void)at_end.translate(mover.move);
    Rect swept = extent(mover);
    swept.add(widen(at_end.bounds()));
    return swept;
}

SweepAnswer ask(const PolygonItem& mover, const QueryContext& context) {
    Polygon at_end = mover.polygon;
    (void)at_end.translate(mover.move);
    SweepAnswer answer;
    for (const SceneCollider& other : context.colliders.meeting(*query_region(mover))) {
        if (other.id() == context.item.id) continue;
        if (pair_size(mover.polygon, other.polygon()) > max_sweep_size) {
            ++answer.skipped;
            continue;
        }
        const Relation ending = relate(at_end, other.polygon());
        answer.overlaps_at_end = answer.overlaps_at_end || is_overlap(ending);
        const auto hit = sweep(mover.polygon, mover.move, other.polygon());
        if (hit && (!answer.obstacle || hit->t < answer.hit.t)) {
            answer.obstacle = other;
            answer.hit = *hit;
            answer.end_test_finds_obstacle = ending != Relation::disjoint;
        }
    }
    return answer;
}

ItemId subject(const SweepAnswer& answer) { return answer.obstacle ? answer.obstacle->id() : 0; }

Report describe(const PolygonItem& shape, const ItemContext& context) {
    if (context.answer<SweepAnswer>() == nullptr) return {};
    const SweepAnswer& move = *context.answer<SweepAnswer>();
    const std::string name = context.item.label();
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
        const Vec2 by = shape.move;
        section.rows = {{"Contact", brief(move.hit.point)}, {"Normal", brief(move.hit.normal)}};
        section.formula = fmt::format("free move = move × t\n  = {} × {}\n  = {}", brief(by),
                                      brief(move.hit.t), brief(by * move.hit.t));
    }
    if (context.settings.compare && move.obstacle) {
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
    return {section};
}

void paint(const PolygonItem& shape, const ItemContext& context, const Canvas& canvas) {
    const auto* answer = context.answer<SweepAnswer>();
    if (answer == nullptr) return;
    const Color color = canvas.theme.of(context.item.id);
    const Vec2 from = pivot(shape.polygon);
    paint_ghost(canvas, shape.polygon, shape.move, color);
    canvas.pen.arrow(canvas.pen.at(from), canvas.pen.at(from + shape.move), {color, 1.5});
    if (answer->obstacle) {
        canvas.pen.shape(shape.polygon, canvas.theme.hit.faded(0.2), {canvas.theme.hit, 1.5},
                         widen(shape.move * answer->hit.t));
        paint_hit(canvas, answer->hit, "first contact, t = " + brief(answer->hit.t));
    }
    canvas.labels.beside(canvas.pen.at(from + shape.move) + Point{0, canvas.pen.px(6)},
                         "end of move", color, {1, 1});
}

void write_code(const PolygonItem& shape, const ItemContext& context, Snippet& out) {
    const auto* answer = context.answer<SweepAnswer>();
    if (answer == nullptr || !answer->obstacle) return;
    out.print_hit(fmt::format("sweep({}, {}, {})",
                              out.variable(*context.colliders.find(context.item.id)),
                              cpp_vec2(shape.move), out.variable(*answer->obstacle)));
}

void write_tests(const PolygonItem& mover, const QueryContext& context, TestFile& file) {
    const ItemId first_hit = file.exhaustive ? 0 : subject(ask(mover, context));
    for (const SceneCollider& other : context.colliders.all()) {
        if (other.id() == context.item.id || (!file.exhaustive && other.id() != first_hit))
            continue;
        if (pair_size(mover.polygon, other.polygon()) > max_sweep_size) {
            file.notes.add("sweeps of large pairs are not tested", context.item.name);
            continue;
        }
        std::string body =
            file.declare("a", context.item.id) + file.declare("b", other.id()) +
            fmt::format("    const Vec2 move{};\n", cpp_vec2(mover.move)) +
            expect_hit("sweep(a, move, b)", sweep(mover.polygon, mover.move, other.polygon()));
        if (Polygon at_end = mover.polygon; at_end.translate(mover.move)) {
            body += "    Polygon at_end = a;\n    ASSERT_TRUE(at_end.translate(move));\n" +
                    expect_truth("intersects(at_end, b)", intersects(at_end, other.polygon()));
        }
        file.add_test("SweepOf", context.item, other.item.get(), std::move(body));
    }
}

}  // namespace vecgon::app
