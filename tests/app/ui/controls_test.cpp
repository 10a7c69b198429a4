#include "app/ui/driver.hpp"
#include "platform/files.hpp"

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
    const auto& invalid = ui().workspace.analysis.validity().invalid();
    ASSERT_EQ(invalid.size(), 1U);
    const Problem problem = invalid.at(1)[0];
    click("A: " + describe(problem));
    EXPECT_EQ(ui().editor().view.camera.centre, widen(problem.point));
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

TEST_F(Driven, AThemeForOneRunIsNotKeptButOneThatIsChosenIs) {
    ui().preferences.light.for_this_run = true;
    wait();
    EXPECT_EQ(&ui().theme(), &light_theme());
    start();
    EXPECT_EQ(&ui().theme(), &dark_theme());
    ctrl('L');
    start();
    EXPECT_EQ(&ui().theme(), &light_theme());
}

TEST_F(Driven, ABrokenIniAndATinyWindowDoNoHarm) {
    const Rect canvas = ui().canvas;
    ASSERT_TRUE(
        write_file(folder.path_of("imgui.ini"),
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

TEST_F(Driven, ANarrowWindowReachesTheListsThroughATab) {
    size = {700, 720};
    open("polygons");
    EXPECT_TRUE(shows("Next scene")) << "a scene's notes come first";
    click("Selection");
    EXPECT_FALSE(shows("Next scene"));
    click("Scene");
    click("Next scene");
    EXPECT_EQ(ui().workspace.origin().builtin, "cross");

    click(scene().items.front()->label());
    key(Key::f2);
    type("Renamed");
    EXPECT_EQ(scene().items.front()->name, "Renamed");
}

TEST_F(Driven, RestsWhenNothingMoves) {
    frame(PointerMoved{ui().canvas.centre()});
    EXPECT_EQ(sandbox->seconds_of_rest(), 0);
    wait(3);
    EXPECT_EQ(sandbox->seconds_of_rest(), HUGE_VAL);
}

TEST_F(Driven, DrawsAgainAfterADialogClosesByItself) {
    bool done = false;
    ui().show({"Working", [&](Ui&) { return done; }});
    wait(10);
    done = true;
    frame();
    EXPECT_EQ(dialog_title(), "");
    EXPECT_EQ(sandbox->seconds_of_rest(), 0);
}

TEST_F(Driven, DrawsAgainAfterADialogGivesWayToAnother) {
    bool done = false;
    ui().show({"Working", [&](Ui& later) {
                   if (done) later.show({"Failed", [](Ui&) { return false; }});
                   return done;
               }});
    wait(10);
    done = true;
    frame();
    EXPECT_EQ(dialog_title(), "Failed");
    EXPECT_EQ(sandbox->seconds_of_rest(), 0);
}

TEST(Fonts, LoadEverySignThatTheProgramWrites) {
    const auto is_loaded = [](char32_t sign) {
        for (const ImWchar* range = glyph_ranges; *range != 0; range += 2) {
            if (range[0] <= sign && sign <= range[1]) return true;
        }
        return sign < ' ';
    };
    for (const char* layer :
         {"canvas", "queries", "motion", "items", "scene", "edit", "ui", "scenes"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(
                 std::filesystem::path(VECGON_APP_SOURCES) / layer)) {
            if (!entry.is_regular_file()) continue;
            const std::string bytes = read_file(entry.path().string()).value();
            const std::filesystem::path as_utf8(std::u8string(bytes.begin(), bytes.end()));
            for (const char32_t sign : as_utf8.u32string())
                EXPECT_TRUE(is_loaded(sign)) << std::hex << unsigned{sign} << " in " << entry;
        }
    }
}

}  // namespace vecgon::app
