#include <fmt/format.h>
#include <gmock/gmock.h>
#include <vecgon/recorder.hpp>

#include "app/cli/run.hpp"
#include "core/support/random.hpp"
#include "formats/json.hpp"

namespace vecgon::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A header, and these lines with double quotes for single ones.
std::string recording_of(std::string lines) {
    std::ranges::replace(lines, '\'', '"');
    return "{\"vecgon_recording\": 1}\n" + lines;
}

const std::string thin_wall =
    "{'frame':0,'name':'wall','rings':[[[50,0],[52,0],[52,40],[50,40]]]}\n";

std::string ball_at(int frame, const char* more) {
    return fmt::format("{{'frame':{},'name':'ball',{}{}}}\n", frame,
                       frame == 0 ? "'rings':[[[0,0]]],'radius':1," : "", more);
}

/// Each entry of one of `check --json`'s lists, as "frame a b detail".
std::vector<std::string> listed_in(const std::string& text, const char* list,
                                   const char* detail = "") {
    const Outcome outcome = run_vecgon({"check", "-", "--json", "--fail-on", "none"}, text);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const JsonDocument json(outcome.out);
    std::vector<std::string> found;
    for (const Json& entry : json.root().at("files").element(0).at(list).elements()) {
        std::string words(entry.at("frame").token());
        for (const char* key : {"shape", "a", "b"}) {
            if (const auto shape = entry.find(key); shape && shape->type() == Json::Type::object)
                words.append(" ").append(shape->at("name").as_string());
        }
        if (const auto value = entry.find(detail))
            words += value->type() == Json::Type::number
                         ? fmt::format(" {:.3f}", value->as_double())
                         : fmt::format(" {}", value->token());
        found.push_back(words);
    }
    return found;
}

std::vector<std::string> tunnels_in(const std::string& lines) {
    return listed_in(recording_of(lines), "tunnels", "t");
}

}  // namespace

TEST(CheckRecording, FindsATunnelButNotATeleportOrAReturn) {
    const std::string lines = thin_wall + ball_at(0, "'translation':[40,20]") +
                              ball_at(1, "'translation':[60,20]") +
                              ball_at(2, "'translation':[0,20],'teleport':true") +
                              ball_at(3, "'gone':true") + ball_at(4, "'translation':[90,20]");
    EXPECT_THAT(tunnels_in(lines), ElementsAre("1 wall ball 0.450"));
    EXPECT_EQ(run_vecgon({"check", "-"}, recording_of(lines)).status, 0);
    EXPECT_EQ(run_vecgon({"check", "-", "--fail-on", "tunnel"}, recording_of(lines)).status, 1);
    EXPECT_EQ(run_vecgon({"check", "-", "--fail-on", "overlap,jitter"}, recording_of(lines)).status,
              0);
}

TEST(CheckRecording, TakesBothMovesIntoAccount) {
    const std::string start =
        thin_wall + ball_at(0, "'translation':[40,20]") + ball_at(1, "'translation':[60,20]");
    EXPECT_THAT(tunnels_in(start + "{'frame':1,'name':'wall','translation':[20,0]}"), IsEmpty());
    EXPECT_THAT(tunnels_in(start + "{'frame':1,'name':'wall','translation':[-10,0]}"),
                ElementsAre("1 wall ball 0.300"));
}

TEST(CheckRecording, TurnsTheShortWay) {
    // A blade along +x meets a point at 45 degrees, whether or not that is on a wheel of its own.
    const std::string start =
        "{'frame':0,'name':'blade','rings':[[[0,0],[10,0],[10,-0.01]]]}\n"
        "{'frame':0,'name':'pin','rings':[[[5,5]]]}\n";
    EXPECT_THAT(tunnels_in(start + "{'frame':1,'name':'blade','rotation':-270}"),
                ElementsAre("1 blade pin 0.500"));
    EXPECT_THAT(tunnels_in(start + "{'frame':1,'name':'blade','rotation':270}"), IsEmpty());
    EXPECT_THAT(tunnels_in(start + "{'frame':1,'name':'blade','rotation':90}\n"
                                   "{'frame':1,'name':'pin','rotation':-90}"),
                ElementsAre("1 blade pin 0.250"));
    EXPECT_THAT(tunnels_in(start + "{'frame':1,'name':'blade','rotation':44.99}"), IsEmpty());
}

