#include <vecgon/platformer.hpp>

#include <algorithm>

#include "core/motion/stages.hpp"

namespace vecgon::platformer_test {

using namespace support;

/// It takes off at 384 a second, under a gravity of 1,152 up and 4,608 down.
struct Player {
    explicit Player(Stage& its_stage) : stage(its_stage) {
        platformer = {.top_speed = stage.length(120),
                      .jump_height = stage.length(64),
                      .seconds_to_peak = 1.0F / 3,
                      .fall_multiplier = 4};
        ground = stage.add_box({-500, -16}, {100, 0});
        stage.stand_at({0, 1});
        runner.walker = stage.walker;
    }

    /// Holds those keys for that long. Gives the number of jumps.
    int hold(float run, bool jump, double duration) {
        int jumps = 0;
        for (int i = stage.steps_in(duration); i > 0; --i) {
            const PlatformerInput input{normalized(stage.to_world({1, 0})) * run, jump, drop};
            runner = step_platformer(stage.body, runner, input, stage.world, stage.walk, platformer,
                                     stage.seconds);
            jumps += runner.jumped ? 1 : 0;
            peak = std::max(peak, stage.feet().y);
        }
        return jumps;
    }

    Stage& stage;
    Platformer platformer;
    Runner runner;
    ShapeId ground{};
    bool drop = false;
    float peak = 0;
};

TEST(Jumping, FollowsOneParabolaAtAnyFrameRate) {
    in_each_setting([](Stage& stage) {
        Player player(stage);
        player.platformer.seconds_to_peak = 0.35F;  // No step ends at the peak.
        for (int i = 1; i <= stage.steps_in(0.5); ++i) {
            EXPECT_EQ(player.hold(-1, true, stage.seconds), i == 1 ? 1 : 0);
            const double time = i / double{1.0 * stage.setting.hertz};
            const double from_peak = (time - 0.35) / 0.35;
            const double height = 64 * (1 - (from_peak < 0 ? 1 : 4) * from_peak * from_peak);
            ASSERT_THAT(stage.feet(), is_near(-120 * time, height, 0.02)) << i;
            ASSERT_NEAR(jump_height_after(player.platformer, static_cast<float>(time)),
                        stage.length(static_cast<float>(height)), stage.length(1e-3F));
        }
        EXPECT_EQ(player.hold(0, true, 1), 0);
        EXPECT_TRUE(player.runner.walker.on_floor);
    });
}

TEST(Running, ReachesTopSpeedInItsTimeAndStopsInTheSame) {
    in_each_setting([](Stage& stage) {
        Player player(stage);
        player.platformer.seconds_to_top_speed = 0.11F;
        player.hold(-3, false, 0.5);
        EXPECT_NEAR(stage.feet().x, -120 * (0.5 - 0.11 / 2), 0.02);
        player.hold(0, false, 0.5);
        EXPECT_NEAR(stage.feet().x, -60, 0.02);
        EXPECT_EQ(player.runner.walker.velocity, Vec2{});
        player.hold(0.5F, false, 0.5);
        EXPECT_THAT(stage.from_world(player.runner.walker.velocity), is_near(60, 0, 1e-3));
    });
}

TEST(Jumping, IsCutShortByLettingGoAndNotRestoredByPressingAgain) {
    in_each_setting([](Stage& stage) {
        Player player(stage);
        player.platformer.short_hop_height = stage.length(16);
        // After a sixth of a second it is 48 up, and gets a quarter of the other 16.
        player.hold(0, true, 1.0 / 6);
        player.hold(0, false, stage.seconds);
        player.hold(0, true, 1);
        EXPECT_THAT(player.peak, testing::AllOf(testing::Gt(51.3), testing::Lt(52.01)));
    });
}

TEST(Jumping, LeavesASpringsThrowAlone) {
    in_each_setting([](Stage& stage) {
        Player player(stage);
        player.platformer.short_hop_height = stage.length(16);
        player.platformer.coyote_seconds = 1;
        player.hold(0, false, 0.1);
        player.runner.walker.velocity = stage.to_world({0, 576});
        player.hold(0, false, 1.0 / 3);
        EXPECT_EQ(player.hold(0, true, 1.0 / 6), 0);
        EXPECT_NEAR(player.peak, 144, 0.02);
    });
}

TEST(Jumping, StillWorksForTheCoyoteTimeAndOnlyOnce) {
    for (const double late : {0.1, 0.2}) {
        in_each_setting([&](Stage& stage) {
            Player player(stage);
            player.platformer.coyote_seconds = 0.12F;
            player.drop = true;  // There is nothing to drop through.
            while (player.runner.walker.on_floor) player.hold(1, false, stage.seconds);
            player.hold(1, false, late);
            EXPECT_EQ(player.hold(1, true, stage.seconds), late < 0.12 ? 1 : 0);
            player.hold(1, false, stage.seconds);
            EXPECT_EQ(player.hold(1, true, stage.seconds), 0);
        });
    }
}

TEST(Jumping, RemembersAPressForTheBufferTimeAsAShortHop) {
    for (const double early : {0.1, 0.2}) {
        in_each_setting([&](Stage& stage) {
            Player player(stage);
            player.platformer.buffer_seconds = 0.12F;
            player.platformer.short_hop_height = stage.length(16);
            player.hold(0, true, 0.5 - early - stage.seconds);  // It lands after half a second.
            player.platformer.short_hop_height = 0;
            player.hold(0, false, stage.seconds);
            player.hold(0, true, stage.seconds);
            int jumps = 0;
            while (!player.runner.walker.on_floor) jumps += player.hold(0, false, stage.seconds);
            player.platformer.short_hop_height = stage.length(16);
            player.peak = 0;
            EXPECT_EQ(jumps + player.hold(0, false, 1), early < 0.12 ? 1 : 0);
            EXPECT_NEAR(player.peak, early < 0.12 ? 16 : 0, 0.7);
        });
    }
}

TEST(Jumping, FromAMovingFloorKeepsItsSpeedUnlessToldNotTo) {
    for (const bool keeps : {true, false}) {
        in_each_setting([&](Stage& stage) {
            Player player(stage);
            player.platformer.keeps_floor_speed = keeps;
            player.platformer.seconds_to_top_speed = 0.2F;
            for (int i = 1; i <= stage.steps_in(1); ++i) {
                const float time = static_cast<float>(i) * stage.seconds;
                stage.pose(player.ground, Vec2{90, 96} * time);
                player.hold(0, i > 1, stage.seconds);
                if (i != 1 + stage.steps_in(1.0 / 3)) continue;
                EXPECT_NEAR(stage.feet().y - 2 * 96 * stage.seconds, keeps ? 96 : 64, 0.02);
            }
            EXPECT_TRUE(player.runner.walker.on_floor);
            EXPECT_EQ(std::abs(stage.feet().x - 90) < 1, keeps) << stage.feet();
            EXPECT_THAT(stage.from_world(player.runner.walker.velocity), is_near(0, 0, 0.1));
        });
    }
}

TEST(Running, GoesRoundAPlanet) {
    World world;
    world.add(Circle{{}, 40});
    Shape body = Circle{{}, 5};
    body.set_position({0, -45});
    const Platformer fast{.top_speed = 180, .jump_height = 9, .seconds_to_peak = 1};
    Runner runner = step_platformer(body, {}, {}, world, {}, fast, 0.01F);
    for (int i = 0; i < 200; ++i) {
        const Vec2 up = normalized(body.position());
        runner = step_platformer(body, runner, {{-up.y, up.x}}, world, {.up = up, .snap = 1}, fast,
                                 0.01F);
        ASSERT_TRUE(runner.walker.on_floor) << i;
    }
    EXPECT_NEAR(length(runner.walker.velocity), 180, 1e-3);
}

TEST(Falling, StopsGainingSpeedAtItsLimit) {
    in_each_setting([](Stage& stage) {
        Player player(stage);
        player.platformer.max_fall_speed = stage.length(480);
        stage.place({200, 0});
        player.runner = {};
        player.hold(0, false, 1);
        // It takes 25 to reach that speed, and so is 25 behind one that always had it.
        EXPECT_NEAR(stage.feet().y, -455, 0.05);
        EXPECT_NEAR(jump_seconds(player.platformer, stage.length(64 - 455)).value(), 4.0 / 3, 1e-5);
    });
}

constexpr Platformer usual{.top_speed = 6,
                           .seconds_to_top_speed = 0.25F,
                           .jump_height = 4,
                           .seconds_to_peak = 0.5F,
                           .fall_multiplier = 4,
                           .short_hop_height = 1};

TEST(PlatformerRates, AreThoseOfTheTextbook) {
    EXPECT_EQ(platformer_rates(usual), (PlatformerRates{24, 16, 32, 128, 128}));
    EXPECT_EQ(platformer_rates({.jump_height = 4, .seconds_to_peak = 0.5F}),
              (PlatformerRates{infinite, 16, 32, 32, 32}));
    EXPECT_EQ(jump_seconds(usual), 0.75F);
    EXPECT_EQ(jump_seconds(usual, 4), 0.5F);
    EXPECT_EQ(jump_seconds(usual, -12), 1);
    EXPECT_EQ(jump_seconds(usual, 4.01F), std::nullopt);
    EXPECT_EQ(jump_height_after(usual, -1), 0);
}

TEST(Platformers, ChangeNothingUnlessTheyAreUsable) {
    const World world;
    Shape body = Circle{{}, 1};
    const Runner runner{.walker = {.velocity = {1, 2}}};
    for (const float bad : {0.0F, -1.0F, infinite, not_a_number}) {
        EXPECT_EQ(step_platformer(body, runner, {}, world, {}, usual, bad), runner);
        for (const auto member : {&Platformer::jump_height, &Platformer::seconds_to_peak,
                                  &Platformer::fall_multiplier}) {
            Platformer broken = usual;
            broken.*member = bad;
            EXPECT_EQ(platformer_rates(broken), std::nullopt);
            EXPECT_EQ(step_platformer(body, runner, {}, world, {}, broken, 1), runner);
        }
    }
    EXPECT_EQ(step_platformer(body, runner, {}, world, {.up = {}}, usual, 1), runner);
    EXPECT_EQ(body.position(), Vec2{});
}

}  // namespace vecgon::platformer_test
