#include "motion/paint_run.hpp"

#include <array>

#include <fmt/format.h>

#include "motion/diagnosis.hpp"
#include "motion/footing_words.hpp"
#include "queries/marks.hpp"

namespace vecgon::app {

Color color_of(const Run& run, const Theme& theme) {
    const Variant& variant = run.variant;
    const Color color = variant.faulty ? theme.wrong : theme.of(run.hue);
    if (!variant.for_comparison) return color;
    if (variant.long_frame) return variant.faulty ? theme.hit : theme.text;
    return color.faded(variant.hz < 60 ? 0.75 : 0.5);
}

void paint_trail(const Canvas& canvas, const Playhead& playhead, const Run& run, double seconds) {
    const double now = playhead.now;
    const Color color = color_of(run, canvas.theme);
    const std::size_t present = run.index_at(now);
    const bool whole = !playhead.playing && run.shot == 0;
    const std::size_t first = whole ? 0 : run.index_at(now - seconds);
    const std::size_t last = playhead.playing ? present : run.samples.size() - 1;
    Point from = canvas.pen.at(run.samples[first].position());
    for (std::size_t i = first + 1; i <= last; ++i) {
        const Point to = canvas.pen.at(run.samples[i].position());
        if (i > present) {
            if (norm(to - from) < canvas.pen.px(5)) continue;
            canvas.pen.dot(to, 1.2, color.faded(0.8));
        } else {
            if (norm(to - from) < 2 && i != present) continue;
            const double fresh =
                whole ? 1 : std::clamp(1 - (now - run.samples[i].time) / seconds, 0.0, 1.0);
            canvas.pen.line(from, to, {color.faded(0.75 * std::sqrt(fresh)), 1.6});
        }
        from = to;
    }
}

void paint_dart(const Canvas& canvas, Point at, Vec2 direction, Color color) {
    const Vec2 unit = normalized(direction);
    const Point ahead =
        Point{unit.x, canvas.view.camera.y_up ? -unit.y : unit.y} * canvas.pen.px(9);
    const Point across{-ahead.y * 0.6, ahead.x * 0.6};
    const std::array corners{at + ahead, at - ahead + across, at - ahead * 0.4,
                             at - ahead - across};
    canvas.pen.fill(corners, color);
    for (std::size_t i = 0; i < 4; ++i)
        canvas.pen.line(corners[i], corners[(i + 1) % 4], {color, 1.2});
}

void paint_touches(const Canvas& canvas, const Sample& sample) {
    if (!sample.footing) return;
    const Footing& footing = *sample.footing;
    std::vector<Vec2> drawn;
    const auto mark = [&](const Surface& touch) {
        if (std::ranges::count(drawn, touch.normal) > 0) return;
        drawn.push_back(touch.normal);
        paint_normal(canvas, touch.point, touch.normal, canvas.theme.of(tone_of(touch.kind)),
                     fmt::format("{}: {}", touch.ledge ? "ledge" : name_of(touch.kind),
                                 touch.item->label()));
    };
    if (footing.block) mark(*footing.block);
    if (footing.floor) mark(*footing.floor);
    for (const Surface& touch : footing.touches) {
        if (touch.kind != SurfaceKind::floor || !footing.floor) mark(touch);
    }
}

void paint_run(const Canvas& canvas, const Playhead& playhead, const Run& run,
               const ItemHeader& item) {
    const Sample& sample = run.at(playhead.now);
    const Color color = color_of(run, canvas.theme);
    const Point at = canvas.pen.at(sample.position());
    paint_trail(canvas, playhead, run, 6);
    if (!run.variant.for_comparison && !sample.state.missile.hit) {
        if (const auto circle = turning_circle(run, sample)) {
            canvas.pen.circle(canvas.pen.at(circle->centre),
                              circle->radius * canvas.view.camera.zoom,
                              {color.faded(0.5), 1, true});
        }
        // A quarter of a second's travel.
        canvas.pen.arrow(
            at,
            canvas.view.camera.to_screen(widen(sample.position()) + widen(sample.velocity) * 0.25),
            {color, 1.5});
    }
    if (run.mover.solid) {
        canvas.pen.shape(body_of(run.mover), color.faded(0.5), {color, 2},
                         widen(sample.position()));
        if (run.variant.primary() && run.mover.stepper == StepperId::input)
            paint_touches(canvas, sample);
    } else if (run.mover.stepper == StepperId::homing) {
        paint_dart(canvas, at, sample.state.missile.direction, color);
    } else if (run.variant.primary()) {
        canvas.pen.dot(at, 8, color);
    } else {
        canvas.pen.circle(at, canvas.pen.px(run.variant.for_comparison ? 5 : 10), {color, 2});
    }
    if (!run.variant.for_comparison || run.variant.long_frame) {
        const double clear_of_body =
            run.mover.solid ? run.mover.size * canvas.view.camera.zoom : canvas.pen.px(5);
        canvas.labels.beside(at + Point{0, run.variant.faulty ? clear_of_body : -clear_of_body},
                             run.variant.primary() ? item.name : run.label(), color,
                             {1, run.variant.faulty ? 1.0 : -1.0});
    }
}

}  // namespace vecgon::app
