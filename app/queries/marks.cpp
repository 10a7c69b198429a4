#include "queries/marks.hpp"

#include "base/outline.hpp"

namespace vecgon::app {
namespace {

Point on_screen(const Canvas& canvas, Vec2 direction) {
    return {direction.x, canvas.view.camera.y_up ? -direction.y : direction.y};
}

}  // namespace

void paint_ghost(const Canvas& canvas, const Shape& shape, Vec2 moved, Color color) {
    // Dashes restart on each edge, so on a fine outline they would only cost.
    canvas.pen.shape(shape.core(), shape.radius(), color.faded(0.06),
                     {color.faded(0.7), 1.2, shape.core().vertex_count() < 200}, widen(moved));
}

void paint_hit(const Canvas& canvas, const Hit& hit, const std::string& text) {
    paint_normal(canvas, hit.point, hit.normal, canvas.theme.hit, text);
}

void paint_normal(const Canvas& canvas, Vec2 point, Vec2 normal, Color color,
                  std::string_view text) {
    const Point at = canvas.pen.at(point);
    const Point way = on_screen(canvas, normal);
    canvas.pen.arrow(at, at + way * canvas.pen.px(36), {color, 2});
    canvas.pen.knob(at, 4.5, color, canvas.theme.canvas);
    canvas.labels.beside(at, text, color, {-way.x, -1});
}

void paint_angle(const Canvas& canvas, Point corner, Point first, Point second, Color color,
                 std::string_view text) {
    const Point a = first - corner, b = second - corner;
    const double radius = std::min({canvas.pen.px(44), 0.6 * norm(a), 0.6 * norm(b)});
    const double start = std::atan2(a.y, a.x),
                 turn = std::atan2(inner(quarter_turned(a), b), inner(a, b));
    canvas.pen.arc(corner, radius, start, start + turn, {color, 1.5});
    const Point outward{std::cos(start + turn / 2), std::sin(start + turn / 2)};
    canvas.labels.beside(corner + outward * radius, text, color, outward, Font::normal);
}

void paint_one_way(const Canvas& canvas, const Polygon& core, Side side, Color color) {
    if (side == Side::none || !canvas.pen.sees(core.bounds())) return;
    const Point way = widen(facing(side));
    // The two ends of its solid side.
    const auto end = [&](double sign) {
        return canvas.pen.at(best_vertex(
            core, [&](Point p) { return inner(p, quarter_turned(way) * sign + way * 0.2); }));
    };
    const Point from = end(-1), along = end(1) - from;
    const int count = static_cast<int>(std::min(norm(along) / canvas.pen.px(16), 12.0));
    const Point ahead = on_screen(canvas, facing(side)) * canvas.pen.px(3.5);
    for (int i = 0; i < count; ++i) {
        const Point tip = from + along * ((i + 0.5) / count) + ahead * 2;
        for (const double wing : {-1.0, 1.0})
            canvas.pen.line(tip, tip - ahead + quarter_turned(ahead) * wing, {color, 1.4});
    }
}

}  // namespace vecgon::app
