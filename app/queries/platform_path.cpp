#include "queries/platform_path.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/cpp_text.hpp"

namespace vecgon::app {

Transform platform_at(Transform start, const PlatformPath& path, double seconds) {
    const double there = 1 - std::abs(1 - 2 * std::fmod(seconds / path.period, 1.0));
    start.translation += path.travel * static_cast<float>(there * there * (3 - 2 * there));
    start.rotation = start.rotation + path.spin * seconds;
    return start;
}

const std::string_view platform_at_code =
    R"(// There and back, easing at each end, while it turns by `spin` a second.
Transform platform_at(Transform start, Vec2 travel, Angle spin, float period, double time) {
    const double there = 1 - std::abs(1 - 2 * std::fmod(time / period, 1.0));
    start.translation += travel * static_cast<float>(there * there * (3 - 2 * there));
    start.rotation = start.rotation + spin * time;
    return start;
}
)";

std::string platform_at_call(const Transform& start, const PlatformPath& path) {
    return fmt::format("platform_at({},\n        {}, {}, {}, time)", cpp_transform(start),
                       cpp_vec2(path.travel), cpp_angle(path.spin), cpp_float(path.period));
}

}  // namespace vecgon::app
