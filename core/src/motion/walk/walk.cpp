#include "motion/walk/walk.hpp"

#include <algorithm>
#include <cmath>

#include "motion/decay.hpp"
#include "motion/slide/in_world.hpp"
#include "motion/walk/platforms.hpp"
#include "motion/walk/stride.hpp"
#include "world/world_state.hpp"

namespace vecgon {
namespace detail {
namespace {

/// What a step is asked to do.
struct Intent {
    Wide move, velocity;
    float seconds = 0;
    /// The normal of the floor that it follows, unless it is in the air.
    std::optional<Wide> floor{};
    /// It is leaving a one-way floor downward.
    bool drops = false;
};

Intent intent_of(const Walker& walker, Wide move, float seconds, Wide carried_by,
                 const World& world, const Slopes& slopes) noexcept {
    Intent intent{all_finite(narrowed(move)) ? move : Wide{}, widened(walker.velocity), seconds};
    const Collider* floor = walker.on_floor ? world.collider(walker.floor) : nullptr;
    if (floor == nullptr || !slopes.has_up() || slopes.points_up(intent.move)) return intent;
    const Wide stored = unit_or_zero(walker.floor_normal);
    const Wide normal = slopes.is_floor(stored) ? stored : slopes.up;
    if (!walker.drop_through || floor->one_way == Vec2{}) {
        intent.floor = normal;
        return intent;
    }
    // It keeps the speed at which it was going down with the floor, or it would land there again.
    const Wide following = slopes.along(normal, slopes.across * slopes.sideways(intent.move));
    const Wide fall =
        slopes.up * std::min(0.0, slopes.height(following) + slopes.height(carried_by));
    return {intent.move + fall, intent.velocity + fall / seconds, seconds, std::nullopt, true};
}

void expect_trail(Legs& legs, const Intent& intent, double slack) {
    const Slopes& slopes = legs.slopes;
    const Wide end = intent.floor
                         ? slopes.along(*intent.floor, slopes.across * slopes.sideways(intent.move))
                         : intent.move;
    const double margin = slack + 4 * legs.trail.space().hairline_at(end) / slopes.steepest.x;
    legs.trail.expect({std::min(end.x, 0.0) - margin, std::min(end.y, 0.0) - margin},
                      {std::max(end.x, 0.0) + margin, std::max(end.y, 0.0) + margin});
}

/// The body's own move. False, with nothing changed, if it starts in an overlap.
bool take_step(Shape& body, Walker& walker, const Intent& intent, double slack,
               const WallSource& source, const Slopes& slopes, const Walk& walk) {
    Stride stride(body, source, slopes, walker);
    Legs& legs = stride.legs;
    if (intent.floor) legs.trail.space().stand_on(*intent.floor, slopes.up);
    expect_trail(legs, intent, slack);
    if (!legs.trail.starts_free()) return false;
    stride.velocity = intent.velocity;
    legs.go(slopes.up * -slack);
    // Enough to be past the outer side of each edge that it stood on.
    if (intent.drops) stride.lift(-4 * legs.reach());

    const double step_height = amount_of(walk.step_height);
    const double snap = amount_of(walk.snap);
    bool has_run = intent.floor.has_value();
    if (has_run) {
        stride.run(slopes.run_of(intent.move), *intent.floor, step_height);
    } else {
        has_run = stride.fly(intent.move, double{walker.memory.slip} * intent.seconds, step_height);
    }
    std::optional<Footing> floor;
    if (has_run) {
        // What it has climbed in this step, it may come down again.
        const double climbed = std::max(0.0, legs.height() - stride.ran_from);
        floor = legs.land(snap + climbed + slack, std::max(snap, step_height));
    } else if (slopes.has_up() && !slopes.points_up(stride.velocity)) {
        floor = legs.land(0, 0);
    }

    Wide velocity = stride.velocity;
    if (floor) {
        velocity = slopes.across * slopes.run_of(velocity);
        walker.on_floor = true;
        walker.floor = ShapeId{floor->name};
        walker.floor_normal = narrowed(floor->normal);
        WorldAccess::add(walker.contacts, {walker.floor, walker.floor_normal});
    }
    walker.velocity = saturated(velocity + Wide{});
    walker.memory.slip = stride.slips && !floor ? saturated({slopes.sideways(velocity), 0}).x : 0;
    body.translate(stride.finish(floor, slack == 0));
    return true;
}

/// A crushed body may be a little short of what it is pressed against.
void note_what_holds(const Shape& body, Walker& walker, const WallSource& source,
                     const Slopes& slopes) {
    const WorldContacts pressing = walker.contacts;
    for (const WorldContact contact : pressing) {
        Legs legs(body, source, slopes);
        if (const auto held = legs.go(widened(contact.normal) * legs.trail.space().size())) {
            note_contact(walker, {ShapeId{held->piece->name}, narrowed(held->normal)}, slopes);
        }
    }
}

}  // namespace

Walker walk_by(Shape& body, Walker walker, Wide move, const World& world, const Walk& walk,
               float seconds) {
    const Slopes slopes(walk);
    const WallSource source{.world = &world,
                            .filter = walk.filter,
                            .collides = is_caught,
                            .drop_from = walker.drop_through ? slopes.up : Wide{}};
    const Vec2 start = body.position();
    const Walker before = walker;
    walker.on_wall = walker.on_ceiling = walker.crushed = walker.drop_through = false;
    walker.contacts = {};
    const Carried carried = slopes.has_up()
                                ? carry(body, walker, source, slopes, amount_of(walk.step_height))
                                : Carried{};
    walker.on_floor = false;
    walker.floor = ShapeId::none;
    walker.floor_normal = {};
    walker.floor_velocity = saturated(carried.shift / seconds + Wide{});

    const Intent intent = intent_of(before, move, seconds, carried.shift, world, slopes);
    if (!take_step(body, walker, intent, carried.slack, source, slopes, walk)) {
        WorldContacts pressing;
        const std::optional<Vec2> push = way_out(body, source, pressing);
        for (const WorldContact contact : pressing) note_contact(walker, contact, slopes);
        walker.crushed = !push || !body.translate(*push) ||
                         !take_step(body, walker, intent, 0, source, slopes, walk);
    }
    if (walker.crushed) {
        note_what_holds(body, walker, source, slopes);
        body.set_position(start);
        walker.velocity = {};
        walker.memory.slip = 0;
    }
    remember_platforms(body, walker, source, slopes);
    return walker;
}

}  // namespace detail

Walker step_walk(Shape& body, Walker walker, const World& world, const Walk& walk, float seconds) {
    if (!detail::is_usable(seconds) || body.empty()) return walker;
    if (!is_finite(walker.velocity)) walker.velocity = {};
    return detail::walk_by(body, walker, detail::widened(walker.velocity) * seconds, world, walk,
                           seconds);
}

}  // namespace vecgon
