#include <random>

#include <gmock/gmock.h>

#include "app/support/fixtures.hpp"
#include "base/outline.hpp"

namespace vecgon::app {

using namespace fixtures;
using testing::Contains;
using testing::HasSubstr;

TEST(BuiltinScenes, EachShowsWhatItsNotesPromise) {
    const std::pair<const char*, const char*> promises[] = {
        {"polygons", "A overlaps B"},
        {"cross", "The vertex-only test misses it"},
        {"vectors", "a + b = (6, -1)"},
        {"polar", "(96.418, -114.91) is radius 150 at heading 50°"},
        {"seek", "will arrive after 1.80 s"},  // 447.2 units at 250 a second is 107.3 steps.
        {"disc", "7845 lattice points"},
        {"tunnelling", "clear at both ends, but hits Wall at t = 0.25"},
        {"tunnelling", "The end-of-move test misses it"},
        {"stuck", "push out by (0, -60)"},
        {"touching", "Box touches Ground"},
        {"touching", "Ground touches Wedge"},
        {"hairline", "Needle and Ramp are apart"},
        {"hairline", "The float test sees a false hit"},
        {"homing", "is orbiting: the target is inside its turning circle, of radius 114.59"},
        {"homing", "Missile will hit after"},
        {"smoothing", "long frame) overshoots"},
        {"intercept", "will meet the target"},
        {"stick", "Raw axes move 1.13 times too fast"},
        {"crowd", "among 250 polygons"},
        {"round", "Ball overlaps Capsule"},
        {"round", "Ray bounces"},
        {"blade", "clear at both ends, but hits Post"},
        {"arena", "500 enemies and 2,000 bullets"},
    };
    for (const auto& [scene, words] : promises)
        EXPECT_THAT(Studied(scene).headlines(), Contains(HasSubstr(words))) << scene;
}

TEST(Analysis, NamesWhereAnOutlineCrossesItself) {
    const Studied bow(scene_of(
        {{"Bow", PolygonItem{Polygon::create({{0, 0}, {10, 8}, {10, 0}, {0, 8}}).value()}}}));
    EXPECT_THAT(bow.headlines(), Contains("Bow is invalid: edges 0 and 2 cross at (5, 4)"));
}

TEST(Analysis, GivesTheRelationOfALargePairAndSaysThatThePushOutWasSkipped) {
    const Studied large(
        scene_of({{"A", PolygonItem{star(400, 10, 5)}}, {"B", PolygonItem{star(300, 11, 6)}}}));
    EXPECT_THAT(large.headlines(), Contains("A overlaps B; push-out skipped"));
}

TEST(Analysis, NumbersTheCrossingsOfAProbesRay) {
    const PolygonItem comb{
        Polygon::create({{0, 0}, {30, 0}, {30, 20}, {20, 20}, {20, 6}, {10, 6}, {10, 20}, {0, 20}})
            .value()};
    const Studied probed(scene_of({{"U", comb}, {"P", Probe{{5, 10}, 0, true}}}));
    const Placement& placement = std::any_cast<Placements>(probed.analysis.answer_of(2))->at(0);
    EXPECT_EQ(placement.location, Location::inside);
    EXPECT_EQ(placement.crossings, (std::vector<Vec2>{{10, 10}, {20, 10}, {30, 10}}));
}

TEST(Analysis, UpdatesToTheMeetingsThatAFreshSearchFinds) {
    std::mt19937 random(2);
    const auto up_to = [&](unsigned limit) { return static_cast<unsigned>(random() % limit); };
    const auto any_box = [&] {
        return box(static_cast<float>(up_to(30)), static_cast<float>(up_to(30)), 5, 4);
    };
    const auto as_tuples = [](const Meetings& meetings) {
        std::vector<std::tuple<ItemId, ItemId, Relation>> all;
        all.reserve(meetings.pairs.size());
        for (const Meeting& m : meetings.pairs) all.emplace_back(m.a, m.b, m.relation);
        return all;
    };
    Scene scene;
    for (int i = 0; i < 30; ++i) add_item(scene, "box", any_box());
    Analysis analysis;
    for (int round = 0; round < 60; ++round) {
        const std::vector<ItemId> some{1 + up_to(scene.last_id), 1 + up_to(scene.last_id)};
        if (round % 4 == 0) add_item(scene, "box", any_box());
        if (round % 9 == 0) remove_items(scene, some);
        edit_items(scene, some,
                   [&](Item& item) { item = {{item.id, item.name, up_to(5) != 0}, any_box()}; });
        analysis.update(scene, {});
        ASSERT_EQ(as_tuples(analysis.meetings()),
                  as_tuples(find_meetings(colliders_of(scene), 1000)));
    }
}

TEST(Analysis, KeepsAnAnswerUntilSomethingThatItDependsOnIsEdited) {
    Scene scene = scene_of({{"Ray", Ray{{0, 5}, {100, 5}}},
                            {"Near", box(50, 0, 10, 10)},
                            {"Far", box(50, 500, 10, 10)}});
    Analysis analysis;
    const auto move = [&](ItemId id, Point by) {
        analysis.update(scene, {});
        edit_item(scene, id, [&](Item& item) { shift(item.content, by); });
        analysis.set_scene(scene, {});
    };
    move(3, {-20, 0});
    EXPECT_NE(analysis.answer_of(1), nullptr);
    move(3, {0, -500});
    EXPECT_EQ(analysis.answer_of(1), nullptr);
    move(3, {0, 500});
    EXPECT_EQ(analysis.answer_of(1), nullptr);
    move(1, {0, 1});
    EXPECT_EQ(analysis.answer_of(1), nullptr);
    EXPECT_EQ(analysis.pairs().size(), 1U);
    analysis.update(scene, {});
    EXPECT_EQ(std::any_cast<RayAnswer>(analysis.answer_of(1))->hits.at(0).hit.t, 0.5F);
}

TEST(Analysis, SlowWorkHoldsUpNoQuickResultAndIsDoneAPieceAtATime) {
    Scene scene = scene_of({{"A", box(0, 0, 4, 4)},
                            {"B", box(2, 2, 4, 4)},
                            {"Outer", PolygonItem{star(12'000, 90, 90)}},
                            {"Inner", PolygonItem{star(12'000, 80, 80)}}});
    for (int i = 0; i < 10; ++i)
        add_item(scene, "far", box(1000 + 10 * static_cast<float>(i), 0, 4, 4));
    Analysis analysis;
    analysis.set_scene(scene, {1, 2});
    WorkBudget quick(SIZE_MAX, 0), one_slow(SIZE_MAX, 1);
    analysis.advance(quick);
    EXPECT_EQ(quick.passed_over(), 1U);
    EXPECT_FALSE(analysis.complete());
    EXPECT_EQ(analysis.pairs().at(0).relation, Relation::overlapping);
    // Both boxes lie in both rings.
    EXPECT_EQ(analysis.meetings().pairs.size(), 5U);
    analysis.advance(one_slow);
    EXPECT_TRUE(analysis.complete());
    EXPECT_EQ(analysis.meetings().pairs.back().relation, Relation::contains);
    EXPECT_EQ(analysis.meetings().pairs.back().a, 3U);
}

TEST(Analysis, InStepsBetweenEditsItSaysWhatAFreshOneSays) {
    std::mt19937 random(3);
    const auto up_to = [&](unsigned limit) { return static_cast<unsigned>(random() % limit); };
    const auto any_item = [&]() -> Content {
        const auto point = [&] {
            return Vec2{static_cast<float>(up_to(20)), static_cast<float>(up_to(20))};
        };
        if (up_to(6) == 0) return Ray{point(), point(), static_cast<int>(up_to(3))};
        if (up_to(6) == 0) return Probe{point()};
        return PolygonItem{Polygon::create({point(), point(), point(), point()}).value(),
                           false,
                           up_to(5) == 0,
                           point(),
                           up_to(4) == 0 ? 1.5F : 0,
                           Angle::from_degrees(up_to(3) == 0 ? 200 : 0)};
    };
    const Timeline timeline;
    const auto words_of = [&](const Scene& scene, const Analysis& analysis) {
        std::string words;
        for (const Meeting& m : analysis.meetings().pairs)
            words +=
                std::to_string(m.a) + std::string(name_of(m.relation)) + std::to_string(m.b) + " ";
        for (const ItemPtr& item : scene.items) {
            for (const Section& section : report_on(*item, {scene, analysis, timeline})) {
                for (const Verdict& verdict : section.verdicts) words += verdict.text + "\n";
                words += section.formula;
            }
        }
        return words;
    };
    Scene scene;
    Analysis stepped;
    for (int round = 0; round < 400; ++round) {
        for (unsigned n = up_to(20) == 0 ? 10 : up_to(2); n > 0 || scene.items.empty();
             n = n > 0 ? n - 1 : 0)
            add_item(scene, std::to_string(scene.last_id), any_item());
        const std::vector<ItemId> one{scene.items[random() % scene.items.size()]->id};
        edit_items(scene, one,
                   [&](Item& item) { item = {{item.id, item.name, up_to(8) != 0}, any_item()}; });
        while (scene.items.size() > 4 && up_to(2) == 0)
            scene.items.erase(scene.items.begin() + up_to(4));
        stepped.set_scene(scene, one);
        const auto advance = [&](std::size_t units) {
            WorkBudget budget(units, 0);
            stepped.advance(budget);
        };
        for (unsigned n = up_to(4); n > 0; --n) advance(up_to(6));
        // What is there meanwhile must be safe to show.
        (void)headlines({scene, stepped, timeline}, one);
        if (round % 3 != 0) continue;
        while (!stepped.complete()) advance(1);
        Analysis fresh;
        fresh.update(scene, one);
        ASSERT_EQ(words_of(scene, stepped), words_of(scene, fresh)) << round;
    }
}

}  // namespace vecgon::app
