#include "items/arena/battle.hpp"

#include <vecgon/polar.hpp>
#include <vecgon/projection.hpp>

#include "items/stopwatch.hpp"

namespace vecgon::app {
namespace {

constexpr std::uint32_t wall_layer = 1, enemy_layer = 2, turret_layer = 4;
constexpr int bullet_steps = 4 * Battle::hz;
/// An enemy gives up after a while, or the pockets of concave walls would collect them all.
constexpr int enemy_steps = 30 * Battle::hz;

}  // namespace

float Battle::between(double low, double high) {
    return narrow(low +
                  (high - low) * static_cast<double>(state_.random()) / std::minstd_rand::max());
}

void Battle::resume(State state, const ArenaRules& rules, const Colliders& walls) {
    rules_ = rules;
    state_ = std::move(state);
    const std::size_t old_enemies = state_.enemies.size(), old_bullets = state_.bullets.size();
    state_.enemies.resize(static_cast<std::size_t>(rules.enemies));
    state_.bullets.resize(static_cast<std::size_t>(rules.bullets));

    world_ = walls.world();
    world_.add(Circle{rules.turret, turret_radius()}, {turret_layer});
    at_turret_ = PairTracker(turret_layer, enemy_layer);
    enemy_ids_.clear();
    for (std::size_t i = 0; i < state_.enemies.size(); ++i) {
        enemy_ids_.push_back(world_.add({}, {.layers = enemy_layer, .user = i}));
        place(i);
    }
    if (state_.enemies.size() > old_enemies) respawn(20);

    // New bullets are already on their way, as if the turret had been firing for a second.
    for (std::size_t i = old_bullets; i < state_.bullets.size(); ++i) {
        const auto age = static_cast<int>(between(0, hz));
        fire(state_.bullets[i], state_.step - age);
        state_.bullets[i].steps_left -= age;
        fly(state_.bullets[i], rules.bullet_speed * static_cast<float>(age) / hz);
    }
    if (state_.step == 0) {
        respawn(20);
        state_.tally = {};
    }
}

/// One that is waiting has an empty shape and keeps its id, since ids settle ties.
void Battle::place(std::size_t enemy) {
    const Enemy& each = state_.enemies[enemy];
    Shape body = Circle{{}, rules_.radius};
    world_.set_shape(enemy_ids_[enemy],
                     each.health > 0 && body.translate(each.position) ? body : Shape{});
}

void Battle::hurt(std::size_t enemy, int damage) {
    int& health = state_.enemies[enemy].health;
    health = std::max(health - damage, 0);
    if (health == 0) place(enemy);
}

Battle::StageTimes Battle::advance() {
    ++state_.step;
    state_.tally = {};
    return {milliseconds_for([&] { move_enemies(); }), milliseconds_for([&] { move_bullets(); }),
            milliseconds_for([&] { find_pairs(); }), milliseconds_for([&] { respawn(2); })};
}

void Battle::move_enemies() {
    for (std::size_t i = 0; i < state_.enemies.size(); ++i) {
        Enemy& enemy = state_.enemies[i];
        if (enemy.health == 0) continue;
        Shape body = *world_.shape(enemy_ids_[i]);
        const Vec2 move = normalized(rules_.turret - enemy.position) * (rules_.speed / hz);
        const WorldSlide slide =
            move_and_slide(body, move, world_, {wall_layer | enemy_layer, enemy_ids_[i]});
        world_.set_transform(enemy_ids_[i], body.transform());
        enemy.position = body.transform().translation;
        if (!slide.contacts.empty()) ++state_.tally.blocked;
        if (slide.crushed || --enemy.steps_left <= 0) hurt(i, full_health);
    }
}

/// The turret has several barrels, and turns.
void Battle::fire(Bullet& bullet, std::int64_t step) {
    constexpr unsigned barrels = 9;
    constexpr double degrees_a_step = 0.9, scatter = 3;
    const auto barrel = static_cast<double>(state_.random() % barrels);
    const double degrees = 360 * barrel / barrels + degrees_a_step * static_cast<double>(step);
    bullet = {rules_.turret,
              from_polar({1, Angle::from_degrees(degrees + between(-scatter, scatter))}),
              bullet_steps};
    bullet.steps_left -= static_cast<int>(between(0, hz));
}

void Battle::fly(Bullet& bullet, float distance) {
    constexpr int max_bounces_a_step = 4;
    const Filter solid{wall_layer | enemy_layer};
    Segment path{bullet.position,
                 narrow(widen(bullet.position) + widen(bullet.direction) * distance)};
    for (int bounces = 0; bounces < max_bounces_a_step; ++bounces) {
        const std::optional<WorldHit> hit = cast(path, world_, solid);
        if (!hit) {
            bullet.position = path.b;
            return;
        }
        if (const Collider struck = *world_.collider(hit->shape); struck.layers == enemy_layer) {
            ++state_.tally.hits;
            hurt(static_cast<std::size_t>(struck.user), 1);
            break;
        }
        const std::optional<Segment> rest = ricochet(path, *hit, world_, solid);
        if (!rest) break;
        path = *rest;
        ++state_.tally.bounces;
        bullet.direction = reflect(bullet.direction, hit->normal);
    }
    bullet.steps_left = 0;
}

void Battle::move_bullets() {
    for (Bullet& bullet : state_.bullets) {
        if (--bullet.steps_left > 0) fly(bullet, rules_.bullet_speed / hz);
    }
}

void Battle::find_pairs() {
    at_turret_.update(world_);
    state_.tally.at_turret = at_turret_.pairs().size();
    for (const ShapePair pair : at_turret_.pairs())
        hurt(static_cast<std::size_t>(world_.collider(pair.b)->user), full_health);
}

void Battle::respawn(int tries) {
    const Point half = widen(rules_.size) * 0.5;
    const double keep_off = 0.7 * std::min(half.x, half.y);
    for (std::size_t i = 0; i < state_.enemies.size(); ++i) {
        for (int left = tries; left > 0 && state_.enemies[i].health == 0; --left) {
            const Vec2 at = narrow(widen(rules_.position) +
                                   Point{between(-half.x, half.x), between(-half.y, half.y)});
            if (distance(at, rules_.turret) < keep_off) continue;
            find_intersecting(Circle{at, rules_.radius}, world_, found_);
            if (!found_.empty()) continue;
            state_.enemies[i] = {at, full_health, static_cast<int>(between(0.3, 1) * enemy_steps)};
            place(i);
        }
    }
    for (Bullet& bullet : state_.bullets) {
        if (bullet.steps_left <= 0) fire(bullet, state_.step);
    }
}

}  // namespace vecgon::app
