#include "motion/code.hpp"

#include <cmath>

#include <fmt/format.h>

namespace vecgon::app {
namespace {

std::string indented(std::string_view code) {
    std::string text = "    ";
    for (const char each : code)
        text += each == '\n' ? std::string("\n    ") : std::string(1, each);
    return text + "\n";
}

std::string tuned_constants(MoverSettings mover) {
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

/// Another mover is stood in for by where it starts.
std::string path_to_follow(const MoverSettings& mover, const Simulation& simulation) {
    const ActorPtr target = simulation.followed(mover.target);
    if (!target) return still_path_code(mover.position);
    return target->path ? target->path->code() : still_path_code(target->body->position);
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

std::string still_path_code(Vec2 start) {
    return fmt::format("    const Vec2 start{};\n    return {{start, {{}}}};\n", cpp_vec2(start));
}

void write_target_function(const std::string& body, Snippet& out) {
    if (body.find("perpendicular(") != std::string::npos) out.headers.insert("projection");
    out.definitions +=
        "// Stands in for your game's target.\nBody target_at([[maybe_unused]] double time) "
        "{\n" +
        body + "}\n";
}

void write_walls_function(const Colliders& walls, Snippet& out) {
    out.headers.insert("world");
    out.definitions += "World make_walls() {\n    World walls;\n";
    CppNames names;
    for (const SceneCollider& wall : walls.all()) {
        const std::string variable = names.take(wall.item->name);
        out.definitions +=
            cpp_shape(variable, wall.shape(), "    ") + "    walls.add(" + variable + ");\n";
    }
    out.definitions += "    return walls;\n}\n";
}

void write_mover_code(const MoverSettings& mover, const Simulation& simulation,
                      const Colliders& walls, float seconds, Snippet& out) {
    const Stepper& stepper = stepper_of(mover);
    std::string arguments;
    out.definitions += tuned_constants(mover) + "\n" + update_function(stepper, arguments);
    out.main += fmt::format("    {} mover;\n    mover.position = {};\n", stepper.state_type,
                            cpp_vec2(mover.position));
    if (mover.stepper == StepperId::homing)
        out.main += "    mover.direction = from_screen_polar({1.0f, heading});\n";
    if (mover.stepper == StepperId::input)
        out.main +=
            "    const Vec2 axes{1.0f, 1.0f};  // Stands in for your game's keys or stick.\n";

    std::string step = fmt::format("        update(mover, {}1.0f / hz);\n", arguments);
    if (uses(stepper, "target")) {
        out.definitions += "\n";
        write_target_function(path_to_follow(mover, simulation), out);
        step = "        const Body target = target_at(static_cast<double>(frame) / hz);\n" + step;
    }
    if (mover.solid) {
        out.definitions += "\n";
        write_walls_function(walls, out);
        out.main += "    const World walls = make_walls();\n" +
                    cpp_polygon("outline", body_of(mover), "    ") + "    Shape body = outline;\n";
        step = "        const Vec2 from = mover.position;\n" + step +
               "        (void)body.set_transform({from});\n"
               "        (void)move_and_slide(body, mover.position - from, walls);\n"
               "        mover.position = body.transform().translation;\n";
    }
    out.main += path_loop(simulation.hz(), seconds, step);
}

void write_missile_code(const MoverSettings& missile, const Simulation& simulation,
                        const Colliders& walls, float seconds, Snippet& out) {
    std::string arguments;
    out.definitions +=
        tuned_constants(missile) + "\n" + update_function(stepper_of(missile), arguments);
    out.main +=
        fmt::format("    Body mover;\n    mover.position = {};\n", cpp_vec2(missile.position));
    std::string step = "        update(mover, 1.0f / hz);\n";
    if (missile.solid) {
        out.definitions += "\n";
        write_walls_function(walls, out);
        out.main += "    const World walls = make_walls();\n    bool stopped = false;\n";
        step = R"(        const Vec2 from = mover.position;
        if (!stopped) update(mover, 1.0f / hz);
        if (const auto hit = cast({from, mover.position}, walls); hit && !stopped) {
            mover.position = hit->point;
            stopped = true;
        }
)";
    }
    out.main += path_loop(simulation.hz(), seconds, step);
}

}  // namespace vecgon::app
