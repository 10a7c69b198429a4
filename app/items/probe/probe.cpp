#include "items/probe/probe.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <vecgon/bounds.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

std::string_view location_name(Location location) {
    if (location == Location::boundary) return "boundary";
    return location == Location::inside ? "inside" : "outside";
}

std::vector<Vec2> ray_crossings(const Polygon& polygon, Vec2 from) {
    std::vector<Vec2> crossings;
    for (std::size_t i = 0; i < polygon.vertex_count(); ++i) {
        const Segment edge = polygon.edge(i);
        if ((edge.a.y > from.y) == (edge.b.y > from.y)) continue;
        if (side(edge, from) != (edge.b.y > edge.a.y ? 1 : -1)) continue;
        const Point a = widen(edge.a);
        const Point along = widen(edge.b) - a;
        crossings.push_back({narrow(a.x + along.x * (from.y - a.y) / along.y), from.y});
    }
    std::ranges::sort(crossings, {}, &Vec2::x);
    return crossings;
}

double distance_to(const Aabb& box, Vec2 point) {
    return norm(widen(clamp_to_box(point, box)) - widen(point));
}

float distance_to_core(const Placement& p) { return p.in_core ? 0 : p.nearest->distance; }

std::string placement_row(const Placement& p) {
    std::string text(location_name(p.location));
    if (!p.nearest || p.location == Location::boundary) return text;
    if (p.shape.is_round() && p.location == Location::inside)
        return text +
               (p.in_core ? " its core" : ", " + brief(p.nearest->distance) + " from its core");
    return text + ", " + brief(std::max(p.nearest->distance - p.shape.radius(), 0.F)) +
           " from its edge";
}

/// From the exact location, since the numbers that are shown are rounded.
std::string why_round_placement(const Placement& p) {
    const char* const conclusions[] = {"d > r", "d = r exactly", "d < r"};
    return fmt::format("\nd = distance to its core = {}\nr = its radius = {}\n{}",
                       brief(distance_to_core(p)), brief(p.shape.radius()),
                       conclusions[static_cast<std::size_t>(p.location)]);
}

std::string circle_call(const Probe& probe, const SceneCollider& shape,
                        const std::string& variable) {
    return fmt::format(fmt::runtime(shape.is_round() ? "intersects({}, Circle{{point, {}}})"
                                                     : "intersects_circle({}, point, {})"),
                       variable, cpp_float(probe.radius));
}

Verdict placement_verdict(const std::string& probe, const Placement& p) {
    switch (p.location) {
        case Location::inside:
            return {fmt::format("{} is inside {}", probe, p.shape.label()), Tone::hit};
        case Location::boundary:
            return {fmt::format("{} is on the boundary of {}", probe, p.shape.label()),
                    Tone::touch};
        case Location::outside: break;
    }
    if (p.circle_meets)
        return {fmt::format("{} is outside {}, but its circle meets it", probe, p.shape.label()),
                Tone::touch};
    return {probe + " is outside every " + (p.shape.is_round() ? "shape" : "polygon"), Tone::clear};
}

}  // namespace

Fields fields(Probe& p) {
    return {
        {"position", "Position", &p.position, "The point that is tested", "units"},
        {"radius",
         "Radius",
         &p.radius,
         "Above zero, a circle is tested too",
         "units",
         {0, 200},
         not_negative},
        {"show_ray", "Show its ray", &p.show_ray,
         "Number the edges that a ray to the right crosses: an odd count is inside"},
    };
}

Handles handles(const Probe& p) { return {{p.position, "move the probe"}}; }

Rect extent(const Probe& p) { return square_about(p.position, p.radius); }

Vec2 as_point(const Probe& p) { return p.position; }
std::string_view beyond_geometry(const Probe& p) { return p.radius > 0 ? "a probe's radius" : ""; }

/// The nearest shapes may be anywhere.
std::optional<Rect> query_region(const Probe& probe) {
    return square_about(probe.position, HUGE_VAL);
}

Placements ask(const Probe& probe, const QueryContext& context) {
    constexpr std::size_t max_shapes = 8;

    std::vector<std::pair<double, const SceneCollider*>> shapes;
    for (const SceneCollider& other : context.colliders.all()) {
        const Shape shape = other.shape();
        const double away = distance_to(shape.bounds(), probe.position);
        shapes.emplace_back(away == 0 && contains(shape, probe.position) ? -1 : away, &other);
    }
    const auto kept =
        shapes.begin() + static_cast<std::ptrdiff_t>(std::min(max_shapes, shapes.size()));
    std::partial_sort(shapes.begin(), kept, shapes.end());
    shapes.erase(kept, shapes.end());

    Placements placements;
    for (const auto& entry : shapes) {
        Placement& placement = placements.emplace_back();
        placement.shape = *entry.second;
        const Shape shape = placement.shape.shape();
        const Polygon& polygon = placement.shape.core();
        placement.location = locate(shape, probe.position);
        placement.nearest = nearest_boundary_point(polygon, probe.position);
        placement.in_core = contains(polygon, probe.position);
        placement.circle_meets = intersects(shape, Circle{probe.position, probe.radius});
        if (placement.shape.is_round()) continue;
        if (probe.show_ray) placement.crossings = ray_crossings(polygon, probe.position);
        if (context.compare) placement.in_float = float_contains(polygon, probe.position);
    }
    std::ranges::stable_sort(placements, {}, [](const Placement& p) {
        return std::pair{p.location == Location::outside,
                         p.nearest ? p.nearest->distance - p.shape.radius() : HUGE_VALF};
    });
    return placements;
}

