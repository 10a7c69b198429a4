#include "app/support/fixtures.hpp"
#include "core/support/printing.hpp"

namespace vecgon::app {

using namespace fixtures;

namespace {

std::vector<Vec2> everyone_in(const Battle::State& state) {
    std::vector<Vec2> places;
    places.reserve(state.enemies.size() + state.bullets.size());
    for (const Battle::Enemy& enemy : state.enemies) places.push_back(enemy.position);
    for (const Battle::Bullet& bullet : state.bullets) places.push_back(bullet.position);
    return places;
}

/// In double, by brute force: negative inside the shape.
double clearance_from(const SceneCollider& wall, Vec2 from) {
    const Point p = widen(from);
    double least = HUGE_VAL;
    bool inside = false;
    for (std::size_t i = 0; i < wall.core().vertex_count(); ++i) {
        const Point a = widen(wall.core().edge(i).a), b = widen(wall.core().edge(i).b);
        least = std::min(least, norm(nearest_between(a, b, p) - p));
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return (inside ? -least : least) - wall.radius();
}

std::vector<Vec2> arena_at(ArenaRun& run, const Scene& scene, double seconds, bool edited = false) {
    const Colliders walls = colliders_of(scene);
    while (!run.update(*as<Arena>(*scene.items[0]), {walls, seconds, false, edited}))
        edited = false;
    return everyone_in(run.battle().state());
}

}  // namespace

TEST(ArenaScene, KeepsItsEnemiesApartAndEverythingOutOfTheWalls) {
    const Scene scene = builtin_scene("arena").value();
    const Arena& rules = *as<Arena>(*scene.items[0]);
    const Colliders walls = colliders_of(scene);
    Battle battle;
    battle.resume({}, rules, walls);
    Battle::Tally sum;
    while (battle.state().step < std::int64_t{5} * Battle::hz) {
        battle.advance();
        sum.blocked += battle.state().tally.blocked;
        sum.hits += battle.state().tally.hits;
        sum.bounces += battle.state().tally.bounces;
    }
    EXPECT_GT(std::min({sum.blocked, sum.hits, sum.bounces}), 1000U);

    std::vector<Vec2> alive;
    for (const Battle::Enemy& enemy : battle.state().enemies) {
        if (enemy.health == 0) continue;
        for (const Vec2 other : alive) ASSERT_GE(norm(widen(other) - widen(enemy.position)), 14);
        for (const SceneCollider& wall : walls.all())
            ASSERT_GE(clearance_from(wall, enemy.position), 7 - 1e-9);
        alive.push_back(enemy.position);
    }
    EXPECT_GE(alive.size(), 480U);
    EXPECT_EQ(battle.state().bullets.size(), 2000U);
    for (const Battle::Bullet& bullet : battle.state().bullets) {
        ASSERT_TRUE((Rect{{-480, -380}, {480, 380}}.holds(widen(bullet.position))));
        for (const SceneCollider& wall : walls.all())
            ASSERT_GT(clearance_from(wall, bullet.position), 0);
    }
}

TEST(ArenaScene, IsTheSameAtAMomentHoweverThatWasReached) {
    const Scene scene = builtin_scene("arena").value();
    ArenaRun straight, scrubbed;
    const std::vector<Vec2> start = arena_at(straight, scene, 0, true);
    arena_at(scrubbed, scene, 1.2, true);
    EXPECT_EQ(arena_at(scrubbed, scene, 0), start);
    arena_at(scrubbed, scene, 1);
    arena_at(scrubbed, scene, 0.4);
    EXPECT_EQ(arena_at(scrubbed, scene, 0.9), arena_at(straight, scene, 0.9));
    EXPECT_FALSE(straight.times());
}

TEST(ArenaScene, GivesTheTimeOfEachStageOnceItHasPlayed) {
    Studied studied(scene_of({{"Arena", Arena{}}}));
    EXPECT_THAT(studied.headlines(), testing::Contains("100 enemies and 400 bullets"));
    studied.timeline.set_playing(true);
    for (int tick = 0; tick < 40; ++tick) studied.timeline.update(1.0 / 60, {});
    EXPECT_THAT(studied.headlines(), testing::Contains(testing::EndsWith(" ms a step")));
}

TEST(ArenaScene, TakesSettingsAtTheEndsOfTheirRanges) {
    const Colliders walls = colliders_of(builtin_scene("arena").value());
    for (const ArenaRules& rules : {
             ArenaRules{.position{}, .size{}, .turret{}},
             ArenaRules{.position{3e38F, 0}, .size{1e9, 1e9}, .turret{-3e38F, 3e38F}},
             ArenaRules{.position{}, .turret{490, 0}, .radius = 1e6},
             ArenaRules{.position{}, .turret{}, .radius = 1e-3F, .speed = 1e9, .bullet_speed = 1e9},
             ArenaRules{.position{}, .turret{}, .enemies = 0, .speed = 0, .bullets = 0},
         }) {
        Battle battle;
        battle.resume({}, rules, walls);
        for (int step = 0; step < 5; ++step) battle.advance();
        for (const Vec2 place : everyone_in(battle.state())) ASSERT_TRUE(is_finite(place));
    }
}

TEST(ArenaScene, OnePastTheLimitIsKeptButNotRun) {
    Arena large;
    large.bullets = 7000;
    const Studied studied(scene_of({{"One", large}, {"Two", large}}));
    EXPECT_THAT(studied.timeline.warnings(),
                testing::ElementsAre(testing::HasSubstr("12,000 enemies and bullets")));
}

}  // namespace vecgon::app
