#include "items/target/target.hpp"

#include <array>
#include <numbers>

#include <fmt/format.h>
#include <vecgon/projection.hpp>

#include "base/numbers.hpp"
#include "motion/code.hpp"

namespace vecgon::app {
namespace {

bool is_on_path(const Target& t) { return t.travel == Travel::line || t.travel == Travel::circle; }

TargetState target_at(const Target& t, double seconds, std::optional<Vec2> mouse) {
    const double phase = std::fmod(seconds / t.period, 1.0);
    switch (t.travel) {
        case Travel::still: break;
        case Travel::mouse: return {mouse.value_or(t.position), {}};
        case Travel::line: {
            const auto along = static_cast<float>(1 - std::abs(1 - 2 * phase));
            return {t.position + t.reach * along,
                    t.reach * ((phase < 0.5 ? 2.F : -2.F) / t.period)};
        }
        case Travel::circle: {
            const Vec2 arm = rotated(-t.reach, Angle::from_degrees(360 * phase));
            const float turn = 2 * std::numbers::pi_v<float> / t.period;
            return {t.position + t.reach + arm, perpendicular(arm) * turn};
        }
    }
    return {t.position, {}};
}

/// The same expressions as in `target_at`, so that both give the same floats.
std::string path_code(const Target& t) {
    if (!is_on_path(t)) return still_path_code(t.position);
    const std::string start = fmt::format(
        "    const Vec2 start{};\n    const Vec2 reach{};\n    const float period = {};\n"
        "    const double phase = std::fmod(time / period, 1.0);\n",
        cpp_vec2(t.position), cpp_vec2(t.reach), cpp_float(t.period));
    if (t.travel == Travel::line) {
        return start +
               "    const auto along = static_cast<float>(1 - std::abs(1 - 2 * phase));\n"
               "    return {start + reach * along, reach * ((phase < 0.5 ? 2.0f : -2.0f) / "
               "period)};\n";
    }
    return start +
           "    const Vec2 arm = rotated(-reach, Angle::from_degrees(360 * phase));\n"
           "    return {start + reach + arm, perpendicular(arm) * (6.2831855f / period)};\n";
}

}  // namespace

Fields fields(Target& t) {
    static constexpr std::array<Option, 4> travels{{
        {"still", "Where it is dragged"},
        {"mouse", "Follows the mouse"},
        {"line", "Along a line and back"},
        {"circle", "Round a circle"},
    }};
    const bool on_path = is_on_path(t);
    return {
        {"travel", "Travel", choice(t.travel, travels), "How the target moves"},
        {"position", "Position", &t.position, "Where it starts", "units"},
        Field{"reach", t.travel == Travel::circle ? "Centre" : "Far end", &t.reach,
              "Measured from its position", "units"}
            .when(on_path),
        Field{"period",
              "Round trip",
              &t.period,
              "The time until it is back",
              "seconds",
              {0.5, 20},
              {0.01, 1e6}}
            .when(on_path),
    };
}

Handles handles(const Target& t) {
    Handles result{{t.position, "move the target"}};
    if (is_on_path(t)) {
        result.push_back({t.position + t.reach, "change its path"});
    }
    return result;
}

void drag(Target& t, std::size_t /*handle*/, Vec2 to) {
    t.reach = narrow(widen(to) - widen(t.position));
}

Rect extent(const Target& t) {
    const Point start = widen(t.position);
    const Point far = start + widen(t.reach);
    if (t.travel == Travel::circle) return Rect{far, far}.padded(norm(widen(t.reach)));
    return rect_of(start, t.travel == Travel::line ? far : start);
}

Actor actor(const Target& t) {
    return {
        .needs = {.motion = true, .mouse = t.travel == Travel::mouse, .never_rests = is_on_path(t)},
        .path = ScriptedPath{
            [t](double seconds, std::optional<Vec2> mouse) { return target_at(t, seconds, mouse); },
            [t] { return path_code(t); }}};
}

Report describe(const Target& target, const ItemContext& context) {
    const TargetState state =
        target_at(target, context.playhead.now, context.playhead.controls.mouse);
    return {{context.item.name,
             {},
             {{"Position", brief(state.position)}, {"Velocity", brief(state.velocity)}}}};
}

void paint(const Target& target, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.hue());
    const Ink path{color.faded(0.45), 1, true};
    const Point end = canvas.pen.at(target.position + target.reach);
    if (target.travel == Travel::line) canvas.pen.line(canvas.pen.at(target.position), end, path);
    if (target.travel == Travel::circle)
        canvas.pen.circle(end, length(target.reach) * canvas.view.camera.zoom, path);
    const Point at = canvas.pen.at(
        target_at(target, context.playhead.now, context.playhead.controls.mouse).position);
    canvas.pen.circle(at, canvas.pen.px(13), {color, 1.5});
    for (const Point arm : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
        canvas.pen.line(at + arm * canvas.pen.px(9), at + arm * canvas.pen.px(18), {color, 1.5});
    }
    canvas.labels.beside(at + Point{-1, 1} * canvas.pen.px(6), context.item.name, color, {-1, 1});
}

void write_code(const Target& target, const ItemContext& /*context*/, Snippet& out) {
    write_target_function(path_code(target), out);
    out.main +=
        "    const Vec2 later = target_at(1.0).position;\n    std::printf(\"(%g, %g)\\n\", "
        "later.x, later.y);\n";
}

}  // namespace vecgon::app
