#pragma once

// The edges that a trapezoidal decomposition needs. Which side of an edge is filled follows from
// all the edges below it, so these come from the whole strip that the window lies in.

#include <vector>

#include <vecgon/polygon.hpp>

namespace vecgon::detail {

template <class Point>
constexpr Point transposed(Point p) noexcept {
    return {p.y, p.x};
}

/// The points between a window's left and right sides. If `swapped`, x and y trade places in
/// everything that is read from a polygon, and `window` is given so too.
struct WindowStrip {
    Aabb window;
    bool swapped = false;

    [[nodiscard]] Vec2 framed(Vec2 p) const noexcept { return swapped ? transposed(p) : p; }
    [[nodiscard]] Aabb framed(const Aabb& box) const noexcept {
        return {framed(box.min), framed(box.max)};
    }
    [[nodiscard]] bool meets(const Aabb& framed_box) const noexcept {
        return framed_box.max.x > window.min.x && framed_box.min.x < window.max.x;
    }
};

/// Whether so many of the strip's edges miss the window that it pays to leave them out.
bool is_crowded(const Polygon& polygon, const WindowStrip& strip);

/// All the edges that reach into the strip.
std::vector<Segment> strip_edges(const Polygon& polygon, const WindowStrip& strip);

/// Those that reach the window. If `filled`, a few level edges along the polygon's box stand in for
/// the rest, so that the same points of the window are filled.
std::vector<Segment> window_edges(const Polygon& polygon, const WindowStrip& strip, bool filled);

}  // namespace vecgon::detail
