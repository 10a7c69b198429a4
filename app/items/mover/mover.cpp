#include "items/mover/mover.hpp"

#include "items/heading.hpp"
#include "motion/code.hpp"
#include "motion/diagnosis.hpp"
#include "motion/paint_run.hpp"

namespace vecgon::app {

Handles handles(const Mover& m) {
    Handles result{{m.position, "move its start"}};
    if (uses(stepper_of(m), "heading")) {
        result.push_back(
            {m.position + from_screen_polar({heading_arm, m.heading}), "set its heading"});
    } else if (uses(stepper_of(m), "direction")) {
        result.push_back({m.position + m.direction, "set its direction"});
    }
    return result;
}

void drag(Mover& m, std::size_t /*handle*/, Vec2 to) {
    if (uses(stepper_of(m), "heading")) {
        m.heading = dragged_heading(m.position, to);
    } else {
        m.direction = narrow(widen(to) - widen(m.position));
    }
}

Rect extent(const Mover& m) { return square_about(m.position, m.size); }

std::vector<Preset<Mover>> presets(const Mover& m) {
    std::vector<Preset<Mover>> all;
    for (const Stepper& stepper : steppers()) {
        all.push_back({stepper.name.label, m});
        all.back().item.stepper = static_cast<StepperId>(all.size() - 1);
    }
    return all;
}

std::optional<Companion<Target>> companion(Mover& m) {
    if (!uses(stepper_of(m), "target")) return std::nullopt;
    return Companion<Target>{&m.target, {}};
}

Actor actor(const Mover& m) { return body_actor(m, m.solid ? m.size : 0); }

Report describe(const Mover& /*mover*/, const ItemContext& context) {
    return {describe_runs(context.item, context.playhead)};
}

void paint(const Mover& mover, const ItemContext& context, const Canvas& canvas) {
    const Handles all = handles(mover);
    if (all.size() > 1)
        canvas.pen.line(canvas.pen.at(all[0].at), canvas.pen.at(all[1].at),
                        {canvas.theme.of(context.item.hue()).faded(0.6), 1, true});
    for (const Run* each : context.playhead.simulation.runs_of(context.item.id)) {
        const Run& run = *each;
        paint_run(canvas, context.playhead, run, context.item);
        if (run.variant.primary() && mover.stepper == StepperId::homing && run.target) {
            canvas.pen.circle(canvas.pen.at(run.at(context.playhead.now).target),
                              mover.hit_radius * canvas.view.camera.zoom,
                              {color_of(run, canvas.theme), 1});
        }
    }
}

void write_code(const Mover& mover, const ItemContext& context, Snippet& out) {
    write_mover_code(mover, context.playhead.simulation, context.level(), context.settings.duration,
                     out);
}

}  // namespace vecgon::app