std::vector<ItemId> subjects(const Placements& placements) {
    if (placements.empty()) return {};
    return {placements[0].shape.id()};
}

Report describe(const Probe& probe, const ItemContext& context) {
    if (context.answer<Placements>() == nullptr) return {};
    const Placements& placements = *context.answer<Placements>();
    if (placements.empty())
        return {{context.item.label(), {{context.item.label() + " has no polygon to test"}}}};

    const Placement& first = placements[0];
    Section section{context.item.label(), {placement_verdict(context.item.label(), first)}};
    for (const Placement& p : placements) {
        section.rows.push_back({p.shape.label(), placement_row(p)});
        if (p.in_float && p.in_float->meets != (p.location != Location::outside)) {
            section.verdicts.push_back(
                {fmt::format("The float test puts it {} {}", p.in_float->meets ? "in" : "outside",
                             p.shape.label()),
                 Tone::wrong});
            section.verdicts.push_back({why_float_fails(*p.in_float)});
        }
    }
    section.formula = fmt::format("locate({}, {}) = {}", first.shape.label(), brief(probe.position),
                                  location_name(first.location));
    if (first.shape.is_round()) {
        section.formula += why_round_placement(first);
        if (first.nearest && !first.in_core) {
            const Vec2 core = first.nearest->point;
            section.terms = {
                {"d", {core, probe.position}, {.tone = section.verdicts[0].tone}},
                {"r",
                 {core, core + normalized(probe.position - core) * first.shape.radius()},
                 {first.shape.item->hue()}}};
        }
    } else if (probe.show_ray && first.location != Location::boundary) {
        section.formula +=
            fmt::format("\nIts ray crosses {}: {}.", counted(first.crossings.size(), "edge"),
                        first.crossings.size() % 2 == 1 ? "odd is inside" : "even is outside");
    }
    return {section};
}

void paint(const Probe& probe, const ItemContext& context, const Canvas& canvas) {
    const Point at = canvas.pen.at(probe.position);
    Color color = canvas.theme.text_dim;
    std::string text = context.item.name;
    if (const auto* placements = context.answer<Placements>();
        placements != nullptr && !placements->empty()) {
        const Placement& first = placements->front();
        color = first.location == Location::inside     ? canvas.theme.hit
                : first.location == Location::boundary ? canvas.theme.touch
                                                       : canvas.theme.clear;
        text += ": " + std::string(location_name(first.location));
        if (probe.show_ray && !first.shape.is_round())
            canvas.pen.line(at, {canvas.view.camera.size.x, at.y},
                            {canvas.theme.text_dim, 1, true});
        for (std::size_t i = 0; i < std::min<std::size_t>(first.crossings.size(), 200); ++i) {
            canvas.pen.dot(canvas.pen.at(first.crossings[i]), 3.5, canvas.theme.text);
            canvas.labels.beside(canvas.pen.at(first.crossings[i]), std::to_string(i + 1),
                                 canvas.theme.text, {1, 1});
        }
        const bool explains = first.shape.is_round() && !first.in_core &&
                              canvas.view.selection.only() == context.item.id;
        if (first.nearest && (probe.radius > 0 || explains))
            canvas.pen.line(at, canvas.pen.at(first.nearest->point), {color, 1, true});
        if (explains)
            canvas.labels.beside((at + canvas.pen.at(first.nearest->point)) * 0.5, "d", color);
    }
    if (probe.radius > 0)
        canvas.pen.circle(at, probe.radius * canvas.view.camera.zoom, {color, 1.5});
    for (const Point arm : {Point{canvas.pen.px(9), 0}, Point{0, canvas.pen.px(9)}})
        canvas.pen.line(at - arm, at + arm, {canvas.theme.of(context.item.hue()), 1.5});
    if (context.items_in_scene <= 50 || canvas.view.selection.only() == context.item.id)
        canvas.labels.beside(at, text, color, {-1, 1});
}

void write_code(const Probe& probe, const ItemContext& context, Snippet& out) {
    out.definitions += R"(const char* name_of(Location where) {
    return where == Location::inside ? "inside" : where == Location::outside ? "outside" : "boundary";
}
)";
    out.main += fmt::format(
        "    const Vec2 point{};\n    std::printf(\"(%g, %g)\\n\", point.x, point.y);\n",
        cpp_vec2(probe.position));
    if (context.answer<Placements>() == nullptr) return;
    for (const Placement& placement : *context.answer<Placements>()) {
        const std::string shape = out.variable(placement.shape);
        out.main += fmt::format("    std::puts(name_of(locate({}, point)));\n", shape);
        if (probe.radius > 0)
            out.main += fmt::format("    std::printf(\"circle %d\\n\", {});\n",
                                    circle_call(probe, placement.shape, shape));
    }
}

void write_tests(const Probe& probe, const QueryContext& context, TestFile& file) {
    for (const Placement& placement : ask(probe, context)) {
        const std::string variable = cpp_variable_for(placement.shape);
        std::string body =
            file.declare(variable, placement.shape) +
            fmt::format(
                "    const Vec2 point{};\n    EXPECT_EQ(locate({}, point), Location::{});\n",
                cpp_vec2(probe.position), variable, location_name(placement.location));
        if (probe.radius > 0)
            body +=
                expect_truth(circle_call(probe, placement.shape, variable), placement.circle_meets);
        file.add_test("LocationOf", context.item, placement.shape.item.get(), std::move(body));
    }
}

}  // namespace vecgon::app
