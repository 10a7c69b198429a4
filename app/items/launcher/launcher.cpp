#include "items/launcher/launcher.hpp"

#include <array>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "items/heading.hpp"
#include "motion/code.hpp"
#include "motion/paint_run.hpp"

namespace vecgon::app {
namespace {

MoverSettings missile_of(const Launcher& launcher, Vec2 from, std::optional<Vec2> mouse) {
    MoverSettings missile;
    missile.position = from;
    missile.stepper = launcher.aim == Aim::heading ? StepperId::heading : StepperId::direction;
    missile.heading = launcher.heading;
    missile.direction =
        launcher.aim == Aim::mouse && mouse && *mouse != from ? *mouse - from : launcher.direction;
    missile.speed = launcher.speed;
    missile.solid = launcher.solid;
    return missile;
}

Emitter emitter_of(const Launcher& l) {
    return {l.carrier,
            l.position,
            l.fire_at_start,
            l.lifetime,
            [l](Vec2 from, std::optional<Vec2> mouse) { return missile_of(l, from, mouse); },
            l.automatic ? l.interval : 0,
            l.solid ? l.crater : 0};
}

void describe_craters(const Crater* last, Section& section) {
    section.formula += "\nAt each hit:\nground = subtracted(ground, crater)";
    if (last == nullptr) return;
    std::size_t vertices = 0;
    for (const auto& [id, shape] : *last->ground) vertices += shape.left->vertex_count();
    section.verdicts.insert(
        section.verdicts.begin(),
        {fmt::format("After {}, the ground has {}", counted(last->number, "crater"),
                     counted(vertices, "vertex", "vertices"))});
    if (last->is_the_last())
        section.verdicts.push_back(
            {"No more craters are cut in this run, to save memory", Tone::wrong});
}

/// A ring that fades where a missile has just hit.
void paint_blast(const Run& run, double now, const Canvas& canvas) {
    constexpr double seconds = 0.3;
    const auto hit = std::ranges::find_if(
        run.samples, [](const Sample& each) { return each.state.missile.hit; });
    if (const double left = 1 - (now - hit->time) / seconds; left > 0)
        canvas.pen.circle(canvas.pen.at(hit->position()), run.crater * canvas.view.camera.zoom,
                          {canvas.theme.hit.faded(std::min(left, 1.0)), 2.5});
}

/// What it would fire now.
MoverSettings next_missile(const Launcher& l, const Playhead& playhead) {
    const Vec2 from = playhead.simulation.muzzle(emitter_of(l), playhead.now, playhead.controls);
    return missile_of(l, from, playhead.controls.mouse);
}

}  // namespace

Fields fields(Launcher& l) {
    static constexpr std::array<Option, 3> aims{{
        {"heading", "By a heading"},
        {"direction", "By a direction vector"},
        {"mouse", "At the mouse"},
    }};
    return {
        {"aim", "Aim", choice(l.aim, aims), "How the launcher is aimed"},
        Field{"heading", "Heading", &l.heading, "0 is right, and 90 is -y", "degrees",
              half_turn_each_way}
            .when(l.aim == Aim::heading),
        Field{"direction",
              "Direction",
              &l.direction,
              "Any length: it is normalised for you",
              "units",
              {-200, 200}}
            .when(l.aim == Aim::direction),
        {"speed", "Speed", &l.speed, "Of each missile", "units a second", {0, 2000}, not_negative},
        {"lifetime",
         "Lifetime",
         &l.lifetime,
         "A missile expires after this",
         "seconds",
         {0.1, 10},
         {0, 30}},
        Field{"automatic", "Fires by itself", &l.automatic,
              "At a steady rate, which leaves Space for jumping"}
            .since(2),
        Field{"interval",
              "Every",
              &l.interval,
              "The time between shots",
              "seconds",
              {0.1, 2},
              {0.05, 60}}
            .when(l.automatic)
            .since(2),
        Field{"fire_at_start", "Fires once at the start", &l.fire_at_start,
              "Besides each press of Space"}
            .when(!l.automatic),
        {"solid", "Missiles stop at polygons", &l.solid, "Each step is cast against every shape"},
        Field{"crater",
              "Crater",
              &l.crater,
              "The radius that a hit cuts out of still, sharp shapes",
              "units",
              {0, 100},
              not_negative}
            .when(l.solid)
            .since(2),
        {"carrier", "Rides on", &l.carrier, "A mover or target that carries the launcher"},
        Field{"position", "Position", &l.position, "Where missiles start", "units"}.when(
            l.carrier.empty()),
    };
}

Handles handles(const Launcher& l) {
    if (!l.carrier.empty()) return {};
    Handles result{{l.position, "move the launcher"}};
    if (l.aim == Aim::heading) {
        result.push_back({l.position + from_screen_polar({2 * heading_arm, l.heading}), "aim"});
    } else if (l.aim == Aim::direction) {
        result.push_back({l.position + l.direction, "aim"});
    }
    return result;
}

void drag(Launcher& l, std::size_t /*handle*/, Vec2 to) {
    if (l.aim == Aim::heading) {
        l.heading = dragged_heading(l.position, to);
    } else {
        l.direction = narrow(widen(to) - widen(l.position));
    }
}

Rect extent(const Launcher& l) {
    return l.carrier.empty() ? square_about(l.position, 2 * heading_arm) : Rect{};
}

Actor actor(const Launcher& l) {
    return {.needs = {.motion = true,
                      .fire = !l.automatic,
                      .mouse = l.aim == Aim::mouse,
                      .never_rests = l.automatic},
            .emitter = emitter_of(l)};
}

Report describe(const Launcher& launcher, const ItemContext& context) {
    const double now = context.playhead.now;
    const auto flying = static_cast<std::size_t>(
        std::ranges::count_if(context.playhead.simulation.runs(), [&](const Run& run) {
            return run.item == context.item.id && run.alive_at(now) &&
                   !run.at(now).state.missile.hit;
        }));
    const MoverSettings missile = next_missile(launcher, context.playhead);
    const StepInput input{{}, {}, {}, 1.F / static_cast<float>(context.settings.hz)};
    Section section{context.item.name,
                    {{counted(flying, "missile") +
                      (launcher.automatic ? " in flight" : " in flight: Space fires")}},
                    {{"Range", brief(launcher.speed * launcher.lifetime) + " units"}},
                    stepper_of(missile).formula({}, missile, input)};
    if (emitter_of(launcher).crater > 0)
        describe_craters(context.playhead.simulation.crater_by(now), section);
    return {section};
}

void paint(const Launcher& launcher, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.hue());
    const MoverSettings next = next_missile(launcher, context.playhead);
    const auto direction_of = [](const MoverSettings& missile) {
        return missile.stepper == StepperId::heading ? from_screen_polar({1, missile.heading})
                                                     : normalized(missile.direction);
    };
    const Point at = canvas.pen.at(next.position);
    const Point barrel = widen(direction_of(next)) * (canvas.pen.px(24) / canvas.view.camera.zoom);
    canvas.pen.line(at, canvas.view.camera.to_screen(widen(next.position) + barrel), {color, 6});
    if (const Handles all = handles(launcher); !all.empty()) {
        canvas.pen.line(at, canvas.pen.at(all.back().at), {color.faded(0.6), 1, true});
        canvas.pen.dot(at, 11, color);
        canvas.labels.beside(at + Point{0, canvas.pen.px(8)}, context.item.name, color, {1, 1});
    }
    for (const Run& run : context.playhead.simulation.runs()) {
        if (run.item != context.item.id || run.birth > context.playhead.now + same_instant)
            continue;
        paint_trail(canvas, context.playhead, run, 0.5);
        if (!run.alive_at(context.playhead.now)) continue;
        const Sample& sample = run.at(context.playhead.now);
        if (sample.state.missile.hit && run.crater > 0)
            paint_blast(run, context.playhead.now, canvas);
        else if (sample.state.missile.hit)
            canvas.pen.cross(canvas.pen.at(sample.position()), 4, {canvas.theme.hit, 2});
        else
            paint_dart(canvas, canvas.pen.at(sample.position()), direction_of(run.mover), color);
    }
}

void write_code(const Launcher& launcher, const ItemContext& context, Snippet& out) {
    write_missile_code(next_missile(launcher, context.playhead), context.playhead.simulation,
                       context.level(), launcher.lifetime, out);
}

}  // namespace vecgon::app
