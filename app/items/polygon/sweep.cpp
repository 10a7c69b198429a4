// A polygon's query: the first thing that its move runs into.
#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/outline.hpp"
#include "items/polygon/polygon.hpp"
#include "queries/pair.hpp"

namespace vecgon::app {
namespace {

/// The largest pair that is swept. A turn takes many steps, each about as costly as a gap.
std::size_t max_size_for(const PolygonItem& mover) { return mover.turns() ? 250'000 : 4'000'000; }

std::optional<Hit> sweep_against(const PolygonItem& mover, const SceneCollider& other) {
    return sweep_turning(mover.shape(), mover.move, mover.turn, other.shape());
}

/// Of colliders that are all in its way. A world has no turning sweep, so that asks each.
void find_first_hit(const PolygonItem& mover, const Colliders& near, SweepAnswer& answer) {
    if (!mover.turns()) {
        if (const auto hit = sweep(mover.shape(), mover.move, near.world())) {
            answer.obstacle = near.owner_of(hit->shape);
            answer.hit = {hit->t, hit->point, hit->normal};
        }
        return;
    }
    for (const SceneCollider& other : near.all()) {
        const auto hit = sweep_against(mover, other);
        if (hit && (!answer.obstacle || hit->t < answer.hit.t)) {
            answer.obstacle = other;
            answer.hit = *hit;
        }
    }
}

std::string sweep_call(const PolygonItem& mover, const std::string& a, const std::string& move,
                       const std::string& b) {
    return mover.turns()
               ? fmt::format("sweep_turning({}, {}, {}, {})", a, move, cpp_angle(mover.turn), b)
               : fmt::format("sweep({}, {}, {})", a, move, b);
}

std::string free_part(const PolygonItem& mover, float t) {
    std::vector<std::string> lines;
    if (!mover.turns() || mover.move != Vec2{}) {
        lines.push_back(fmt::format("free move = move × t\n  = {} × {}\n  = {}", brief(mover.move),
                                    brief(t), brief(mover.move * t)));
    }
    if (mover.turns()) {
        lines.push_back(fmt::format(
            "free turn = turn × t\n  = {}° × {} = {}°\nWith a turn, t may be a hair early, but is "
            "never late.",
            brief(mover.turn.degrees()), brief(t), brief(mover.turn.degrees() * t)));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

std::optional<Rect> query_region(const PolygonItem& mover) {
    if (!mover.moves) return std::nullopt;
    Rect swept = extent(mover);
    swept.add(bounds_of(shape_at(mover, 1).core(), mover.radius));
    if (!mover.turns()) return swept;
    // No point is further from the origin than a corner of the box is; the rest is the margin.
    const Point origin = widen(move_origin(mover));
    const Rect box = bounds_of(mover.polygon, mover.radius);
    const double reach = norm({std::max(origin.x - box.min.x, box.max.x - origin.x),
                               std::max(origin.y - box.min.y, box.max.y - origin.y)});
    const Rect path = rect_of(origin, origin + widen(mover.move));
    return path.padded(1.001 * reach + 1e-6 * (norm(path.min) + norm(path.max)));
}

SweepAnswer ask(const PolygonItem& mover, const QueryContext& context) {
    SweepAnswer answer;
    std::vector<SceneCollider> others = context.colliders.meeting(*query_region(mover));
    std::erase_if(others, [&](const SceneCollider& each) { return each.id() == context.item.id; });
    answer.skipped = std::erase_if(others, [&](const SceneCollider& each) {
        return pair_size(mover.polygon, each.core()) > max_size_for(mover);
    });
    const Colliders near(std::move(others));
    find_first_hit(mover, near, answer);

    const Shape at_end = shape_at(mover, 1);
    std::vector<ShapeId> overlapped;
    find_overlapping(at_end, near.world(), overlapped);
    answer.overlaps_at_end = !overlapped.empty();
    answer.end_test_finds_obstacle =
        answer.obstacle && intersects(at_end, answer.obstacle->shape());
    return answer;
}

std::vector<ItemId> subjects(const SweepAnswer& answer) {
    if (!answer.obstacle) return {};
    return {answer.obstacle->id()};
}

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
        section.rows = {{"Contact", brief(move.hit.point)}, {"Normal", brief(move.hit.normal)}};
        section.formula = free_part(shape, move.hit.t);
        const Vec2 from = move_origin(shape);
        const Paint own{context.item.hue()}, hit{.tone = Tone::hit};
        section.terms = {{"move", {from, from + shape.move}, own},
                         {"free move", {from, from + shape.move * move.hit.t}, hit},
                         {"t", {move.hit.point, move.hit.point}, hit},
                         {"turn", {from, from + rotated(turning_arm(shape), shape.turn)}, own},
                         {"free turn",
                          {from, from + rotated(turning_arm(shape), shape.turn * move.hit.t)},
                          hit}};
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

void write_code(const PolygonItem& shape, const ItemContext& context, Snippet& out) {
    const auto* answer = context.answer<SweepAnswer>();
    if (answer == nullptr || !answer->obstacle) return;
    if (shape.turns()) out.headers.insert("shape");
    const std::string own = out.variable(*context.colliders.find(context.item.id));
    out.print_hit(sweep_call(shape, own, cpp_vec2(shape.move), out.variable(*answer->obstacle)));
}

void write_tests(const PolygonItem& mover, const QueryContext& context, TestFile& file) {
    const SceneCollider& own = *context.colliders.find(context.item.id);
    if (mover.turns()) file.headers.insert("shape");
    for (const SceneCollider& other : tested_against(mover, context, file)) {
        if (other == own) continue;
        if (pair_size(mover.polygon, other.core()) > max_size_for(mover)) {
            file.notes.add("sweeps of large pairs are not tested", context.item.name);
            continue;
        }
        std::string body =
            file.declare("a", own) + file.declare("b", other) +
            fmt::format("    const Vec2 move{};\n", cpp_vec2(mover.move)) +
            expect_hit(sweep_call(mover, "a", "move", "b"), sweep_against(mover, other));
        if (Shape at_end = mover.shape();
            at_end.translate(mover.move) && (!mover.turns() || at_end.rotate(mover.turn))) {
            body += fmt::format("    {} at_end = a;\n    ASSERT_TRUE(at_end.translate(move));\n",
                                cpp_type_of(own));
            if (mover.turns())
                body += "    ASSERT_TRUE(at_end.rotate(" + cpp_angle(mover.turn) + "));\n";
            body += expect_truth("intersects(at_end, b)", intersects(at_end, other.shape()));
        }
        file.add_test("SweepOf", context.item, other.item.get(), std::move(body));
    }
}

}  // namespace vecgon::app
