#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "scene/scene.hpp"

// The `.vecgon` format; docs/scene-format.md describes it.
namespace vecgon::app {

inline constexpr int scene_version = 1;

/// `text` is as `decode_text` gives it.
Result<Scene> read_scene(std::string_view text);
std::string write_scene(const Scene&);

}  // namespace vecgon::app
