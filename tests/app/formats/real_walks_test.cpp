// A character in other people's levels, from the folder that VECGON_EXTERNAL_DATA names.
#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <vecgon/bounds.hpp>

#include "app/formats/documents.hpp"
#include "core/support/contact_shapes.hpp"
#include "core/support/stage.hpp"
#include "core/support/wanderer.hpp"

namespace vecgon::app {
namespace {

struct RealLevel {
    std::string path;
    World world;
    std::vector<Aabb> boxes;
};

std::vector<RealLevel> levels_in(const char* folder) {
    std::vector<RealLevel> levels;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file() || entry.path().extension() == ".jsonl") continue;
        const Result<Document> document = open_document(entry.path().string());
        if (!document) continue;
        RealLevel level{entry.path().generic_string(), colliders_of(document->scene).world(), {}};
        for (const ShapeId id : level.world.ids())
            level.boxes.push_back(level.world.shape(id)->bounds());
        if (level.boxes.size() >= 10) levels.push_back(std::move(level));
    }
    std::ranges::sort(levels, {}, &RealLevel::path);
    return levels;
}

TEST(RealLevels, AreWalkedForAMillionStepsWithNoOverlapTunnelOrLostFloor) {
    const char* folder = std::getenv("VECGON_EXTERNAL_DATA");
    if (folder == nullptr) GTEST_SKIP() << "VECGON_EXTERNAL_DATA is not set";
    const std::vector<RealLevel> levels = levels_in(folder);
    ASSERT_GE(levels.size(), 5U);
    support::Random random(1);
    int steps = 0;
    int on_floor = 0;
    for (std::size_t run = 0; steps < contact_shapes::rounds(1'000'000); ++run) {
        const RealLevel& level = levels[run % levels.size()];
        // The body suits a shape, and stays near it.
        const Aabb near = level.boxes[random.index(level.boxes.size())];
        const float side = std::max(box_size(near).x, box_size(near).y);
        if (side == 0) continue;
        const float size = std::min(side, 64.0F) * random.single(0.2, 1.5);
        const Vec2 up{0, random.index(4) == 0 ? 1.0F : -1.0F};
        const auto kind = static_cast<support::BodyKind>(random.index(3));
        const support::Wandered wandered =
            support::wander(level.world, inflated(near, 6 * size),
                            support::walker_body(kind, size / 24), up, random, 600);
        ASSERT_TRUE(wandered.fault.empty())
            << level.path << ", run " << run << ": " << wandered.fault;
        steps += wandered.steps;
        on_floor += wandered.on_floor;
    }
    EXPECT_GT(on_floor, steps / 4);
}

}  // namespace
}  // namespace vecgon::app
