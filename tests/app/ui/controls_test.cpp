#include <random>

#include "app/ui/driver.hpp"
#include "formats/files.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {

TEST_F(Driven, ABadNumberIsRefusedBesideItsField) {
    open("disc");
    type_into("Radius", "abc");
    EXPECT_EQ(ui().widgets.refusal_shown(), "\"abc\" is not a number");
    type_into("Radius", "-3");
    EXPECT_EQ(ui().widgets.refusal_shown(), "\"-3\" must be from 0 to 100000");
    EXPECT_FALSE(ui().workspace.modified());
}

TEST_F(Driven, AVertexIsTypedIntoTheTable) {
    type_into("x 0", "12.5");
    EXPECT_EQ(scene().items[0]->polygon().vertex(0), (Vec2{12.5F, 20}));
}

TEST_F(Driven, LettersTypedIntoAFieldAreNotShortcuts) {
    key(Key::f2);
    key(Key{'X'});
    type("a##b %s");
    EXPECT_EQ(scene().items[0]->name, "a##b %s");
    EXPECT_EQ(scene().items[0]->polygon().transform().scale, (Vec2{1, 1}));
    EXPECT_TRUE(shows("a##b %s"));
}

TEST_F(Driven, EscapeCancelsASliderDrag) {
    frame(PointerMoved{place("Rotation slider").min + Point{8, 8}});
    button(true);
    wait();
    EXPECT_NE(scene().items[0]->polygon().transform().rotation, Angle{});
    key(Key::escape);
    button(false);
    EXPECT_EQ(scene().items[0]->polygon().transform().rotation, Angle{});
    EXPECT_FALSE(ui().workspace.modified());
}

TEST_F(Driven, AClickOnAProblemZoomsToThePlace) {
    drag(on_canvas({80, -110}), on_canvas({300, 20}));
    const auto& invalid = ui().workspace.analysis.survey().invalid();
    ASSERT_EQ(invalid.size(), 1U);
    const Problem problem = invalid.at(1)[0];
    click("A: " + describe(problem));
    EXPECT_EQ(ui().editor().view.camera.centre, widen(problem.at));
}

TEST_F(Driven, ALayoutIsKeptAndCanBeReset) {
    const double left = ui().canvas.min.x;
    const Point bar = place("left splitter").centre();
    drag(bar, bar + Point{60, 0});
    start();
    EXPECT_NEAR(ui().canvas.min.x, left + 60, 3);
    click("View");
    click("menu Reset layout");
    EXPECT_EQ(ui().canvas.min.x, left);
}

TEST_F(Driven, ABrokenIniAndATinyWindowDoNoHarm) {
    const Rect canvas = ui().canvas;
    ASSERT_TRUE(
        write_file(folder.path / "imgui.ini",
                   "[Table][0x1,999999]\nleft=nan\nright=-4\nscale=1e30\ninspector=\n\xFF\xFE=[["));
    start();
    open("homing");
    for (const Point tiny : {Point{0, 0}, Point{1, 900}, Point{900, 1}, Point{130, 110}}) {
        size = tiny;
        key(Key::f1);
        ctrl('O');
        key(Key::escape);
    }
    size = {1280, 720};
    start();
    EXPECT_EQ(ui().canvas, canvas);
}

TEST_F(Driven, RestsWhenNothingMoves) {
    frame(PointerMoved{ui().canvas.centre()});
    EXPECT_EQ(sandbox->seconds_of_rest(), 0);
    wait(3);
    EXPECT_EQ(sandbox->seconds_of_rest(), HUGE_VAL);
}

class RandomUse : public Driven, public testing::WithParamInterface<const char*> {};

TEST_P(RandomUse, IsUndoneToTheSceneThatItStartedFrom) {
    open(GetParam());
    const std::string original = write_scene(scene());
    std::mt19937 random(7);
    const auto below = [&](std::size_t limit) {
        return static_cast<std::size_t>(random() % limit);
    };
    // Below the menus and right of the scene list, from where another scene could be opened.
    const auto anywhere = [&] {
        return Point{245 + static_cast<double>(below(1030)), 45 + static_cast<double>(below(650))};
    };
    const char* rounds = std::getenv("VECGON_RANDOM_ROUNDS");
    for (long round = rounds != nullptr ? std::strtol(rounds, nullptr, 10) : 120; round > 0;
         --round) {
        const Mods mods{false, below(4) == 0, below(6) == 0};
        const ItemPtr item =
            scene().items.empty() ? nullptr : scene().items[below(scene().items.size())];
        const Handles handles = item ? handles_of(item->content) : Handles{};
        switch (below(8)) {
            case 0: drag(anywhere(), anywhere()); break;
            case 1: key(static_cast<Key>("PVGFBUHXYKR., "[below(14)]), mods); break;
            case 2:
                key(std::array{Key::left, Key::up, Key::del, Key::insert, Key::enter, Key::escape,
                               Key::f2}[below(7)],
                    mods);
                break;
            case 3: ctrl("ADZY"[below(scene().items.size() > 12 ? 1 : 4)]); break;
            case 4: frame(WheelTurned{{0, static_cast<double>(below(41)) - 20}}); break;
            case 5:
                click(anywhere());
                if (Widgets::typing()) type(std::array{"0", "-1", "3e38", "1e-40", "x"}[below(5)]);
                break;
            default:
                if (handles.empty()) break;
                const Point at =
                    on_canvas(item->as<Shape>() != nullptr ? item->polygon().vertex(0)
                                                           : handles[below(handles.size())].at);
                if (ui().canvas.holds(at)) drag(at, anywhere());
        }
    }
    for (int i = 0; i < 3; ++i) key(Key::escape);
    ASSERT_NE(ui().editor().history.undo_label(), "");
    EXPECT_TRUE(read_scene(write_scene(scene())));
    while (!ui().editor().history.undo_label().empty()) ui().editor().history.undo();
    EXPECT_EQ(write_scene(scene()), original);
}

INSTANTIATE_TEST_SUITE_P(Sandbox, RandomUse,
                         testing::Values("polygons", "tunnelling", "polar", "homing", "playground"),
                         [](const auto& each) { return std::string(each.param); });

}  // namespace vecgon::app
