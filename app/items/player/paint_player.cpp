// A player on the canvas: its body, what it touches, its faulty versions and its jump.
#include <cmath>

#include <fmt/format.h>

#include "items/player/player.hpp"
#include "motion/paint_run.hpp"
#include "queries/marks.hpp"

namespace vecgon::app {
namespace {

constexpr double player_trail_seconds = 12;

void paint_arc(const Player& player, Vec2 feet, Vec2 forward, Range seconds, const Ink& ink,
               const Canvas& canvas) {
    constexpr int pieces = 48;
    const auto point = [&](int piece) {
        const double time = std::lerp(seconds.low, seconds.high, 1.0 * piece / pieces);
        return canvas.pen.at(arc_point(player, feet, forward, narrow(time)));
    };
    Point from = point(0);
    double travelled = 0;
    for (int i = 1; i <= pieces; ++i) {
        const Point to = point(i);
        canvas.pen.line(from, to, ink, travelled);
        travelled += norm(to - from);
        from = to;
    }
}

/// The arc from its start with its height and reach, and where the level lets that jump end.
void paint_jump(const Player& player, const Run& run, const Canvas& canvas) {
    const Platformer& t = player.tuning;
    const Vec2 feet = feet_of(player.shape(), walk_of(player).up);
    const Vec2 forward = forward_of(player);
    const float in_air = jump_seconds(t).value_or(0);
    const Point start = canvas.pen.at(feet);
    const Point peak = canvas.pen.at(arc_point(player, feet, forward, t.seconds_to_peak));
    const Point end{canvas.pen.at(arc_point(player, feet, forward, in_air)).x, start.y};
    const Color ink = canvas.theme.touch;
    const Ink measure{ink.faded(0.6), 1, true};
    const TrialJump& trial = *run.trial;
    // It is solid for as long as the body follows it, which is past its reach if it lands lower.
    const float followed = trial.landing || trial.first_hit ? trial.free_seconds : in_air;
    paint_arc(player, feet, forward, {0, followed}, {ink, 1.8}, canvas);
    if (followed < in_air) paint_arc(player, feet, forward, {followed, in_air}, measure, canvas);
    canvas.pen.line({peak.x, start.y}, peak, measure);
    canvas.pen.line(start, end, measure);
    canvas.pen.dot(end, 3, ink);
    canvas.labels.beside(
        peak, fmt::format("height {:.4g}, after {:.3g} s", t.jump_height, t.seconds_to_peak), ink,
        {forward.x, peak.y - start.y});
    canvas.labels.at({peak.x, start.y + canvas.pen.px(5)}, {0.5, 0},
                     fmt::format("reach {:.4g}", t.top_speed * in_air), ink);

    if (const auto& hit = trial.first_hit) {
        canvas.pen.cross(canvas.pen.at(hit->point), 5, {canvas.theme.hit, 2});
        canvas.labels.beside(canvas.pen.at(hit->point), "hits " + hit->item->label(),
                             canvas.theme.hit, {forward.x, 1});
    } else if (trial.landing) {
        paint_ghost(canvas, player.shape(), trial.end - player.polygon.position(),
                    canvas.theme.clear);
        canvas.labels.beside(canvas.pen.at(trial.landing->point),
                             "lands on " + trial.landing->item->label(), canvas.theme.clear,
                             {forward.x, 1});
    } else if (!trial.crushed) {
        canvas.labels.beside(end, "finds no floor", canvas.theme.hit, {forward.x, 1});
    }
}

void paint_body(const Player& player, const Sample& sample, Color fill, const Ink& outline,
                const Canvas& canvas) {
    canvas.pen.shape(player.polygon, player.radius, fill, outline,
                     widen(sample.position()) - widen(player.polygon.position()));
}

/// The box of the body as it stands in that sample, in pixels.
Rect body_box(const Player& player, const Sample& sample, const Canvas& canvas) {
    const Rect box = bounds_of(player.polygon, player.radius);
    const Point moved = widen(sample.position()) - widen(player.polygon.position());
    return canvas.view.camera.to_screen(Rect{box.min + moved, box.max + moved});
}

void paint_other_version(const Player& player, const Run& run, const Sample& right,
                         const Playhead& playhead, const Canvas& canvas) {
    const Sample& sample = run.at(playhead.now);
    const Color color = color_of(run, canvas.theme);
    paint_trail(canvas, playhead, run, player_trail_seconds);
    paint_body(player, sample, {}, {color, 1.4}, canvas);
    // One that keeps up with the player is under it, and has nothing to show yet.
    if (norm(canvas.pen.at(sample.position()) - canvas.pen.at(right.position())) < canvas.pen.px(6))
        return;
    const Rect box = body_box(player, sample, canvas);
    canvas.labels.beside({box.max.x, box.min.y}, run.label(), color);
}

}  // namespace

void paint(const Player& player, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.hue());
    const Playhead& playhead = context.playhead;
    paint_ghost(canvas, player.shape(), {}, color);
    const Run* run = playhead.simulation.primary_run(context.item.id);
    if (run == nullptr) return;
    const Sample& sample = run->at(playhead.now);
    const Rect box = body_box(player, sample, canvas);
    canvas.labels.at({box.centre().x, box.min.y - canvas.pen.px(4)}, {0.5, 1}, context.item.label(),
                     color);
    if (run->trial) paint_jump(player, *run, canvas);
    for (const Run* other : playhead.simulation.runs_of(context.item.id)) {
        if (other != run) paint_other_version(player, *other, sample, playhead, canvas);
    }
    paint_trail(canvas, playhead, *run, player_trail_seconds);
    paint_body(player, sample, color.faded(0.55),
               {sample.crushed() ? canvas.theme.wrong : color, 2}, canvas);
    paint_touches(canvas, sample);
    if (!run->trial) return;

    // While it runs, the jump that it would make from there.
    const Walker& walker = sample.footing->runner.walker;
    const float speed = walker.velocity.x;
    if (!sample.footing->floor || sample.footing->block || speed == 0) return;
    if (player.tuning.keeps_floor_speed && walker.floor_velocity != Vec2{}) return;
    const Vec2 feet = feet_of(player.shape(), walk_of(player).up) +
                      (sample.position() - player.polygon.position());
    paint_arc(player, feet, {speed < 0 ? -1.F : 1.F, 0},
              {0, jump_seconds(player.tuning).value_or(0)},
              {canvas.theme.touch.faded(0.45), 1, true}, canvas);
}

}  // namespace vecgon::app
