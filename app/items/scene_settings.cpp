#include "items/scene_settings.hpp"

#include <cmath>

namespace vecgon::app {

Fields fields(SceneSettings& s) {
    Fields all{
        {"y_up", "y points up", &s.y_up, "Only the view changes: the numbers stay as they are"},
        {"show_bounds", "Bounding boxes", &s.show_bounds, "Draw each polygon's bounds"},
        {"compare", "Compare with the usual code", &s.compare, compare_help},
        {"hz", "Step rate", &s.hz, "The fixed step that motion runs on", "Hz", {5, 240}, {1, 1000}},
        {"duration",
         "Look ahead",
         &s.duration,
         "How far paths are predicted while paused",
         "seconds",
         {1, 30},
         {0.1, 60}},
    };
    for (const Field& field : fields(s.pieces)) all.push_back(field);
    return all;
}

std::int64_t look_ahead_steps(const SceneSettings& s) {
    return std::llround(s.duration * static_cast<float>(s.hz));
}

void take_view_settings(SceneSettings& to, const SceneSettings& from) {
    to.y_up = from.y_up;
    to.show_bounds = from.show_bounds;
    to.compare = from.compare;
    to.pieces.shown = from.pieces.shown;
}

}  // namespace vecgon::app
