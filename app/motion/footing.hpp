#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <vecgon/platformer.hpp>

#include "motion/walls.hpp"

// What a solid body touched in a step, kept in the scene's terms so that it outlasts the walls.
namespace vecgon::app {

struct Surface {
    std::shared_ptr<const ItemHeader> item;
    Vec2 point, normal;
    SurfaceKind kind = SurfaceKind::wall;
    /// Of what blocks a walker: how far above its feet there is a floor on top of that.
    std::optional<float> ledge{};
};

struct Footing {
    std::vector<Surface> touches{};
    std::optional<Surface> floor{};
    /// What stops it going where it is steered. It is kept after the keys are let go, until the
    /// body moves, so that there is time to read it.
    std::optional<Surface> block{};

    // The rest are a platformer's.
    Runner runner{};
    bool fell_out = false;           ///< It is below every shape, and so falls for ever.
    std::optional<Vec2> take_off{};  ///< Of the jump that it is in.
    float last_jump = 0;             ///< How high that one or the one before has got.
    /// Of a faulty version: how far it has slid, or how often it has bounced.
    float fault = 0;
};

/// Empty if the shape is gone.
std::optional<Surface> touch_of(const Shape& body, WorldContact, const Walls&, const Walk&);
std::vector<Surface> touches_of(const Shape& body, const WorldContacts&, const Walls&, const Walk&);

/// The surface other than a floor that most nearly faces `wanted` head on.
std::optional<Surface> touch_against(const std::vector<Surface>&, Vec2 wanted);
/// How far above a body's feet there is a floor, just past where it touches.
std::optional<float> ledge_beyond(const Surface&, const Shape& body, const World&, const Walk&);

/// Moves a body as `move_and_slide` does. It is blocked if it gets almost nowhere.
Footing slide_among(Shape& body, Vec2 move, const Walls&);

}  // namespace vecgon::app
