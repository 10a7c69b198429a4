#include "items/ray/ray.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "queries/marks.hpp"

namespace vecgon::app {

Fields fields(Ray& r) {
    return {
        {"from", "From", &r.position, "Where the ray starts", "units"},
        {"to", "To", &r.end, "Where the ray ends", "units"},
    };
}

Handles handles(const Ray& r) {
    return {{narrow(extent(r).centre()), "move the ray"},
            {r.position, "move its start"},
            {r.end, "move its end"}};
}

void drag(Ray& r, std::size_t handle, Vec2 to) { (handle == 1 ? r.position : r.end) = to; }

Rect extent(const Ray& r) { return rect_of(widen(r.position), widen(r.end)); }

void start_at_size(Ray& r, float unit) { r = {{-unit, 0}, {unit, 0}}; }

std::vector<Vec2*> positions(Ray& r) { return {&r.position, &r.end}; }

std::optional<Rect> query_region(const Ray& ray) { return extent(ray); }

RayAnswer ask(const Ray& ray, const QueryContext& context) {
    RayAnswer answer;
    for (const SceneCollider& other : context.colliders.meeting(extent(ray))) {
        const auto hit = cast({ray.position, ray.end}, other.polygon());
        if (hit && (!answer.shape || hit->t < answer.hit.t)) answer = {other, *hit};
    }
    return answer;
}

ItemId subject(const RayAnswer& answer) { return answer.shape ? answer.shape->id() : 0; }

Report describe(const Ray& ray, const ItemContext& context) {
    const auto* answer = context.answer<RayAnswer>();
    if (answer == nullptr) return {};
    if (!answer->shape)
        return {{context.item.label(), {{context.item.label() + " hits nothing", Tone::clear}}}};
    const Hit& hit = answer->hit;
    if (hit.normal == Vec2{})
        return {{context.item.label(),
                 {{fmt::format("{} starts in {}", context.item.label(), answer->shape->label()),
                   Tone::hit}}}};
    return {{context.item.label(),
             {{fmt::format("{} hits {} at t = {}", context.item.label(), answer->shape->label(),
                           brief(hit.t)),
               Tone::hit}},
             {{"Point", brief(hit.point)}, {"Normal", brief(hit.normal)}},
             fmt::format("point = from + (to − from) × t\n  = {} + {} × {}", brief(ray.position),
                         brief(ray.end - ray.position), brief(hit.t))}};
}

void paint(const Ray& ray, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.id);
    const auto* answer = context.answer<RayAnswer>();
    const bool hits = answer != nullptr && answer->shape;
    canvas.pen.arrow(canvas.pen.at(ray.position), canvas.pen.at(ray.end), {color, 1.5, hits});
    if (hits) {
        canvas.pen.line(canvas.pen.at(ray.position), canvas.pen.at(answer->hit.point), {color, 2});
        paint_hit(canvas, answer->hit, "t = " + brief(answer->hit.t));
    }
    canvas.labels.beside(canvas.pen.at(ray.position), context.item.name, color, {-1, -1});
}

void write_code(const Ray& ray, const ItemContext& context, Snippet& out) {
    out.main += fmt::format(
        "    const Segment ray{{{}, {}}};\n    std::printf(\"length %g\\n\", distance(ray.a, "
        "ray.b));\n",
        cpp_vec2(ray.position), cpp_vec2(ray.end));
    if (const auto* answer = context.answer<RayAnswer>(); answer != nullptr && answer->shape)
        out.print_hit("cast(ray, " + out.variable(*answer->shape) + ")");
}

void write_tests(const Ray& ray, const QueryContext& context, TestFile& file) {
    const ItemId first_hit = file.exhaustive ? 0 : subject(ask(ray, context));
    for (const SceneCollider& shape : context.colliders.all()) {
        if (!file.exhaustive && shape.id() != first_hit) continue;
        file.add_test(
            "CastOf", context.item, shape.item.get(),
            file.declare("polygon", shape.id()) +
                fmt::format("    const Segment ray{{{}, {}}};\n", cpp_vec2(ray.position),
                            cpp_vec2(ray.end)) +
                expect_hit("cast(ray, polygon)", cast({ray.position, ray.end}, shape.polygon())));
    }
}

}  // namespace vecgon::app
