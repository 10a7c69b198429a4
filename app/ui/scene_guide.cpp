#include "ui/scene_guide.hpp"

namespace vecgon::app {

std::span<const SceneEntry> scene_guide() {
    constexpr std::string_view math = "Vectors and angles";
    constexpr std::string_view meeting = "Do two shapes meet?";
    constexpr std::string_view sweeping = "Sweeping and sliding";
    constexpr std::string_view steering = "Steering and easing";
    constexpr std::string_view walking = "A character in a level";
    constexpr std::string_view making = "Making shapes";
    constexpr std::string_view many = "Many shapes";
    static constexpr SceneEntry entries[] = {
        {math, "vectors", "Vectors", "Sums, dot and cross products, projection and reflection"},
        {math, "polar", "Polar coordinates", "A radius and an angle, to x and y and back"},
        {math, "disc", "Points in a circle", "The grid points within a radius, and fair diagonals"},
        {math, "stick", "Analogue stick", "Dead zones, and why a diagonal can be too fast"},
        {meeting, "polygons", "Polygons", "Drag two concave shapes, and read the proof"},
        {meeting, "cross", "Crossed shapes", "Overlaps that a test of the vertices misses"},
        {meeting, "touching", "Touching", "Meeting at an edge or a point, with no overlap"},
        {meeting, "hairline", "Hairline gap", "A miss so near that floats get it wrong"},
        {meeting, "round", "Round shapes", "Circles, capsules and a ray that bounces"},
        {meeting, "stuck", "Pushing out", "The shortest way out of a tight slot"},
        {sweeping, "tunnelling", "Tunnelling", "A fast bullet, a thin wall and a sweep"},
        {sweeping, "blade", "Swinging blade", "A sweep that turns as well as moves"},
        {sweeping, "playground", "Playground", "Slide along walls, with a chaser and missiles"},
        {sweeping, "replay", "Replay of a game", "Find the frame in which it went wrong"},
        {steering, "seek", "Seek", "Reach a target and stop dead on it"},
        {steering, "smoothing", "Smoothing", "Damping, a spring and arriving, at any frame rate"},
        {steering, "missile", "Missile", "Fire along a heading or a direction"},
        {steering, "homing", "Homing", "Why a missile orbits, and how it makes room"},
        {steering, "intercept", "Intercept", "Lead a target that moves"},
        {walking, "platformer", "Platformer", "Slopes, steps, shelves and what stops the player"},
        {walking, "jump", "Jump", "Tune an arc by its height and its time"},
        {walking, "camera", "Camera", "A dead zone, look-ahead and lag"},
        {making, "booleans", "Booleans", "Union, intersection and difference"},
        {making, "hitbox", "Hitbox from a sprite", "Trace it, and split it for Box2D"},
        {making, "craters", "Craters", "Ground that is blown away as you walk on it"},
        {many, "crowd", "Crowd", "Every pair that meets, among thousands"},
        {many, "arena", "Arena", "500 enemies and 2,000 bullets in one World"},
    };
    return entries;
}

}  // namespace vecgon::app
