#include "formats/export.hpp"

#include <algorithm>

#include "formats/scene_file.hpp"
#include "formats/writers/writers.hpp"

namespace vecgon::app {

std::span<const ExportFormat> export_formats() {
    static constexpr ExportFormat formats[] = {
        {"scene", "Scene", "vecgon",
         [](const Scene& scene) { return Exported{write_scene(scene), {}}; }},
        {"wkt", "WKT", "wkt", write_wkt},
        {"geojson", "GeoJSON", "geojson", write_geojson},
        {"csv", "CSV", "csv", write_csv},
        {"cpp", "C++", "cpp", write_cpp},
        {"gtest", "GoogleTest", "cpp", write_gtest},
        {"godot", "Godot scene", "tscn", write_godot},
    };
    return formats;
}

const ExportFormat* find_export_format(std::string_view key) {
    const auto found = std::ranges::find(export_formats(), key, &ExportFormat::key);
    return found != export_formats().end() ? &*found : nullptr;
}

Exported export_scene(const Scene& scene, std::string_view key) {
    if (const ExportFormat* format = find_export_format(key)) return format->write(scene);
    return {{}, {"there is no format called " + std::string(key)}};
}

}  // namespace vecgon::app
