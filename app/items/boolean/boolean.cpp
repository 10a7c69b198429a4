#include "items/boolean/boolean.hpp"

#include <fmt/format.h>

#include <vecgon/measure.hpp>
#include <vecgon/region.hpp>

#include "base/numbers.hpp"
#include "base/outline.hpp"
#include "queries/areas.hpp"
#include "queries/pair.hpp"

namespace vecgon::app {
namespace {

/// Each pair of edges may cross, and this is asked in every frame of a drag.
constexpr std::size_t max_boolean_size = 250'000;

struct BooleanCall {
    Polygon (*run)(const Polygon&, const Polygon&);
    std::string_view name, words, rule;
};

const BooleanCall& call_of(const BooleanItem& item) {
    static constexpr BooleanCall calls[] = {
        {united, "united", "or", "area = first + second − both"},
        {intersected, "intersected", "and", "area = both"},
        {subtracted, "subtracted", "but not", "area = first − both"},
    };
    return calls[static_cast<std::size_t>(item.operation)];
}

std::optional<SceneCollider> shape_named(const std::string& name, const Colliders& colliders) {
    const auto found = std::ranges::find_if(
        colliders.all(), [&](const SceneCollider& each) { return each.item->name == name; });
    return found != colliders.all().end() ? std::optional(*found) : std::nullopt;
}

Polygon operand(const SceneCollider& shape) {
    return as_polygon(shape.core(), shape.radius(), usual_arc_tolerance(shape.radius()));
}

std::string what_it_holds(const BooleanItem& item, const BooleanAnswer& answer) {
    return fmt::format("in {} {} {}", answer.a->label(), call_of(item).words, answer.b->label());
}

}  // namespace

Fields fields(BooleanItem& item) {
    static constexpr std::array<Option, 3> operations{{
        {"union", "Union"},
        {"intersection", "Intersection"},
        {"difference", "Difference"},
    }};
    return {
        {"operation", "Operation", choice(item.operation, operations),
         "What is in either shape, in both, or in the first alone"},
        {"a", "First", &item.a, "The shape that a difference is cut from"},
        {"b", "Second", &item.b, "The shape that a difference takes away"},
        {"position", "Position", &item.position, "Where the result is drawn", "units"},
    };
}

Handles handles(const BooleanItem& item) { return {{item.position, "move the result"}}; }
Rect extent(const BooleanItem& item) { return square_about(item.position, 0); }

std::optional<Rect> query_region(const BooleanItem& /*item*/) { return square_about({}, HUGE_VAL); }

BooleanAnswer ask(const BooleanItem& item, const QueryContext& context) {
    BooleanAnswer answer{shape_named(item.a, context.colliders),
                         shape_named(item.b, context.colliders), std::nullopt};
    // Either may cross itself too.
    const auto is_small = [](const std::optional<SceneCollider>& shape) {
        return shape && pair_size(shape->core(), shape->core()) <= max_boolean_size;
    };
    if (is_small(answer.a) && is_small(answer.b))
        answer.result = call_of(item).run(operand(*answer.a), operand(*answer.b));
    return answer;
}

std::vector<ItemId> subjects(const BooleanAnswer& answer) {
    if (!answer.result) return {};
    return {answer.a->id(), answer.b->id()};
}

Report describe(const BooleanItem& item, const ItemContext& context) {
    const auto* answer = context.answer<BooleanAnswer>();
    if (answer == nullptr) return {};
    const std::string name = context.item.label();
    if (!answer->a || !answer->b) return {{name, {{name + " needs two visible shapes"}}}};
    if (!answer->result)
        return {
            {name,
             {{name + " takes shapes of up to 500 vertices: use the Shape menu", Tone::wrong}}}};
    const Polygon& result = *answer->result;
    if (result.vertex_count() == 0)
        return {
            {name,
             {{fmt::format("{} is empty: no area is {}", name, what_it_holds(item, *answer))}}}};
    const Polygon a = operand(*answer->a), b = operand(*answer->b);
    return {{name,
             {{fmt::format("{} has {} in {}, and an area of {}", name,
                           counted(result.vertex_count(), "vertex", "vertices"),
                           counted(result.ring_count(), "ring"), brief(area(result)))}},
             {{"First's area", brief(area(repaired(a)))},
              {"Second's area", brief(area(repaired(b)))},
              {"In both", brief(area(intersected(a, b)))}},
             fmt::format("{}\n  = {}", call_of(item).rule, brief(area(result)))}};
}

void paint(const BooleanItem& item, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.hue());
    const auto* answer = context.answer<BooleanAnswer>();
    if (answer == nullptr || !answer->result) {
        canvas.labels.beside(canvas.pen.at(item.position), context.item.label(), color);
        return;
    }
    const Point moved = widen(item.position) - widen(pivot(answer->a->core()));
    Rect box;
    for (const SceneCollider& shape : {*answer->a, *answer->b}) {
        canvas.pen.shape(shape.core(), shape.radius(), {},
                         {canvas.theme.of(shape.item->hue()).faded(0.45), 1, true}, moved);
        box.add(Rect{shape.bounds().min + moved, shape.bounds().max + moved});
    }
    const Polygon& result = *answer->result;
    canvas.pen.shape(result, color.faded(0.3), {color, 2}, moved);
    constexpr std::size_t max_dots = 400;
    for (std::size_t i = 0; i < result.vertex_count() && result.vertex_count() <= max_dots; ++i)
        canvas.pen.dot(canvas.view.camera.to_screen(widen(result.vertex(i)) + moved), 2.4, color);
    const Rect on_screen = canvas.view.camera.to_screen(box);
    canvas.labels.at({on_screen.centre().x, on_screen.max.y + canvas.pen.px(6)}, {0.5, 0},
                     context.item.label() + ": " + what_it_holds(item, *answer), color);
}

void write_code(const BooleanItem& item, const ItemContext& context, Snippet& out) {
    const auto* answer = context.answer<BooleanAnswer>();
    if (answer == nullptr || !answer->result) return;
    const std::string a =
        as_polygon_code(*answer->a, usual_arc_tolerance(answer->a->radius()), out);
    const std::string b =
        as_polygon_code(*answer->b, usual_arc_tolerance(answer->b->radius()), out);
    out.main += fmt::format("    const std::vector<Polygon> made{{{}({}, {})}};\n",
                            call_of(item).name, a, b);
    print_made_polygons(out);
}

void write_tests(const BooleanItem& item, const QueryContext& context, TestFile& file) {
    const BooleanAnswer answer = ask(item, context);
    if (!answer.result || answer.a->is_round() || answer.b->is_round())
        return file.notes.add("Booleans of round, large or missing shapes are not tested",
                              context.item.name);
    file.headers.insert("region");
    file.add_test(
        "ResultOf", context.item, nullptr,
        file.declare("a", *answer.a) + file.declare("b", *answer.b) +
            fmt::format("    const Polygon result = {}(a, b);\n", call_of(item).name) +
            expect_truth("is_valid(result)", true) +
            fmt::format("    EXPECT_EQ(result.vertex_count(), {}U);\n",
                        answer.result->vertex_count()) +
            expect_number("static_cast<float>(area(result))", narrow(area(*answer.result))));
}

}  // namespace vecgon::app
