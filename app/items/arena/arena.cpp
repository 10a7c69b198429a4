#include "items/arena/arena.hpp"

#include <numeric>

#include <fmt/format.h>

#include "base/numbers.hpp"

namespace vecgon::app {
namespace {

constexpr std::array<std::string_view, 4> stage_names{"Move enemies", "Cast bullets", "Find pairs",
                                                      "Respawn"};

std::string in_ms(double value) { return fmt::format("{:.3f} ms", value); }

double whole_step(const Battle::StageTimes& times) {
    return std::accumulate(times.begin(), times.end(), 0.0);
}

Color blended(Color from, Color to, double share) {
    const auto part = [&](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(a + (b - a) * share);
    };
    return {part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a)};
}

/// A dot is far cheaper than a shape, but the pen leaves out one whose centre is out of view.
void paint_disc(const Canvas& canvas, Vec2 centre, float radius, Color color) {
    const double size = radius * canvas.view.camera.zoom / canvas.view.ui_scale;
    if (size < 12) return canvas.pen.dot(canvas.pen.at(centre), std::max(size, 0.8), color);
    if (canvas.pen.sees(square_about(centre, radius)))
        canvas.pen.shape(Shape(Circle{centre}).core(), radius, color.faded(0.4), {color, 1.5});
}

}  // namespace

Fields fields(Arena& a) {
    return {
        {"enemies",
         "Enemies",
         &a.enemies,
         "Circles that walk to the turret and block each other",
         "enemies",
         {0, 2000},
         {0, 2000}},
        {"bullets",
         "Bullets",
         &a.bullets,
         "How many are in the air; each is a ray in every step",
         "bullets",
         {0, 10000},
         {0, 10000}},
        {"radius", "Radius", &a.radius, "Of each enemy", "units", {1, 30}, {0.001, 1e6}},
        {"speed", "Speed", &a.speed, "Of the enemies", "units a second", {0, 300}, not_negative},
        {"bullet_speed",
         "Bullet speed",
         &a.bullet_speed,
         "However fast they are, they pass through nothing",
         "units a second",
         {0, 3000},
         not_negative},
        {"turret", "Turret", &a.turret, "Where the bullets start and the enemies go", "units"},
        {"position", "Centre", &a.position, "The middle of the floor", "units"},
        {"size",
         "Size",
         &a.size,
         "Of the floor on which enemies appear",
         "units",
         {0, 2000},
         not_negative},
    };
}

Handles handles(const Arena& a) {
    const Rect floor = extent(a);
    return {{narrow(floor.min), "move the arena"},
            {narrow(floor.max), "size its floor", true},
            {a.turret, "move the turret"}};
}

void drag(Arena& a, std::size_t handle, Vec2 to) {
    if (handle == 2) {
        a.turret = to;
        return;
    }
    const Point corner = extent(a).min;
    const auto side = [](double wanted) {
        return narrow(std::clamp(wanted, 0.0, not_negative.high));
    };
    a.size = {side(to.x - corner.x), side(to.y - corner.y)};
    a.position = narrow(corner + widen(a.size) * 0.5);
}

std::vector<Vec2*> positions(Arena& a) { return {&a.position, &a.turret}; }

Rect extent(const Arena& a) {
    return {widen(a.position) - widen(a.size) * 0.5, widen(a.position) + widen(a.size) * 0.5};
}

Actor actor(const Arena& a) {
    // Even an empty one has a world of its own, with all the walls in it.
    constexpr int least_load = 1000;
    return {.needs = {.motion = true, .never_rests = true},
            .colliding = static_cast<std::size_t>(std::max(a.enemies + a.bullets, least_load))};
}

bool animate(const Arena& arena, ArenaRun& run, const AnimationContext& context) {
    return run.update(arena, context);
}

Report describe(const Arena& /*arena*/, const ItemContext& context) {
    const auto* run = context.state<ArenaRun>();
    if (run == nullptr) return {};
    const Battle::State& state = run->battle().state();
    std::string lead = counted(state.enemies.size(), "enemy", "enemies") + " and " +
                       counted(state.bullets.size(), "bullet");
    if (run->times()) lead += ": " + in_ms(whole_step(*run->times())) + " a step";
    Section section{context.item.name, {{lead}}};
    for (std::size_t i = 0; i < stage_names.size(); ++i) {
        section.rows.push_back({std::string(stage_names[i]),
                                run->times() ? in_ms((*run->times())[i]) : "timed as it plays"});
    }
    const auto waiting = std::ranges::count(state.enemies, 0, &Battle::Enemy::health);
    section.rows.push_back({"Blocked", counted(state.tally.blocked, "enemy", "enemies")});
    section.rows.push_back({"This step", counted(state.tally.hits, "hit") + ", " +
                                             counted(state.tally.bounces, "bounce")});
    section.rows.push_back(
        {"No room for", counted(static_cast<std::size_t>(waiting), "enemy", "enemies")});
    section.formula =
        "Each enemy: move_and_slide\nEach bullet: cast, and ricochet\nAt the turret: PairTracker\n"
        "A free place: find_intersecting";
    return {section};
}

void paint(const Arena& arena, const ItemContext& context, const Canvas& canvas) {
    const Color color = canvas.theme.of(context.item.hue());
    canvas.pen.box(canvas.view.camera.to_screen(extent(arena)), {canvas.theme.axis, 1, true});
    const auto* run = context.state<ArenaRun>();
    if (run == nullptr) return;
    for (const Battle::Bullet& bullet : run->battle().state().bullets)
        canvas.pen.dot(canvas.pen.at(bullet.position), 1.1, canvas.theme.touch);
    for (const Battle::Enemy& enemy : run->battle().state().enemies) {
        if (enemy.health == 0) continue;
        paint_disc(canvas, enemy.position, arena.radius,
                   blended(canvas.theme.hit, color, 1.0 * enemy.health / Battle::full_health));
    }
    canvas.pen.circle(canvas.pen.at(arena.turret),
                      run->battle().turret_radius() * canvas.view.camera.zoom,
                      {canvas.theme.text, 1.5});
}

}  // namespace vecgon::app
