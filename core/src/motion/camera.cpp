#include <vecgon/camera.hpp>

#include <algorithm>
#include <limits>

#include <vecgon/bounds.hpp>

#include "motion/decay.hpp"
#include "polygon/shape_view.hpp"

namespace vecgon {

using namespace detail;

namespace {

double size_or_zero(float value) noexcept { return is_usable(value) ? value : 0; }

/// A first-order lag with this time constant, whose input moves evenly by `travel`: how far behind
/// it is after the step, if it was `behind` before.
double lag_after(double behind, double travel, double constant, double seconds) noexcept {
    if (constant == 0) return 0;
    const double phase = seconds / constant;
    return behind * exponential(-phase) - travel * exponential_minus_one(-phase) / phase;
}

/// A rig and a camera along one axis.
struct RigAxis {
    double half_view, half_zone, look_ahead, lag;
    double low = -std::numeric_limits<float>::max(), high = std::numeric_limits<float>::max();

    [[nodiscard]] double within_bounds(double centre) const noexcept {
        return low <= high ? std::clamp(centre, low, high) : (low + high) / 2;
    }
};

struct CameraAxis {
    double centre, focus, lead;
};

RigAxis axis_of(const CameraRig& rig, float Vec2::* axis) noexcept {
    RigAxis along{size_or_zero(rig.view_size.*axis) / 2, size_or_zero(rig.dead_zone.*axis) / 2,
                  size_or_zero(rig.look_ahead_seconds.*axis), size_or_zero(rig.lag_seconds)};
    if (along.half_view > 0) along.half_zone = std::min(along.half_zone, along.half_view);
    if (rig.bounds && !is_empty(*rig.bounds)) {
        const double most = along.high;
        along.low = std::clamp(rig.bounds->min.*axis + along.half_view, -most, most);
        along.high = std::clamp(rig.bounds->max.*axis - along.half_view, -most, most);
    }
    return along;
}

CameraAxis followed(CameraAxis was, double target, const RigAxis& rig, double seconds) noexcept {
    const double focus = std::clamp(was.focus, target - rig.half_zone, target + rig.half_zone);
    // At a steady speed, a lag is behind by that speed times its constant. That is the lead.
    double lead = lag_after(was.lead, focus - was.focus, rig.look_ahead, seconds);
    const double room = rig.half_view - rig.half_zone;
    if (rig.half_view > 0) lead = std::clamp(lead, -room, room);

    const double aimed = rig.within_bounds(was.focus + was.lead);
    const double aim = rig.within_bounds(focus + lead);
    double centre = aim - lag_after(aimed - was.centre, aim - aimed, rig.lag, seconds);
    if (rig.half_view > 0)
        centre = std::clamp(centre, target - rig.half_view, target + rig.half_view);
    return {rig.within_bounds(centre), focus, lead};
}

}  // namespace

FollowCamera step_camera(FollowCamera camera, Vec2 target, const CameraRig& rig,
                         float seconds) noexcept {
    if (!all_finite(target)) return camera;
    if (!camera.started || !all_finite(camera.centre, camera.focus) || !all_finite(camera.lead)) {
        const Vec2 framed = saturated({axis_of(rig, &Vec2::x).within_bounds(target.x),
                                       axis_of(rig, &Vec2::y).within_bounds(target.y)});
        return {framed, target, {}, true};
    }
    if (!is_usable(seconds)) return camera;
    const auto along = [&](float Vec2::* axis) {
        return followed({camera.centre.*axis, camera.focus.*axis, camera.lead.*axis}, target.*axis,
                        axis_of(rig, axis), seconds);
    };
    const CameraAxis x = along(&Vec2::x);
    const CameraAxis y = along(&Vec2::y);
    return {saturated({x.centre, y.centre}), saturated({x.focus, y.focus}),
            saturated({x.lead, y.lead}), true};
}

}  // namespace vecgon
