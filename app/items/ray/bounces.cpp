#include "items/ray/bounces.hpp"

#include <iterator>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "queries/marks.hpp"

namespace vecgon::app {
namespace {

/// Those that its bounces depend on: what it hits, and whatever else a ricochet must start clear
/// of.
std::vector<SceneCollider> shapes_at_hits(const RayAnswer& answer, const Colliders& colliders) {
    std::vector<SceneCollider> found;
    for (const RayHit& each : answer.hits) {
        const double slack = 1e-4 * (norm(widen(each.path.a)) + norm(widen(each.path.b)));
        found.push_back(each.shape);
        std::ranges::copy(colliders.meeting(square_about(each.hit.point, slack)),
                          std::back_inserter(found));
    }
    std::ranges::sort(found, {}, &SceneCollider::id);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

}  // namespace

Section describe_bounces(const RayAnswer& answer, const ItemHeader& item) {
    const std::string name = item.label();
    constexpr std::size_t max_rows = 12;
    const std::size_t bounces = answer.hits.size() - (answer.last ? 0 : 1);
    Section section{name};
    section.verdicts.push_back(
        {fmt::format(
             "{} bounces {}, and {}", name, bounces == 1 ? "once" : counted(bounces, "time"),
             answer.last ? "ends in the open" : "stops at " + answer.hits.back().shape.label()),
         Tone::hit});
    for (std::size_t i = 0; i < std::min(answer.hits.size(), max_rows); ++i) {
        const RayHit& each = answer.hits[i];
        section.rows.push_back(
            {fmt::format("{}: {}", i + 1, each.shape.label()), brief(each.hit.point)});
    }
    if (answer.hits.size() > max_rows)
        section.rows.push_back({"And", counted(answer.hits.size() - max_rows, "more hit")});
    const RayHit& first = answer.hits[0];
    const Segment next = answer.hits.size() > 1 ? answer.hits[1].path : *answer.last;
    section.formula = fmt::format(
        "At hit 1, with normal n:\nout = in − 2 (in · n) n\nin = {}\nn = {}\nout = {}",
        brief(first.path.b - first.hit.point), brief(first.hit.normal), brief(next.b - next.a));
    const Vec2 at = first.hit.point;
    section.terms = {
        {"in", {first.path.a, at}, {item.hue()}},
        {"out", {at, answer.hits.size() > 1 ? answer.hits[1].hit.point : next.b}, {item.hue()}},
        {"n", {at, at + first.hit.normal * (distance(first.path.a, at) / 4)}, {.tone = Tone::hit}}};
    return section;
}

void paint_bounces(const RayAnswer& answer, Color color, const Canvas& canvas) {
    const RayHit& first = answer.hits[0];
    const Point from = canvas.pen.at(first.path.a);
    const Point at = canvas.pen.at(first.hit.point);
    const Point on =
        canvas.pen.at(answer.hits.size() > 1 ? answer.hits[1].hit.point : answer.last->b);
    if (answer.last)
        canvas.pen.arrow(canvas.pen.at(answer.last->a), canvas.pen.at(answer.last->b), {color, 2});
    paint_hit(canvas, first.hit, "1");
    for (std::size_t i = 1; i < answer.hits.size(); ++i) {
        const Point point = canvas.pen.at(answer.hits[i].hit.point);
        canvas.pen.knob(point, 4, canvas.theme.hit, canvas.theme.canvas);
        canvas.labels.beside(point, std::to_string(i + 1), canvas.theme.hit);
    }
    canvas.labels.beside((from + at) * 0.5, "in", color);
    canvas.labels.beside((at + on) * 0.5, "out", color);
    const Point normal{first.hit.normal.x,
                       first.hit.normal.y * (canvas.view.camera.y_up ? -1.0 : 1.0)};
    canvas.labels.beside(at + normal * canvas.pen.px(36), "n", canvas.theme.hit, normal);
}

void write_bounce_code(const Ray& ray, const RayAnswer& answer, const Colliders& colliders,
                       Snippet& out) {
    out.headers.insert("world");
    out.main += "    World world;\n";
    for (const SceneCollider& shape : shapes_at_hits(answer, colliders))
        out.main += "    world.add(" + out.variable(shape) + ");\n";
    out.main += fmt::format(R"(    Segment path = ray;
    for (int bounces = 0; bounces <= {}; ++bounces) {{
        const auto hit = cast(path, world);
        if (!hit) break;
        std::printf("hit at (%g, %g)\n", hit->point.x, hit->point.y);
        const auto rest = ricochet(path, *hit, world);
        if (!rest) break;
        path = *rest;
    }}
)",
                            ray.bounces);
}

void write_bounce_test(const Ray& ray, const QueryContext& context, TestFile& file) {
    const RayAnswer answer = ask(ray, context);
    if (!answer.has_bounced()) return;
    file.headers.insert("world");
    std::string body = "    World world;\n";
    for (const SceneCollider& shape : shapes_at_hits(answer, context.colliders))
        body += "    world.add(" + file.build(shape) + ");\n";
    body += fmt::format("    Segment path{{{}, {}}};\n    std::optional<WorldHit> hit;\n",
                        cpp_vec2(ray.position), cpp_vec2(ray.end));
    for (const RayHit& each : answer.hits) {
        body += "    ASSERT_TRUE(hit = cast(path, world));\n" +
                expect_number("hit->point.x", each.hit.point.x) +
                expect_number("hit->point.y", each.hit.point.y);
        if (&each != &answer.hits.back() || answer.last)
            body += "    path = ricochet(path, *hit, world).value();\n";
    }
    if (answer.last) body += expect_truth("cast(path, world)", false);
    file.add_test("BouncesOf", context.item, nullptr, std::move(body));
}

}  // namespace vecgon::app