TEST(CheckRecording, APointCrossesALineButMaySlideAlongOrLeaveAWall) {
    const auto point = [](const char* from, const char* to) {
        return fmt::format(
            "{{'frame':0,'name':'p','rings':[[[0,0]]],'translation':{}}}\n"
            "{{'frame':1,'name':'p','translation':{}}}\n",
            from, to);
    };
    const std::string line = "{'frame':0,'name':'line','rings':[[[50,0],[50,40]]]}\n";
    EXPECT_THAT(tunnels_in(line + point("[40,9]", "[80,9]")), ElementsAre("1 line p 0.250"));
    EXPECT_THAT(tunnels_in(line + point("[50,-5]", "[50,45]")), IsEmpty());
    EXPECT_THAT(tunnels_in(thin_wall + point("[50,-5]", "[50,45]")), IsEmpty());
    EXPECT_THAT(tunnels_in(thin_wall + point("[50,9]", "[40,9]")), IsEmpty());
    EXPECT_THAT(tunnels_in(thin_wall + point("[40,9]", "[50,9]")), IsEmpty());
    EXPECT_THAT(tunnels_in(thin_wall + point("[50,9]", "[60,9]")), ElementsAre("1 wall p 0.000"));
}

TEST(CheckRecording, RingsThatAreTranslatedToTheirDigitsAreAMove) {
    const auto moved_to = [&](const char* rings) {
        return tunnels_in(thin_wall +
                          "{'frame':0,'name':'b','rings':[[[10.00,9],[20.33,9],[20.33,19]]]}\n" +
                          fmt::format("{{'frame':1,'name':'b','rings':[{}]}}", rings));
    };
    EXPECT_THAT(moved_to("[[80.00,9],[90.34,9],[90.34,19]]"), ElementsAre("1 wall b 0.424"));
    EXPECT_THAT(moved_to("[[70.00,9],[80.36,9],[80.36,19]]"), IsEmpty());
    EXPECT_THAT(moved_to("[[70.00,9],[80.33,9],[80.33,19],[70,19]]"), IsEmpty());
}

TEST(CheckRecording, HeedsOneWayShapesAndBodies) {
    const auto passing = [&](const char* wall_keys, const char* ball_keys) {
        return tunnels_in(thin_wall + fmt::format("{{'frame':0,'name':'wall',{}}}\n", wall_keys) +
                          ball_at(0, ball_keys) + ball_at(1, "'translation':[60,20]"))
            .size();
    };
    EXPECT_EQ(passing("'one_way':'-x'", "'translation':[40,20]"), 1U);
    EXPECT_EQ(passing("'one_way':'+x'", "'translation':[40,20]"), 0U);
    const char* const wall = "'body':{'name':'w','still':true,'layers':2}";
    EXPECT_EQ(passing(wall, "'translation':[40,20],'body':{'name':'b','mask':2}"), 1U);
    EXPECT_EQ(passing(wall, "'translation':[40,20],'body':{'name':'b','mask':1}"), 0U);
}

TEST(CheckRecording, ListsEachRunOfTouchingAndOfOverlappingOnce) {
    std::string lines = thin_wall;
    int frame = 0;
    for (const char* place :
         {"[40,9]", "[49,9]", "[49,8]", "[50,8]", "[51,8]", "[49,8]", "[40,8]", "[50,8]"})
        lines += ball_at(frame++, fmt::format("'translation':{}", place).c_str());
    EXPECT_THAT(listed_in(recording_of(lines), "pairs", "relation"),
                ElementsAre("1 wall ball \"touching\"", "3 wall ball \"overlapping\"",
                            "5 wall ball \"touching\"", "7 wall ball \"overlapping\""));
    EXPECT_THAT(tunnels_in(lines), IsEmpty());
}

