#include "items/crowd/crowd.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"

namespace vecgon::app {

Fields fields(Crowd& c) {
    return {
        {"count",
         "Polygons",
         &c.count,
         "Each is a star of 12 vertices",
         "polygons",
         {1, 50000},
         {1, 50000}},
        {"radius", "Radius", &c.radius, "Of each polygon", "units", {1, 40}, {0.001, 1e6}},
        {"room",
         "Room",
         &c.room,
         "The floor area for each polygon",
         "radii squared",
         {2, 40},
         {2, 1000}},
        {"speed",
         "Speed",
         &c.speed,
         "Of the fastest polygon",
         "units a second",
         {0, 200},
         not_negative},
        {"position", "Centre", &c.position, "The middle of the floor", "units"},
    };
}

Handles handles(const Crowd& c) { return {{c.position, "move the crowd"}}; }

Rect extent(const Crowd& c) {
    return square_about(c.position,
                        0.5 * c.radius * std::sqrt(static_cast<double>(c.room) * c.count));
}

Actor actor(const Crowd& c) {
    return {.needs = {.motion = true, .never_rests = true},
            .polygons = static_cast<std::size_t>(c.count)};
}

bool animate(const Crowd& crowd, CrowdRun& run, const AnimationContext& context) {
    run.update(crowd, context.seconds, context.edited);
    return true;
}

Report describe(const Crowd& /*crowd*/, const ItemContext& context) {
    const auto* run = context.state<CrowdRun>();
    if (run == nullptr) return {};
    const CrowdRun::Figures& figures = run->figures();
    const std::size_t count = run->polygons().size();
    const auto ms = [](double value) { return fmt::format("{:.2f} ms", value); };
    return {{context.item.name,
             {{fmt::format("{} among {}, found in {}", counted(figures.pairs, "meeting pair"),
                           counted(count, "polygon"), ms(figures.find_ms))}},
             {{"Hit", counted(figures.polygons_hit, "polygon")},
              {"Move them", ms(figures.pose_ms)},
              {"Find the pairs", ms(figures.find_ms)},
              {"Mark the hits", ms(figures.mark_ms)}},
             fmt::format("n (n − 1) / 2 = {} × {} / 2\n  = {} to decide", count, count - 1,
                         counted(count * (count - 1) / 2, "pair"))}};
}

void paint(const Crowd& crowd, const ItemContext& context, const Canvas& canvas) {
    canvas.pen.box(canvas.view.camera.to_screen(extent(crowd).padded(crowd.radius)),
                   {canvas.theme.axis, 1.5});
    const double radius = crowd.radius * canvas.view.camera.zoom;
    const auto* run = context.state<CrowdRun>();
    if (run == nullptr) return;
    for (std::size_t i = 0; i < run->polygons().size(); ++i) {
        const Polygon& polygon = run->polygons()[i];
        const Color color = run->is_hit(i) ? canvas.theme.hit : canvas.theme.of(context.item.hue());
        if (radius < 3) {
            canvas.pen.dot(canvas.pen.at(polygon.transform().translation),
                           std::max(0.7 * radius, 0.6) / canvas.view.ui_scale, color);
        } else if (canvas.pen.sees(polygon.bounds())) {
            canvas.pen.shape(polygon, color.faded(radius < 8 ? 0.8 : 0.3),
                             {radius < 8 ? Color{} : color, 1});
        }
    }
}

void write_code(const Crowd& /*crowd*/, const ItemContext& context, Snippet& out) {
    constexpr std::size_t max_members = 20;
    out.main +=
        "    // The first few of the crowd, as they stand now.\n    std::vector<Polygon> crowd;\n";
    if (const auto* run = context.state<CrowdRun>()) {
        for (const Polygon& member :
             std::span(run->polygons()).first(std::min(max_members, run->polygons().size()))) {
            out.main += "    {\n" + cpp_polygon("member", member, "        ") +
                        "        crowd.push_back(member);\n    }\n";
        }
    }
    out.main += R"(
    PairFinder finder;  // Keep it between frames: it reuses its buffers.
    for (const Pair pair : finder.find(crowd)) std::printf("%u meets %u\n", pair.a, pair.b);
)";
}

}  // namespace vecgon::app
