#pragma once

#include <span>
#include <string_view>

namespace vecgon::app {

struct SceneEntry {
    std::string_view topic;
    std::string_view name;  ///< As `--scene` takes it.
    std::string_view title, summary;
};

/// Every built-in scene, by topic, in an order to learn them in.
std::span<const SceneEntry> scene_guide();

}  // namespace vecgon::app
