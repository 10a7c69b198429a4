#pragma once

#include <optional>

#include <vecgon/aabb.hpp>
#include <vecgon/vec2.hpp>

namespace vecgon {

/// How a camera follows its target, in world units and seconds. A size or a time that is negative
/// or not finite counts as zero.
struct CameraRig {
    /// The whole width and height of what it shows. The target is kept within that, unless `bounds`
    /// forbid it. Zero on an axis sets no such limit.
    Vec2 view_size{};
    /// The whole width and height of the box in which the target moves without moving the camera.
    Vec2 dead_zone{};
    /// On each axis, it aims at where the middle of the dead zone will be in this many seconds at a
    /// steady speed. It takes about as long to get ahead, and to come back when the target stops.
    Vec2 look_ahead_seconds{};
    /// How long it trails its aim by. Zero is rigid.
    float lag_seconds = 0;
    /// The view stays inside, or is centred on an axis where it is the larger. An empty box is no
    /// limit.
    std::optional<Aabb> bounds{};

    friend constexpr bool operator==(const CameraRig&, const CameraRig&) noexcept = default;
};

/// The state of a following camera. Keep all of it between steps. A new one cuts straight to its
/// target, so assign `{}` after a teleport.
struct FollowCamera {
    /// The middle of the view.
    Vec2 centre{};
    /// The middle of the dead zone, which the target drags along.
    Vec2 focus{};
    /// From `focus` to where it aims.
    Vec2 lead{};
    bool started = false;

    friend constexpr bool operator==(const FollowCamera&, const FollowCamera&) noexcept = default;
};

/// Call it after the target has moved. The target is taken to have moved evenly during the step, so
/// a steady one is framed alike at any frame rate. Nothing changes if `target` is not finite. If
/// `seconds` is not finite and positive, only a new camera moves.
[[nodiscard]] FollowCamera step_camera(FollowCamera camera, Vec2 target, const CameraRig& rig,
                                       float seconds) noexcept;

}  // namespace vecgon
