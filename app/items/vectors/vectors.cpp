#include "items/vectors/vectors.hpp"

#include <fmt/format.h>
#include <vecgon/projection.hpp>

#include "base/cpp_text.hpp"
#include "base/numbers.hpp"
#include "items/vectors/operations.hpp"
#include "queries/marks.hpp"

namespace vecgon::app {
namespace {

std::string result_text(const Vectors& v, VectorOperation operation) {
    if (const auto result = vector_result(v, operation)) return brief(*result);
    return brief(operation == VectorOperation::dot ? dot(v.a, v.b) : cross(v.a, v.b));
}

/// What the sign of a dot or a cross product says.
std::string_view meaning_of(const Vectors& v) {
    if (v.a == Vec2{} || v.b == Vec2{}) return "";
    if (v.drawn == VectorOperation::dot) {
        const float product = dot(v.a, v.b);
        return product == 0  ? ": they are at right angles"
               : product > 0 ? ": they are less than 90° apart"
                             : ": they are more than 90° apart";
    }
    if (v.drawn != VectorOperation::cross) return "";
    const float product = cross(v.a, v.b);
    return product == 0  ? ": they are parallel"
           : product > 0 ? ": a turns to b as +x does to +y"
                         : ": a turns to b as +y does to +x";
}

std::string_view which_is_longer(Vec2 a, Vec2 b) {
    using namespace length_order;
    if (a > b) return "a is longer";
    return a < b ? "b is longer" : "equal";
}

bool shows_angle(const Vectors& v) {
    return v.drawn == VectorOperation::dot || v.drawn == VectorOperation::cross;
}

bool uses_b(const Vectors& v) {
    return v.drawn != VectorOperation::scaled && v.drawn != VectorOperation::unit;
}

Paint paint_of_a(const ItemHeader& item) { return {item.hue()}; }
Paint paint_of_b(const ItemHeader& item) { return {item.hue() + 1}; }
constexpr Paint paint_of_answer{.tone = Tone::touch};

std::vector<Term> terms_of(const Vectors& v, const ItemHeader& item) {
    const auto arrow = [&](Vec2 to) { return Segment{v.position, v.position + to}; };
    std::vector<Term> terms{{"a", arrow(v.a), paint_of_a(item)}};
    if (uses_b(v)) terms.push_back({"b", arrow(v.b), paint_of_b(item)});
    if (const auto result = vector_result(v, v.drawn))
        terms.push_back({std::string(notation(v.drawn)), arrow(*result), paint_of_answer});
    if (shows_angle(v)) terms.push_back({"θ", arrow({}), {}});
    if (v.drawn == VectorOperation::dot)
        terms.push_back({"|b| cos θ", arrow(project(v.b, v.a)), paint_of_answer});
    if (v.drawn == VectorOperation::reflection)
        terms.push_back({"project(a, b)", arrow(project(v.a, v.b)), {}});
    if (v.drawn == VectorOperation::lerp)
        terms.push_back({"b − a", {v.position + v.a, v.position + v.b}, {}});
    return terms;
}

/// Gives the pixel at which an arrow ends.
auto tips_of(const Vectors& v, const Canvas& canvas) {
    return
        [&](Vec2 arrow) { return canvas.view.camera.to_screen(widen(v.position) + widen(arrow)); };
}

/// The dashed lines that show how the result comes about.
void paint_construction(const Vectors& v, Color color_a, Color color_b, const Canvas& canvas) {
    const auto tip = tips_of(v, canvas);
    const Point origin = tip({});
    const Color answer = canvas.theme.of(paint_of_answer);
    const Ink guide{answer.faded(0.7), 1.2, true};
    const auto line_along = [&](Vec2 direction, const Ink& ink) {
        const Vec2 half = normalized(direction) * (1.2F * std::max(length(v.a), length(v.b)));
        canvas.pen.line(tip(-half), tip(half), ink);
        return tip(half);
    };
    switch (v.drawn) {
        case VectorOperation::sum:
            canvas.pen.line(tip(v.a), tip(v.a + v.b), {color_b.faded(0.7), 1.2, true});
            return canvas.pen.line(tip(v.b), tip(v.a + v.b), {color_a.faded(0.7), 1.2, true});
        case VectorOperation::difference: return canvas.pen.arrow(tip(v.b), tip(v.a), guide);
        case VectorOperation::unit:
            return canvas.pen.circle(origin, canvas.view.camera.zoom, guide);
        case VectorOperation::cross:
            canvas.pen.fill(std::array{origin, tip(v.a), tip(v.a + v.b), tip(v.b)},
                            answer.faded(0.25));
            canvas.labels.at(tip((v.a + v.b) * 0.6F), {0.5, 0.5},
                             "signed area " + brief(cross(v.a, v.b)), answer, Font::normal);
            return;
        case VectorOperation::dot: {
            const Point foot = tip(project(v.b, v.a));
            canvas.pen.line(tip(v.b), foot, guide);
            canvas.pen.line(origin, foot, {answer, 7});
            canvas.labels.beside(foot, "|b| cos θ = " + brief(dot(normalized(v.a), v.b)), answer,
                                 foot - tip(v.b), Font::normal);
            return;
        }
        case VectorOperation::projection:
            line_along(v.b, {color_b.faded(0.4), 1, true});
            return canvas.pen.line(tip(v.a), tip(project(v.a, v.b)), guide);
        case VectorOperation::reflection:
            canvas.labels.beside(line_along(perpendicular(v.b), {canvas.theme.text_dim, 3}),
                                 "the wall, whose normal is b", canvas.theme.text_dim);
            return canvas.pen.line(tip(v.a), tip(reflect(v.a, v.b)), guide);
        case VectorOperation::lerp: return canvas.pen.line(tip(v.a), tip(v.b), guide);
        default: return;
    }
}

}  // namespace

Fields fields(Vectors& v) {
    return {
        Field{"drawn", "Operation", choice(v.drawn, vector_operations),
              "The operation that is drawn and worked out"}
            .since(v.drawn > VectorOperation::cross ? 2 : 1),
        {"a", "a", &v.a, "The first vector", "units", {-10, 10}},
        Field{"b", "b", &v.b, "The second vector", "units", {-10, 10}}.shown_if(uses_b(v)),
        Field{"factor", "k", &v.factor, "The number that scales a", "times", {-3, 3}}.shown_if(
            v.drawn == VectorOperation::scaled),
        Field{"t", "t", &v.share, "0 gives a and 1 gives b", "of the way", {-0.5, 1.5}}
            .when(v.drawn == VectorOperation::lerp)
            .since(2),
        {"position", "Origin", &v.position, "Where both arrows start", "units", {-10, 10}},
    };
}

Handles handles(const Vectors& v) {
    Handles all{{v.position, "move both arrows"}, {v.position + v.a, "change a"}};
    if (uses_b(v)) all.push_back({v.position + v.b, "change b"});
    return all;
}

void drag(Vectors& v, std::size_t handle, Vec2 to) {
    (handle == 1 ? v.a : v.b) = narrow(widen(to) - widen(v.position));
}

Rect extent(const Vectors& v) {
    const Point origin = widen(v.position);
    Rect box = rect_of(origin, origin + widen(v.a));
    box.add(origin + widen(v.b));
    const auto result = vector_result(v, v.drawn);
    if (result && is_finite(*result)) box.add(origin + widen(*result));
    return box;
}

void start_at_size(Vectors& v, float unit) {
    v.a = Vec2{1, 0.25F} * unit;
    v.b = Vec2{0.25F, -0.75F} * unit;
}

Report describe(const Vectors& v, const ItemContext& context) {
    const std::string result = result_text(v, v.drawn);
    Section lead{context.item.name,
                 {{fmt::format("{} = {}{}", notation(v.drawn), result, meaning_of(v))}}};
    lead.formula = fmt::format("{} = {}\n  = {}", notation(v.drawn), working(v), result);
    lead.terms = terms_of(v, context.item);

    Section all{"Every operation"};
    for (std::size_t i = 0; i < vector_operations.size(); ++i) {
        // Those with a number of their own are listed only while it can be set.
        const auto operation = static_cast<VectorOperation>(i);
        if (operation == v.drawn ||
            (operation != VectorOperation::scaled && operation != VectorOperation::lerp))
            all.rows.push_back({std::string(notation(operation)), result_text(v, operation)});
    }
    all.rows.push_back({"Lengths", fmt::format("{} and {}: {}", brief(length(v.a)),
                                               brief(length(v.b)), which_is_longer(v.a, v.b))});
    all.rows.push_back({"Angle, a to b", brief(angle_between(v.a, v.b).degrees()) + "°"});
    return {lead, all};
}

void paint(const Vectors& v, const ItemContext& context, const Canvas& canvas) {
    const auto tip = tips_of(v, canvas);
    const Point origin = tip({});
    const Color color_a = canvas.theme.of(paint_of_a(context.item));
    const Color color_b = canvas.theme.of(paint_of_b(context.item));
    paint_construction(v, color_a, color_b, canvas);
    labelled_arrow(canvas, origin, tip(v.a), {color_a, 2.5}, "a " + brief(v.a));
    if (uses_b(v)) labelled_arrow(canvas, origin, tip(v.b), {color_b, 2.5}, "b " + brief(v.b));
    if (const auto result = vector_result(v, v.drawn))
        labelled_arrow(canvas, origin, tip(*result), {canvas.theme.of(paint_of_answer), 2},
                       fmt::format("{} {}", notation(v.drawn), brief(*result)));
    if (shows_angle(v))
        paint_angle(canvas, origin, tip(v.a), tip(v.b), canvas.theme.text,
                    "θ = " + brief(angle_between(v.a, v.b).degrees()) + "°");
}

void write_code(const Vectors& v, const ItemContext& /*context*/, Snippet& out) {
    if (v.drawn == VectorOperation::projection || v.drawn == VectorOperation::reflection)
        out.headers.insert("projection");
    out.main +=
        fmt::format("    const Vec2 a{};\n    const Vec2 b{};\n", cpp_vec2(v.a), cpp_vec2(v.b));
    if (v.drawn == VectorOperation::scaled)
        out.main += fmt::format("    const float k = {};\n", cpp_float(v.factor));
    if (v.drawn == VectorOperation::lerp)
        out.main += fmt::format("    const float t = {};\n", cpp_float(v.share));
    out.main += fmt::format("    const auto result = {};\n", notation(v.drawn));
    out.main += vector_result(v, v.drawn) ? R"(    std::printf("(%g, %g)\n", result.x, result.y);)"
                                          : R"(    std::printf("%g\n", result);)";
    out.main += '\n';
}

}  // namespace vecgon::app
