// What a learner and a teacher do.
#include <gmock/gmock.h>

#include "app/support/item_as.hpp"
#include "app/ui/driver.hpp"
#include "formats/link.hpp"
#include "ui/scene_guide.hpp"

namespace vecgon::app {

using testing::HasSubstr;
using Lessons = Driven;

TEST(SceneGuide, ListsEachBuiltinSceneOnceByItsTitle) {
    std::vector<std::string_view> names;
    for (const SceneEntry& entry : scene_guide()) {
        names.push_back(entry.name);
        EXPECT_EQ(builtin_scene(entry.name).value().title, entry.title);
    }
    EXPECT_THAT(names, testing::UnorderedElementsAreArray(builtin_names()));
}

TEST_F(Lessons, AnEditedSceneIsLeftWithNoQuestionAndComesBackWithItsUndo) {
    type_into("Position x", "77");
    key(Key::page_down);
    EXPECT_EQ(dialog_title(), "");
    EXPECT_EQ(ui().workspace.origin().builtin, "cross");
    ctrl('Q');
    EXPECT_THAT(dialog_title(), HasSubstr("Quit without your changes"));
    click("Show me");
    EXPECT_EQ(scene().items[0]->polygon().position().x, 77);
    click("Start over");
    EXPECT_EQ(scene().items[0]->polygon().position().x, 110);
    ctrl('Q');
    EXPECT_TRUE(ui().quit);
}

TEST_F(Lessons, AnEditedSceneThatWasLeftOutlivesACrash) {
    type_into("Position x", "77");
    open("seek");
    start();
    click("Restore");
    EXPECT_EQ(scene().items[0]->polygon().position().x, 77);
}

TEST_F(Lessons, PointingAtATermLightsWhatItStandsFor) {
    frame(PointerMoved{place("term edge 5 of B").centre()});
    wait();
    const Segment edge = scene().items[1]->polygon().edge(5);
    EXPECT_EQ(ui().editor().view.lit_term.value().place, edge);
    EXPECT_THAT(canvas_text(), HasSubstr("edge 5 of B"));
}

TEST_F(Lessons, ATitleNotesTextAndAMeasureTravelInALink) {
    const auto write = [&](std::string_view field, std::string_view words) {
        click(field);
        ctrl('A');
        for (const char each : words) frame(TextTyped{static_cast<char32_t>(each)});
        key(Key::tab);
        key(Key::escape);
    };
    const std::string notes =
        "These notes are long enough to be wrapped in their field, and more than once at that.";
    ctrl('N');
    write("Title", "Lesson 1");
    write("Notes", notes);
    click("Notes");
    key(Key::end, {.ctrl = true});
    frame(TextTyped{U'!'});
    for (const char* control : {"Add", "menu Measure", "menu Length", "Add", "menu Text"})
        click(control);
    write("Words", "Drag me");
    click("Copy link");

    const Link link = read_link(clipboard).value();
    EXPECT_EQ(link.name, "Lesson 1");
    EXPECT_EQ(link.scene.notes, notes + "!");
    EXPECT_EQ(link.scene.items.size(), 2U);
    EXPECT_THAT(canvas_text(), HasSubstr("Drag me"));
}

TEST_F(Lessons, NewTextIsTypedAtOnceKeptByEscapeAndDraggedByItsWords) {
    const std::string first = "A line that is long enough to be wrapped while it is being typed. ";
    ctrl('N');
    click("Add");
    click("menu Text");
    wait();
    for (const char each : first) frame(TextTyped{static_cast<char32_t>(each)});
    key(Key::enter);
    frame(TextTyped{U'é'});
    key(Key::escape);
    const Caption written = *as<Caption>(*scene().items[0]);
    EXPECT_EQ(written.text, first + "\né");

    const Point on_a_word = on_canvas(written.position) + Point{80, 12};
    drag(on_a_word, on_a_word + Point{0, 60});
    EXPECT_NEAR(on_canvas(as<Caption>(*scene().items[0])->position).y,
                on_canvas(written.position).y + 60, 2);
}

TEST_F(Lessons, ANameWithAFullStopInItStillGetsItsExtension) {
    ctrl('S');
    type(folder.path_of("Lesson 1.2"));
    EXPECT_EQ(ui().workspace.origin().name, "Lesson 1.2.vecgon");
}

TEST_F(Lessons, AnExperimentThatChangedNothingLeavesNothingUnsaved) {
    open("replay");
    key(Key{'E'});
    click("Experiment");
    click("Back to the recording");
    EXPECT_FALSE(ui().workspace.modified() || ui().workspace.experimenting());
}

TEST_F(Lessons, AViewSettingIsNoEditAndUndoLeavesIt) {
    key(Key{'B'});
    EXPECT_FALSE(ui().workspace.modified());
    type_into("Position x", "77");
    key(Key{'U'});
    ctrl('Z');
    EXPECT_TRUE(scene().settings.show_bounds && scene().settings.compare);
    EXPECT_FALSE(ui().workspace.modified());
}

TEST_F(Lessons, ALockedShapeIsNotPickedAndAChosenColourIsItsHue) {
    click("Colour");
    click("Sand");
    EXPECT_EQ(item_colors.at(scene().items[0]->hue()).key, "sand");
    click("lock A");
    const Vec2 vertex = scene().items[0]->polygon().vertex(4);
    drag(on_canvas(vertex), on_canvas(vertex) + Point{-20, -20});
    EXPECT_EQ(scene().items[0]->polygon().vertex(4), vertex);
}

TEST_F(Lessons, ARightClickSelectsAShapeAndOffersItsMenu) {
    frame(PointerMoved{on_canvas({-200, 50})});
    wait();
    button(true, Button::right);
    button(false, Button::right);
    wait(3);
    click("menu Delete");
    EXPECT_EQ(scene().items[1]->name, "Probe");
}

}  // namespace vecgon::app
