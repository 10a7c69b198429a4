// Seeded random input. VECGON_RANDOM_ROUNDS lengthens it and takes it to every scene, and
// VECGON_RANDOM_SEED gives another run.
#include <random>

#include <fmt/format.h>

#include "app/ui/driver.hpp"
#include "formats/scene_file.hpp"
#include "recording/frame_scene.hpp"
#include "ui/shape_commands.hpp"

namespace vecgon::app {
namespace {

std::optional<unsigned long> number_in_environment(const char* name) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::optional(std::strtoul(text, nullptr, 10)) : std::nullopt;
}

std::vector<std::string_view> scenes_to_use() {
    if (number_in_environment("VECGON_RANDOM_ROUNDS")) return builtin_names();
    return {"polygons",   "tunnelling", "polar",  "homing",   "playground", "round",   "blade",
            "platformer", "jump",       "camera", "booleans", "hitbox",     "craters", "replay"};
}

}  // namespace

class RandomUse : public Driven, public testing::WithParamInterface<std::string_view> {
protected:
    void seed() {
        const std::string text = fmt::format(
            "{} {}", GetParam(), number_in_environment("VECGON_RANDOM_SEED").value_or(7));
        std::seed_seq sequence(text.begin(), text.end());
        random_.seed(sequence);
    }

