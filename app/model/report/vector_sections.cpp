#include <fmt/format.h>

#include "base/numbers.hpp"
#include "model/motion/classic_mistakes.hpp"
#include "model/report/sections.hpp"

namespace vecgon::app {
namespace {

/// A negative number is bracketed, so that "3 − (-2)" reads well.
std::string operand(float value) {
    return value < 0 ? fmt::format("({})", brief(value)) : brief(value);
}

std::string working(const Vectors& v) {
    const auto each = [&](std::string_view sign, Vec2 right) {
        return fmt::format("({1} {0} {2}, {3} {0} {4})", sign, brief(v.a.x), operand(right.x),
                           brief(v.a.y), operand(right.y));
    };
    const auto products = [](float p, float q, std::string_view sign, float r, float s) {
        return fmt::format("{} × {} {} {} × {}", brief(p), operand(q), sign, operand(r),
                           operand(s));
    };
    switch (v.drawn) {
        case Operation::sum: return each("+", v.b);
        case Operation::difference: return each("−", v.b);
        case Operation::product: return each("×", v.b);
        case Operation::quotient: return each("/", v.b);
        case Operation::scaled: return each("×", {v.factor, v.factor});
        case Operation::unit:
            return fmt::format("a / √({}² + {}²)", operand(v.a.x), operand(v.a.y));
        case Operation::dot:
            return "a.x b.x + a.y b.y\n  = " + products(v.a.x, v.b.x, "+", v.a.y, v.b.y);
        case Operation::cross:
            return "a.x b.y − a.y b.x\n  = " + products(v.a.x, v.b.y, "−", v.a.y, v.b.x);
    }
    return {};
}

std::string result_text(const Vectors& v, Operation operation) {
    if (const auto result = vector_result(v, operation)) return brief(*result);
    return brief(operation == Operation::dot ? dot(v.a, v.b) : cross(v.a, v.b));
}

std::string_view which_is_longer(Vec2 a, Vec2 b) {
    using namespace length_order;
    if (a > b) return "a is longer";
    return a < b ? "b is longer" : "both are equally long";
}

}  // namespace

Report describe(const Vectors& v, const Item& item, const Facts& /*facts*/) {
    const std::string result = result_text(v, v.drawn);
    Section lead{
        item.name,
        {{fmt::format("{} = {}; {}", notation(v.drawn), result, which_is_longer(v.a, v.b))}}};
    lead.formula = fmt::format("{} = {}\n  = {}", notation(v.drawn), working(v), result);
    Section all{"Every operation"};
    for (int i = 0; i <= static_cast<int>(Operation::cross); ++i) {
        const auto operation = static_cast<Operation>(i);
        all.rows.push_back({std::string(notation(operation)), result_text(v, operation)});
    }
    all.rows.push_back(
        {"Lengths", fmt::format("a {}, b {}", brief(length(v.a)), brief(length(v.b)))});
    all.rows.push_back({"Angle, a to b", brief(angle_between(v.a, v.b).degrees()) + "°"});
    return {lead, all};
}

Report describe(const PolarPoint& p, const Item& item, const Facts& /*facts*/) {
    const Vec2 at = offset(p);
    const std::string heading = angle_text(p, wrapped(p.heading));
    const std::string radius = brief(p.radius);
    Section section{item.name,
                    {{fmt::format("{} is radius {} at heading {}", brief(at), radius, heading)}}};
    section.rows = {{"Heading", heading + ", from +x toward −y"},
                    {"Rotation", angle_text(p, rotation(p)) + ", from +x toward +y"}};
    section.formula = fmt::format(
        "x = r cos h = {0} × cos {1} = {2}\ny = −r sin h = −{0} × sin {1} = {3}\n"
        "r = √(x² + y²) = {0}\nh = atan2(−y, x) = {1}\nrotation = atan2(y, x) = {4}",
        radius, heading, brief(at.x), brief(at.y), angle_text(p, rotation(p)));
    if (p.show_faulty) {
        const Angle guess = classic::angle_from_asin(at);
        const bool right = std::abs(wrapped(guess - p.heading).degrees()) < 1e-3;
        section.verdicts.push_back({fmt::format("asin(x / r) gives {}: {}", angle_text(p, guess),
                                                right ? "right, by luck" : "it ignores y"),
                                    right ? Tone::plain : Tone::wrong});
    }
    return {section};
}

Report describe(const Stick& stick, const Item& item, const Facts& facts) {
    const Vec2 axes = stick_axes(stick, facts.timeline.live().axes);
    const float tilt = length(axes);
    Section section{item.name,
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

}  // namespace vecgon::app
