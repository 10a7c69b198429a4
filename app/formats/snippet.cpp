#include "formats/snippet.hpp"

#include <map>

#include <fmt/format.h>

#include "base/cpp_text.hpp"
#include "formats/snippet_parts.hpp"

namespace vecgon::app {
namespace {

/// Declares each shape once, the first time that its variable is asked for.
class Declarations {
public:
    std::string variable(const Item& shape) {
        auto [entry, is_new] = variables_.try_emplace(shape.id);
        if (is_new) {
            entry->second = names_.take(shape.name);
            text += cpp_polygon(entry->second, shape.polygon(), "    ");
        }
        return entry->second;
    }

    std::string text;

private:
    CppNames names_;
    std::map<ItemId, std::string> variables_;
};

std::string print_hit(const std::string& call) {
    return fmt::format(R"(    if (const auto hit = {}) {{
        std::printf("hit at t = %g, normal (%g, %g)\n", hit->t, hit->normal.x, hit->normal.y);
    }}
)",
                       call);
}

Snippet snippet_of(const PolygonItem& shape, const Item& item, const Facts& facts) {
    Declarations shapes;
    std::string calls =
        fmt::format("    std::printf(\"valid %d, area %g\\n\", is_valid({0}), area({0}));\n",
                    shapes.variable(item));
    for (const PairStudy& pair : facts.analysis.pairs()) {
        if (pair.a->id != item.id && pair.b->id != item.id) continue;
        const std::string first = shapes.variable(*pair.a);
        const std::string both = first + ", " + shapes.variable(*pair.b);
        calls += fmt::format("    std::printf(\"intersects %d\\n\", intersects({}));\n", both);
        if (pair.usual)
            calls += fmt::format("    std::printf(\"vertex only %d\\n\", any_vertex_inside({}));\n",
                                 both);
        if (pair.gap)
            calls += fmt::format(
                "    if (const auto apart = gap({})) std::printf(\"gap %g\\n\", "
                "apart->distance);\n",
                both);
        if (pair.push_out)
            calls += fmt::format(
                "    if (const auto by = push_out({})) std::printf(\"push out by (%g, %g)\\n\", "
                "by->x, by->y);\n",
                both);
    }
    for (const MoveStudy& move : facts.analysis.moves()) {
        if (move.mover->id != item.id || !move.obstacle) continue;
        calls += print_hit(fmt::format("sweep({}, {}, {})", shapes.variable(item),
                                       cpp_vec2(shape.move), shapes.variable(*move.obstacle)));
    }
    return {{}, shapes.text + "\n" + calls};
}

Snippet snippet_of(const Probe& probe, const Item& item, const Facts& facts) {
    Declarations shapes;
    std::string calls = fmt::format(
        "    const Vec2 point{};\n    std::printf(\"(%g, %g)\\n\", point.x, point.y);\n",
        cpp_vec2(probe.position));
    for (const ProbeStudy& study : facts.analysis.probes()) {
        if (study.probe->id != item.id) continue;
        for (const Placement& placement : study.placements) {
            const std::string shape = shapes.variable(*placement.shape);
            calls += fmt::format("    std::puts(name_of(locate({}, point)));\n", shape);
            if (probe.radius > 0)
                calls += fmt::format(
                    "    std::printf(\"circle %d\\n\", intersects_circle({}, point, {}));\n", shape,
                    cpp_float(probe.radius));
        }
    }
    return {R"(const char* name_of(Location where) {
    return where == Location::inside ? "inside" : where == Location::outside ? "outside" : "boundary";
}
)",
            shapes.text + calls};
}

Snippet snippet_of(const Ray& ray, const Item& item, const Facts& facts) {
    Declarations shapes;
    std::string calls = fmt::format(
        "    const Segment ray{{{}, {}}};\n    std::printf(\"length %g\\n\", distance(ray.a, "
        "ray.b));\n",
        cpp_vec2(ray.position), cpp_vec2(ray.end));
    for (const RayStudy& study : facts.analysis.rays()) {
        if (study.ray->id == item.id && study.shape)
            calls += print_hit("cast(ray, " + shapes.variable(*study.shape) + ")");
    }
    return {{}, shapes.text + calls};
}

