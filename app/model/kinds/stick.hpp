#pragma once

#include <array>

#include "model/kinds/kind.hpp"

namespace vecgon::app {

struct Stick {
    static constexpr Kind kind{"stick", "Stick",
                               "Five ways to read a stick or the keys, side by side"};

    Vec2 position;
    Vec2 tilt{0.8F, -0.8F};  ///< The on-screen stick, used while the keys and the gamepad rest.
    float dead_zone = 0.25F;
};

Fields fields(Stick&);
Handles handles(const Stick&);
void drag(Stick&, std::size_t handle, Vec2 to);
Rect extent(const Stick&);

/// The size on the canvas of a full tilt.
inline constexpr float stick_radius = 60;

struct StickReading {
    std::string_view name;
    std::string_view call;
    Vec2 value;
    Vec2 centre;  ///< Of its dial on the canvas.
};

/// `live` is what the keys or the gamepad give.
Vec2 stick_axes(const Stick&, Vec2 live);
std::array<StickReading, 5> stick_readings(const Stick&, Vec2 axes);

}  // namespace vecgon::app
