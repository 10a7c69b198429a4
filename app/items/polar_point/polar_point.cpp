#include "items/polar_point/polar_point.hpp"

#include <fmt/format.h>
#include <vecgon/polar.hpp>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

void set_offset(PolarPoint& p, Vec2 to) {
    const Polar polar = to_screen_polar(to);
    p.radius = std::min(polar.radius, static_cast<float>(not_negative.high));
    p.heading = polar.angle;
}

/// The same direction in the other convention, where positive turns +x toward +y.
Angle rotation(const PolarPoint& p) { return wrapped(Angle{} - p.heading); }

/// In the unit that the item shows, with its sign: "35°" or "0.61 rad".
std::string angle_text(const PolarPoint& p, Angle angle) {
    return p.radians ? brief(angle.radians()) + " rad" : brief(angle.degrees()) + "°";
}

}  // namespace

Fields fields(PolarPoint& p) {
    return {
        {"radians", "Radians", &p.radians, "Show angles in radians instead of degrees"},
        {"show_faulty", "Show the asin(x / r) version", &p.show_faulty,
         "A classic mistake: it ignores y, so it gets nearly every angle wrong"},
        {"position", "Origin", &p.position, "Where the radius is measured from", "units"},
        {"radius",
         "Radius",
         &p.radius,
         "The distance from the origin",
         "units",
         {0, 300},
         not_negative},
        {"heading", "Heading", &p.heading,
         "The screen convention: 0 is right, and a quarter turn is -y",
         p.radians ? "radians" : "degrees", half_turn_each_way},
    };
}

/// The same point in its other two forms, each of which drives the rest.
void edit_derived(PolarPoint& p, const FieldEditor& edit) {
    Angle turned = rotation(p);
    Vec2 point = offset(p);
    if (edit({"", "Rotation", &turned, "The library's convention: positive turns +x toward +y",
              p.radians ? "radians" : "degrees", half_turn_each_way}))
        p.heading = Angle{} - turned;
    if (edit({"", "Point", &point, "Measured from the origin", "units", {-300, 300}, {-1e8, 1e8}}))
        set_offset(p, point);
}

Handles handles(const PolarPoint& p) {
    return {{p.position, "move the origin"}, {p.position + offset(p), "move the point"}};
}

void drag(PolarPoint& p, std::size_t /*handle*/, Vec2 to) {
    set_offset(p, narrow(widen(to) - widen(p.position)));
}

Rect extent(const PolarPoint& p) { return square_about(p.position, p.radius); }

void start_at_size(PolarPoint& p, float unit) {
    p.radius = std::min(unit, static_cast<float>(not_negative.high));
}

Vec2 offset(const PolarPoint& p) { return from_screen_polar({p.radius, p.heading}); }

Angle angle_from_asin(Vec2 v) {
    return Angle::from_radians(std::asin(static_cast<double>(v.x) / length(v)));
}

Report describe(const PolarPoint& p, const ItemContext& context) {
    const Vec2 at = offset(p);
    const std::string heading = angle_text(p, wrapped(p.heading));
    const std::string radius = brief(p.radius);
    Section section{context.item.name,
                    {{fmt::format("{} is radius {} at heading {}", brief(at), radius, heading)}}};
    section.rows = {{"Heading", heading + ", from +x toward −y"},
                    {"Rotation", angle_text(p, rotation(p)) + ", from +x toward +y"}};
    section.formula = fmt::format(
        "x = r cos h = {0} × cos {1} = {2}\ny = −r sin h = −{0} × sin {1} = {3}\n"
        "r = √(x² + y²) = {0}\nh = atan2(−y, x) = {1}\nrotation = atan2(y, x) = {4}",
        radius, heading, brief(at.x), brief(at.y), angle_text(p, rotation(p)));
    const Vec2 tip = p.position + at, foot{tip.x, p.position.y};
    section.terms = {{"x", {p.position, foot}, {}, true},
                     {"y", {foot, tip}, {}, true},
                     {"r", {p.position, tip}, {context.item.hue()}},
                     {"h", {p.position, p.position}, {.tone = Tone::touch}},
                     {"rotation", {p.position, p.position}, {context.item.hue() + 1}}};
    if (p.show_faulty) {
        const Angle guess = angle_from_asin(at);
        const bool right = std::abs(wrapped(guess - p.heading).degrees()) < 1e-3;
        section.verdicts.push_back({fmt::format("asin(x / r) gives {}: {}", angle_text(p, guess),
                                                right ? "right, by luck" : "it ignores y"),
                                    right ? Tone::plain : Tone::wrong});
    }
    return {section};
}