Snippet snippet_of(const Vectors& v, const Item& /*item*/, const Facts& /*facts*/) {
    std::string main =
        fmt::format("    const Vec2 a{};\n    const Vec2 b{};\n", cpp_vec2(v.a), cpp_vec2(v.b));
    if (v.drawn == Operation::scaled)
        main += fmt::format("    const float k = {};\n", cpp_float(v.factor));
    main += fmt::format("    const auto result = {};\n", notation(v.drawn));
    main += vector_result(v, v.drawn) ? R"(    std::printf("(%g, %g)\n", result.x, result.y);)"
                                      : R"(    std::printf("%g\n", result);)";
    return {{}, main + R"(

    using namespace length_order;
    std::puts(a > b ? "a is longer" : a < b ? "b is longer" : "equally long");
)"};
}

Snippet snippet_of(const PolarPoint& p, const Item& /*item*/, const Facts& /*facts*/) {
    return {
        {},
        fmt::format(R"(    const Vec2 point = from_screen_polar({{{0}, {1}}});
    std::printf("(%g, %g)\n", point.x, point.y);
    std::printf("heading %g\n", to_screen_polar(point).angle.{2}());
    std::printf("rotation %g\n", to_polar(point).angle.{2}());
)",
                    cpp_float(p.radius), cpp_angle(p.heading), p.radians ? "radians" : "degrees")};
}

Snippet snippet_of(const Stick& stick, const Item& /*item*/, const Facts& facts) {
    const Vec2 axes = stick_axes(stick, facts.timeline.live().axes);
    std::string main = fmt::format("    const Vec2 axes{};\n    const float size = {};\n",
                                   cpp_vec2(axes), cpp_float(stick.dead_zone));
    for (const StickReading& reading : stick_readings(stick, axes))
        main += fmt::format("    show(\"{}\", {});\n", reading.name, reading.call);
    return {
        R"(void show(const char* name, Vec2 v) { std::printf("%s (%g, %g)\n", name, v.x, v.y); })"
        "\n",
        main};
}

Snippet snippet_of(const Disc& disc, const Item& item, const Facts& facts) {
    Snippet snippet = mover_snippet(*mover_of(item), facts.scene);
    snippet.main = fmt::format(R"(    const LatticeDisc disc = LatticeDisc::create({}).value();
    std::printf("%lld points\n", static_cast<long long>(disc.count()));

)",
                               cpp_float(disc.radius)) +
                   snippet.main;
    return snippet;
}

Snippet snippet_of(const Crowd& /*crowd*/, const Item& item, const Facts& facts) {
    constexpr std::size_t max_members = 20;
    std::string main =
        "    // The first few of the crowd, as they stand now.\n    std::vector<Polygon> crowd;\n";
    for (const CrowdRun& crowd : facts.timeline.crowds()) {
        if (crowd.item()->id != item.id) continue;
        for (const Polygon& member :
             std::span(crowd.polygons()).first(std::min(max_members, crowd.polygons().size()))) {
            main += "    {\n" + cpp_polygon("member", member, "        ") +
                    "        crowd.push_back(member);\n    }\n";
        }
    }
    return {{}, main + R"(
    PairFinder finder;  // Keep it between frames: it reuses its buffers.
    for (const Pair pair : finder.find(crowd)) std::printf("%u meets %u\n", pair.a, pair.b);
)"};
}

Snippet snippet_of(const Mover& mover, const Item& /*item*/, const Facts& facts) {
    return mover_snippet(mover, facts.scene);
}
Snippet snippet_of(const Target& target, const Item& /*item*/, const Facts& /*facts*/) {
    return target_snippet(target);
}
Snippet snippet_of(const Launcher& launcher, const Item& /*item*/, const Facts& facts) {
    return launcher_snippet(launcher, facts);
}

}  // namespace

std::string cpp_snippet(const Item& item, const Facts& facts) {
    const Snippet snippet = std::visit(
        [&](const auto& content) { return snippet_of(content, item, facts); }, item.content);
    return fmt::format(R"(// From the vecgon sandbox: {}
#include <cmath>
#include <cstdio>
#include <vector>

#include <vecgon/vecgon.hpp>

using namespace vecgon;

{}int main() {{
{}    return 0;
}}
)",
                       cpp_comment(item.name),
                       snippet.definitions.empty() ? "" : snippet.definitions + "\n", snippet.main);
}

}  // namespace vecgon::app
