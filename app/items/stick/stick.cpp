#include "items/stick/stick.hpp"

#include <array>

#include <fmt/format.h>
#include <vecgon/motion.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

/// The size on the canvas of a full tilt.
constexpr float stick_radius = 60;

struct StickReading {
    std::string_view name;
    std::string_view call;
    Vec2 value;
    Vec2 centre;  ///< Of its dial on the canvas.
};

/// `live` is what the keys or the gamepad give.
Vec2 stick_axes(const Stick& s, Vec2 live) { return live == Vec2{} ? s.tilt : live; }

std::array<StickReading, 5> stick_readings(const Stick& s, Vec2 axes) {
    const auto dial = [&](float column, float row) {
        return s.position + Vec2{2.8F * column, 3.4F * row} * stick_radius;
    };
    return {{
        {"raw", "axes", axes, dial(1, 0)},
        {"normalised", "normalized(axes)", normalized(axes), dial(2, 0)},
        {"capped", "clamp_length(axes, 1)", clamp_length(axes, 1), dial(0, 1)},
        {"axial", "axial_dead_zone(axes, size)", axial_dead_zone(axes, s.dead_zone), dial(1, 1)},
        {"radial", "radial_dead_zone(axes, size)", radial_dead_zone(axes, s.dead_zone), dial(2, 1)},
    }};
}

}  // namespace

Fields fields(Stick& s) {
    return {
        {"tilt",
         "Tilt",
         &s.tilt,
         "The on-screen stick; keys and a gamepad override it",
         "of full tilt",
         {-1, 1},
         {-1, 1}},
        {"dead_zone",
         "Dead zone",
         &s.dead_zone,
         "Tilts below this are ignored",
         "of full tilt",
         {0, 0.9},
         {0, 1}},
        {"position", "Position", &s.position, "Where the dials are drawn", "units"},
    };
}

Handles handles(const Stick& s) {
    return {{s.position - Vec2{1.25F, 1} * stick_radius, "move the dials"},
            {s.position + s.tilt * stick_radius, "tilt the stick"}};
}

void drag(Stick& s, std::size_t /*handle*/, Vec2 to) {
    const Point tilt = (widen(to) - widen(s.position)) * (1.0 / stick_radius);
    const auto hundredths = [](double axis) {
        return std::round(std::clamp(axis, -1.0, 1.0) * 100) / 100;
    };
    s.tilt = narrow(Point{hundredths(tilt.x), hundredths(tilt.y)});
}

Rect extent(const Stick& s) {
    Rect box = square_about(s.position, 1.5 * stick_radius);
    for (const StickReading& reading : stick_readings(s, {}))
        box.add(square_about(reading.centre, 1.5 * stick_radius));
    return box;
}

Actor actor(const Stick& /*stick*/) { return {{.axes = true}}; }

Report describe(const Stick& stick, const ItemContext& context) {
    const Vec2 axes = stick_axes(stick, context.playhead.live.axes);
    const float tilt = length(axes);
    Section section{context.item.name,
                    {{fmt::format("Stick at {}, a tilt of {}", brief(axes), brief(tilt))}}};
    const auto readings = stick_readings(stick, axes);
    for (const StickReading& reading : readings) {
        section.rows.push_back({std::string(reading.name), brief(reading.value)});
    }
    const Vec2 axial = readings[3].value;
    const Vec2 radial = readings[4].value;
    if (tilt > 1.001F)
        section.verdicts.push_back(
            {fmt::format("Raw axes move {:.2f} times too fast here", tilt), Tone::wrong});
    if (tilt > 0 && tilt < 0.999F)
        section.verdicts.push_back(
            {"Normalising turns this part tilt into full speed", Tone::wrong});
    if (axial == Vec2{} && radial != Vec2{})
        section.verdicts.push_back({"The axial dead zone swallows this diagonal", Tone::wrong});
    section.formula = fmt::format(
        "radial length = (tilt − size) / (1 − size)\n  = ({0} − {1}) / (1 − {1}), kept in 0 to 1\n "
        " = {2}",
        brief(tilt), brief(stick.dead_zone), brief(length(radial)));
    return {section};
}

void paint(const Stick& stick, const ItemContext& context, const Canvas& canvas) {
    const Vec2 axes = stick_axes(stick, context.playhead.live.axes);
    const double radius = stick_radius * canvas.view.camera.zoom;
    const Ink frame{canvas.theme.text_dim.faded(0.6), 1};
    const auto dial = [&](Vec2 centre, std::string_view name, Vec2 value, Color color) {
        const Point middle = canvas.pen.at(centre);
        canvas.pen.box(Rect{middle, middle}.padded(radius), {frame.color, 1, true});
        canvas.pen.circle(middle, radius, frame);
        canvas.pen.arrow(middle, canvas.pen.at(centre + value * stick_radius), {color, 2.5});
        canvas.pen.dot(middle, 2.5, color);
        canvas.labels.at(middle - Point{0, radius + canvas.pen.px(6)}, {0.5, 1}, name, color,
                         Font::normal);
        canvas.labels.at(middle + Point{0, radius + canvas.pen.px(6)}, {0.5, 0},
                         "length " + brief(tidy(length(value), 0.001)), canvas.theme.text_dim);
    };
    dial(stick.position, "the stick", axes, canvas.theme.of(context.item.hue()));
    const double dead = stick.dead_zone * radius;
    const Ink zone{canvas.theme.touch.faded(0.8), 1};
    for (const StickReading& reading : stick_readings(stick, axes)) {
        const Point middle = canvas.pen.at(reading.centre);
        if (reading.name == "radial") canvas.pen.circle(middle, dead, zone);
        if (reading.name == "axial") {
            for (const Point half : {Point{dead, radius}, Point{radius, dead}})
                canvas.pen.box({middle - half, middle + half}, zone);
        }
        dial(reading.centre, reading.name, reading.value,
             length(reading.value) > 1.001F ? canvas.theme.wrong
                                            : canvas.theme.of(context.item.hue() + 1));
        canvas.pen.dot(canvas.pen.at(reading.centre + axes * stick_radius), 3,
                       canvas.theme.of(context.item.hue()));
    }
}

void write_code(const Stick& stick, const ItemContext& context, Snippet& out) {
    const Vec2 axes = stick_axes(stick, context.playhead.live.axes);
    out.main += fmt::format("    const Vec2 axes{};\n    const float size = {};\n", cpp_vec2(axes),
                            cpp_float(stick.dead_zone));
    for (const StickReading& reading : stick_readings(stick, axes))
        out.main += fmt::format("    show(\"{}\", {});\n", reading.name, reading.call);
    out.definitions +=
        R"(void show(const char* name, Vec2 v) { std::printf("%s (%g, %g)\n", name, v.x, v.y); })"
        "\n";
}

}  // namespace vecgon::app
