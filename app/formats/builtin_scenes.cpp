#include "formats/builtin_scenes.hpp"

#include "formats/scene_file.hpp"

namespace vecgon::app {

std::span<const EmbeddedFile> builtin_scene_files() {
    static constexpr EmbeddedFile files[] = {
#include "builtin_scenes.inc"
    };
    return files;
}

std::optional<Scene> builtin_scene(std::string_view name) {
    for (const EmbeddedFile& file : builtin_scene_files()) {
        if (file.name != name) continue;
        if (Result<Scene> scene = read_scene(file.text)) return std::move(*scene);
    }
    return std::nullopt;
}

}  // namespace vecgon::app
