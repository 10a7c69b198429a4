#pragma once

// 500 round enemies chase a player and block each other, while 2,000 bullets bounce among concave
// walls. An `Arena` is a value, so a copy is a snapshot for rollback.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include <vecgon/all.hpp>

namespace game {

using vecgon::Angle;
using vecgon::Circle;
using vecgon::Polygon;
using vecgon::ShapeId;
using vecgon::Vec2;

enum Layer : std::uint32_t { walls = 1, enemies = 2 };

struct Arena {
    static constexpr float seconds = 1.0F / 60;
    static constexpr vecgon::Aabb room{{-800, -450}, {800, 450}};
    static constexpr Circle enemy{{}, 8};

    struct Bullet {
        Vec2 position, velocity;
    };

    vecgon::World world;
    std::vector<ShapeId> horde;
    std::vector<Bullet> bullets;
    Vec2 player;
    std::size_t frame = 0, hits = 0, bounces = 0;
    std::minstd_rand dice;

    Arena() {
        const std::vector<std::vector<Vec2>> border{
            {{-820, -470}, {820, -470}, {820, 470}, {-820, 470}},
            {{-800, -450}, {800, -450}, {800, 450}, {-800, 450}}};
        world.add(*Polygon::from_rings(border), {walls});
        Polygon cup = *Polygon::create({{-40, -30},
                                        {-28, -30},
                                        {-28, 18},
                                        {28, 18},
                                        {28, -30},
                                        {40, -30},
                                        {40, 30},
                                        {-40, 30}});
        for (int i = 0; i < 24; ++i) {
            cup.set_transform({free_place(60), any_angle()});
            world.add(cup, {walls});
        }
        for (horde.resize(500); ShapeId & id : horde) {
            id = world.add(enemy, {enemies});
            world.set_transform(id, {free_place(enemy.radius)});
        }
        for (bullets.resize(2000); Bullet & bullet : bullets) fire(bullet);
    }

    void step() {
        const Angle lap = Angle::from_degrees(static_cast<double>(++frame) / 4);
        player = rotated({350, 0}, lap);
        for (const ShapeId id : horde) chase(id);
        for (Bullet& bullet : bullets) fly(bullet);
    }

    void chase(ShapeId id) {
        vecgon::Shape body = *world.shape(id);
        const Vec2 goal = step_toward(body.position(), player, 90, seconds).position;
        move_and_slide(body, goal - body.position(), world, {.ignore = id});
        world.set_transform(id, body.transform());
    }

    void fly(Bullet& bullet) {
        vecgon::Segment path{bullet.position, bullet.position + bullet.velocity * seconds};
        while (const std::optional<vecgon::WorldHit> hit = cast(path, world)) {
            if (world.collider(hit->shape)->layers == enemies) {
                if (++hits % 50 == 0) world.set_transform(hit->shape, {free_place(enemy.radius)});
                return fire(bullet);
            }
            const std::optional<vecgon::Segment> rest = ricochet(path, *hit, world);
            if (!rest) return fire(bullet);
            ++bounces;
            path = *rest;
            bullet.velocity = reflect(bullet.velocity, hit->normal);
        }
        bullet.position = path.b;
    }

    void fire(Bullet& bullet) { bullet = {free_place(1), rotated({600, 0}, any_angle())}; }

    Vec2 free_place(float clearance) {
        for (;;) {
            const Vec2 place = room.min + Vec2{chance(), chance()} * box_size(room);
            if (!find_nearest(Circle{place}, world, {}, clearance)) return place;
        }
    }

    Angle any_angle() { return Angle::from_degrees(360.0 * chance()); }
    float chance() { return static_cast<float>(dice() % 65536) / 65536; }
};

}  // namespace game