TEST(CheckRecording, FindsJitterNonFiniteValuesAndWrongVerdicts) {
    std::string lines = thin_wall;
    for (int frame = 0; frame < 12; ++frame)
        lines += ball_at(frame, fmt::format("'translation':[{},{}]", frame, frame % 2).c_str());
    lines +=
        "{'frame':12,'name':'ray','from':[0,30],'to':[99,30]}\n"
        "{'frame':12,'a':'ray','hit':false}\n{'frame':12,'a':'ray','b':'wall','hit':true}\n"
        "{'frame':12,'a':'ball','b':'wall','hit':true}\n";
    int frame = 13;
    for (const char* spelled : {"NaN", "-nan(ind)", "1", "null", "1", "1e99", "1", "'inf'"})
        lines += ball_at(frame++, fmt::format("'translation':[{},0]", spelled).c_str());
    const std::string text = recording_of(lines);
    EXPECT_THAT(listed_in(text, "jitters"), ElementsAre("5 ball"));
    EXPECT_THAT(listed_in(text, "non_finite"),
                ElementsAre("13 ball", "16 ball", "18 ball", "20 ball"));
    EXPECT_THAT(listed_in(text, "mismatches", "game_hit"),
                ElementsAre("12 ball wall true", "12 ray wall false"));
}

TEST(CheckRecording, ASlideAlongASlopeIsNoTunnel) {
    World world;
    world.add(Polygon::create({{0, 0}, {1000, 371}, {0, 371}}).value());
    Recorder recorder = Recorder::in_memory(100);
    recorder.record_world(world);
    Shape box = Aabb{{50, -40}, {62, -16}};
    for (int frame = 0; frame < 300; ++frame) {
        move_and_slide(box, {1.7F, 3.1F}, world);
        recorder.record_shape("box", box);
        recorder.end_frame();
    }
    EXPECT_THAT(listed_in(recorder.contents(), "tunnels"), IsEmpty());
}

TEST(CheckRecording, AgreesWithSamplingOnRandomTurnsAndMoves) {
    support::Random random(17);
    const Shape bar = Aabb{{-3, -0.1F}, {3, 0.1F}};
    int tunnels = 0;
    for (int round = 0; round < 150; ++round) {
        struct Way {
            Vec2 from, to;
            Angle start, turn;
        };
        const auto way = [&] {
            return Way{random.point(8), random.point(8), random.angle(),
                       random.coin() ? Angle{} : random.angle() * 0.9};
        };
        const Way a = way(), b = way();
        const auto at = [&](const Way& of, double t) {
            Shape shape = bar;
            shape.set_transform(
                {of.from + (of.to - of.from) * static_cast<float>(t), of.start + of.turn * t});
            return shape;
        };
        Recorder recorder = Recorder::in_memory(1);
        for (const double t : {0.0, 1.0}) {
            recorder.record_shape("a", at(a, t));
            recorder.record_shape("b", at(b, t));
            recorder.end_frame();
        }
        int first = 0;
        while (first <= 4000 && !overlaps(at(a, first / 4000.0), at(b, first / 4000.0))) ++first;
        const bool expected = first > 0 && first < 4000 && !overlaps(at(a, 1), at(b, 1));
        const std::vector<std::string> found = listed_in(recorder.contents(), "tunnels", "t");
        ASSERT_EQ(found.size(), expected ? 1U : 0U) << recorder.contents();
        if (!expected) continue;
        EXPECT_NEAR(std::stod(found[0].substr(6)), first / 4000.0, 1e-3) << recorder.contents();
        ++tunnels;
    }
    EXPECT_GT(tunnels, 20);
}

