#include "model/kinds/target.hpp"

#include <array>
#include <numbers>

namespace vecgon::app {

Fields fields(Target& t) {
    static constexpr std::array<Option, 4> travels{{
        {"still", "Where it is dragged"},
        {"mouse", "Follows the mouse"},
        {"line", "Along a line and back"},
        {"circle", "Round a circle"},
    }};
    const bool on_path = t.travel == Travel::line || t.travel == Travel::circle;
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
    if (t.travel == Travel::line || t.travel == Travel::circle) {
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

// formats/snippet_motion.cpp writes these same expressions as C++, and a test compares the paths.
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
            return {t.position + t.reach + arm, Vec2{-arm.y, arm.x} * turn};
        }
    }
    return {t.position, {}};
}

}  // namespace vecgon::app
