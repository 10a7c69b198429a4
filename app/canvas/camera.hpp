#pragma once

#include "base/point.hpp"

namespace vecgon::app {

/// Maps the world to canvas pixels. All in double, so that neighbouring floats can be told apart.
struct Camera {
    Point centre;
    double zoom = 1;  ///< Pixels a unit.
    Point size{800, 600};
    bool y_up = false;
    double grid_scale =
        1;  ///< Spreads the grid, as the labels on it grow with the display's scale.

    friend bool operator==(const Camera&, const Camera&) = default;

    [[nodiscard]] Point to_screen(Point world) const {
        return {(world.x - centre.x) * zoom + size.x / 2,
                (world.y - centre.y) * (y_up ? -zoom : zoom) + size.y / 2};
    }
    [[nodiscard]] Point to_screen(Vec2 world) const { return to_screen(widen(world)); }
    [[nodiscard]] Rect to_screen(const Rect& world) const {
        return world.empty() ? world : rect_of(to_screen(world.min), to_screen(world.max));
    }
    [[nodiscard]] Point to_world(Point screen) const {
        return {centre.x + (screen.x - size.x / 2) / zoom,
                centre.y + (screen.y - size.y / 2) / (y_up ? -zoom : zoom)};
    }
    [[nodiscard]] Rect to_world(const Rect& screen) const {
        return rect_of(to_world(screen.min), to_world(screen.max));
    }
    [[nodiscard]] Rect visible() const { return to_world(Rect{{}, size}); }

    /// Keeps the world point under `screen` where it is.
    void zoom_at(Point screen, double factor);
    void pan(Point pixels);
    /// Shows all of `world`, with a margin. A single point is centred at the present zoom.
    void fit(const Rect& world);
    /// What to give `fit` to get this view back.
    [[nodiscard]] Rect fitted() const;

    /// The spacing of the labelled grid lines: 1, 2 or 5 times a power of ten.
    [[nodiscard]] double major_step() const;
    /// The spacing of the fine grid, which is what snapping uses.
    [[nodiscard]] double minor_step() const;
};

}  // namespace vecgon::app
