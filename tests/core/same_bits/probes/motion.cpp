#include "core/same_bits/probe.hpp"

namespace vecgon::same_bits {

namespace {

/// Feeds each state back in, as a game does, and returns them all.
template <class State, class Stepper>
std::vector<State> path_from(State state, const Stepper& step) {
    std::vector<State> path(8);
    for (State& next : path) next = state = step(state);
    return path;
}

auto damped(Point from, Point to, Share rate, Seconds seconds) {
    return path_from<Vec2>(from, [&](Vec2 at) { return damp(at, to, 20 * rate, seconds); });
}

auto sprung(Body from, Point to, Share rate, Seconds seconds) {
    return path_from(from, [&](Body body) { return step_spring(body, to, 20 * rate, seconds); });
}

auto arriving(Body from, Point to, Size speed, Size acceleration, Seconds seconds) {
    const Arrive limits{speed, acceleration};
    return path_from(from, [&](Body body) { return step_arrive(body, to, limits, seconds); });
}

auto flown(Body from, Point to, Homing homing, Seconds seconds) {
    return path_from(Missile{from.position, from.velocity},
                     [&](Missile missile) { return step_homing(missile, to, homing, seconds); });
}

auto slid(Polygon mover, const Level& level, Vec2 move) {
    return path_from(std::tuple<Slide, Transform>{}, [&](const auto& /*last*/) {
        move = rotated(move, Angle::from_degrees(90));
        return std::tuple{move_and_slide(mover, move, level), mover.transform()};
    });
}

Vec2 stick(Share x, Share y) { return {2 * x - 1, 2 * y - 1}; }

}  // namespace

std::vector<Probe> motion_probes() {
    return {
        {"step_toward",
         +[](Point p, Point to, Size v, Seconds t) { return step_toward(p, to, v, t); }},
        {"step_along",
         +[](Point p, Vec2 way, Size v, Seconds t) { return step_along(p, way, v, t); }},
        {"step_heading",
         +[](Point p, Angle a, Size v, Seconds t) { return step_heading(p, a, v, t); }},
        {"step_with_input", +[](Point p, Share x, Share y, Size v,
                                Seconds t) { return step_with_input(p, stick(x, y), v, t); }},
        {"radial_dead_zone",
         +[](Share x, Share y, Share size) { return radial_dead_zone(stick(x, y), size); }},
        {"axial_dead_zone",
         +[](Share x, Share y, Share size) { return axial_dead_zone(stick(x, y), size); }},

        {"damp", damped},
        {"step_spring", sprung},
        {"step_arrive", arriving},
        {"step_homing", flown},
        {"turning_radius", turning_radius},
        {"intercept",
         +[](Point from, Size speed, Body target) {
             return intercept(from, speed, target.position, target.velocity);
         }},

        {"move_and_slide", slid, 500},
    };
}

}  // namespace vecgon::same_bits
