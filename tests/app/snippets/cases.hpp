#pragma once

#include <fmt/format.h>
#include <map>

#include "app/support/fixtures.hpp"
#include "formats/scene_file.hpp"
#include "motion/steppers.hpp"
#include "scene/reshape.hpp"

namespace vecgon::app {

/// Between them: every kind of item, every stepper, every path of a target, and awkward names.
inline std::map<std::string, Scene> snippet_cases() {
    std::map<std::string, Scene> cases;
    for (const char* name : {"polygons", "vectors", "polar", "missile", "disc", "tunnelling",
                             "homing", "intercept", "stick", "playground", "round", "blade",
                             "arena", "platformer", "camera", "booleans", "hitbox", "craters"}) {
        cases[name] = builtin_scene(name).value();
    }
    Scene& lab = cases["steppers"];
    add_item(lab, "int \\", Target{{90, 40}, Travel::circle, {-50, 20}, 2.5F});
    add_item(lab, "main */ \"\n#error", fixtures::box(40, -300, 10, 290));
    add_item(lab, "Ray", Ray{{0, -20}, {100, -30}});
    add_item(lab, "Crowd", Crowd{{}, 3});
    for (std::size_t i = 0; i < steppers().size(); ++i) {
        Mover mover;
        mover.stepper = static_cast<StepperId>(i);
        mover.target = "int \\";
        mover.position = {-100.1F, 7};
        mover.heading = Angle::from_degrees(20.5);
        mover.solid = mover.stepper == StepperId::heading;
        add_item(lab, "Mover", mover);
    }
    add_item(lab, "Pillar", fixtures::ball({-60, -80}, 30));
    lab.settings.hz = 50;
    lab.settings.duration = 2;

    Scene& lesson = cases["lesson"];
    add_item(lesson, "Text", Caption{{}, "*/ \"two\nlines\\"});
    for (const Measured shows : {Measured::components, Measured::angle})
        add_item(lesson, "Measure", Ruler{{0, 0}, {3, 4}, {-4, 3}, shows});
    for (const std::string_view drawn : {"projection", "reflection", "lerp"}) {
        const std::string text = fmt::format(
            R"({{"version": 2, "items": [{{"kind": "vectors", "a": [3, 4], "b": [2, 0], "t": 0.5, "drawn": "{}"}}]}})",
            drawn);
        add_item(lesson, "Vectors", read_scene(text).value().items[0]->content);
    }

    PolygonItem rolled = fixtures::ball({-10, 3}, 2);
    rolled.moves = true;
    rolled.move = {24, 0};
    cases["balls"] = fixtures::scene_of({{"A", rolled},
                                         {"B", fixtures::ball({0, 0}, 3)},
                                         {"P", Probe{{0, 3}, 1}},
                                         {"Ray", Ray{{0, 9}, {0, -1}, 2}}});

    Arena rifle;
    rifle.enemies = 0;
    rifle.bullets = 1;
    rifle.bullet_speed = 1e9F;
    cases["cell"] = fixtures::scene_of({{"Arena", rifle},
                                        {"N", fixtures::box(-9, -9, 18, 8)},
                                        {"S", fixtures::box(-9, 1, 18, 8)},
                                        {"W", fixtures::box(-9, -9, 8, 18)},
                                        {"E", fixtures::box(1, -9, 8, 18)}});

    Scene& above = cases["top-down"] = builtin_scene("platformer").value();
    edit_item(above, 1,
              [](Item& item) { std::get<Player>(item.content).style = PlayerStyle::top_down; });
    add_item(lab, "Camera", CameraItem{.target = "int \\", .position = {}});
    add_item(lab, "Camera", CameraItem{.target = "Mover", .position = {}});
    add_item(lab, "Door",
             MovingPlatform{.polygon = fixtures::box(-20, -60, 5, 80).polygon,
                            .path = {{-50, 0}, Angle::from_degrees(5), 3}});
    return cases;
}

/// Each operation with settings that matter, and the shapes that it is tried on.
inline std::vector<std::pair<Reshape, std::vector<ItemPtr>>> reshape_cases() {
    const Scene shapes = fixtures::scene_of(
        {{"A", PolygonItem{star(14, 50, 30)}}, {"B", fixtures::ball({20, 5}, 25)}});
    std::vector<std::pair<Reshape, std::vector<ItemPtr>>> cases;
    for (auto each = 0U; each <= static_cast<unsigned>(Operation::trace); ++each) {
        const Reshape reshape{.operation = static_cast<Operation>(each),
                              .crack_width = 2,
                              .distance = -3,
                              .corners = Corners::mitred,
                              .arc_tolerance = 0.1F,
                              .tidying = {9, 4, true},
                              .max_vertices = 5};
        const std::vector<ItemId> ids = recipe_of(reshape.operation).merges > 0
                                            ? std::vector<ItemId>{1, 2}
                                            : std::vector<ItemId>{1};
        cases.emplace_back(reshape, inputs_of(reshape.operation, shapes, ids));
    }
    return cases;
}

}  // namespace vecgon::app