TEST(CheckLog, ReadsHeadedPrefixedAndTabledFramesAlike) {
    std::string headed, prefixed, wkt, table = "frame,entity,x,y\n";
    for (const auto& [frame, x] : {std::pair{102, 70}, {103, 100}, {104, 145}}) {
        headed += fmt::format("--- frame {} ---\n", frame);
        for (const auto& [name, left, right] :
             {std::tuple{"player", x, x + 12}, {"wall", 130, 136}}) {
            const std::string ring =
                fmt::format("[({0}, 0), ({1}, 0), ({1}, 9), ({0}, 9)]", left, right);
            headed += fmt::format("{} = {}\n", name, ring);
            prefixed += fmt::format("[12:03:44.016] Tick #{} {}: {}\n", frame, name, ring);
            wkt += fmt::format("step={2} {3}: POLYGON (({0} 0, {1} 0, {1} 9, {0} 9, {0} 0))\n",
                               left, right, frame, name);
            table += fmt::format("{2},{3},{0},0\n{2},{3},{1},0\n{2},{3},{1},9\n{2},{3},{0},9\n",
                                 left, right, frame, name);
        }
    }
    for (const std::string& text : {headed, prefixed, wkt, table}) {
        EXPECT_THAT(listed_in(text, "tunnels", "t"), ElementsAre("104 player wall 0.400")) << text;
        EXPECT_THAT(listed_in(text, "pairs"), IsEmpty());
        // A table's frames were joined into one outline, so that is not kept.
        EXPECT_EQ(std::ranges::count(run_vecgon({"convert", "-", "--to", "wkt"}, text).out, '\n'),
                  text == table ? 2 : 6);
        EXPECT_THAT(run_vecgon({"convert", "-", "--to", "wkt", "--frame", "104"}, text).out,
                    testing::StartsWith("POLYGON ((145 0, 157 0"));
    }
}

TEST(CheckLog, ALonePositionIsAMovingPoint) {
    for (const char* line : {"frame={0} pos=({1}.0, 5.0) vel=(1800.0, 0.0) grounded=false",
                             "frame={0} t=0.{0}6 hp={1} pos=({1}, 5)", "[frame {0}] pos: x={1} y=5",
                             R"({{"frame": {0}, "name": "pos", "x": {1}, "y": 5, "vx": 3}})"}) {
        const std::string log = "wall = [(50, 0), (52, 0), (52, 40), (50, 40)]\n" +
                                fmt::format(fmt::runtime(line), 7, 40) + "\n" +
                                fmt::format(fmt::runtime(line), 8, 60) + "\n";
        EXPECT_THAT(listed_in(log, "tunnels", "t"), ElementsAre("8 wall pos 0.500")) << log;
    }
    EXPECT_THAT(listed_in("tick,name,pos_x,pos_y,vel_x,vel_y,radius\n1,a,0,0,9,0,1\n1,b,5,0,0,0,2\n"
                          "2,a,10,0,9,0,1\n3,a,nan,0,9,0,1\n",
                          "tunnels", "t"),
                ElementsAre("2 a b 0.200"));
    EXPECT_THAT(
        listed_in("frame 1 pos=(1, 2)\nframe 2 pos=(2, 2)\nframe 3 pos=(nan, nan)\n", "non_finite"),
        ElementsAre("3"));
}

TEST(CheckLog, StepsThatGiveEachShapeOnceAreNoFrames) {
    const char* const text =
        "step 1 subject: [(0, 0), (4, 0), (4, 3)]\nstep 2 clip: [(1, 0), (5, 0), (5, 3)]\n";
    EXPECT_THAT(run_vecgon({"check", "-"}, text).out, HasSubstr("2 shapes (vertex list)"));
    EXPECT_THAT(run_vecgon({"check", "-", "--fail-on", "tunnel"}, text).err,
                HasSubstr("it has no frames"));
}

TEST(CheckLog, NumbersThatNameShapesOrVerticesAreNoFrames) {
    const auto found = [](const char* text) { return run_vecgon({"check", "-"}, text).out; };
    EXPECT_THAT(found("step 1 = [(0, 0), (4, 0), (4, 3)]\nstep 2 = [(1, 0), (5, 0), (5, 3)]\n"),
                HasSubstr("2 shapes (vertex list): 0 invalid, 1 overlapping pair"));
    EXPECT_THAT(found("shape,step,x,y\na,0,0,0\na,1,4,0\na,2,4,3\n"), HasSubstr("1 shape (CSV)"));
    EXPECT_EQ(run_vecgon({"convert", "-", "--to", "wkt", "--no-frames"},
                         "frame,x,y\n0,0,0\n1,4,0\n2,4,3\n")
                  .out,
              "POLYGON ((0 0, 4 0, 4 3, 0 0))\n");
}

