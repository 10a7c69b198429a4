#pragma once

#include <span>
#include <vector>

#include <vecgon/shape.hpp>

#include "canvas/drawing.hpp"
#include "canvas/vertex_cache.hpp"
#include "canvas/view.hpp"

namespace vecgon::app {

/// Widths and sizes are in pixels before the UI scale.
struct Ink {
    Color color;
    double width = 1.5;
    bool dashed = false;
};

/// Draws into a layer. It clips in double, so that an edge whose ends are billions of pixels away
/// still passes through the right ones. Whatever is not finite is left out.
class Pen {
public:
    /// Only what can show inside `area` is drawn.
    Pen(Layer&, const View&, const Rect& area, const VertexCache&);

    [[nodiscard]] const VertexCache& vertex_cache() const { return vertex_cache_; }

    [[nodiscard]] Point at(Vec2 world) const { return camera_.to_screen(world); }
    [[nodiscard]] double px(double size) const { return size * scale_; }
    [[nodiscard]] bool sees(const Rect& world) const { return world_clip_.meets(world); }
    [[nodiscard]] bool sees(const Aabb& world) const { return sees(widen(world)); }

    // These take pixels.
    /// Dashes go on from those of a path that has come `travelled` so far.
    void line(Point a, Point b, const Ink&, double travelled = 0);
    void arrow(Point from, Point to, const Ink&);
    void box(const Rect&, const Ink&);
    void arc(Point centre, double radius, double from_radians, double to_radians, const Ink&);
    void circle(Point centre, double radius, const Ink&);
    void dot(Point, double radius, Color);
    /// A dot with a rim of another colour.
    void knob(Point, double radius, Color rim, Color middle);
    void cross(Point, double radius, const Ink&);
    void fill(std::span<const Point> ring, Color);
    void fill(const Rect&, Color);

    /// Draws a polygon, moved by `offset` in the world. Either colour may be clear.
    RingSpan shape(const Polygon&, Color fill, const Ink& outline, Point offset = {});
    /// The same for a core and its radius.
    RingSpan shape(const Polygon& core, float radius, Color fill, const Ink& outline,
                   Point offset = {});
    void fill_common(RingSpan, RingSpan, Color);
    /// Draws an image that is placed in the world, with sharp pixels.
    void image(const PlacedImage&);
    void sprites(const SpriteBatch& in_world, float opacity);

private:
    static constexpr double dash_period = 9;

    void add_ring(std::vector<Point>& ring);
    void soften_edges(std::span<const Point> ring, Color fill);
    void trace(const Polygon&, IndexRange, Point offset);
    void trace_arc(const RimPiece&, double radius, Point offset, double from, double to);
    void keep_arcs(std::vector<RimLoop>, double radius, Point offset, RingSpan, const Ink& outline);
    void band(const Polygon& core, float radius, Color, Point offset);

    Layer& layer_;
    const VertexCache& vertex_cache_;
    Camera camera_;
    double scale_;
    bool true_arcs_;
    Rect clip_, world_clip_;
    std::vector<Point> ring_, scratch_;
};

}  // namespace vecgon::app
