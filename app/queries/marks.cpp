#include "queries/marks.hpp"

namespace vecgon::app {

void paint_ghost(const Canvas& canvas, const Shape& shape, Vec2 moved, Color color) {
    // Dashes restart on each edge, so on a fine outline they would only cost.
    canvas.pen.shape(shape.core(), shape.radius(), color.faded(0.06),
                     {color.faded(0.7), 1.2, shape.core().vertex_count() < 200}, widen(moved));
}

void paint_hit(const Canvas& canvas, const Hit& hit, const std::string& text) {
    const Point at = canvas.pen.at(hit.point);
    const Point normal{hit.normal.x, canvas.view.camera.y_up ? -hit.normal.y : hit.normal.y};
    canvas.pen.arrow(at, at + normal * canvas.pen.px(36), {canvas.theme.hit, 2});
    canvas.pen.knob(at, 4.5, canvas.theme.hit, canvas.theme.canvas);
    canvas.labels.beside(at, text, canvas.theme.hit, {-normal.x, -1});
}

}  // namespace vecgon::app