    void act() {
        const Mods mods{false, below(4) == 0, below(6) == 0};
        switch (below(18)) {
            case 0: return drag_from(anywhere());
            case 1:
                return key(static_cast<Key>(one_of(std::string_view("PMCOVGFBUHLXYKRNE., "))),
                           mods);
            case 2:
                return key(one_of(std::array{Key::left, Key::up, Key::del, Key::insert, Key::enter,
                                             Key::escape, Key::f2, Key::backspace}),
                           mods);
            case 3: return ctrl(one_of(std::string_view(crowded() ? "AZYC" : "ADZYC")));
            case 4: return frame(WheelTurned{{0, static_cast<double>(below(41)) - 20}});
            case 5: return click_and_type(anywhere());
            case 6: return click_a_control();
            case 7: return crowded() ? key(Key::del) : add_or_paste();
            case 8: {
                const Button which =
                    one_of(std::array{Button::left, Button::right, Button::middle});
                frame(PointerMoved{below(2) == 0 ? anywhere() : something_to_hold()});
                button(true, which);
                if (below(2) == 0) frame(PointerMoved{anywhere()});
                if (below(3) == 0) below(2) == 0 ? frame(FocusLost{}) : act();
                return button(false, which);
            }
            case 9: return crowded() ? key(Key::del) : use_a_shape_tool();
            case 10: return drag_from(a_radius_knob());
            case 11: return play_for_a_moment();
            case 12: return crowded() ? key(Key::del) : use_the_shape_menu();
            case 13: return crowded() ? key(Key::del) : use_the_canvas_menu();
            case 14: return use_the_keyboard_alone();
            default: return drag_from(something_to_hold());
        }
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    template <class Options>
    typename Options::value_type one_of(const Options& options) {
        return *std::next(options.begin(), static_cast<std::ptrdiff_t>(below(options.size())));
    }

    bool crowded() { return scene().items.size() > 12; }

    /// Below the menus and right of the scene list, from where another scene could be opened.
    Point anywhere() {
        return {245 + static_cast<double>(below(1030)), 45 + static_cast<double>(below(650))};
    }

    Point something_to_hold() {
        if (scene().items.empty()) return anywhere();
        const ItemPtr item = one_of(scene().items);
        const Handles handles = handles_of(item->content);
        if (!anchor_of(item->content)) return anywhere();
        const bool by_vertex =
            roles_of(item->content).outline && (handles.empty() || below(2) == 0);
        const Point at = on_canvas(by_vertex ? item->polygon().vertex(0) : one_of(handles).at);
        return ui().canvas.holds(at) && at.x > 245 ? at : anywhere();
    }

    void drag_from(Point from) { drag(from, anywhere()); }

    Point a_radius_knob() {
        const ItemPtr item = find_item(scene(), ui().selection().only());
        if (!item || visible_outline(*item) == nullptr) return something_to_hold();
        const Point at =
            ui().canvas.min + knobs_of(item->polygon(), item->radius(), ui().editor().view).radius;
        return ui().canvas.holds(at) && at.x > 245 ? at : anywhere();
    }

    void use_a_shape_tool() {
        key(static_cast<Key>(one_of(std::string_view("MCO"))));
        below(4) == 0 ? click(anywhere()) : drag_from(something_to_hold());
    }

    void use_the_shape_menu() {
        if (below(2) == 0) ctrl('A');
        const std::string entry = std::string("menu ") + one_of(shape_actions()).label;
        if (shows("Shape")) click("Shape");
        if (shows(entry)) click(entry);
        if (below(2) == 0) click_a_control();
        if (below(3) > 0) key(Key::enter);
    }

    void use_the_canvas_menu() {
        if (!ui().dialogs.empty()) return;
        frame(PointerMoved{something_to_hold()});
        button(true, Button::right);
        button(false, Button::right);
        wait();
        for (std::size_t steps = below(12); steps > 0 && any_popup_open(); --steps)
            key(below(4) == 0 ? Key::right : Key::down);
        key(below(3) == 0 ? Key::escape : Key::enter);
    }

    /// It presses nothing, since a button may open another scene.
    void use_the_keyboard_alone() {
        key(Key::escape);
        key(Key::f6, {.shift = true});
        for (std::size_t steps = below(6); steps > 0; --steps) key(Key::tab, {.shift = true});
        if (Widgets::typing()) type(one_of(std::array{"0", "2.5", "## %s"}));

        key(Key::escape);
    }

    void play_for_a_moment() {
        const char* const make =
            one_of(std::array{"Platformer player", "Top-down player", "Moving platform"});
        if (below(3) == 0 && shows(make)) click(make);
        const Key held = one_of(std::array{Key::left, Key::right, Key::up, Key::down, Key::space});
        frame(KeyChanged{held, true, {}, false, held});
        wait(static_cast<int>(below(8)));
        frame(KeyChanged{held, false, {}, false, held});
    }

    void click_and_type(Point at) {
        click(at);
        if (Widgets::typing()) type(one_of(std::array{"0", "-1", "3e38", "1e-40", "x", "7"}));
    }

    void click_a_control() {
        const Point at = one_of(ui().widgets.places).second.centre();
        if (at.x > 245 && at.y > 45) click_and_type(at);
    }

    void add_or_paste() {
        if (below(2) == 0) {
            if (below(2) == 0)
                clipboard = one_of(std::array{"[(0, 0), (90, 5), (40, 70)]",
                                              "LINESTRING (0 0, 50 9, 9 50)", "(1, 2", "(3, 4)"});
            ctrl('V');
            return key(Key::enter);
        }
        const auto click_if_shown = [&](const std::string& name) {
            if (shows(name)) click(name);
        };
        click_if_shown("Add");
        const Content kind = one_of(all_kinds());
        click_if_shown("menu " + std::string(kind_of(kind).label));
        if (const auto presets = presets_of(kind); !presets.empty())
            click_if_shown("menu " + std::string(one_of(presets).label));
    }

    std::mt19937 random_;
};

TEST_P(RandomUse, IsUndoneToTheSceneThatItStartedFrom) {
    open(GetParam());
    Scene original = scene();
    seed();
    for (auto left = number_in_environment("VECGON_RANDOM_ROUNDS").value_or(100); left > 0; --left)
        act();
    for (int i = 0; i < 3; ++i) key(Key::escape);

    History& history = ui().editor().history;
    const std::string last = write_scene(scene());
    EXPECT_TRUE(read_scene(last));
    int steps = 0;
    for (; !history.undo_label().empty(); ++steps) history.undo();
    EXPECT_GT(steps, 0);
    // How it is looked at, and at which frame, is no edit.
    take_view_settings(original.settings, scene().settings);
    if (const auto& playback = ui().workspace.playback)
        show_frame(original, playback->recording(), scene().shown_frame->index);
    EXPECT_EQ(write_scene(scene()), write_scene(original));
    while (steps-- > 0) history.redo();
    EXPECT_EQ(write_scene(scene()), last);
}

INSTANTIATE_TEST_SUITE_P(Sandbox, RandomUse, testing::ValuesIn(scenes_to_use()),
                         [](const auto& each) { return std::string(each.param); });

}  // namespace vecgon::app
