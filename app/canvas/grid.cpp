#include "canvas/grid.hpp"

#include <fmt/format.h>

namespace vecgon::app {
namespace {

/// Calls `visit(value, pixel, is_vertical)` for each visible multiple of `step` on both axes.
template <class Visit>
void each_line(const Camera& camera, double step, Visit visit) {
    const Rect world = camera.visible();
    for (const bool vertical : {true, false}) {
        const double first = std::ceil((vertical ? world.min.x : world.min.y) / step);
        const double count = std::floor((vertical ? world.max.x : world.max.y) / step) - first;
        for (int i = 0; i <= std::min(count, 1000.0); ++i) {
            const double value = (first + i) * step + 0.0;
            const Point at = camera.to_screen(Point{value, value});
            visit(value, std::floor(vertical ? at.x : at.y) + 0.5, vertical);
        }
    }
}

std::string tick_text(double value, double step) {
    if (value == 0) return "0";
    const double finest = std::floor(std::log10(step) + 1e-9);
    const double size = std::floor(std::log10(std::abs(value)) + 1e-9);
    if (size > -5 && size < 8)
        return fmt::format("{:.{}f}", value, static_cast<int>(std::max(-finest, 0.0)));
    return fmt::format("{:.{}g}", value,
                       static_cast<int>(std::clamp(size - finest + 1, 1.0, 17.0)));
}

}  // namespace

void paint_grid(const Canvas& canvas) {
    const Camera& camera = canvas.view.camera;
    const auto draw = [&](double step, Color color) {
        each_line(camera, step, [&](double value, double pixel, bool vertical) {
            const Ink ink{value == 0 ? canvas.theme.axis : color, 1 / canvas.view.ui_scale};
            if (vertical)
                canvas.pen.line({pixel, 0}, {pixel, camera.size.y}, ink);
            else
                canvas.pen.line({0, pixel}, {camera.size.x, pixel}, ink);
        });
    };
    draw(camera.minor_step(), canvas.theme.grid_minor);
    draw(camera.major_step(), canvas.theme.grid_major);
}

void label_axes(const Canvas& canvas) {
    const Camera& camera = canvas.view.camera;
    const double margin = canvas.pen.px(3);
    canvas.labels.at(camera.size - Point{margin, margin}, {1, 1},
                     camera.y_up ? "x →  y ↑" : "x →  y ↓", canvas.theme.text_dim);
    each_line(camera, camera.major_step(), [&](double value, double pixel, bool vertical) {
        const std::string text = tick_text(value, camera.major_step());
        if (vertical)
            canvas.labels.at({pixel, camera.size.y - margin}, {0.5, 1}, text,
                             canvas.theme.text_dim);
        else
            canvas.labels.at({margin, pixel}, {0, 0.5}, text, canvas.theme.text_dim);
    });
}

}  // namespace vecgon::app
