// A walker on shapes that move, and on one-way ones.

#include <algorithm>

#include <vecgon/all.hpp>

#include "core/motion/stages.hpp"

namespace vecgon::platforms_test {

using namespace support;

/// Calls `pose(time)` before each step. Gives the number of steps that ended off the floor.
template <class Pose>
int ride(Stage& stage, float speed, double duration, const Pose& pose) {
    int airborne = 0;
    for (int i = 1; i <= stage.steps_in(duration); ++i) {
        pose(static_cast<float>(i) * stage.seconds);
        airborne += stage.run(speed, stage.seconds);
    }
    return airborne;
}

TEST(Platforms, CarryARiderInEveryDirection) {
    for (const Vec2 speed :
         {Vec2{90, 0}, Vec2{0, 230}, Vec2{0, -900}, Vec2{-200, 150}, Vec2{200, -150}}) {
        for (const bool one_way : {false, true}) {
            in_each_setting([&](Stage& stage) {
                for (float x = -64; x < 64; x += 16) stage.add_box({x, -4}, {x + 16, 0}, one_way);
                stage.stand_at({-20, 1});
                const auto move = [&](float time) {
                    for (const ShapeId id : stage.world.ids()) stage.pose(id, speed * time);
                };
                EXPECT_EQ(ride(stage, 50, 1, move), 0) << speed << one_way;
                EXPECT_THAT(stage.feet() - speed, is_near(30, 0, drift)) << speed << one_way;
                EXPECT_THAT(stage.velocity(), is_near(50, 0, 1e-3));
            });
        }
    }
}

TEST(Platforms, KeepARidersPlaceAsTheyTilt) {
    for (const bool one_way : {false, true}) {
        in_each_setting([&](Stage& stage) {
            const ShapeId plank = stage.add_box({-100, -4}, {100, 0}, one_way);
            stage.stand_at({60, 1});
            const auto tilt = [&](float time) { stage.pose(plank, {}, 30 * time); };
            EXPECT_EQ(ride(stage, 0, 1, tilt), 0);
            // A box rests on its uphill corner, and an arc's centre stays over its place.
            const bool is_box = stage.setting.body == BodyKind::box;
            const Vec2 pivot = is_box ? Vec2{8, 0} : Vec2{0, 8};
            const Vec2 expected = rotated(Vec2{60, 0} + pivot, degrees(30)) - pivot;
            EXPECT_THAT(stage.feet(), is_near(expected.x, expected.y, drift));
            EXPECT_EQ(stage.body.transform().rotation,
                      Stage(stage.setting).body.transform().rotation);
        });
    }
}

TEST(Platforms, LeaveARiderBehindAtAWall) {
    in_each_setting([](Stage& stage) {
        const ShapeId belt = stage.add_box({-200, -4}, {20, 0});
        stage.add_box({30, 1}, {31, 50});
        stage.stand_at({0, 1});
        EXPECT_EQ(ride(stage, 0, 1, [&](float time) { stage.pose(belt, {150 * time, 0}); }), 0);
        EXPECT_THAT(stage.feet(), is_near(22, 0, drift));
        EXPECT_TRUE(stage.walker.on_wall);
    });
}

TEST(Platforms, CarryARiderOverALip) {
    in_each_setting([](Stage& stage) {
        const ShapeId belt = stage.add_box({-200, -4}, {20, 0});
        const ShapeId bank = stage.add_box({30, -9}, {200, 4});
        stage.walk.step_height = stage.walk.snap = stage.length(8);
        stage.stand_at({0, 1});
        EXPECT_EQ(ride(stage, 0, 1, [&](float time) { stage.pose(belt, {60 * time, 0}); }), 0);
        EXPECT_EQ(stage.walker.floor, bank);
    });
}

TEST(Platforms, DoNotThrowARiderWhenTheyAreReplacedOrMirrored) {
    World world;
    const ShapeId floor = world.add(Aabb{{-90, 0}, {90, 9}}, {.one_way = {0, -1}});
    world.set_transform(floor, {{100, 50}});
    Shape body = Circle{{160, 45}, 5};
    Walker walker = step_walk(body, {}, world, {}, 1);
    world.set_transform(floor, {{100, 50}, {}, {-1, 1}});
    walker = step_walk(body, walker, world, {}, 1);
    world.set_shape(floor, Aabb{{10, 49}, {190, 59}});
    walker = step_walk(body, walker, world, {}, 1);
    EXPECT_EQ(walker.floor, floor);
    EXPECT_THAT(body.position(), is_near(0, -1, 1e-4));
}

TEST(Platforms, CrushARiderAgainstACeilingAndLetItGoAgain) {
    in_each_setting([](Stage& stage) {
        const ShapeId lift = stage.add_box({-100, -40}, {100, 0});
        const ShapeId ceiling = stage.add_box({-100, 50}, {100, 52});
        stage.stand_at({0, 1});
        const float room = stage.setting.body == BodyKind::circle ? 34 : 26;
        ride(stage, 0, 1, [&](float time) {
            EXPECT_EQ(stage.walker.crushed, 41 * (time - stage.seconds) > room) << time;
            stage.pose(lift, {0, 41 * time});
        });
        EXPECT_TRUE(stage.walker.crushed && stage.walker.on_ceiling);
        EXPECT_THAT(stage.feet(), is_near(0, room, 41 * stage.seconds));
        for (const ShapeId id : {lift, ceiling}) {
            EXPECT_THAT(stage.walker.contacts,
                        testing::Contains(testing::Field(&WorldContact::shape, id)));
        }
        ride(stage, 0, 1, [&](float time) { stage.pose(lift, {0, 41 - 41 * time}); });
        EXPECT_TRUE(!stage.walker.crushed && stage.walker.on_floor);
        EXPECT_THAT(stage.feet(), is_near(0, 0, drift));
    });
}

TEST(Platforms, ThatAreOneWayCatchABodyAsTheyRiseToMeetIt) {
    for (float start = 30; start < 40; ++start) {
        in_each_setting([&](Stage& stage) {
            const ShapeId lift = stage.add(Segment{{-50, 0}, {50, 0}}, true);
            stage.place({0, start});
            ride(stage, 0, 0.5, [&](float time) { stage.pose(lift, {0, 200 * time}); });
            EXPECT_THAT(stage.feet(), is_near(0, 100, drift)) << start;
        });
    }
}

TEST(Platforms, ThatAreOneWayLiftABodyOffTheGround) {
    in_each_setting([](Stage& stage) {
        stage.add_box({-100, -50}, {100, 0});
        const ShapeId lift = stage.add_box({-20, -9}, {20, -5}, true);
        stage.stand_at({0, 1});
        EXPECT_EQ(ride(stage, 0, 0.5, [&](float time) { stage.pose(lift, {0, 100 * time}); }), 0);
        EXPECT_THAT(stage.feet(), is_near(0, 45, drift));
    });
}

/// A platform through (0, 40), in each of the forms that level editors give it.
void add_one_way_row(Stage& stage, int form, double slope) {
    const auto at = [&](float along) { return Vec2{0, 40} + rotated({along, 0}, degrees(slope)); };
    if (form == 0) return stage.add_tiles({at(-400), at(400)}, true);
    for (float along = -400; along < 400; along += 16) {
        const Shape tile = form == 1 ? Shape(Aabb{{0, -16}, {16, 0}}) : Shape(Segment{{}, {16, 0}});
        stage.pose(stage.add(tile, true), at(along), slope);
    }
}

template <class Play>
void on_each_one_way_row(const Play& play) {
    for (const double slope : {0.0, 20.0, -45.0}) {
        for (const int form : {0, 1, 2}) {
            SCOPED_TRACE(testing::Message() << "form " << form << " at " << slope);
            in_each_setting([&](Stage& stage) {
                add_one_way_row(stage, form, slope);
                play(stage, slope);
            });
        }
    }
}

TEST(OneWayRows, TouchNothingThatJumpsPartWayThrough) {
    on_each_one_way_row([](Stage& stage, double slope) {
        for (const float speed : {-90.0F, 0.0F, 90.0F}) {
            // Relative to the row, it rises 35 of the 40 that it would need.
            stage.place({3, rise_over(3, slope)});
            stage.set_velocity({0, rise_over(speed, slope) + 290});
            for (int i = stage.steps_in(0.5); i > 0; --i) {
                stage.step(speed);
                ASSERT_THAT(stage.walker.contacts, testing::IsEmpty()) << speed;
            }
        }
    });
}

TEST(OneWayRows, HoldABodyThatHasJumpedThroughUntilItDrops) {
    on_each_one_way_row([](Stage& stage, double slope) {
        const auto height = [&] { return stage.feet().y - 40 - rise_over(stage.feet().x, slope); };
        for (const float speed : {-150.0F, 0.0F, 150.0F}) {
            stage.place({3, 0});
            stage.set_velocity({0, 450});
            stage.run(0, 0.8);
            EXPECT_EQ(stage.run(speed, 0.5), 0);
            EXPECT_NEAR(stage.feet().x, 3 + speed * 0.5, drift);
            EXPECT_GE(height(), -0.01);

            stage.walker.drop_through = true;
            EXPECT_EQ(stage.run(speed, 0.4), stage.steps_in(0.4)) << speed;
            EXPECT_FALSE(stage.walker.drop_through);
            EXPECT_LT(height(), -50);
        }
    });
}

TEST(OneWayRows, AreWalkedOverTheirCrests) {
    in_each_setting([](Stage& stage) {
        stage.add_tiles({{-50, 0},
                         {40, 0},
                         {80, 40},
                         {110, 50},
                         {140, 50},
                         {180, 10},
                         {220, 45},
                         {260, 5},
                         {400, 5}},
                        true);
        stage.walk.snap = stage.length(8);
        stage.stand_at({0, 1});
        for (const float speed : {170.0F, -170.0F}) {
            EXPECT_EQ(stage.run(speed, 2), 0);
            EXPECT_THAT(stage.feet(), speed > 0 ? is_near(340, 5, drift) : is_near(0, 0, drift));
        }
    });
}

TEST(OneWayRows, AreDroppedThroughOneAtATimeAndSolidsNotAtAll) {
    in_each_setting([](Stage& stage) {
        stage.add_box({-50, -16}, {50, 0});
        for (const float top : {6.0F, 12.0F}) stage.add_box({-50, top - 6}, {50, top}, true);
        stage.stand_at({0, 13});
        for (const float next : {6.0F, 0.0F, 0.0F}) {
            stage.walker.drop_through = true;
            stage.run(0, 0.5);
            EXPECT_THAT(stage.feet(), is_near(0, next, 0.01));
            EXPECT_TRUE(stage.walker.on_floor);
        }
    });
}

TEST(OneWayRows, AreDroppedThroughWhileTheyDescend) {
    in_each_setting([](Stage& stage) {
        const ShapeId lift = stage.add_box({-50, -4}, {50, 0}, true);
        stage.stand_at({0, 1});
        stage.walker.drop_through = true;
        EXPECT_EQ(ride(stage, 0, 0.5, [&](float time) { stage.pose(lift, {0, -200 * time}); }),
                  stage.steps_in(0.5));
    });
}

TEST(OneWayRows, AreWalkedAcrossTheirGaps) {
    for (const float gap : {0.25F, 3.0F}) {
        in_each_setting([&](Stage& stage) {
            for (int i = -1; i < 9; ++i) {
                const auto left = static_cast<float>(16 * i);
                stage.add_box({left, -4}, {left + 16 - gap, 0}, i != 2);
            }
            stage.walk.snap = stage.length(4);
            stage.stand_at({4, 1});
            EXPECT_EQ(stage.run(50, 2), 0);
            EXPECT_THAT(stage.feet(), is_near(104, 0, drift));
        });
    }
}

TEST(OneWayCapsules, HoldABodyOnTheirRoundEnds) {
    in_each_setting([](Stage& stage) {
        stage.add(Capsule{{-50, 0}, {0, 0}, 40}, true);
        stage.walk.snap = stage.length(4);
        stage.stand_at({-10, 41});
        EXPECT_EQ(stage.run(40, 1), 0);
        EXPECT_NEAR(stage.feet().x, 30, drift);
    });
}

TEST(OneWayDoors, AreWallsFromOneSide) {
    in_each_setting([](Stage& stage) {
        stage.add_box({-100, -16}, {200, 0});
        const ShapeId door = stage.add_box({40, 0}, {44, 60});
        stage.world.set_collider(door, {.one_way = stage.to_world({1, 0})});
        stage.stand_at({0, 1});
        stage.run(100, 1);
        EXPECT_THAT(stage.feet(), is_near(100, 0, drift));
        EXPECT_EQ(ride(stage, -100, 1, [&](float) { stage.walker.drop_through = true; }), 0);
        EXPECT_THAT(stage.feet(), is_near(52, 0, drift));
    });
}

}  // namespace vecgon::platforms_test
