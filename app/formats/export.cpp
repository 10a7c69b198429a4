#include "formats/export.hpp"

#include <array>

#include "formats/scene_file.hpp"
#include "formats/writers/writers.hpp"

namespace vecgon::app {
namespace {

struct Writer {
    ExportFormat format;
    Exported (*write)(const Scene&);
};

constexpr Writer writers[] = {
    {{"scene", "Scene"}, [](const Scene& scene) { return Exported{write_scene(scene), {}}; }},
    {{"wkt", "WKT"}, write_wkt},
    {{"geojson", "GeoJSON"}, write_geojson},
    {{"csv", "CSV"}, write_csv},
    {{"cpp", "C++"}, write_cpp},
    {{"gtest", "GoogleTest"}, write_gtest},
    {{"godot", "Godot scene"}, write_godot},
};

}  // namespace

std::span<const ExportFormat> export_formats() {
    static constexpr auto formats = [] {
        std::array<ExportFormat, std::size(writers)> all;
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = writers[i].format;
        return all;
    }();
    return formats;
}

Exported export_scene(const Scene& scene, std::string_view key) {
    for (const Writer& writer : writers) {
        if (writer.format.key == key) return writer.write(scene);
    }
    return {{}, {"there is no format called " + std::string(key)}};
}

}  // namespace vecgon::app
