#include "items/camera/camera.hpp"

#include <array>

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "motion/paint_run.hpp"
#include "motion/player_code.hpp"

namespace vecgon::app {
namespace {

Rect box_about(Vec2 centre, Vec2 size) {
    return {widen(centre) - widen(size) * 0.5, widen(centre) + widen(size) * 0.5};
}

CameraRig rig_of(const CameraItem& c) {
    CameraRig rig{c.view_size, c.dead_zone, c.look_ahead_seconds, c.lag_seconds};
    const Rect bounds = box_about(c.position, c.bounds_size);
    if (c.bounded) rig.bounds = Aabb{narrow(bounds.min), narrow(bounds.max)};
    return rig;
}

Verdict camera_verdict(const CameraItem& c, const Run& run, double now) {
    if (!run.target) return {"has no target: choose one, or add one", Tone::wrong};
    const std::string target = run.target->item->label();
    const std::size_t index = run.index_at(now);
    const FollowCamera& state = run.samples[index].camera;
    if (c.bounded) {
        const Point room = (widen(c.bounds_size) - widen(c.view_size)) * 0.5;
        const Point aim = widen(state.focus) + widen(state.lead) - widen(c.position);
        const bool sideways = std::abs(aim.x) > std::max(room.x, 0.0);
        if (sideways || std::abs(aim.y) > std::max(room.y, 0.0)) {
            return {fmt::format("follows {}, and its bounds hold it in {}", target,
                                sideways ? "x" : "y"),
                    Tone::touch};
        }
    }
    if (index > 0 && run.samples[index - 1].camera.focus != state.focus)
        return {fmt::format("follows {}, which pushes the edge of the dead zone", target)};
    return {fmt::format("lets {} move freely inside the dead zone", target), Tone::clear};
}

std::string camera_formula(const CameraItem& c, const FollowCamera& state, int hz) {
    const double closed = c.lag_seconds > 0 ? 1 - std::exp(-1.0 / hz / c.lag_seconds) : 1;
    return fmt::format(
        "focus stays within ±{} of the target\nlead eases to its velocity × look-ahead\naim = "
        "focus + lead\n"
        "  = {} + {}\neach step closes 1 − e^(−dt / lag) of the gap\n  = {} at {} Hz",
        brief(c.dead_zone * 0.5F), brief(state.focus), brief(state.lead), brief(closed), hz);
}

/// Dims what the game would not show.
void shade_outside(const Rect& view, const Canvas& canvas) {
    const Point size = canvas.view.camera.size;
    const Point low{std::clamp(view.min.x, 0.0, size.x), std::clamp(view.min.y, 0.0, size.y)};
    const Point high{std::clamp(view.max.x, 0.0, size.x), std::clamp(view.max.y, 0.0, size.y)};
    for (const Rect& part :
         {Rect{{}, {size.x, low.y}}, Rect{{0, high.y}, size}, Rect{{0, low.y}, {low.x, high.y}},
          Rect{{high.x, low.y}, {size.x, high.y}}})
        canvas.pen.fill(part, canvas.theme.canvas.faded(0.45));
}

/// The code that moves what it follows.
MotionCode write_followed(const CameraItem& c, const ActorPtr& target,
                          std::span<const Controls> keys, const ItemContext& context,
                          Snippet& out) {
    if (target && target->player)
        return write_player_motion(*target->player, keys, context.level(), out);
    if (target && target->body)
        return write_mover_motion(*target->body, context.playhead.simulation, context.level(), out);
    write_target_function(target ? target->path->code() : still_path_code(c.position), out);
    out.main += "    Vec2 followed = target_at(0).position;\n";
    return {"        followed = target_at((frame + 1.0) / hz).position;\n", "followed"};
}

}  // namespace

Fields fields(CameraItem& c) {
    const double size = std::max(c.view_size.x, c.view_size.y);
    return {
        {"target", "Follows", &c.target, "A player, a mover or a target"},
        {"dead_zone",
         "Dead zone",
         &c.dead_zone,
         "The size of the box in which the target moves without moving the camera",
         "units",
         {0, size},
         not_negative},
        {"look_ahead_seconds",
         "Look ahead",
         &c.look_ahead_seconds,
         "It aims at where the target will be in this long",
         "seconds",
         {0, 1},
         {0, 100}},
        {"lag_seconds",
         "Lag",
         &c.lag_seconds,
         "How long it trails its aim by. Zero is rigid",
         "seconds",
         {0, 1},
         {0, 100}},
        {"view_size",
         "View",
         &c.view_size,
         "The size of what the game shows",
         "units",
         {0, 2 * size},
         not_negative},
        {"bounded", "Keep within bounds", &c.bounded, "The view never shows what is outside a box"},
        Field{"bounds_size",
              "Bounds",
              &c.bounds_size,
              "The size of that box",
              "units",
              {0, 8 * size},
              not_negative}
            .when(c.bounded),
        {"position", "Middle", &c.position,
         "Of its bounds, and where it waits while it has no target", "units"},
    };
}

Handles handles(const CameraItem& c) {
    Handles all{
        {c.position, c.bounded ? "move the camera's bounds" : "move where the camera waits"}};
    if (c.bounded)
        all.push_back({narrow(box_about(c.position, c.bounds_size).max), "resize the bounds"});
    return all;
}

void drag(CameraItem& c, std::size_t /*handle*/, Vec2 to) {
    const Point half = widen(to) - widen(c.position);
    c.bounds_size = narrow(Point{std::min(2 * std::abs(half.x), not_negative.high),
                                 std::min(2 * std::abs(half.y), not_negative.high)});
}

Rect extent(const CameraItem& c) {
    return box_about(c.position, c.bounded ? c.bounds_size : c.view_size);
}

void start_at_size(CameraItem& c, float unit) {
    const double scale = std::min(unit / 150.0, 1e6);
    for (Vec2* size : {&c.view_size, &c.dead_zone, &c.bounds_size})
        *size = narrow(Point{tidy(size->x * scale, scale * 10), tidy(size->y * scale, scale * 10)});
}

std::optional<Companion<Target>> companion(CameraItem& c) {
    return Companion<Target>{&c.target, {.position = {}, .travel = Travel::mouse}, true};
}

Actor actor(const CameraItem& c) {
    MoverSettings body;
    body.position = c.position;
    body.target = c.target;
    Actor part = body_actor(body, 0);
    part.camera = rig_of(c);
    return part;
}

Report describe(const CameraItem& camera, const ItemContext& context) {
    const Run* run = context.playhead.simulation.primary_run(context.item.id);
    if (run == nullptr) return {};
    const Sample& sample = run->at(context.playhead.now);
    const Vec2 focus = sample.camera.focus, aim = focus + sample.camera.lead;
    Verdict verdict = camera_verdict(camera, *run, context.playhead.now);
    verdict.text = context.item.label() + " " + verdict.text;
    verdict.swatch = [run](const Theme& theme) { return color_of(*run, theme); };
    return {{context.item.name,
             {verdict},
             {{"Centre", brief(sample.position())}},
             camera_formula(camera, sample.camera, context.settings.hz),
             {{"focus", {focus, focus}, {.tone = Tone::touch}},
              {"lead", {focus, aim}},
              {"aim", {aim, aim}},
              {"gap", {sample.camera.centre, aim}, {context.item.hue()}}}}};
}

void paint(const CameraItem& camera, const ItemContext& context, const Canvas& canvas) {
    const Run* run = context.playhead.simulation.primary_run(context.item.id);
    if (run == nullptr) return;
    const Sample& sample = run->at(context.playhead.now);
    const FollowCamera& state = sample.camera;
    const Color color = canvas.theme.of(context.item.hue());
    const auto frame = [&](Vec2 centre, Vec2 size, std::string_view name, const Ink& ink) {
        const Rect box = canvas.view.camera.to_screen(box_about(centre, size));
        canvas.pen.box(box, ink);
        canvas.labels.at(box.min - Point{0, canvas.pen.px(3)}, {0, 1}, name, ink.color);
        return box;
    };
    const Rect view =
        frame(state.centre, camera.view_size, "view of " + context.item.label(), {color, 2.2});
    if (canvas.view.selection.holds(context.item.id)) shade_outside(view.padded(2), canvas);
    canvas.pen.fill(frame(state.focus, camera.dead_zone, "dead zone", {canvas.theme.touch, 1.2}),
                    canvas.theme.touch.faded(0.08));
    if (camera.bounded)
        frame(camera.position, camera.bounds_size, "bounds", {canvas.theme.text_dim, 1.2, true});
    paint_trail(canvas, context.playhead, *run, 3);
    canvas.pen.cross(canvas.pen.at(state.centre), 5, {color, 1.8});
    const Point focus = canvas.pen.at(state.focus);
    const Point aim = canvas.view.camera.to_screen(widen(state.focus) + widen(state.lead));
    if (norm(aim - focus) > canvas.pen.px(8)) {
        canvas.pen.arrow(focus, aim, {canvas.theme.text, 1.2});
        canvas.labels.beside(aim, "aim", canvas.theme.text, aim - focus);
    }
}

void write_code(const CameraItem& camera, const ItemContext& context, Snippet& out) {
    const CameraRig rig = rig_of(camera);
    out.headers.insert("camera");
    out.definitions += fmt::format(
        "const CameraRig rig{{\n    .view_size = {},\n    .dead_zone = {},\n"
        "    .look_ahead_seconds = {},\n    .lag_seconds = {},\n{}}};\n\n",
        cpp_vec2(rig.view_size), cpp_vec2(rig.dead_zone), cpp_vec2(rig.look_ahead_seconds),
        cpp_float(rig.lag_seconds),
        rig.bounds ? fmt::format("    .bounds = Aabb{{{}, {}}},\n", cpp_vec2(rig.bounds->min),
                                 cpp_vec2(rig.bounds->max))
                   : "");
    const std::vector<Controls> keys = context.recorded_keys();
    const MotionCode followed = write_followed(
        camera, context.playhead.simulation.followed(camera.target), keys, context, out);
    out.main += fmt::format(
        "    // A new camera cuts straight to its target.\n"
        "    FollowCamera camera = step_camera({{}}, {}, rig, 1.0f);\n",
        followed.position);
    write_path_loop(
        {followed.step + fmt::format("        camera = step_camera(camera, {}, rig, 1.0f / hz);\n",
                                     followed.position),
         "camera.centre"},
        context.settings.hz, std::ssize(keys) + look_ahead_steps(context.settings), out);
}

}  // namespace vecgon::app
