#include <set>

#include <fmt/format.h>

#include <vecgon/validate.hpp>

#include "formats/writers/writers.hpp"
#include "motion/player_code.hpp"
#include "queries/outline_facts.hpp"
#include "queries/pair_answers.hpp"
#include "scene/meetings.hpp"
#include "scene/replay.hpp"

namespace vecgon::app {
namespace {

/// Up to this many shapes, everything is tested against everything; past it, only what meets.
constexpr std::size_t all_against_all = 12;
constexpr std::size_t max_tested_pairs = 500;
constexpr std::size_t max_tested_probes = 100;

void test_colliders(const Colliders& colliders, TestFile& file) {
    const std::span<const SceneCollider> shapes = colliders.all();
    std::set<ItemId> invalid;
    for (const SceneCollider& shape : shapes) {
        file.add_shape(shape);
        const bool valid = shape.is_round() ? problems_of(shape).empty() : is_valid(shape.core());
        if (!valid) invalid.insert(shape.id());
        // A circle's core is no valid polygon, and need not be.
        if (shape.is_round())
            file.add_test("RadiusOf", *shape.item, nullptr,
                          expect_number(file.build(shape) + ".radius()", shape.radius()));
        else
            file.add_test("ValidityOf", *shape.item, nullptr,
                          expect_truth("is_valid(" + file.build(shape) + ")", valid));
    }
    const auto test_pair = [&](const SceneCollider& a, const SceneCollider& b) {
        write_pair_test(answer_pair({a, b, !invalid.contains(a.id()) && !invalid.contains(b.id())}),
                        file);
    };
    if (!file.exhaustive) {
        for (const Meeting& meeting : find_meetings(colliders, max_tested_pairs).pairs)
            test_pair(*colliders.find(meeting.a), *colliders.find(meeting.b));
        return;
    }
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        for (std::size_t j = i + 1; j < shapes.size(); ++j) test_pair(shapes[i], shapes[j]);
    }
}

void test_items(const Scene& scene, const Colliders& colliders, TestFile& file) {
    const Colliders walls = walls_of(scene);
    const Simulation walks = replay_players(scene);
    const std::vector<Controls> keys = recorded_keys(scene, scene.settings.hz);
    std::size_t asked = 0;
    for (const ItemPtr& item : scene.items) {
        if (const Run* walk = walks.primary_run(item->id); walk != nullptr && walk->player) {
            write_player_test(*walk, *item, keys, {walls, walks.craters()}, file);
        } else if (!query_region_of(*item)) {
            if (item->visible && !roles_of(item->content).collider &&
                !roles_of(item->content).remark && image_of(item->content) == nullptr)
                file.notes.add("items that are neither shapes nor probes are not tested",
                               item->name);
        } else if (++asked > max_tested_probes) {
            file.notes.add(
                fmt::format("probes and moves past the first {} are not tested", max_tested_probes),
                item->name);
        } else {
            write_item_tests(*item, colliders, file);
        }
    }
}

}  // namespace

Result<Exported> write_gtest(const Scene& scene) {
    const Colliders colliders = colliders_of(scene);
    TestFile file;
    file.exhaustive = colliders.all().size() <= all_against_all;
    test_colliders(colliders, file);
    test_items(scene, colliders, file);
    Exported exported{file.text(scene.title), file.notes.lines()};
    if (colliders.all().empty()) exported.warnings.emplace_back("there is no shape to test");
    if (!file.exhaustive)
        exported.warnings.push_back(fmt::format(
            "with more than {} shapes, only pairs that meet are tested, and at most {} of them",
            all_against_all, max_tested_pairs));
    return exported;
}

}  // namespace vecgon::app
