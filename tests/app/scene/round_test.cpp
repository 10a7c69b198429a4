// Round shapes, turning moves and bouncing rays, as the sandbox words and draws them.
#include <regex>

#include "app/support/fixtures.hpp"
#include "core/support/printing.hpp"
#include "scene/painter.hpp"

namespace vecgon::app {

using namespace fixtures;
using support::is_near;
using testing::Contains;
using testing::HasSubstr;

namespace {

template <class Answer>
const Answer& answer_in(const Studied& studied, ItemId item) {
    return *std::any_cast<Answer>(studied.analysis.answer_of(item));
}

/// A stick from its origin to (10, 0).
PolygonItem swung(double degrees) {
    return {.polygon = Polygon::create(Ring{{0, 0}, {10, 0}}).value(),
            .open = true,
            .moves = true,
            .move = {},
            .turn = Angle::from_degrees(degrees)};
}

}  // namespace

TEST(RoundShapes, TouchAtExactlyTheSumOfTheirRadii) {
    const auto verdicts = [](float radius) {
        return Studied(scene_of({{"A", ball({0, 0}, 2)}, {"B", ball({3, 4}, radius)}})).headlines();
    };
    EXPECT_THAT(verdicts(3), Contains(HasSubstr("A touches B")));
    EXPECT_THAT(verdicts(std::nextafter(3.F, 4.F)), Contains(HasSubstr("A overlaps B")));
    EXPECT_THAT(verdicts(std::nextafter(3.F, 0.F)), Contains(HasSubstr("A and B are apart")));
}

TEST(RoundShapes, AreMeasuredFromTheirArcs) {
    // The box's corner is at (3, 4), five from the centre.
    const Studied apart(scene_of({{"A", ball({0, 0}, 2)}, {"B", box(3, 4, 9, 9)}}));
    EXPECT_FLOAT_EQ(apart.analysis.pairs().at(0).of<GapQuery>().value().nearest.distance, 3);
    const Studied sunk(scene_of({{"A", ball({0, 0}, 10)}, {"B", box(3, 4, 90, 90)}}));
    EXPECT_THAT(sunk.analysis.pairs().at(0).of<PushOutQuery>().value().move.value(),
                is_near(-3, -4, 1e-4));
}

TEST(RoundShapes, NeedNoAreaButMayNotCrossThemselves) {
    const PolygonItem bow{.polygon = Polygon::create({{0, 0}, {10, 8}, {10, 0}, {0, 8}}).value(),
                          .radius = 1};
    const Studied studied(
        scene_of({{"Bow", bow}, {"A", ball({50, 0}, 1)}, {"B", pill({70, 0}, {80, 0}, 1)}}));
    EXPECT_THAT(studied.headlines(), Contains(HasSubstr("is invalid")).Times(1));
    EXPECT_THAT(studied.headlines(), Contains("Bow is invalid: edges 0 and 2 cross at (5, 4)"));
}

TEST(RoundShapes, AreFoundAmongTheMeetingsOfALevel) {
    Scene level = scene_of({{"Floor", box(0, 1, 100, 1)}});
    for (int i = 0; i < 20; ++i) add_item(level, "Ball", ball({2.F * static_cast<float>(i), 0}, 1));
    const Meetings meetings = find_meetings(colliders_of(level), 100);
    EXPECT_EQ(meetings.pairs.size(), 20U + 19U);
    for (const Meeting& each : meetings.pairs) EXPECT_EQ(each.relation, Relation::touching);
    EXPECT_TRUE(find_meetings(colliders_of(level), 38).cut_short);
}

TEST(RoundShapes, AreProbedByTheirRadius) {
    const auto probed = [](Vec2 at, float radius = 0) {
        const Studied studied(
            scene_of({{"A", pill({-9, 0}, {0, 0}, 5)}, {"P", Probe{at, radius}}}));
        return answer_in<Placements>(studied, 2).at(0);
    };
    EXPECT_EQ(probed({3, 3}).location, Location::inside);
    EXPECT_EQ(probed({3, 4}).location, Location::boundary);
    EXPECT_EQ(probed({4, 4}).location, Location::outside);
    EXPECT_TRUE(probed({6, 8}, 5).circle_meets);
    EXPECT_FALSE(probed({6, 8}, 4.99F).circle_meets);
}

TEST(RoundShapes, AMoveStopsOnTheArc) {
    PolygonItem mover = ball({-10, 3}, 2);
    mover.moves = true;
    mover.move = {24, 0};
    // The centres are five apart when the mover's is at (-4, 3).
    const Studied studied(scene_of({{"A", mover}, {"B", ball({0, 0}, 3)}}));
    const Hit hit = answer_in<SweepAnswer>(studied, 1).hit;
    EXPECT_NEAR(hit.t, 0.25, 1e-6);
    EXPECT_THAT(hit.normal, is_near(-0.8, 0.6, 1e-5));
    EXPECT_THAT(studied.headlines(), Contains(HasSubstr("clear at both ends, but hits B")));
}

TEST(RoundShapes, StopASolidMover) {
    Mover mover;
    mover.stepper = StepperId::direction;
    mover.direction = {1, 0};
    mover.solid = true;
    mover.size = 10;
    const Scene scene = scene_of({{"M", mover}, {"Wall", pill({50, -90}, {50, 90}, 5)}});
    Simulation simulation(actors_of(scene), colliders_of(scene), 60);
    for (int tick = 0; tick < 120; ++tick) simulation.advance({});
    EXPECT_THAT(simulation.runs().at(0).samples.back().position(), is_near(35, 0, 1e-3));
}

TEST(RoundShapes, HaveTrueArcsInSvg) {
    const std::string svg = scene_as_svg(scene_of({{"A", ball({0, 0}, 9)}}));
    // GoogleTest's own patterns have no sets of characters on Windows.
    EXPECT_TRUE(std::regex_search(svg, std::regex(R"(d="M[0-9. ]+(A[0-9. ]+){4}Z)"))) << svg;
}

TEST(RoundShapes, AreDrawnSmoothHoweverCloseTheView) {
    for (const double zoom : {1.0, 1e3, 1e7}) {
        View view;
        view.camera.centre = {60, 80};
        view.camera.zoom = zoom;
        Layer layer;
        const VertexCache none;
        Pen(layer, view, {{}, view.camera.size}, none)
            .shape(ball({}, 1).polygon, 100, {}, {rgb(1)});
        ASSERT_FALSE(layer.strokes.empty());
        EXPECT_LT(layer.strokes.size(), 300U);
        for (const Stroke& stroke : layer.strokes) {
            const Point middle = view.camera.to_world((widen(stroke.a) + widen(stroke.b)) * 0.5);
            EXPECT_NEAR((norm(middle) - 100) * zoom, 0, 0.1) << zoom;
        }
    }
}

TEST(TurningMove, HitsWhereTheBladeIsTangentToThePost) {
    // From ten away, a post of radius 5 takes up 30° to either side of its centre, at 90°.
    for (const auto& [turn, free] : {std::pair{180, 60}, {-360, -240}, {720, 60}}) {
        const Studied studied(scene_of({{"Blade", swung(turn)}, {"Post", ball({0, 10}, 5)}}));
        const SweepAnswer& answer = answer_in<SweepAnswer>(studied, 1);
        ASSERT_TRUE(answer.obstacle) << turn;
        EXPECT_NEAR(answer.hit.t * static_cast<float>(turn), free, 0.05);
        EXPECT_FALSE(answer.overlaps_at_end);
    }
    const Studied short_swing(scene_of({{"Blade", swung(59)}, {"Post", ball({0, 10}, 5)}}));
    EXPECT_FALSE(answer_in<SweepAnswer>(short_swing, 1).obstacle);
}

TEST(TurningMove, IsAskedAgainWhenSomethingEntersItsArc) {
    Studied studied(scene_of({{"Blade", swung(360)}, {"Post", ball({-50, 0}, 1)}}));
    EXPECT_FALSE(answer_in<SweepAnswer>(studied, 1).obstacle);
    edit_polygon(studied.scene, 2, [](Polygon& post) { post.translate({40, 0}); });
    studied.analysis.update(studied.scene, {});
    EXPECT_TRUE(answer_in<SweepAnswer>(studied, 1).obstacle);
}

TEST(BouncingRay, ZigzagsAlongACorridorAndKeepsItsLength) {
    const auto corridor = [](int bounces) {
        return Studied(scene_of({{"Ray", Ray{{0, 0}, {60, 60}, bounces}},
                                 {"Floor", box(-9, 10, 99, 1)},
                                 {"Roof", pill({-9, -12}, {99, -12}, 2)}}));
    };
    const RayAnswer free = answer_in<RayAnswer>(corridor(9), 1);
    ASSERT_EQ(free.hits.size(), 3U);
    EXPECT_THAT(free.hits[1].hit.point, is_near(30, -10, 1e-3));
    EXPECT_THAT(free.hits[2].hit.point, is_near(50, 10, 1e-3));
    EXPECT_THAT(free.last.value().b, is_near(60, 0, 1e-3));
    EXPECT_THAT(corridor(9).headlines(), Contains("Ray bounces 3 times, and ends in the open"));
    EXPECT_THAT(corridor(1).headlines(), Contains("Ray bounces once, and stops at Roof"));
    EXPECT_THAT(corridor(0).headlines(), Contains(HasSubstr("Ray hits Floor at t = 0.1666")));
}

TEST(BouncingRay, FromInsideAShapeDoesNotBounce) {
    const Studied studied(scene_of({{"Ray", Ray{{0, 0}, {60, 0}, 5}}, {"A", ball({1, 0}, 3)}}));
    EXPECT_THAT(studied.headlines(), Contains("Ray starts in A"));
}

TEST(BouncingRay, FollowsAnEditBehindItsStart) {
    Studied studied(scene_of(
        {{"Ray", Ray{{0, 0}, {60, 0}, 1}}, {"A", ball({12, 0}, 2)}, {"B", ball({-30, 50}, 2)}}));
    edit_polygon(studied.scene, 3, [](Polygon& b) { b.translate({0, -50}); });
    studied.analysis.update(studied.scene, {});
    EXPECT_THAT(answer_in<RayAnswer>(studied, 1).hits.back().hit.point, is_near(-28, 0, 1e-3));
}

}  // namespace vecgon::app
