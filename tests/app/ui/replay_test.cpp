#include "app/ui/driver.hpp"
#include "edit/commands.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {

using testing::HasSubstr;

class Replayed : public Driven {
protected:
    [[nodiscard]] std::int64_t number() { return ui().workspace.playback->number(); }
    [[nodiscard]] ItemPtr named(std::string_view name) {
        const auto found = std::ranges::find(scene().items, name, &Item::name);
        return found != scene().items.end() ? *found : nullptr;
    }
};

TEST_F(Replayed, OneClickLeadsToTheFrameTheReasonAndATest) {
    open("replay");
    click("14  Bullet tunnels through Wall");
    EXPECT_EQ(number(), 14);
    EXPECT_THAT(canvas_text(), HasSubstr("first contact, t = 0.381"));
    click("Copy as GoogleTest");
    EXPECT_THAT(clipboard, HasSubstr("SweepOfBulletAgainstWall"));
    for (const int next : {15, 26, 38, 38, 41, 41}) {
        key(Key{'E'});
        EXPECT_EQ(number(), next);
    }
    key(Key{'E'}, {.shift = true});
    EXPECT_EQ(number(), 38);
    EXPECT_FALSE(ui().workspace.modified());
}

TEST_F(Replayed, AProbeAHiddenShapeAndTheSelectionOutlastScrubbing) {
    open("replay");
    type_into("Frame", "12");
    const ItemId bullet = named("Bullet")->id;
    add_new_item(ui().editor(), Probe{});
    ui().editor().history.apply("Move", [&](Scene& edited) {
        edit_item(edited, edited.last_id, [](Item& item) { item.content = Probe{{373, 80}}; });
    });
    toggle_hidden(ui().editor(), std::array{named("Bat")->id});
    ui().selection() = {{bullet}, {}};
    type_into("Frame", "30");
    EXPECT_FALSE(ui().workspace.experimenting());
    EXPECT_THAT(canvas_text(), HasSubstr("is inside Crate"));
    EXPECT_FALSE(named("Bat")->visible);
    EXPECT_EQ(named("Bullet"), nullptr);
    type_into("Frame", "11");
    EXPECT_EQ(ui().selection().only(), bullet);
    ctrl('Z');
    EXPECT_EQ(number(), 11);
    EXPECT_TRUE(named("Bat")->visible);
    EXPECT_EQ(named("Bullet")->polygon().position(), (Vec2{146, 70}));
}

TEST_F(Replayed, AnEditMakesTheFrameASceneAndNothingIsLostOnTheWayBack) {
    open("replay");
    key(Key{'E'});
    const std::string recorded = write_scene(scene());
    click("Experiment");
    EXPECT_THAT(canvas_text(), HasSubstr("is clear at both ends, but hits Wall"));
    drag(on_canvas({253, 80}), on_canvas({258, 80}));
    const std::string edited = write_scene(scene());
    click("Back to the recording");
    EXPECT_EQ(write_scene(scene()), recorded);
    key(Key{'.'});
    ctrl('Z');
    EXPECT_EQ(write_scene(scene()), edited);
    EXPECT_EQ(number(), 14);
}

TEST_F(Replayed, FollowsAFileAsItGrowsAndWhenTheGameRestarts) {
    std::string text = "{\"vecgon_recording\": 1}\n";
    const auto write = [&](int frame) {
        text += R"({"frame": )" + std::to_string(frame) +
                R"(, "name": "a", "radius": 1, "translation": [)" + std::to_string(frame) +
                ", 0]}\n";
        return folder.write("run.jsonl", text);
    };
    const auto look = [&] {
        for (int i = 0; i < 2; ++i) {
            sandbox->poll();
            wait(3);
        }
    };
    drop(write(5));
    write(6);
    look();
    EXPECT_EQ(ui().workspace.playback->recording().numbers.size(), 2U);
    EXPECT_EQ(number(), 5);
    click("Follow");
    write(7);
    look();
    EXPECT_EQ(named("a")->polygon().position().x, 7);
    text.resize(text.find('\n') + 1);
    write(1);
    look();
    EXPECT_EQ(number(), 1);
    EXPECT_FALSE(ui().offer_reload);
    wait(400);
    EXPECT_GT(sandbox->seconds_of_rest(), 1);
}

TEST_F(Replayed, APastedLogOpensAsFrames) {
    clipboard = "frame 1 a: [(0, 0), (4, 0), (4, 3)]\nframe 2 a: [(1, 0), (5, 0), (5, 3)]\n";
    ctrl('V');
    EXPECT_EQ(scene().items.size(), 1U);
    key(Key::space);
    wait(10);
    EXPECT_EQ(number(), 2);
}

}  // namespace vecgon::app
