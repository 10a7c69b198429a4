#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "formats/document.hpp"

namespace vecgon::app {

struct EmbeddedFile {
    std::string_view name;  ///< Without its folder and extension.
    std::string_view text;
};

/// The files in app/scenes. The first is the default.
std::span<const EmbeddedFile> builtin_scene_files();

std::optional<Document> builtin_document(std::string_view name);
/// Of a recording, its first frame.
std::optional<Scene> builtin_scene(std::string_view name);

}  // namespace vecgon::app
