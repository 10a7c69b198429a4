#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <vecgon/angle.hpp>
#include <vecgon/shape.hpp>
#include <vecgon/transform.hpp>
#include <vecgon/vec2.hpp>
#include <vecgon/world.hpp>

namespace vecgon {

namespace detail {

/// What one step of a walk leaves for the next. Nothing here is part of the API.
struct WalkMemory {
    ShapeId floor = ShapeId::none;
    Transform floor_transform{};
    /// Its first local vertex, which tells a new outline from one that has moved.
    Vec2 floor_vertex{};
    /// One-way shapes just under the body, which must lift it if they rise, and where it was then.
    std::array<ShapeId, 4> beneath{};
    Vec2 position{};
    /// The speed across `up` at which it is sliding down a steep slope.
    float slip = 0;

    friend constexpr bool operator==(const WalkMemory&, const WalkMemory&) noexcept = default;
};

}  // namespace detail

/// How a body walks. Lengths are in world units. One that is negative or NaN counts as zero.
struct Walk {
    /// Its length does not matter. If it is zero or not finite, every surface is a wall.
    Vec2 up{0, -1};
    /// The steepest floor, itself included. It counts as from 0 to 89 degrees.
    Angle max_slope = Angle::from_degrees(50);
    /// Climbs a solid ledge up to this far above where it stands.
    float step_height = 0;
    /// Stays on ground that drops by up to this in a step, besides the slope that it is on.
    float snap = 0;
    Filter filter{};

    friend constexpr bool operator==(const Walk&, const Walk&) noexcept = default;
};

/// The state of a walking body. Keep all of it between steps, and start anew after a teleport.
/// It is trivially copyable, so its bytes can be saved, for a build of the same release to read.
struct Walker {
    /// In units a second. It does not include the floor's own motion.
    Vec2 velocity{};
    /// `on_floor` is about the end of the step. `on_wall`, which steep slopes set too, and
    /// `on_ceiling` say that one turned, stopped or pushed the body during it.
    bool on_floor = false, on_wall = false, on_ceiling = false;
    /// As in `WorldSlide`. The body has not moved, and its velocity is zero.
    bool crushed = false;
    /// `none` and zero unless `on_floor`. The normal is never steeper than `max_slope`: it is `up`
    /// halfway over a ledge, and in a crevice between two steep slopes.
    ShapeId floor = ShapeId::none;
    Vec2 floor_normal{};
    /// How fast its floor carried it in the last step. Add it to `velocity` for a jump to keep it.
    Vec2 floor_velocity{};
    /// Set it to fall through the one-way shapes that face up. One step is enough to leave the one
    /// that the body stands on, and a step clears it.
    bool drop_through = false;
    /// The surfaces that the step met, in order. A ledge that it climbed is not a wall.
    WorldContacts contacts{};
    detail::WalkMemory memory{};

    friend bool operator==(const Walker&, const Walker&) noexcept = default;
};

/// Moves `body` for one step, by editing its translation. Add gravity and input to
/// `walker.velocity`, call this, and keep the result. Move the platforms before, not after.
///
/// First the body is carried by however its floor's transform has changed since the last step. It
/// does not turn itself. Then it leaves any overlap, as in `move_and_slide`, whose rules for
/// joints, one-way shapes and allocation hold too. Unless `crushed`, it ends overlapping no solid.
///
/// On a floor, unless the velocity points up, the body keeps its speed across `up` and follows the
/// ground, so with none it stands still. The velocity that comes back has no part along `up` on a
/// floor. A wall or a ceiling takes away what runs into it, and never adds upward speed.
///
/// A non-finite velocity counts as zero. Nothing changes if the body is empty, or if `seconds` is
/// not finite and positive.
[[nodiscard]] Walker step_walk(Shape& body, Walker walker, const World& world, const Walk& walk,
                               float seconds);

/// What a surface is to a walker.
enum class SurfaceKind : std::uint8_t {
    /// It faces up, to within `max_slope`.
    floor,
    /// It faces up by more than a degree, but is too steep to stand on.
    steep,
    /// It is upright, or overhangs.
    wall,
    /// It faces down, to within `max_slope`.
    ceiling,
};

/// `normal` faces the walker, and its length does not matter. A zero or non-finite one is a wall's.
[[nodiscard]] SurfaceKind surface_kind(Vec2 normal, const Walk& walk) noexcept;

/// Where a contact of the last step or slide is, for sparks or a debug view: the point of that
/// shape which the body rests against, or else is nearest to. Empty if the shape is gone.
[[nodiscard]] std::optional<Vec2> contact_point(const Shape& body, WorldContact contact,
                                                const World& world);

}  // namespace vecgon
