#pragma once

#include <string>

#include <gtest/gtest.h>

#include "app/support/item_as.hpp"
#include "core/support/printing.hpp"
#include "formats/builtin_scenes.hpp"
#include "scene/report.hpp"
#include "scene/scene.hpp"

namespace vecgon::app::fixtures {

inline PolygonItem box(float x, float y, float width, float height) {
    return {Polygon::create({{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}})
                .value()};
}

inline PolygonItem ball(Vec2 centre, float radius) {
    return {.polygon = Polygon::create(Ring{centre}).value(), .radius = radius};
}

inline PolygonItem pill(Vec2 a, Vec2 b, float radius) {
    return {.polygon = Polygon::create(Ring{a, b}).value(), .radius = radius};
}

inline Scene scene_of(std::initializer_list<std::pair<const char*, Content>> items) {
    Scene scene;
    for (const auto& [name, content] : items) add_item(scene, name, content);
    return scene;
}

/// A scene with what follows from it, paused at its start.
struct Studied {
    explicit Studied(Scene from, const std::vector<ItemId>& selected = {1})
        : scene(std::move(from)) {
        analysis.update(scene, selected);
        timeline.set_playing(false);
        timeline.set_scene(scene);
    }
    explicit Studied(std::string_view builtin) : Studied(builtin_scene(builtin).value()) {}

    [[nodiscard]] Facts facts() const { return {scene, analysis, timeline}; }
    [[nodiscard]] std::vector<std::string> headlines() const {
        std::vector<std::string> lines;
        for (const Verdict& verdict : app::headlines(facts(), {})) lines.push_back(verdict.text);
        return lines;
    }

    Scene scene;
    Analysis analysis;
    Timeline timeline;
};

}  // namespace vecgon::app::fixtures
