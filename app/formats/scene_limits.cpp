#include "base/limits.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {
namespace {

struct SceneSize {
    std::size_t vertices = 0;
    /// No fewer than its file has. An item is counted as having every setting of any kind.
    std::size_t bytes = 0, json_values = 0;
};

SceneSize size_of(const Scene& scene) {
    constexpr std::size_t bytes_a_vertex = 40, bytes_a_ring = 12, bytes_an_item = 800,
                          values_an_item = 50;
    // A control character is written as six.
    constexpr std::size_t bytes_a_letter = 6;
    std::size_t vertices = 0, rings = 0, letters = scene.title.size() + scene.notes.size();
    for (const ItemPtr& item : scene.items) {
        letters += item->name.size();
        if (const Polygon* outline = outline_of(item->content)) {
            vertices += outline->vertex_count();
            rings += outline->ring_count();
            continue;
        }
        Content content = item->content;
        for (const Field& field : fields_of(content)) {
            if (const auto* const* text = std::get_if<std::string*>(&field.value))
                letters += (*text)->size();
        }
    }
    const std::size_t items = scene.items.size() + 1;
    return {vertices,
            vertices * bytes_a_vertex + rings * bytes_a_ring + items * bytes_an_item +
                letters * bytes_a_letter,
            3 * vertices + rings + items * values_an_item};
}

std::string refusal_for(std::size_t limit, std::string_view things) {
    return "The scene would have more than " + counted(limit, things, things) +
           ", and its file could not be opened again.";
}

}  // namespace

std::string why_edit_is_unsavable(const Scene& before, const Scene& after) {
    if (after.items.size() > max_document_items) return refusal_for(max_document_items, "items");
    const SceneSize size = size_of(after);
    if (size.vertices > max_document_vertices)
        return refusal_for(max_document_vertices, "vertices");
    const bool surely_fits = size.bytes <= max_file_bytes && size.json_values <= max_json_values;
    if (surely_fits || size.bytes <= size_of(before).bytes) return {};
    // Only the largest scenes get here, and for them it takes a second or two.
    const Result<std::string> text = write_readable_scene(after);
    return text ? "" : "After that, " + text.error().cause + ".";
}

}  // namespace vecgon::app
