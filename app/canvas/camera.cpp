#include "canvas/camera.hpp"

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

/// Of the canvas; the rest is the margin.
constexpr double fitted_share = 0.78;

double allowed_zoom(double zoom, Point at) {
    // Two neighbouring floats end up 400 pixels apart on the finer axis, and no further. Past 1e13
    // pixels from the origin, double itself could no longer place a pixel.
    const double finest = std::min(float_spacing(narrow(at.x)), float_spacing(narrow(at.y)));
    const double farthest = std::max({std::abs(at.x), std::abs(at.y), 1e-40});
    return std::clamp(zoom, 1e-37, std::max(1e-37, std::min(400 / finest, 1e13 / farthest)));
}

Point within_floats(Point p) {
    return {std::clamp(p.x, -4e38, 4e38), std::clamp(p.y, -4e38, 4e38)};
}

}  // namespace

void Camera::zoom_at(Point screen, double factor) {
    const Point anchor = to_world(screen);
    zoom = allowed_zoom(zoom * factor, anchor);
    centre = within_floats(centre + (anchor - to_world(screen)));
}

void Camera::pan(Point pixels) { centre = within_floats(to_world(size * 0.5 - pixels)); }

void Camera::fit(const Rect& world) {
    if (world.empty()) return;
    centre = within_floats(world.centre());
    const Point span = world.size();
    if (span.x > 0 || span.y > 0) zoom = fitted_share / std::max(span.x / size.x, span.y / size.y);
    zoom = allowed_zoom(zoom, centre);
}

Rect Camera::fitted() const {
    const Point half = size * (fitted_share / zoom / 2);
    return {centre - half, centre + half};
}

double Camera::major_step() const { return round_step(80 * grid_scale / zoom); }

double Camera::minor_step() const {
    const double major = major_step();
    const double leading = major / std::pow(10.0, std::floor(std::log10(major) + 1e-9));
    return major / (std::abs(leading - 2) < 0.1 ? 4 : 5);
}

}  // namespace vecgon::app
