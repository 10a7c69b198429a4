#include <array>

#include <vecgon/lattice_disc.hpp>
#include <vecgon/polar.hpp>

#include "base/numbers.hpp"
#include "draw/easel.hpp"
#include "model/report/diagnosis.hpp"

namespace vecgon::app {
namespace {

/// While playing, the last few seconds, fading. While paused, all of the past and the predicted
/// future.
void paint_trail(const Easel& e, const Run& run, double seconds) {
    const Timeline& timeline = e.facts.timeline;
    const double now = timeline.now();
    const Color color = e.theme.of(run);
    const std::size_t present = run.index_at(now);
    const bool whole = !timeline.playing() && run.shot == 0;
    const std::size_t first = whole ? 0 : run.index_at(now - seconds);
    const std::size_t last = timeline.playing() ? present : run.samples.size() - 1;
    Point from = e.pen.at(run.samples[first].position());
    for (std::size_t i = first + 1; i <= last; ++i) {
        const Point to = e.pen.at(run.samples[i].position());
        if (i > present) {
            if (norm(to - from) < e.pen.px(5)) continue;
            e.pen.dot(to, 1.2, color.faded(0.8));
        } else {
            if (norm(to - from) < 2 && i != present) continue;
            const double fresh =
                whole ? 1 : std::clamp(1 - (now - run.samples[i].time) / seconds, 0.0, 1.0);
            e.pen.line(from, to, {color.faded(0.75 * std::sqrt(fresh)), 1.6});
        }
        from = to;
    }
}

void paint_dart(const Easel& e, Point at, Vec2 direction, Color color) {
    const Vec2 unit = normalized(direction);
    const Point ahead = Point{unit.x, e.view.camera.y_up ? -unit.y : unit.y} * e.pen.px(9);
    const Point across{-ahead.y * 0.6, ahead.x * 0.6};
    const std::array corners{at + ahead, at - ahead + across, at - ahead * 0.4,
                             at - ahead - across};
    e.pen.fill(corners, color);
    for (std::size_t i = 0; i < 4; ++i) e.pen.line(corners[i], corners[(i + 1) % 4], {color, 1.2});
}

void paint_run(const Easel& e, const Run& run, const Item& item) {
    const Sample& sample = run.at(e.facts.timeline.now());
    const Color color = e.theme.of(run);
    const Point at = e.pen.at(sample.position());
    paint_trail(e, run, 6);
    if (!run.variant.for_comparison && !sample.state.missile.hit) {
        if (const auto circle = turning_circle(run, sample)) {
            e.pen.circle(e.pen.at(circle->centre), circle->radius * e.view.camera.zoom,
                         {color.faded(0.5), 1, true});
        }
        // A quarter of a second's travel.
        e.pen.arrow(
            at, e.view.camera.to_screen(widen(sample.position()) + widen(sample.velocity) * 0.25),
            {color, 1.5});
    }
    if (run.mover.solid) {
        e.pen.shape(body_of(run.mover), color.faded(0.5), {color, 2}, widen(sample.position()));
    } else if (run.mover.stepper == StepperId::homing) {
        paint_dart(e, at, sample.state.missile.direction, color);
    } else if (run.variant.primary()) {
        e.pen.dot(at, 8, color);
    } else {
        e.pen.circle(at, e.pen.px(run.variant.for_comparison ? 5 : 10), {color, 2});
    }
    if (!run.variant.for_comparison || run.variant.long_frame) {
        const double clear_of_body =
            run.mover.solid ? run.mover.size * e.view.camera.zoom : e.pen.px(5);
        e.labels.beside(at + Point{0, run.variant.faulty ? clear_of_body : -clear_of_body},
                        run.variant.primary() ? item.name : run.label(), color,
                        {1, run.variant.faulty ? 1.0 : -1.0});
    }
}

void paint_lattice(const Easel& e, const Disc& disc, Vec2 centre, Color color) {
    const auto lattice = LatticeDisc::create(disc.radius);
    if (!lattice) return;
    const Camera& camera = e.view.camera;
    const auto at = [&](double x, double y) {
        return camera.to_screen(widen(centre) + Point{x, y});
    };
    const double extent = lattice->extent();
    const Rect seen = camera.visible().padded(1);
    const auto offset = [&](double world, float middle) {
        return static_cast<int>(std::clamp(world - middle, -extent, extent));
    };
    const bool dots = camera.zoom >= 2.5;
    const double size =
        std::min(dots ? 0.3 * camera.zoom : std::max(0.5 * camera.zoom, 0.5), e.pen.px(5)) /
        e.view.ui_scale;
    const Color rejected = e.theme.text_dim.faded(0.3);
    const int stride = static_cast<int>(std::clamp(1 / camera.zoom, 1.0, 1e6));

    for (int y = offset(seen.min.y, centre.y); y <= offset(seen.max.y, centre.y); y += stride) {
        const LatticeRow row = *lattice->row(y);
        if (!dots) {
            if (disc.show_rejected) e.pen.line(at(-extent, y), at(extent, y), {rejected, size});
            e.pen.line(at(row.x_min, y), at(row.x_max, y), {color.faded(0.8), 2 * size});
            continue;
        }
        for (int x = offset(seen.min.x, centre.x); x <= offset(seen.max.x, centre.x); ++x) {
            const bool inside = x >= row.x_min && x <= row.x_max;
            if (inside || disc.show_rejected) e.pen.dot(at(x, y), size, inside ? color : rejected);
        }
    }
    if (disc.show_square)
        e.pen.box(rect_of(at(-extent, -extent), at(extent, extent)), {e.theme.text_dim, 1});
}

}  // namespace

void paint_item(const Mover& mover, const Item& item, const Easel& e) {
    const Handles all = handles(mover);
    if (all.size() > 1)
        e.pen.line(e.pen.at(all[0].at), e.pen.at(all[1].at),
                   {e.theme.of(item.id).faded(0.6), 1, true});
    for (const Run& run : e.facts.timeline.simulation().runs()) {
        if (run.item != item.id) continue;
        paint_run(e, run, item);
        if (run.variant.primary() && mover.stepper == StepperId::homing && run.target) {
            e.pen.circle(e.pen.at(run.at(e.facts.timeline.now()).target),
                         mover.hit_radius * e.view.camera.zoom, {e.theme.of(run), 1});
        }
    }
}

void paint_item(const Disc& disc, const Item& item, const Easel& e) {
    for (const Run& run : e.facts.timeline.simulation().runs()) {
        if (run.item != item.id) continue;
        const Vec2 centre = run.at(e.facts.timeline.now()).position();
        const Color color = e.theme.of(run);
        if (run.variant.primary()) paint_lattice(e, disc, centre, color);
        paint_trail(e, run, 6);
        e.pen.circle(e.pen.at(centre), disc.radius * e.view.camera.zoom,
                     {color, 1.5, run.variant.faulty});
        e.pen.cross(e.pen.at(centre), 5, {run.variant.faulty ? color : e.theme.text, 2});
        e.labels.beside(e.pen.at(centre),
                        run.variant.faulty ? run.label() : "centre " + brief(centre),
                        run.variant.faulty ? color : e.theme.text, {1, -1}, Font::normal);
    }
}

void paint_item(const Target& target, const Item& item, const Easel& e) {
    const Timeline& timeline = e.facts.timeline;
    const Color color = e.theme.touch;
    const Ink path{color.faded(0.45), 1, true};
    const Point far = e.pen.at(target.position + target.reach);
    if (target.travel == Travel::line) e.pen.line(e.pen.at(target.position), far, path);
    if (target.travel == Travel::circle)
        e.pen.circle(far, length(target.reach) * e.view.camera.zoom, path);
    const Point at =
        e.pen.at(target_at(target, timeline.now(), timeline.controls().mouse).position);
    e.pen.circle(at, e.pen.px(13), {color, 1.5});
    for (const Point arm : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
        e.pen.line(at + arm * e.pen.px(9), at + arm * e.pen.px(18), {color, 1.5});
    }
    e.labels.beside(at + Point{-1, 1} * e.pen.px(6), item.name, color, {-1, 1});
}

void paint_item(const Launcher& launcher, const Item& item, const Easel& e) {
    const Timeline& timeline = e.facts.timeline;
    const Color color = e.theme.of(item.id);
    const Mover next = missile_of(launcher, timeline.muzzle(launcher), timeline.controls().mouse);
    const auto direction_of = [](const Mover& missile) {
        return missile.stepper == StepperId::heading ? from_screen_polar({1, missile.heading})
                                                     : normalized(missile.direction);
    };
    const Point at = e.pen.at(next.position);
    const Point barrel = widen(direction_of(next)) * (e.pen.px(24) / e.view.camera.zoom);
    e.pen.line(at, e.view.camera.to_screen(widen(next.position) + barrel), {color, 6});
    if (const Handles all = handles(launcher); !all.empty()) {
        e.pen.line(at, e.pen.at(all.back().at), {color.faded(0.6), 1, true});
        e.pen.dot(at, 11, color);
        e.labels.beside(at + Point{0, e.pen.px(8)}, item.name, color, {1, 1});
    }
    for (const Run& run : timeline.simulation().runs()) {
        if (run.item != item.id || run.birth > timeline.now() + same_instant) continue;
        paint_trail(e, run, 0.5);
        if (!run.alive_at(timeline.now())) continue;
        const Sample& sample = run.at(timeline.now());
        if (sample.state.missile.hit)
            e.pen.cross(e.pen.at(sample.position()), 4, {e.theme.hit, 2});
        else
            paint_dart(e, e.pen.at(sample.position()), direction_of(run.mover), color);
    }
}

void paint_item(const Crowd& crowd, const Item& item, const Easel& e) {
    e.pen.box(e.view.camera.to_screen(extent(crowd).padded(crowd.radius)), {e.theme.axis, 1.5});
    const double radius = crowd.radius * e.view.camera.zoom;
    for (const CrowdRun& run : e.facts.timeline.crowds()) {
        if (run.item()->id != item.id) continue;
        for (std::size_t i = 0; i < run.polygons().size(); ++i) {
            const Polygon& polygon = run.polygons()[i];
            const Color color = run.is_hit(i) ? e.theme.hit : e.theme.of(item.id);
            if (radius < 3) {
                e.pen.dot(e.pen.at(polygon.transform().translation),
                          std::max(0.7 * radius, 0.6) / e.view.ui_scale, color);
            } else if (e.pen.sees(polygon.bounds())) {
                e.pen.shape(polygon, color.faded(radius < 8 ? 0.8 : 0.3),
                            {radius < 8 ? Color{} : color, 1});
            }
        }
    }
}

}  // namespace vecgon::app
