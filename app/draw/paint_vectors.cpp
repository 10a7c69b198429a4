#include <array>

#include <vecgon/polar.hpp>

#include "base/numbers.hpp"
#include "draw/easel.hpp"
#include "model/motion/classic_mistakes.hpp"

namespace vecgon::app {
namespace {

void labelled_arrow(const Easel& e, Point from, Point to, const Ink& ink, const std::string& text) {
    e.pen.arrow(from, to, ink);
    e.labels.beside(to, text, ink.color, to - from, Font::normal);
}

}  // namespace

void paint_item(const Vectors& v, const Item& item, const Easel& e) {
    const auto tip = [&](Vec2 offset) {
        return e.view.camera.to_screen(widen(v.position) + widen(offset));
    };
    const Point origin = tip({});
    const Color color_a = e.theme.of(item.id);
    const Color color_b = e.theme.of(item.id + 1);
    const Color answer = e.theme.touch;
    const std::string name(notation(v.drawn));

    if (v.drawn == Operation::sum) {
        e.pen.line(tip(v.a), tip(v.a + v.b), {color_b.faded(0.7), 1.2, true});
        e.pen.line(tip(v.b), tip(v.a + v.b), {color_a.faded(0.7), 1.2, true});
    } else if (v.drawn == Operation::difference) {
        e.pen.arrow(tip(v.b), tip(v.a), {answer.faded(0.7), 1.2, true});
    } else if (v.drawn == Operation::unit) {
        e.pen.circle(origin, e.view.camera.zoom, {answer.faded(0.7), 1.2, true});
    } else if (v.drawn == Operation::cross) {
        e.pen.fill(std::array{origin, tip(v.a), tip(v.a + v.b), tip(v.b)}, answer.faded(0.25));
        e.labels.at(tip((v.a + v.b) * 0.5F), {0.5, 0.5}, "signed area " + brief(cross(v.a, v.b)),
                    answer, Font::normal);
    } else if (v.drawn == Operation::dot) {
        const float shadow = dot(normalized(v.a), v.b);
        const Point foot = tip(normalized(v.a) * shadow);
        e.pen.line(tip(v.b), foot, {answer.faded(0.7), 1.2, true});
        e.pen.line(origin, foot, {answer, 7});
        e.labels.beside(foot, brief(shadow) + " × |a| = " + brief(dot(v.a, v.b)), answer,
                        foot - tip(v.b), Font::normal);
    }
    labelled_arrow(e, origin, tip(v.a), {color_a, 2.5}, "a " + brief(v.a));
    labelled_arrow(e, origin, tip(v.b), {color_b, 2.5}, "b " + brief(v.b));
    if (const auto result = vector_result(v, v.drawn))
        labelled_arrow(e, origin, tip(*result), {answer, 2}, name + " " + brief(*result));
}

void paint_item(const PolarPoint& p, const Item& item, const Easel& e) {
    const Color color = e.theme.of(item.id);
    const Point origin = e.pen.at(p.position);
    const Vec2 point = offset(p);
    const Point tip = e.pen.at(p.position + point);
    const Point foot{tip.x, origin.y};
    const double radius = p.radius * e.view.camera.zoom;
    e.pen.circle(origin, radius, {color.faded(0.4), 1, true});
    e.pen.line(origin, origin + Point{radius, 0}, {e.theme.text_dim, 1});
    e.pen.line(tip, foot, {e.theme.text_dim, 1.2, true});
    e.pen.line(origin, foot, {e.theme.text_dim, 2});
    labelled_arrow(e, origin, tip, {color, 2.5}, brief(point));

    // Each convention's arc goes the way that it counts as positive, so together they make a turn.
    const double down = e.view.camera.y_up ? -1 : 1;
    const double turn = Angle::from_degrees(360).radians();
    const double heading = wrapped(p.heading).radians();
    const double rotated = rotation(p).radians() + (rotation(p).degrees() < 0 ? turn : 0);
    const auto arc = [&](double size, double radians, Color ink, const std::string& text) {
        const auto on_arc = [&](double angle) {
            return origin + Point{std::cos(angle), std::sin(angle)} * size;
        };
        e.pen.arc(origin, size, 0, radians, {ink, 2});
        e.pen.arrow(on_arc(radians - std::copysign(std::min(std::abs(radians), e.pen.px(14) / size),
                                                   radians)),
                    on_arc(radians), {ink, 2});
        e.labels.beside(on_arc(radians / 2), text, ink, on_arc(radians / 2) - origin, Font::normal);
    };
    const auto both_ways = [&](Angle angle) {
        return angle_text(p, angle) +
               (angle.degrees() < 0 ? " or " + angle_text(p, angle + Angle::from_degrees(360))
                                    : "");
    };
    arc(std::min(e.pen.px(70), 0.6 * radius), -down * (heading + (heading < 0 ? turn : 0)),
        e.theme.touch, "heading " + both_ways(wrapped(p.heading)));
    arc(std::min(e.pen.px(42), 0.36 * radius), down * rotated, e.theme.of(item.id + 1),
        "rotation " + both_ways(rotation(p)));
    e.labels.beside((origin + tip) * 0.5, "r = " + brief(p.radius), color,
                    {origin.x - tip.x, tip.y - origin.y}, Font::normal);

    if (p.show_faulty) {
        const Vec2 guess = from_screen_polar({p.radius, classic::angle_from_asin(point)});
        labelled_arrow(e, origin, e.pen.at(p.position + guess), {e.theme.wrong, 2, true},
                       "asin(x / r)");
    }
}

void paint_item(const Stick& stick, const Item& item, const Easel& e) {
    const Vec2 axes = stick_axes(stick, e.facts.timeline.live().axes);
    const double radius = stick_radius * e.view.camera.zoom;
    const Ink frame{e.theme.text_dim.faded(0.6), 1};
    const auto dial = [&](Vec2 centre, std::string_view name, Vec2 value, Color color) {
        const Point middle = e.pen.at(centre);
        e.pen.box(Rect{middle, middle}.padded(radius), {frame.color, 1, true});
        e.pen.circle(middle, radius, frame);
        e.pen.arrow(middle, e.pen.at(centre + value * stick_radius), {color, 2.5});
        e.pen.dot(middle, 2.5, color);
        e.labels.at(middle - Point{0, radius + e.pen.px(6)}, {0.5, 1}, name, color, Font::normal);
        e.labels.at(middle + Point{0, radius + e.pen.px(6)}, {0.5, 0},
                    "length " + brief(tidy(length(value), 0.001)), e.theme.text_dim);
    };
    dial(stick.position, "the stick", axes, e.theme.of(item.id));
    const double dead = stick.dead_zone * radius;
    const Ink zone{e.theme.touch.faded(0.8), 1};
    for (const StickReading& reading : stick_readings(stick, axes)) {
        const Point middle = e.pen.at(reading.centre);
        if (reading.name == "radial") e.pen.circle(middle, dead, zone);
        if (reading.name == "axial") {
            for (const Point half : {Point{dead, radius}, Point{radius, dead}})
                e.pen.box({middle - half, middle + half}, zone);
        }
        dial(reading.centre, reading.name, reading.value,
             length(reading.value) > 1.001F ? e.theme.wrong : e.theme.of(item.id + 1));
        e.pen.dot(e.pen.at(reading.centre + axes * stick_radius), 3, e.theme.of(item.id));
    }
}

}  // namespace vecgon::app
