#include "formats/builtin_scenes.hpp"

namespace vecgon::app {

std::span<const EmbeddedFile> builtin_scene_files() {
    static constexpr EmbeddedFile files[] = {
#include "builtin_scenes.inc"
    };
    return files;
}

std::optional<Document> builtin_document(std::string_view name) {
    const auto file = std::ranges::find(builtin_scene_files(), name, &EmbeddedFile::name);
    if (file == builtin_scene_files().end()) return std::nullopt;
    return read_requested({name, std::string(file->text)}).value();
}

std::optional<Scene> builtin_scene(std::string_view name) {
    const std::optional<Document> document = builtin_document(name);
    return document ? std::optional(document->scene) : std::nullopt;
}

}  // namespace vecgon::app
