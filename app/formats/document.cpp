#include "formats/document.hpp"

#include "formats/files.hpp"
#include "formats/scene_file.hpp"
#include "formats/text.hpp"

namespace vecgon::app {

Result<Document> read_document(std::string_view bytes, const std::filesystem::path& path,
                               Progress* /*progress*/) {
    return decode_text(bytes)
        .and_then([](const std::string& text) { return read_scene(text); })
        .map([](Scene scene) { return Document{std::move(scene), "scene", false}; })
        .map_error([&](Error error) {
            error.file = path.string();
            return error;
        });
}

Result<Document> open_document(const std::filesystem::path& path, Progress* progress) {
    return read_file(path).and_then(
        [&](const std::string& bytes) { return read_document(bytes, path, progress); });
}

}  // namespace vecgon::app
