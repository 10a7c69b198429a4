#include <vecgon/walk.hpp>

#include <vecgon/all.hpp>

#include "core/motion/stages.hpp"

namespace vecgon::walk_test {

using namespace support;

Ring slope_of(double slope) {
    return {{-400, rise_over(-400, slope)}, {400, rise_over(400, slope)}};
}

TEST(Walking, StandsStillOnASlopeToTheBit) {
    for (const double slope : {0.0, 1.0, 30.0, -45.0, 50.0}) {
        in_each_setting([&](Stage& stage) {
            const ShapeId ground = stage.add_ground(slope_of(slope));
            stage.stand_at({3, 40});
            const Vec2 rest = stage.body.position();
            EXPECT_EQ(stage.run(0, 1), 0) << slope;
            EXPECT_EQ(stage.body.position(), rest) << slope;
            EXPECT_THAT(stage.velocity(), is_near(0, 0, 1e-3));
            EXPECT_NEAR(stage.feet().x, 3, 0.01);
            EXPECT_EQ(stage.walker.floor, ground);
            const Vec2 normal = rotated({0, 1}, degrees(slope));
            EXPECT_THAT(normalized(stage.from_world(stage.walker.floor_normal)),
                        is_near(normal.x, normal.y, 1e-5));
        });
    }
}

TEST(Walking, KeepsItsSpeedUpAndDownASlopeWithNoSnap) {
    for (const double slope : {0.0, 0.5, 30.0, -30.0, 49.0, -49.0}) {
        for (const bool is_tiled : {false, true}) {
            in_each_setting([&](Stage& stage) {
                is_tiled ? stage.add_tiles(slope_of(slope))
                         : void(stage.add_ground(slope_of(slope)));
                stage.stand_at({0, 40});
                const Vec2 start = stage.feet();
                EXPECT_EQ(stage.run(170, 2), 0) << slope;
                EXPECT_THAT(stage.feet() - start, is_near(340, rise_over(340, slope), drift));
                EXPECT_THAT(stage.velocity(), is_near(170, 0, 1e-3));
            });
        }
    }
}

TEST(Walking, StaysOnTheGroundOverCrestsAndThroughValleys) {
    const Ring hills{{-50, 0},  {40, 0},   {80, 40},  {120, 40}, {160, 0},
                     {200, 35}, {240, -5}, {243, -2}, {246, -5}, {500, -5}};
    for (const bool is_tiled : {false, true}) {
        in_each_setting([&](Stage& stage) {
            is_tiled ? stage.add_tiles(hills) : void(stage.add_ground(hills));
            stage.walk.snap = stage.length(8);
            stage.stand_at({0, 1});
            for (const float speed : {200.0F, -200.0F}) {
                EXPECT_EQ(stage.run(speed, 2), 0);
                EXPECT_THAT(stage.feet(),
                            speed > 0 ? is_near(400, -5, drift) : is_near(0, 0, drift));
            }
        });
    }
}

TEST(Walking, SnapsDownOnlyAsFarAsItIsTold) {
    in_each_setting([](Stage& stage) {
        stage.add_ground({{-50, 0}, {50, 0}, {50, -8}, {150, -8}, {150, -24}, {300, -24}});
        stage.walk.snap = stage.length(8);
        stage.stand_at({0, 1});
        EXPECT_EQ(stage.run(100, 1), 0);
        EXPECT_THAT(stage.feet(), is_near(100, -8, drift));
        EXPECT_GT(stage.run(100, 1), 0);
        EXPECT_THAT(stage.feet(), is_near(200, -24, drift));
    });
}

TEST(Walking, DoesNotClimbACliffHoweverItTries) {
    for (const double slope : {51.0, 70.0, 89.0}) {
        in_each_setting([&](Stage& stage) {
            stage.add_box({-100, -16}, {200, 0});
            stage.add_tiles({{20, 0}, {20 + 150 / rise_over(1, slope), 150}});
            stage.walk.step_height = stage.walk.snap = stage.length(6);
            stage.stand_at({0, 1});
            EXPECT_EQ(stage.run(200, 0.5), 0);
            const Vec2 rest = stage.body.position();
            EXPECT_EQ(stage.run(200, 0.5), 0);
            EXPECT_EQ(stage.body.position(), rest) << slope;
            EXPECT_TRUE(stage.walker.on_wall);
            EXPECT_NEAR(stage.feet().y, 0, 0.01);
            EXPECT_THAT(stage.velocity(), is_near(0, 0, 1e-3));

            // 300 a second up reaches 37.5, with the cliff or without it.
            stage.set_velocity({0, 300});
            for (int i = stage.steps_in(1); i > 0; --i) {
                stage.step(400);
                ASSERT_LE(stage.feet().y, 37.5);
            }
            EXPECT_NEAR(stage.feet().y, 0, 0.01);
        });
    }
}

TEST(Walking, SlidesDownACliffAsWithoutFrictionWhateverTheKeys) {
    for (const float speed : {0.0F, 200.0F}) {
        in_each_setting([&](Stage& stage) {
            stage.add_ground(slope_of(60));
            stage.place({0, 20});
            while (!stage.walker.on_wall) stage.step(0);
            stage.step(0);
            const float before = stage.velocity().y;
            EXPECT_EQ(stage.run(speed, 0.5), stage.steps_in(0.5));
            EXPECT_NEAR(stage.velocity().y - before, -Stage::gravity * 0.75 * 0.5, 0.5);
            EXPECT_EQ(surface_kind(stage.walker.contacts[0].normal, stage.walk),
                      SurfaceKind::steep);
        });
    }
}

TEST(Walking, ClimbsALedgeUpToItsStepHeightAtAnySpeed) {
    for (const float speed : {12.0F, 240.0F}) {
        for (const float lean : {0.0F, 3.0F, -1.0F}) {
            in_each_setting([&](Stage& stage) {
                stage.add_ground(
                    {{-50, 0}, {12, 0}, {12 + lean, 10}, {50, 10}, {50, 20.25F}, {400, 20.25F}});
                stage.walk.step_height = stage.length(10);
                stage.stand_at({0, 1});
                EXPECT_EQ(stage.run(speed, 24 / speed), 0);
                EXPECT_FALSE(stage.walker.on_wall);
                const float time = static_cast<float>(stage.steps_in(24 / speed)) * stage.seconds;
                EXPECT_THAT(stage.feet(), is_near(speed * time, 10, drift)) << speed << " " << lean;
                EXPECT_EQ(stage.run(speed, 48 / speed), 0);
                EXPECT_TRUE(stage.walker.on_wall);
                EXPECT_THAT(stage.feet(), is_near(42, 10, drift));
            });
        }
    }
}

TEST(Walking, ClimbsAKerbWhoseTopSlopes) {
    for (const double slope : {-20.0, 11.0, 45.0}) {
        in_each_setting([&](Stage& stage) {
            stage.add_ground({{-50, 0}, {50, 0}, {50, 4}, {250, 4 + rise_over(200, slope)}});
            stage.walk.step_height = stage.walk.snap = stage.length(8);
            stage.stand_at({0, 1});
            EXPECT_EQ(stage.run(100, 1), 0);
            EXPECT_NEAR(stage.feet().x, 100, drift) << slope;
        });
    }
}

TEST(Walking, ClimbsNoHigherFromACreviceThanFromAFloor) {
    for (const float side : {-1.0F, 1.0F}) {
        in_each_setting([&](Stage& stage) {
            stage.add(polygon_of({{{-40 * side, 90}, {0, 0}, {-40 * side, 0}}}));
            stage.add(polygon_of({{{0, 0}, {0, 70}, {40 * side, 70}, {40 * side, 0}}}));
            stage.walk.step_height = stage.length(6);
            stage.stand_at({-12 * side, 60});
            const Vec2 rest = stage.feet();
            EXPECT_EQ(stage.run(100 * side, 0.2) + stage.run(-100 * side, 0.2), 0);
            EXPECT_THAT(stage.feet(), is_near(rest.x, rest.y, 0.01));
        });
    }
}

TEST(Walking, TakesStairsUpAndDownWithoutLeavingThem) {
    for (const float tread : {5.0F, 8.0F, 20.0F}) {
        in_each_setting([&](Stage& stage) {
            stage.add_box({-50, -16}, {400, 0});
            for (float i = 0; i < 8; ++i) stage.add_box({20 + tread * i, 8 * i}, {400, 8 * i + 8});
            stage.walk.step_height = stage.length(8);
            stage.walk.snap = stage.length(8);
            stage.stand_at({0, 1});
            EXPECT_EQ(stage.run(100, 2), 0) << tread;
            EXPECT_THAT(stage.feet(), is_near(200, 64, drift)) << tread;
            EXPECT_EQ(stage.run(-100, 2), 0) << tread;
            EXPECT_THAT(stage.feet(), is_near(0, 0, drift)) << tread;
        });
    }
}

TEST(Walking, ClimbsALedgeOnlyIfThereIsRoomOnIt) {
    for (const float spare : {0.05F, -0.5F}) {
        in_each_setting([&](Stage& stage) {
            const float height = stage.setting.body == BodyKind::circle ? 16 : 24;
            stage.add_ground({{-50, 0}, {20, 0}, {20, 9}, {200, 9}});
            stage.add_box({-50, 9 + height + spare}, {200, 60});
            stage.walk.step_height = stage.length(12);
            stage.stand_at({0, 1});
            EXPECT_EQ(stage.run(100, 1), 0);
            EXPECT_EQ(stage.feet().x > 20, spare > 0);
            EXPECT_EQ(stage.walker.on_wall || stage.walker.on_ceiling, spare < 0);
        });
    }
}

TEST(Walking, DoesNotHopOverAWallFromABump) {
    in_each_setting([](Stage& stage) {
        stage.add_ground(
            {{-50, 0}, {20, 0}, {21, 1}, {40, 1}, {40, 10}, {42, 10}, {42, 0}, {200, 0}});
        stage.stand_at({0, 1});
        stage.run(1500, 0.2);
        EXPECT_THAT(stage.feet(), is_near(32, 1, drift));
    });
}

TEST(Walking, FollowsATunnelOfItsOwnHeightDownARamp) {
    in_each_setting([](Stage& stage) {
        stage.add_ground({{-400, 200}, {400, -200}});
        stage.stand_at({0, 10});
        // The box's top corner ahead, or else the arc's furthest point, just clears the roof.
        const float across = 8 * std::sqrt(1.25F);
        const float core = stage.setting.body == BodyKind::circle ? 8 : 16;
        const float roof =
            stage.feet().y + 0.02F + (stage.setting.body == BodyKind::box ? 28 : core + across);
        stage.add(polygon_of({{{-400, roof + 200}, {400, roof - 200}, {400, 400}}}));
        for (const float speed : {150.0F, -150.0F}) {
            EXPECT_EQ(stage.run(speed, 1), 0);
            EXPECT_NEAR(stage.feet().x, speed > 0 ? 150 : 0, drift);
        }
    });
}

TEST(Walking, GoesRightUpToACeilingThatClosesIn) {
    for (const float speed : {90.0F, 100.0F, 110.0F}) {
        in_each_setting([&](Stage& stage) {
            stage.add_ground(slope_of(10));
            const ShapeId ceiling = stage.add_box({-100, 35}, {400, 50});
            stage.stand_at({0, 3});
            for (int i = stage.steps_in(2); i > 0 && !stage.walker.on_ceiling; --i)
                stage.step(speed);
            const auto apart = gap(stage.body, *stage.world.shape(ceiling));
            EXPECT_LT(apart.value_or(Gap{}).distance, stage.length(0.01F));
            EXPECT_THAT(stage.velocity(), is_near(0, 0, 1e-3));
        });
    }
}

TEST(Walking, LosesAtAWallOrACeilingOnlyWhatRunsIntoIt) {
    in_each_setting([](Stage& stage) {
        const ShapeId wall = stage.add_box({10, -500}, {30, 500});
        const ShapeId ceiling = stage.add_box({-100, 60}, {10, 80});
        stage.place({0, 0});
        stage.set_velocity({600, 300});
        stage.walker = step_walk(stage.body, stage.walker, stage.world, stage.walk, stage.seconds);
        EXPECT_TRUE(stage.walker.on_wall && !stage.walker.on_ceiling && !stage.walker.on_floor);
        EXPECT_THAT(stage.velocity(), is_near(0, 300, 1e-2));
        EXPECT_THAT(stage.feet(), is_near(2, 300 * stage.seconds, 0.01));
        ASSERT_EQ(stage.walker.contacts.size(), 1U);
        EXPECT_EQ(stage.walker.contacts[0].shape, wall);

        stage.set_velocity({-10, 9000});
        stage.walker = step_walk(stage.body, stage.walker, stage.world, stage.walk, stage.seconds);
        EXPECT_TRUE(stage.walker.on_ceiling && !stage.walker.on_wall);
        EXPECT_THAT(stage.velocity(), is_near(-10, 0, 1e-2));
        EXPECT_EQ(stage.walker.contacts[0].shape, ceiling);
    });
}

TEST(Walking, StandsInACreviceAndCanJumpOut) {
    in_each_setting([](Stage& stage) {
        stage.add_ground({{-100, 100}, {-40, 100}, {0, 0}, {20, 100}, {100, 100}});
        stage.stand_at({-10, 80});
        ASSERT_TRUE(stage.walker.on_floor);
        EXPECT_THAT(normalized(stage.from_world(stage.walker.floor_normal)), is_near(0, 1, 1e-6));
        stage.step(0);
        const Vec2 rest = stage.body.position();
        EXPECT_EQ(stage.run(0, 0.5), 0);
        EXPECT_EQ(stage.body.position(), rest);
    });
}

TEST(Walking, FindsTheFloorThatItWasPlacedOnWithNoGravity) {
    World world;
    const ShapeId ground = world.add(Aabb{{-100, 0}, {100, 16}});
    Shape body = Aabb{{-8, -24}, {8, 0}};
    const Walker walker = step_walk(body, {.velocity = {60, 0}}, world, {}, 0.25F);
    EXPECT_EQ(body.position(), (Vec2{15, 0}));
    EXPECT_EQ(walker.floor, ground);
    EXPECT_EQ(walker.floor_normal, (Vec2{0, -1}));
    EXPECT_THAT(walker.contacts, testing::ElementsAre(WorldContact{ground, {0, -1}}));
    EXPECT_EQ(contact_point(body, walker.contacts[0], world).value_or(Vec2{0, 9}).y, 0);

    world.remove(ground);
    EXPECT_EQ(contact_point(body, walker.contacts[0], world), std::nullopt);
    EXPECT_EQ(step_walk(body, walker, world, {}, 0.25F).floor, ShapeId::none);
}

TEST(Walking, SeesOnlyWhatItsFilterLetsThrough) {
    World world;
    Shape body = Circle{{}, 1};
    const ShapeId self = world.add(body);
    world.add(Aabb{{-9, 2}, {9, 3}}, {.layers = 2});
    const ShapeId ground = world.add(Aabb{{-9, 5}, {9, 6}});
    EXPECT_EQ(step_walk(body, {.velocity = {0, 9}}, world, {.filter = {1, self}}, 1).floor, ground);
    EXPECT_EQ(body.position(), (Vec2{0, 4}));
}

TEST(Walking, HasOnlyWallsWithNoUp) {
    World world;
    world.add(Aabb{{-100, 1}, {100, 16}});
    for (const Vec2 up : {Vec2{}, Vec2{not_a_number, 1}}) {
        Shape body = Circle{{}, 1};
        const Walker walker = step_walk(body, {.velocity = {3, 4}}, world, {.up = up}, 1);
        EXPECT_TRUE(walker.on_wall && !walker.on_floor && !walker.on_ceiling);
        EXPECT_EQ(walker.velocity, (Vec2{3, 0}));
        EXPECT_EQ(body.position(), (Vec2{3, 0}));
    }
}

TEST(Walking, ChangesNothingForBadInput) {
    const World world;
    Shape body = Circle{{}, 1};
    const Walker walker{.velocity = {3, 4}, .drop_through = true};
    for (const float seconds : {0.0F, -1.0F, infinite, not_a_number}) {
        EXPECT_EQ(step_walk(body, walker, world, {}, seconds), walker);
    }
    Shape empty;
    EXPECT_EQ(step_walk(empty, walker, world, {}, 1), walker);
    EXPECT_EQ(step_walk(body, {.velocity = {infinite, 1}}, world, {}, 1).velocity, Vec2{});
    EXPECT_EQ(step_walk(body, {.velocity = {3e38F, 0}}, world, {}, 9).velocity, (Vec2{3e38F, 0}));
    EXPECT_EQ(body.position(), Vec2{});
}

TEST(SurfaceKinds, GoByTheAngleFromUp) {
    const Walk walk{.up = {0, 3}, .max_slope = degrees(45)};
    const auto kind_at = [&](double angle) {
        return surface_kind(rotated({0, 2}, degrees(angle)), walk);
    };
    for (const double angle : {0, 45, -45}) EXPECT_EQ(kind_at(angle), SurfaceKind::floor);
    for (const double angle : {45.1, -88.0}) EXPECT_EQ(kind_at(angle), SurfaceKind::steep);
    for (const double angle : {89.5, 90.0, -134.0}) EXPECT_EQ(kind_at(angle), SurfaceKind::wall);
    for (const double angle : {135, 180}) EXPECT_EQ(kind_at(angle), SurfaceKind::ceiling);
    EXPECT_EQ(surface_kind({}, walk), SurfaceKind::wall);
}

TEST(ContactPoints, AreOnTheSurfaceWithThatNormal) {
    World world;
    world.add(polygon_of({{{-50, 0}, {20, 0}, {20, -40}, {50, -40}, {50, 9}, {-50, 9}}}));
    Shape body = Circle{{0, -5}, 5};
    const Walker walker = step_walk(body, {.velocity = {100, 0}}, world, {}, 1);
    ASSERT_EQ(walker.contacts.size(), 2U);
    EXPECT_THAT(contact_point(body, walker.contacts[0], world).value(), is_near(20, -5, 1e-4));
    EXPECT_THAT(contact_point(body, walker.contacts[1], world).value(), is_near(15, 0, 1e-4));
}

}  // namespace vecgon::walk_test
