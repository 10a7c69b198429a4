#pragma once

#include <array>
#include <random>
#include <vector>

#include "queries/colliders.hpp"

namespace vecgon::app {

struct ArenaRules {
    Vec2 position;        ///< The middle of the floor on which enemies appear.
    Vec2 size{900, 600};  ///< Of that floor.
    Vec2 turret;
    int enemies = 100;
    float radius = 7;
    float speed = 50;
    int bullets = 400;
    float bullet_speed = 240;
};

/// Enemies walk to a turret, which keeps its bullets in the air. The same rules and walls always
/// give the same battle.
class Battle {
public:
    static constexpr int hz = 60;
    static constexpr int full_health = 40;

    struct Enemy {
        Vec2 position;
        int health = 0;  ///< At zero it is waiting for a free place.
        int steps_left = 0;
    };
    struct Bullet {
        Vec2 position, direction;
        int steps_left = 0;
    };
    /// What happened in the last step.
    struct Tally {
        std::size_t blocked = 0, hits = 0, bounces = 0, at_turret = 0;
    };
    /// All that there is to go back to.
    struct State {
        std::int64_t step = 0;
        std::vector<Enemy> enemies;
        std::vector<Bullet> bullets;
        std::minstd_rand random;
        Tally tally;
    };
    /// Milliseconds to move the enemies, cast the bullets, find the pairs, and respawn.
    using StageTimes = std::array<double, 4>;

    /// Goes on from a state, with as many enemies and bullets as the rules have.
    void resume(State, const ArenaRules&, const Colliders& walls);
    StageTimes advance();

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] float turret_radius() const { return 3 * rules_.radius; }

private:
    void move_enemies();
    void move_bullets();
    void find_pairs();
    void respawn(int tries);
    void fly(Bullet&, float distance);
    void fire(Bullet&, std::int64_t step);
    void hurt(std::size_t enemy, int damage);
    void place(std::size_t enemy);
    float between(double low, double high);

    ArenaRules rules_;
    State state_;
    World world_;
    std::vector<ShapeId> enemy_ids_, found_;
    PairTracker at_turret_;
};

}  // namespace vecgon::app
