#include "items/ray/ray.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "items/ray/bounces.hpp"
#include "queries/marks.hpp"

namespace vecgon::app {

Fields fields(Ray& r) {
    return {
        {"from", "From", &r.position, "Where the ray starts", "units"},
        {"to", "To", &r.end, "Where the ray ends", "units"},
        Field{"bounces",
              "Bounces",
              &r.bounces,
              "How often it may ricochet; its whole length stays the same",
              "times",
              {0, 20},
              {0, 100}}
            .since(2),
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

std::optional<Rect> query_region(const Ray& ray) {
    if (ray.bounces == 0) return extent(ray);
    // Each ricochet starts a few float steps from its hit.
    const double slack = 1e-3 * (norm(widen(ray.position)) + norm(widen(ray.end)));
    return square_about(ray.position, norm(extent(ray).size()) + slack);
}

RayAnswer ask(const Ray& ray, const QueryContext& context) {
    const World& world = context.colliders.world();
    RayAnswer answer;
    Segment path{ray.position, ray.end};
    while (const auto hit = cast(path, world)) {
        answer.hits.push_back(
            {context.colliders.owner_of(hit->shape), path, {hit->t, hit->point, hit->normal}});
        if (std::ssize(answer.hits) > ray.bounces) return answer;
        const std::optional<Segment> rest = ricochet(path, *hit, world);
        if (!rest) return answer;
        path = *rest;
    }
    answer.last = path;
    return answer;
}

std::vector<ItemId> subjects(const RayAnswer& answer) {
    std::vector<ItemId> ids;
    for (const RayHit& each : answer.hits) {
        if (std::ranges::count(ids, each.shape.id()) == 0) ids.push_back(each.shape.id());
    }
    return ids;
}

Report describe(const Ray& ray, const ItemContext& context) {
    const auto* answer = context.answer<RayAnswer>();
    if (answer == nullptr) return {};
    const std::string name = context.item.label();
    if (answer->hits.empty()) return {{name, {{name + " hits nothing", Tone::clear}}}};
    if (answer->has_bounced()) return {describe_bounces(*answer, context.item)};
    const Hit& hit = answer->hits[0].hit;
    const std::string shape = answer->hits[0].shape.label();
    if (hit.normal == Vec2{})
        return {{name, {{fmt::format("{} starts in {}", name, shape), Tone::hit}}}};
    return {{name,
             {{fmt::format("{} hits {} at t = {}", name, shape, brief(hit.t)), Tone::hit}},
             {{"Point", brief(hit.point)}, {"Normal", brief(hit.normal)}},
             fmt::format("point = from + (to − from) × t\n  = {} + {} × {}", brief(ray.position),
                         brief(ray.end - ray.position), brief(hit.t)),
             {{"point", {hit.point, hit.point}, {.tone = Tone::hit}},
              {"t", {ray.position, hit.point}, {.tone = Tone::hit}},
              {"from", {ray.position, ray.position}, {context.item.hue()}, true},
              {"to", {ray.end, ray.end}, {context.item.hue()}, true},
              {"to − from", {ray.position, ray.end}}}}};
}

void paint(const Ray& ray, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.hue());
    const auto* answer = context.answer<RayAnswer>();
    const bool hits = answer != nullptr && !answer->hits.empty();
    const bool bounced = hits && answer->has_bounced();
    canvas.pen.arrow(canvas.pen.at(ray.position), canvas.pen.at(ray.end),
                     {color.faded(bounced ? 0.4 : 1), 1.5, hits});
    if (hits) {
        for (const RayHit& each : answer->hits)
            canvas.pen.line(canvas.pen.at(each.path.a), canvas.pen.at(each.hit.point), {color, 2});
        if (bounced)
            paint_bounces(*answer, color, canvas);
        else
            paint_hit(canvas, answer->hits[0].hit, "t = " + brief(answer->hits[0].hit.t));
    }
    canvas.labels.beside(canvas.pen.at(ray.position), context.item.name, color, {-1, -1});
}

void write_code(const Ray& ray, const ItemContext& context, Snippet& out) {
    out.main += fmt::format(
        "    const Segment ray{{{}, {}}};\n    std::printf(\"length %g\\n\", distance(ray.a, "
        "ray.b));\n",
        cpp_vec2(ray.position), cpp_vec2(ray.end));
    const auto* answer = context.answer<RayAnswer>();
    if (answer == nullptr || answer->hits.empty()) return;
    if (ray.bounces > 0) return write_bounce_code(ray, *answer, context.colliders, out);
    out.print_hit("cast(ray, " + out.variable(answer->hits[0].shape) + ")");
}

void write_tests(const Ray& ray, const QueryContext& context, TestFile& file) {
    for (const SceneCollider& shape : tested_against(ray, context, file)) {
        const std::string variable = cpp_variable_for(shape);
        file.add_test("CastOf", context.item, shape.item.get(),
                      file.declare(variable, shape) +
                          fmt::format("    const Segment ray{{{}, {}}};\n", cpp_vec2(ray.position),
                                      cpp_vec2(ray.end)) +
                          expect_hit("cast(ray, " + variable + ")",
                                     cast({ray.position, ray.end}, shape.shape())));
    }
    if (ray.bounces > 0) write_bounce_test(ray, context, file);
}

}  // namespace vecgon::app
