#include <vecgon/all.hpp>

#include "core/motion/stages.hpp"
#include "core/support/contact_shapes.hpp"
#include "core/support/shapes.hpp"
#include "core/support/wanderer.hpp"

namespace vecgon::random_walks_test {

using namespace support;
using contact_shapes::rounds;

/// Rough ground of tiles or one outline, with shapes of every kind strewn over it.
void build_random_level(Stage& stage, Random& random) {
    Ring top{{-300, 200}};
    while (top.back().x < 300) {
        const Vec2 last = top.back();
        const float run = random.index(4) == 0 ? 0 : static_cast<float>(random.integer(1, 12) * 4);
        const float rise = random.index(3) == 0 ? 0 : static_cast<float>(random.integer(-8, 8) * 2);
        top.push_back({last.x + run, top.size() == 1 ? 0 : last.y + rise});
    }
    top.push_back({top.back().x + 9, 200});
    random.coin() ? stage.add_tiles(top) : void(stage.add_ground(top));
    for (int i = 0; i < 14; ++i) {
        const Shape shape = any_shape(random, {}, random.single(4, 40));
        stage.pose(stage.add(shape, random.index(4) == 0),
                   {random.single(-300, 300), random.single(-20, 120)}, random.real(-180, 180));
    }
    stage.add_tiles({{-100, 50}, {-40, 70}, {0, 70}, {60, 40}}, true);
}

TEST(Walking, IsSoundAtEachStepOfRandomLevels) {
    const std::vector<Setting> settings = all_settings();
    int on_floor = 0;
    for (int seed = 0; seed < rounds(150); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Stage stage(settings[random.index(settings.size())]);
        build_random_level(stage, random);
        if (seed % 3 == 0) {
            const Transform frame{stage.body.position(), random.angle()};
            stage.body = {regular_polygon(random.integer(4, 9), stage.length(12)),
                          random.coin() ? 0 : stage.length(2)};
            stage.body.set_transform(frame);
        }
        const Aabb area = box_from_centre(stage.body.position(), Vec2{1, 1} * stage.length(500));
        for (int run = 0; run < 4; ++run) {
            const Wandered wandered =
                wander(stage.world, area, stage.body, normalized(stage.walk.up), random, 400);
            EXPECT_TRUE(wandered.fault.empty()) << "seed " << seed << ": " << wandered.fault;
            on_floor += wandered.on_floor;
        }
    }
    EXPECT_GT(on_floor, 20'000);
}

TEST(Walking, LeavesNoBodyOfAnyShapeInASolidAmongMovingShapes) {
    int steps = 0;
    for (int seed = 0; seed < rounds(40); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Stage stage({});
        build_random_level(stage, random);
        const ShapeId lift = stage.add_box({-60, -4}, {60, 4}, random.coin());
        const Vec2 speed = random.point(3);
        const double spin = random.real(-2, 2);
        stage.body = any_shape(random, {0, -90}, 10);
        stage.walk.step_height = stage.walk.snap = random.single(0, 10);
        for (int i = 0; i < 150; ++i) {
            stage.pose(lift, Vec2{0, 60} + speed * static_cast<float>(i % 100), spin * i);
            const Vec2 before = stage.body.position();
            stage.step(i < 60 ? 0 : speed.x * 60);
            if (stage.walker.crushed) {
                ASSERT_EQ(stage.body.position(), before) << seed;
                continue;
            }
            ++steps;
            for (const ShapeId id : stage.world.ids()) {
                if (stage.world.collider(id)->one_way != Vec2{}) continue;
                ASSERT_FALSE(overlaps(stage.body, *stage.world.shape(id))) << seed << " " << i;
            }
        }
    }
    EXPECT_GT(steps, 4000);
}

}  // namespace vecgon::random_walks_test