TEST(CheckLog, FindsTheGamesFrameAndTheShapesNameAmongOtherNumbers) {
    for (const char* line :
         {"anim_frame={2} frame={0} ball: ({1}, 5)", "frame {0} dt=0.016 ball: ({1}, 5)",
          "tick {0} ball: ({1}, 5)\nsprite frame {2}",
          "{{'frame': {0}, 'name': 'ball', 'x': {1}, 'y': 5}}",
          "{{ frame: {0}, name: 'ball', x: {1}, y: 5 }}"}) {
        std::string log = "wall = [(50, 0), (52, 0), (52, 40), (50, 40)]\n";
        for (const int frame : {6, 7, 8})
            log += fmt::format(fmt::runtime(line), frame, 20 * frame - 100, frame % 2) + "\n";
        EXPECT_THAT(listed_in(log, "tunnels", "t"), ElementsAre("8 wall ball 0.500")) << log;
    }
}

TEST(CheckLog, AValueThatStaysInfiniteIsOneEvent) {
    EXPECT_THAT(listed_in("frame 1 pos=(1, 2) reach=inf\nframe 2 pos=(2, 2) reach=inf\nframe 3 "
                          "pos=(nan, 2) reach=inf\n",
                          "non_finite"),
                ElementsAre("1", "3"));
}

TEST(CheckLog, ShapesOfOneNameDoNotSwapPlacesWhenOneIsGone) {
    EXPECT_THAT(
        listed_in(
            "frame 1\nwall = [(50, 0), (52, 0), (52, 40), (50, 40)]\nfoe = [(0, 0), (4, 0), (4, "
            "4)]\nfoe = [(90, 0), (94, 0), (94, 4)]\nframe 2\nfoe = [(90, 0), (94, 0), (94, 4)]\n",
            "tunnels"),
        IsEmpty());
    EXPECT_THAT(
        listed_in("frame,name,x,y,radius\n1,b,0,0,1\n1,b,9,0,1\n2,b,0,0,1\n2,b,1,0,1\n", "pairs"),
        ElementsAre("2 b b 2"));
}

TEST(CheckLog, NothingElseInItHidesATunnel) {
    for (const char* others : {"spark: (nan, 1)", "sprite frame {0}", "asking the server (try {0}",
                               "no luck :(", "{0}) done"}) {
        std::string log = "wall = [(50, 0), (52, 0), (52, 40), (50, 40)]\n";
        for (const int tick : {6, 7, 8, 9})
            log += fmt::format("tick {}\n{}\nball: ({}, 5)\n", tick,
                               fmt::format(fmt::runtime(others), tick / 3), 20 * tick - 100);
        EXPECT_THAT(listed_in(log, "tunnels", "t"), ElementsAre("8 wall ball 0.500")) << log;
    }
    const char* const another_is_fired =
        "frame 1\nwall = [(50, 0), (52, 0), (52, 40), (50, 40)]\n"
        "shot = [(40, 5), (41, 5), (41, 6)]\nframe 2\n"
        "shot = [(60, 5), (61, 5), (61, 6)]\nshot = [(0, 5), (1, 5), (1, 6)]\n";
    EXPECT_THAT(listed_in(another_is_fired, "tunnels"), ElementsAre("2 wall shot"));
}

TEST(CheckLog, APointThatComesBackFromANanHasNotTravelled) {
    EXPECT_THAT(listed_in("frame 1\nwall = [(50, 0), (52, 0), (52, 40), (50, 40)]\nball: (40, 5)\n"
                          "frame 2\nball: (nan, 5)\nframe 3\nball: (60, 5)\n",
                          "tunnels"),
                IsEmpty());
}