void paint(const PolarPoint& p, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.hue());
    const Point origin = canvas.pen.at(p.position);
    const Vec2 point = offset(p);
    const Point tip = canvas.pen.at(p.position + point);
    const Point foot{tip.x, origin.y};
    const double radius = p.radius * canvas.view.camera.zoom;
    canvas.pen.circle(origin, radius, {color.faded(0.4), 1, true});
    canvas.pen.line(origin, origin + Point{radius, 0}, {canvas.theme.text_dim, 1});
    canvas.pen.line(tip, foot, {canvas.theme.text_dim, 1.2, true});
    canvas.pen.line(origin, foot, {canvas.theme.text_dim, 2});
    labelled_arrow(canvas, origin, tip, {color, 2.5}, brief(point));

    // Each convention's arc goes the way that it counts as positive, so together they make a turn.
    const double down = canvas.view.camera.y_up ? -1 : 1;
    const double turn = Angle::from_degrees(360).radians();
    const double heading = wrapped(p.heading).radians();
    const double rotated = rotation(p).radians() + (rotation(p).degrees() < 0 ? turn : 0);
    const auto arc = [&](double size, double radians, Color ink, const std::string& text) {
        const auto on_arc = [&](double angle) {
            return origin + Point{std::cos(angle), std::sin(angle)} * size;
        };
        canvas.pen.arc(origin, size, 0, radians, {ink, 2});
        canvas.pen.arrow(
            on_arc(radians -
                   std::copysign(std::min(std::abs(radians), canvas.pen.px(14) / size), radians)),
            on_arc(radians), {ink, 2});
        canvas.labels.beside(on_arc(radians / 2), text, ink, on_arc(radians / 2) - origin,
                             Font::normal);
    };
    const auto both_ways = [&](Angle angle) {
        return angle_text(p, angle) +
               (angle.degrees() < 0 ? " or " + angle_text(p, angle + Angle::from_degrees(360))
                                    : "");
    };
    arc(std::min(canvas.pen.px(70), 0.6 * radius), -down * (heading + (heading < 0 ? turn : 0)),
        canvas.theme.touch, "heading h = " + both_ways(wrapped(p.heading)));
    arc(std::min(canvas.pen.px(42), 0.36 * radius), down * rotated,
        canvas.theme.of(context.item.hue() + 1), "rotation " + both_ways(rotation(p)));
    canvas.labels.beside((origin + tip) * 0.5, "r = " + brief(p.radius), color,
                         {origin.x - tip.x, tip.y - origin.y}, Font::normal);

    if (p.show_faulty) {
        const Vec2 guess = from_screen_polar({p.radius, angle_from_asin(point)});
        labelled_arrow(canvas, origin, canvas.pen.at(p.position + guess),
                       {canvas.theme.wrong, 2, true}, "asin(x / r)");
    }
}

void write_code(const PolarPoint& p, const ItemContext& /*context*/, Snippet& out) {
    out.main +=
        fmt::format(R"(    const Vec2 point = from_screen_polar({{{0}, {1}}});
    std::printf("(%g, %g)\n", point.x, point.y);
    std::printf("heading %g\n", to_screen_polar(point).angle.{2}());
    std::printf("rotation %g\n", to_polar(point).angle.{2}());
)",
                    cpp_float(p.radius), cpp_angle(p.heading), p.radians ? "radians" : "degrees");
}

}  // namespace vecgon::app
