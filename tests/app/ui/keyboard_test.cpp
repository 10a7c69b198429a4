// No test here clicks.
#include <gmock/gmock.h>

#include "app/ui/driver.hpp"
#include "platform/files.hpp"

namespace vecgon::app {

class KeysAlone : public Driven {
protected:
    void keys(std::initializer_list<Key> all) {
        for (const Key each : all) key(each);
    }
};

TEST_F(KeysAlone, ReachAnEntryOfASubmenuOfAnyMenu) {
    const std::size_t before = scene().items.size();
    // To the left of File is Add, whose last entry is Measure.
    keys({Key::f10, Key::left, Key::up, Key::right, Key::enter});
    ASSERT_EQ(scene().items.size(), before + 1);
    EXPECT_EQ(kind_of(scene().items.back()->content).key, "measure");
    EXPECT_FALSE(any_popup_open());
}

TEST_F(KeysAlone, AreNotUndoneByAPointerThatRestsOnTheMenus) {
    const std::size_t before = scene().items.size();
    frame(PointerMoved{place("File").centre()});
    keys({Key::f10, Key::left, Key::up, Key::right, Key::enter});
    EXPECT_EQ(scene().items.size(), before + 1);
}

TEST_F(KeysAlone, GoFromFieldToFieldAndGiveTheArrowsBack) {
    keys({Key::f2, Key::tab, Key::tab});
    type("5");
    key(Key::tab);
    type("6");
    EXPECT_EQ(scene().items[0]->polygon().position(), (Vec2{5, 6}));
    keys({Key::escape, Key::right});
    EXPECT_GT(scene().items[0]->polygon().position().x, 5);
}

TEST_F(KeysAlone, ChooseInADropDownList) {
    keys({Key::f2, Key::tab, Key::enter, Key::down, Key::down, Key::enter});
    EXPECT_EQ(item_colors.at(scene().items[0]->color).key, "teal");
}

TEST_F(KeysAlone, GiveAnyAnswerOfADialog) {
    key(Key::del);
    ctrl('Q');
    keys({Key::tab, Key::right, Key::enter});
    EXPECT_TRUE(ui().quit);
}

TEST_F(KeysAlone, OpenABuiltinScene) {
    ctrl('E');
    keys({Key::down, Key::down, Key::enter});
    EXPECT_EQ(ui().workspace.origin().builtin, "polar");
}

TEST_F(KeysAlone, OpenAFileFromTheChooserWhichListsOnlyTheUsualTypes) {
    ASSERT_TRUE(write_file(folder.path_of("a.wkt"), "POLYGON ((0 0, 4 0, 4 4, 0 0))"));
    ASSERT_TRUE(write_file(folder.path_of("b.zip"), ""));
    ctrl('O');
    type(folder.path_of(""));
    EXPECT_FALSE(shows("b.zip"));
    keys({Key::up, Key::enter, Key::enter});
    EXPECT_EQ(ui().workspace.origin().name, "a.wkt");
}

}  // namespace vecgon::app