TEST(CheckLog, FramesThatGoBackAreNoPass) {
    const char* const log =
        "frame 2 a = [(0, 0), (4, 0), (4, 3)]\nframe 1 a = [(9, 0), (13, 0), (13, 3)]\n";
    EXPECT_EQ(run_vecgon({"check", "-"}, log).status, 0);
    EXPECT_EQ(run_vecgon({"check", "-", "--fail-on", "tunnel"}, log).status, 2);
}

TEST(CheckLog, ASlipInATableIsPassedOverOrNamed) {
    const std::string rows = "1,a,0,0\n1,a,4,0\n1,a,4,3\n2,a,1,0\n2,a,5,0\n2,a,5,3\n";
    const auto checked = [](const std::string& body) {
        return run_vecgon({"check", "-", "--fail-on", "tunnel"}, "frame,name,x,y\n" + body);
    };
    EXPECT_THAT(checked("-,,px,px\n" + rows).out, HasSubstr("frames 1 to 2"));
    EXPECT_THAT(checked(rows + "2,A,1,3\n").err, HasSubstr("no other row has became points"));
    const Outcome damaged = checked(rows + "#REF!,a,1,3\n");
    EXPECT_THAT(damaged.err, HasSubstr("a frame is no whole number (1): \"line 8"));
    EXPECT_EQ(damaged.status, 2);
}

TEST(CheckRecording, SaysWhyAJsonListOfItsLinesIsRefused) {
    EXPECT_THAT(run_vecgon({"check", "-"}, R"([{"vecgon_recording": 1}, {"frame": 0}])").err,
                HasSubstr("one object to a line"));
}

TEST(CheckRecording, ALoggersOwnJsonIsText) {
    const std::string lines = thin_wall + ball_at(0, "'translation':[40,20]") + "{ hp: 3 }\n" +
                              ball_at(1, "'translation':[60,20]");
    EXPECT_THAT(listed_in("{\"level\": \"info\"}\n" + recording_of(lines), "tunnels"),
                ElementsAre("1 wall ball"));
}

TEST(CheckRecording, APatrolThatWaitsAtEachEndIsNoJitter) {
    std::string lines;
    for (int i = 0; i < 8; ++i)
        lines += ball_at(30 * i, i % 2 == 0 ? "'translation':[0,0]" : "'translation':[9,0]");
    EXPECT_THAT(listed_in(recording_of(lines), "jitters"), IsEmpty());
}

TEST(CheckRecording, ABoxThatTipsOverItsCornerDoesNotTunnelIntoTheFloor) {
    std::string lines =
        "{'frame':0,'name':'floor','rings':[[[-9,0],[9,0],[9,1],[-9,1]]]}\n{'frame':0,'name':'box',"
        "'rings':[[[-1,-1],[1,-1],[1,1],[-1,1]]],'teleport':true}\n";
    for (int frame = 0; frame < 15; ++frame) {
        // Its corner (1, 1) stays just above the origin.
        const Angle turn = Angle::from_degrees(5 + 5 * frame);
        const Vec2 centre = Vec2{0, -1e-5F} - transformed({1, 1}, {{}, turn});
        lines += fmt::format("{{'frame':{},'name':'box','rotation':{},'translation':[{},{}]}}\n",
                             frame, turn.degrees(), centre.x, centre.y);
    }
    EXPECT_THAT(tunnels_in(lines), IsEmpty());
}

TEST(ConvertRecording, ATunnelsFrameBecomesASweep) {
    const std::string text = recording_of(thin_wall + ball_at(0, "'translation':[40,20]") +
                                          ball_at(1, "'translation':[60,20]"));
    EXPECT_THAT(run_vecgon({"convert", "-", "--frame", "1", "--to", "gtest"}, text).out,
                HasSubstr("EXPECT_FLOAT_EQ(hit->t, 0.4"));
    const Outcome missing = run_vecgon({"convert", "-", "--frame", "2", "--to", "wkt"}, text);
    EXPECT_EQ(missing.status, 2);
    EXPECT_THAT(missing.err, HasSubstr("there is no frame 2; it has frames 0 to 1"));
}

}  // namespace vecgon::app
