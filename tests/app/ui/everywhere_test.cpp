// Links, keyboard layouts, scripts and settings, as they differ from one person's machine to
// another's.
#include "app/ui/driver.hpp"
#include "formats/scene_file.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

TEST_F(Driven, APastedLinkOpensItsSceneViewAndSelection) {
    open("stuck");
    ui().selection() = {{2}, {}};
    frame(PointerMoved{on_canvas({30, 20})});
    frame(WheelTurned{{0, 5}});
    const std::string text = write_scene(scene());
    const Point seen = on_canvas({50, 10});
    click("Copy link");
    open("polar");
    ctrl('V');
    EXPECT_EQ(write_scene(scene()), text);
    EXPECT_NEAR(norm(on_canvas({50, 10}) - seen), 0, 1e-6);
    EXPECT_EQ(ui().selection().only(), 2U);

    clipboard.resize(clipboard.size() / 2);
    ctrl('V');
    EXPECT_EQ(dialog_title(), "Could not open the link");
}

TEST_F(Driven, OfSeveralFilesAPersonChoosesOne) {
    frame(
        FilesDropped{{folder.write("a.wkt", "POINT (1 2)"), folder.write("b.wkt", "POINT (3 4)")}});
    wait(3);
    click(folder.path_of("b.wkt"));
    EXPECT_EQ(sandbox->title(), "b.wkt - vecgon");
}

TEST(ShortcutKey, GoesByPrintOnLatinLayoutsAndByPlaceOnOthers) {
    EXPECT_EQ(shortcut_key("a", Key{'Q'}, true), Key{'A'});   // AZERTY
    EXPECT_EQ(shortcut_key("à", Key{'0'}, true), Key{'0'});   // AZERTY
    EXPECT_EQ(shortcut_key("'", Key{'Q'}, true), Key{'\''});  // Dvorak, where this must not quit
    EXPECT_EQ(shortcut_key(";", Key{'Q'}, false), Key{'Q'});  // Greek
    EXPECT_EQ(shortcut_key("/", Key{'Q'}, false), Key{'Q'});  // Hebrew
    EXPECT_EQ(shortcut_key("ץ", Key{'.'}, false), Key{'.'});  // Hebrew
}

TEST_F(Driven, AFullStopStepsOnceWhetherOrNotItTakesShift) {
    open("seek");
    click("Pause");
    for (const KeyChanged& press :
         {KeyChanged{Key{'.'}, true}, KeyChanged{Key{';'}, true, {.shift = true}}}) {
        const auto before = ui().workspace.timeline.tick();
        frame(press);
        frame(TextTyped{'.'});
        frame(KeyChanged{press.key, false});
        EXPECT_EQ(ui().workspace.timeline.tick(), before + 1);
    }
}

TEST_F(Driven, ACharacterThatTheFontsLackComesFromTheSystem) {
    host.system_glyph = [](char32_t character, float) {
        return character == U'壁' ? std::optional(Glyph{0, -2, 2, 2, 40, {1, 2, 3, 4}})
                                  : std::nullopt;
    };
    start();
    ui().workspace.open(fixtures::scene_of({{"壁床", fixtures::box(0, 0, 1, 1)}}), {});
    wait(8);
    EXPECT_EQ(ui().widgets.fonts.width("壁", Font::strong), 40);
    // One that nothing has is asked for once, and not in every frame.
    EXPECT_EQ(sandbox->seconds_of_rest(), HUGE_VAL);
}

TEST_F(Driven, ASettingThatAnotherWindowChangedIsKept) {
    ASSERT_TRUE(write_file(folder.path_of("imgui.ini"), "scale=1.5\nrecent=other.wkt\n"));
    ctrl('L');
    const Preferences kept = read_preferences(read_file(folder.path_of("imgui.ini")).value());
    EXPECT_TRUE(kept.light.get());
    EXPECT_EQ(kept.scale.get(), 1.5F);
    EXPECT_EQ(kept.recent.size(), 1U);
}

}  // namespace vecgon::app
