#include <fmt/format.h>

#include "formats/json.hpp"
#include "formats/writers/figures.hpp"
#include "formats/writers/writers.hpp"

namespace vecgon::app {

Result<Exported> write_geojson(const Scene& scene) {
    // RFC 7946, section 3.1.6.
    const ListSyntax syntax{'[', ']', [](Vec2 v) { return fmt::format("[{}, {}]", v.x, v.y); },
                            true};
    Notes notes;
    std::string text = R"({"type": "FeatureCollection", "features": [)";
    for (const Figure& figure : figures_of(scene, notes)) {
        const auto [type, coordinates] = simple_feature(figure, syntax, notes);
        text += text.ends_with('[') ? "\n" : ",\n";
        text += fmt::format(R"(  {{"type": "Feature", "properties": {{"name": {}}}, )"
                            R"("geometry": {{"type": "{}", "coordinates": {}}}}})",
                            json_string(figure.name), type, coordinates);
    }
    return Exported{text + "\n]}\n", notes.lines()};
}

}  // namespace vecgon::app
