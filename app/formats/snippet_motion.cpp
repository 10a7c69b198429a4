#include <cmath>

#include <fmt/format.h>

#include "base/cpp_text.hpp"
#include "formats/snippet_parts.hpp"

namespace vecgon::app {
namespace {

std::string indented(std::string_view code) {
    std::string text = "    ";
    for (const char each : code)
        text += each == '\n' ? std::string("\n    ") : std::string(1, each);
    return text + "\n";
}

std::string tuned_constants(Mover mover) {
    const Stepper& stepper = stepper_of(mover);
    std::string text;
    for (const Field& field : fields(mover)) {
        if (!uses(stepper, field.key)) continue;
        if (const auto* const* number = std::get_if<float*>(&field.value)) {
            text += fmt::format("const float {} = {};  // {}\n", field.key, cpp_float(**number),
                                field.unit);
        } else if (const auto* const* angle = std::get_if<Angle*>(&field.value)) {
            text += fmt::format("const Angle {} = {};  // {}\n", field.key, cpp_angle(**angle),
                                field.unit);
        } else if (const auto* const* vector = std::get_if<Vec2*>(&field.value)) {
            text += fmt::format("const Vec2 {}{};\n", field.key, cpp_vec2(**vector));
        }
    }
    return text;
}

/// The same expressions as in `target_at`, so that both give the same floats.
std::string target_function(const Target& t) {
    std::string body = fmt::format("    const Vec2 start{};\n", cpp_vec2(t.position));
    if (t.travel == Travel::line || t.travel == Travel::circle) {
        body += fmt::format(
            "    const Vec2 reach{};\n    const float period = {};\n    const double phase = "
            "std::fmod(time / period, 1.0);\n",
            cpp_vec2(t.reach), cpp_float(t.period));
    }
    if (t.travel == Travel::line) {
        body +=
            "    const auto along = static_cast<float>(1 - std::abs(1 - 2 * phase));\n"
            "    return {start + reach * along, reach * ((phase < 0.5 ? 2.0f : -2.0f) / "
            "period)};\n";
    } else if (t.travel == Travel::circle) {
        body +=
            "    const Vec2 arm = rotated(-reach, Angle::from_degrees(360 * phase));\n"
            "    return {start + reach + arm, Vec2{-arm.y, arm.x} * (6.2831855f / period)};\n";
    } else {
        body += "    return {start, {}};\n";
    }
    return "// Stands in for your game's target.\nBody target_at([[maybe_unused]] double time) "
           "{\n" +
           body + "}\n";
}

/// Another mover is stood in for by where it starts.
Target stand_in_for(const Mover& mover, const Scene& scene) {
    Target target;
    target.position = mover.position;
    if (const ItemPtr item = find_followed(scene, mover.target)) {
        if (const auto* real = item->as<Target>()) return *real;
        target.position = mover_of(*item)->position;
    }
    return target;
}

std::string walls_function(const Scene& scene) {
    std::string text = "std::vector<Polygon> make_walls() {\n";
    CppNames names;
    std::vector<std::string> variables;
    for (const ItemPtr& item : scene.items) {
        if (visible_polygon(*item) == nullptr) continue;
        variables.push_back(names.take(item->name));
        text += cpp_polygon(variables.back(), item->polygon(), "    ");
    }
    return text + fmt::format("    return {{{}}};\n}}\n", fmt::join(variables, ", "));
}

std::string path_loop(int hz, float seconds, const std::string& step) {
    return fmt::format(R"(    const int hz = {};
    for (int frame = 0; frame < {}; ++frame) {{
{}        std::printf("%.9g,%.9g,%.9g\n", (frame + 1.0) / hz, mover.position.x, mover.position.y);
    }}
)",
                       hz, std::floor(seconds * (1 + 1e-6) * hz), step);
}

std::string update_function(const Stepper& stepper, std::string& arguments) {
    std::string parameters;
    const auto offer = [&](std::string_view name, std::string_view argument) {
        if (stepper.code.find(name) == std::string_view::npos) return;
        parameters += fmt::format("Vec2 {}, ", name);
        arguments += fmt::format("{}, ", argument);
    };
    offer("target", "target.position");
    offer("target_velocity", "target.velocity");
    offer("axes", "axes");
    return fmt::format("void update({}& mover, {}float seconds) {{\n{}}}\n", stepper.state_type,
                       parameters, indented(stepper.code));
}

}  // namespace

Snippet mover_snippet(const Mover& mover, const Scene& scene) {
    const Stepper& stepper = stepper_of(mover);
    std::string arguments;
    Snippet snippet{tuned_constants(mover) + "\n" + update_function(stepper, arguments),
                    fmt::format("    {} mover;\n    mover.position = {};\n", stepper.state_type,
                                cpp_vec2(mover.position))};
    if (mover.stepper == StepperId::homing)
        snippet.main += "    mover.direction = from_screen_polar({1.0f, heading});\n";
    if (mover.stepper == StepperId::input)
        snippet.main +=
            "    const Vec2 axes{1.0f, 1.0f};  // Stands in for your game's keys or stick.\n";

    std::string step = fmt::format("        update(mover, {}1.0f / hz);\n", arguments);
    if (uses(stepper, "target")) {
        snippet.definitions += "\n" + target_function(stand_in_for(mover, scene));
        step = "        const Body target = target_at(static_cast<double>(frame) / hz);\n" + step;
    }
    if (mover.solid) {
        snippet.definitions += "\n" + walls_function(scene);
        snippet.main += "    const std::vector<Polygon> walls = make_walls();\n" +
                        cpp_polygon("body", body_of(mover), "    ");
        step = "        const Vec2 from = mover.position;\n" + step +
               "        (void)body.set_transform({from});\n"
               "        (void)move_and_slide(body, mover.position - from, walls);\n"
               "        mover.position = body.transform().translation;\n";
    }
    snippet.main += path_loop(scene.settings.hz, scene.settings.duration, step);
    return snippet;
}

Snippet launcher_snippet(const Launcher& launcher, const Facts& facts) {
    Mover missile =
        missile_of(launcher, facts.timeline.muzzle(launcher), facts.timeline.controls().mouse);
    std::string arguments;
    Snippet snippet{
        tuned_constants(missile) + "\n" + update_function(stepper_of(missile), arguments),
        fmt::format("    Body mover;\n    mover.position = {};\n", cpp_vec2(missile.position))};
    std::string step = "        update(mover, 1.0f / hz);\n";
    if (launcher.solid) {
        snippet.definitions += "\n" + walls_function(facts.scene);
        snippet.main +=
            "    const std::vector<Polygon> walls = make_walls();\n    bool stopped = false;\n";
        step = R"(        const Vec2 from = mover.position;
        if (!stopped) update(mover, 1.0f / hz);
        for (const Polygon& wall : walls) {
            if (const auto hit = cast({from, mover.position}, wall)) {
                mover.position = hit->point;
                stopped = true;
            }
        }
)";
    }
    snippet.main += path_loop(facts.scene.settings.hz, launcher.lifetime, step);
    return snippet;
}

Snippet target_snippet(const Target& target) {
    return {target_function(target),
            "    const Vec2 later = target_at(1.0).position;\n    std::printf(\"(%g, %g)\\n\", "
            "later.x, later.y);\n"};
}

}  // namespace vecgon::app
