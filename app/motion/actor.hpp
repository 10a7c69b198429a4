#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <vecgon/camera.hpp>

#include "base/item_header.hpp"
#include "motion/key_recording.hpp"
#include "motion/mover_settings.hpp"
#include "motion/player_settings.hpp"

namespace vecgon::app {

/// What items listen to, and whether any of them moves.
struct Needs {
    bool motion = false, axes = false, fire = false, mouse = false, jump = false;
    bool never_rests = false;
    bool player = false;  ///< Its scene is shown as a level, and saved with the recorded keys.

    Needs& operator|=(const Needs& other) {
        motion |= other.motion;
        axes |= other.axes;
        fire |= other.fire;
        mouse |= other.mouse;
        jump |= other.jump;
        player |= other.player;
        never_rests |= other.never_rests;
        return *this;
    }
};

struct TargetState {
    Vec2 position;
    Vec2 velocity;
};

/// Fires missiles.
struct Emitter {
    std::string carrier;  ///< The name of what it rides on, if anything.
    Vec2 position;        ///< Otherwise.
    bool fire_at_start = false;
    float lifetime = 0;
    std::function<MoverSettings(Vec2 from, std::optional<Vec2> mouse)> missile;
    float interval = 0;  ///< Above zero, it fires by itself and not when asked.
    float crater = 0;    ///< The radius that a missile cuts out where it hits.
};

/// A path that is a formula of the time.
struct ScriptedPath {
    std::function<TargetState(double seconds, std::optional<Vec2> mouse)> at;
    /// The body of a C++ function of `time` that gives the same floats, as a `Body`.
    std::function<std::string()> code;
};

/// An item's part in the simulation, which knows no more of it than this.
struct Actor {
    Needs needs{};
    std::optional<MoverSettings> body{};
    float radius = 0;  ///< Of the body, for picking it and keeping it in view.
    std::optional<Emitter> emitter{};
    std::optional<ScriptedPath> path{};
    std::size_t polygons = 0;   ///< How many it animates by itself, which counts toward a limit.
    std::size_t colliding = 0;  ///< Likewise, of bodies that it moves through a world.
    /// With either of these, it moves the body and no stepper does.
    std::shared_ptr<const PlayerSettings> player{};
    std::optional<CameraRig> camera{};
    std::shared_ptr<const ItemHeader> item{};  ///< The scene fills this in.

    /// Whether a mover can go for it, or a launcher ride on it.
    [[nodiscard]] bool can_be_followed() const { return (body && !camera) || path; }
};

using ActorPtr = std::shared_ptr<const Actor>;

/// For an item that is one body.
inline Actor body_actor(const MoverSettings& body, float radius) {
    return {{.motion = true, .axes = body.stepper == StepperId::input}, body, radius};
}

}  // namespace vecgon::app
