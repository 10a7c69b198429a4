#include "core/support/wanderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <vector>

#include <vecgon/all.hpp>

#include "core/support/shapes.hpp"

namespace vecgon::support {
namespace {

struct Referee {
    const World& world;
    Walk walk;
    float size;
    float seconds;
    std::vector<ShapeId> ids{};

    bool is_in_a_solid(const Shape& body) {
        find_overlapping(body, world, ids);
        return std::ranges::any_of(ids, [&](ShapeId id) { return is_solid(id); });
    }

    [[nodiscard]] bool is_solid(ShapeId id) const { return world.collider(id)->one_way == Vec2{}; }

    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to) const {
        std::vector<WorldHit> hits;
        cast_all({from, to}, world, hits);
        return std::ranges::none_of(hits, [&](const WorldHit& hit) { return is_solid(hit.shape); });
    }

    /// A step may go round a corner, or over one.
    [[nodiscard]] bool has_way_between(Vec2 from, Vec2 to) const {
        const Vec2 rise = walk.up * dot(to - from, walk.up);
        const Vec2 over = (from + to) / 2 + walk.up * (distance(from, to) / 2);
        return is_clear(from, to) ||
               std::ranges::any_of(std::array{from + rise, to - rise, over}, [&](Vec2 corner) {
                   return is_clear(from, corner) && is_clear(corner, to);
               });
    }

    /// Whether there is a floor, that is clearly not too steep, clearly within `drop`.
    [[nodiscard]] bool has_floor_under(const Shape& body, float drop) const {
        const float lift = size / 256;
        const auto hit =
            sweep(shifted(body, walk.up * lift), walk.up * -(0.9F * drop + lift), world);
        if (!hit || dot(hit->normal, walk.up) < std::cos(walk.max_slope.radians()) + 0.01)
            return false;
        if (is_solid(hit->shape)) return true;
        // A one-way edge holds only what is over its face.
        const Segment edge = world.shape(hit->shape)->core().edge(hit->edge);
        return hit->t * (drop + lift) > lift && edge.a != edge.b &&
               std::abs(dot(normalized(edge.b - edge.a), hit->normal)) < 1e-3;
    }

    /// Null for a sound step.
    const char* fault_of(const Shape& before, const Walker& was, const Shape& body,
                         const Runner& runner, PlatformerInput input, float speed) {
        const Walker& now = runner.walker;
        if (now.crushed) return "crushed";
        if (is_in_a_solid(body)) return "ended in an overlap";
        const Vec2 from = box_centre(before.bounds());
        const Vec2 to = box_centre(body.bounds());
        if (!has_way_between(from, to)) return "passed through a solid";
        if (now.on_floor && std::abs(dot(now.velocity, walk.up)) > 1e-4F * size) return "sinks";
        if (!was.on_floor || runner.jumped || input.drop) return nullptr;
        // The last hairline of a ledge holds nothing.
        const Vec2 across = perpendicular(walk.up);
        if (!now.on_floor && has_floor_under(shifted(body, across * (size / 4096)), walk.snap) &&
            has_floor_under(shifted(body, across * (size / -4096)), walk.snap)) {
            return "lost the floor";
        }
        const float wanted = dot(input.run, across) * speed * seconds;
        const float gained = dot(to - from, across);
        if (std::abs(gained - wanted) <= size / 128) return nullptr;
        if (!now.on_wall && !now.on_ceiling) return "slowed by nothing";
        const Shape raised = shifted(body, walk.up * (size / 4096));
        const Vec2 ahead = across * std::copysign(size / 32, wanted);
        const bool is_blocked =
            sweep(raised, ahead, world) || sweep(raised, ahead + walk.up * (size / 32), world);
        // It may have dropped since it met the wall.
        return is_blocked || !now.on_floor || std::abs(gained) > size / 128 ? nullptr
                                                                            : "met a false wall";
    }
};

}  // namespace

Wandered wander(const World& world, Aabb area, Shape body, Vec2 up, Random& random, int steps) {
    const float size = box_size(body.bounds()).y;
    const Walk walk{up, Angle::from_degrees(random.real(30, 65)),
                    random.coin() ? 0 : size * random.single(0.05, 0.6),
                    random.coin() ? size / 2 : size * random.single(0, 0.2)};
    const Platformer platformer{.top_speed = size * random.single(0.5, 14),
                                .jump_height = size * random.single(1, 5),
                                .seconds_to_peak = random.single(0.25, 0.5),
                                .short_hop_height = size / 2,
                                .max_fall_speed = size * 25};
    Referee referee{world, walk, size, 1 / std::array{30.0F, 60.0F, 144.0F}[random.index(3)]};
    Wandered wandered;
    body.set_position(
        {random.single(area.min.x, area.max.x), random.single(area.min.y, area.max.y)});
    if (referee.is_in_a_solid(body)) return wandered;

    Runner runner;
    PlatformerInput input;
    for (; wandered.steps < steps && contains(area, body.position()); ++wandered.steps) {
        if (random.real(0, 1) < 1.5 * referee.seconds) {
            input.run =
                perpendicular(up) * std::array{-1.0F, -1.0F, 0.0F, 1.0F, 1.0F}[random.index(5)];
        }
        if (random.real(0, 1) < (input.jump ? 4 : 0.7) * referee.seconds) input.jump = !input.jump;
        input.drop = random.real(0, 1) < 0.3 * referee.seconds;
        const Shape before = body;
        const Walker was = runner.walker;
        runner = step_platformer(body, runner, input, world, walk, platformer, referee.seconds);
        wandered.on_floor += runner.walker.on_floor ? 1 : 0;
        if (const char* fault =
                referee.fault_of(before, was, body, runner, input, platformer.top_speed)) {
            std::ostringstream text;
            text << fault << " in step " << wandered.steps << " of " << referee.seconds
                 << " s\nfrom " << before << "\nto " << body.position() << "\n"
                 << was << "\n"
                 << runner.walker << "\n"
                 << walk << "\n"
                 << input << " at " << platformer.top_speed;
            find_intersecting(inflated(merged(before.bounds(), body.bounds()), size / 2), world,
                              referee.ids);
            for (const ShapeId id : referee.ids) {
                text << "\n" << id << " " << world.collider(id)->one_way << " " << *world.shape(id);
            }
            wandered.fault = text.str();
            break;
        }
    }
    return wandered;
}

}  // namespace vecgon::support
