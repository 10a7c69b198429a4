#pragma once

#include <cstdint>
#include <string_view>

#include "base/field.hpp"
#include "queries/pieces.hpp"

namespace vecgon::app {

struct SceneSettings {
    bool y_up = false;
    bool show_bounds = false;
    bool compare = false;
    int hz = 60;
    float duration = 6;
    PieceSettings pieces{};

    friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

inline constexpr std::string_view compare_help =
    "Run the vertex-only, float and end-of-move tests on these shapes too";

Fields fields(SceneSettings&);
/// Those that only say how the scene is looked at.
void take_view_settings(SceneSettings& to, const SceneSettings& from);
/// Its `duration`, in whole steps.
std::int64_t look_ahead_steps(const SceneSettings&);

}  // namespace vecgon::app
