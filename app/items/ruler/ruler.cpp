#include "items/ruler/ruler.hpp"

#include <fmt/format.h>

#include "base/cpp_text.hpp"
#include "base/numbers.hpp"
#include "queries/marks.hpp"

namespace vecgon::app {
namespace {

constexpr std::array<Option, 3> measures{{
    {"length", "Length"},
    {"components", "Length, x and y"},
    {"angle", "Angle"},
}};

Angle measured_angle(const Ruler& r) {
    return angle_between(r.end - r.position, r.other_end - r.position);
}

std::string reading_of(const Ruler& r) {
    return r.shows == Measured::angle ? brief(std::abs(measured_angle(r).degrees())) + "°"
                                      : brief(distance(r.position, r.end));
}

}  // namespace

Fields fields(Ruler& r) {
    const bool angle = r.shows == Measured::angle;
    return {
        {"shows", "Shows", choice(r.shows, measures),
         "With Snap on, its ends go exactly onto shapes"},
        {"from", angle ? "Corner" : "From", &r.position, "Where it is measured from", "units"},
        {"to", "To", &r.end, "Where it is measured to", "units"},
        Field{"other", "And to", &r.other_end, "The end of the angle's second arm", "units"}.when(
            angle),
    };
}

Handles handles(const Ruler& r) {
    Handles all{{narrow((widen(r.position) * 3 + widen(r.end)) * 0.25), "move the measure", true},
                {r.position, "move its start"},
                {r.end, "move its end"}};
    if (r.shows == Measured::angle) all.push_back({r.other_end, "move its other end"});
    return all;
}

void drag(Ruler& r, std::size_t handle, Vec2 to) { *positions(r)[handle - 1] = to; }

std::vector<Vec2*> positions(Ruler& r) { return {&r.position, &r.end, &r.other_end}; }

Rect extent(const Ruler& r) {
    Rect box = rect_of(widen(r.position), widen(r.end));
    if (r.shows == Measured::angle) box.add(widen(r.other_end));
    return box;
}

void start_at_size(Ruler& r, float unit) {
    r.end = Vec2{1.5F, r.shows == Measured::components ? -1.F : 0.F} * unit;
    r.other_end = Vec2{1, -1} * unit;
}

std::vector<Preset<Ruler>> presets(const Ruler& r) {
    std::vector<Preset<Ruler>> all;
    for (const Option& option : measures) {
        all.push_back({option.label, r});
        all.back().item.shows = static_cast<Measured>(all.size() - 1);
    }
    return all;
}

Report describe(const Ruler& r, const ItemContext& context) {
    Section section{context.item.label()};
    const Vec2 along = r.end - r.position;
    if (r.shows == Measured::angle) {
        section.rows = {
            {"Angle", reading_of(r)},
            {"As a turn", brief(measured_angle(r).degrees()) + "°, where +x to +y is +90°"}};
    } else {
        section.formula =
            fmt::format("length = √(x² + y²)\n  = √({}² + {}²) = {}", brief(std::abs(along.x)),
                        brief(std::abs(along.y)), reading_of(r));
        const Paint own{context.item.hue()};
        const Vec2 corner{r.end.x, r.position.y};
        section.terms = {{"length", {r.position, r.end}, own},
                         {"x", {r.position, corner}, own},
                         {"y", {corner, r.end}, own}};
    }
    return {section};
}

void paint(const Ruler& r, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.hue());
    const Point from = canvas.pen.at(r.position), to = canvas.pen.at(r.end);
    if (r.shows == Measured::angle) {
        for (const Vec2 end : {r.end, r.other_end})
            canvas.pen.line(from, canvas.pen.at(end), {color, 1.5});
        return paint_angle(canvas, from, to, canvas.pen.at(r.other_end), color, reading_of(r));
    }
    const Point middle = (from + to) * 0.5, corner{to.x, from.y};
    for (const Point end : {from, to}) canvas.pen.arrow(middle, end, {color, 1.5});
    canvas.labels.beside(middle, reading_of(r), color, middle - corner, Font::normal);
    if (r.shows != Measured::components) return;
    const Vec2 along = r.end - r.position;
    for (const auto& [end, text] :
         {std::pair{from, "x " + brief(along.x)}, std::pair{to, "y " + brief(along.y)}}) {
        canvas.pen.line(end, corner, {color.faded(0.7), 1.2, true});
        canvas.labels.beside((end + corner) * 0.5, text, color, corner - middle);
    }
}

void write_code(const Ruler& r, const ItemContext& /*context*/, Snippet& out) {
    out.main += fmt::format("    const Vec2 from{};\n    const Vec2 to{};\n", cpp_vec2(r.position),
                            cpp_vec2(r.end));
    out.main += r.shows == Measured::angle
                    ? fmt::format(
                          "    const Vec2 other{};\n    std::printf(\"%g\\n\", angle_between(to - "
                          "from, other - from).degrees());\n",
                          cpp_vec2(r.other_end))
                    : "    std::printf(\"%g\\n\", distance(from, to));\n";
}

}  // namespace vecgon::app
