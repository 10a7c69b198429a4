#include <array>

#include "base/ascii.hpp"
#include "formats/readers/readers.hpp"

namespace vecgon::app {
namespace {

bool is_simple_geometry(std::string_view type) {
    return is_word(
        type, {"point", "multipoint", "linestring", "multilinestring", "polygon", "multipolygon"});
}

std::string name_text(const Json& value) {
    if (value.type() == Json::Type::number) return exact(value.as_double());
    return value.type() == Json::Type::string ? value.as_string() : "";
}

std::string feature_name(const Json& feature) {
    const auto properties = feature.find("properties");
    if (properties && properties->type() == Json::Type::object) {
        const auto members = properties->members();
        for (const std::string_view wanted : {"name", "title", "label", "id"}) {
            for (const auto& [key, value] : members) {
                if (key.is(wanted) && !name_text(value).empty()) return name_text(value);
            }
        }
    }
    const auto id = feature.find("id");
    return id ? name_text(*id) : "";
}

class GeoJsonReader {
public:
    explicit GeoJsonReader(Import& import) : import_(import) {}

    void read(const Json& object, const std::string& name) {
        import_.reach(object.offset());
        const std::string type = lowered(object.at("type").as_string());
        if (type == "featurecollection" || type == "geometrycollection") {
            const Json members = object.at(type[0] == 'f' ? "features" : "geometries");
            for (const Json& member : members.elements()) read(member, name);
        } else if (type == "feature") {
            const Json geometry = object.at("geometry");
            if (geometry.type() != Json::Type::null) return read(geometry, feature_name(object));
            import_.notes.add("features with no geometry were skipped", feature_name(object));
        } else {
            read_geometry(object, type, name);
        }
    }

private:
    Vec2 read_position(const Json& position) {
        const auto pair = position.leading_pair();
        if (!pair) position.fail("a position needs two numbers");
        return {import_.rounded(position.element(0).token(), pair->x),
                import_.rounded(position.element(1).token(), pair->y)};
    }

    Ring read_line(const Json& list) {
        const std::vector<Json> positions = list.elements();
        vertices_ += std::max<std::size_t>(positions.size(), 2) - 1;
        import_.reach(list.offset());
        import_.allow_vertices(vertices_);
        Ring line;
        line.reserve(positions.size());
        for (const Json& position : positions) line.push_back(read_position(position));
        return line;
    }

    void read_polygons(const std::vector<Json>& polygons, const std::string& name) {
        Rings rings;
        std::vector<bool> holes;
        for (const Json& polygon : polygons) {
            const std::size_t shell = rings.size();
            for (const Json& each : polygon.elements()) {
                holes.push_back(rings.size() > shell);
                rings.push_back(import_.without_closing_vertex(read_line(each), name));
            }
        }
        import_.add_polygon(name, std::move(rings), std::move(holes));
    }

    void read_geometry(const Json& object, const std::string& type, const std::string& name) {
        if (!is_simple_geometry(type))
            object.at("type").fail("GeoJSON has no type " +
                                   in_quotes(object.at("type").as_string()));
        const Json list = object.at("coordinates");
        vertices_ = 0;
        if (list.type() == Json::Type::null || list.size() == 0)
            return import_.add(Form::polygon, name, {});
        const std::vector<Json> members =
            type.starts_with("multi") ? list.elements() : std::vector{list};
        if (type.ends_with("polygon")) return read_polygons(members, name);
        Rings lines;
        for (const Json& member : members) {
            if (type.ends_with("point"))
                import_.add(Form::point, name, {{read_position(member)}});
            else
                lines.push_back(read_line(member));
        }
        if (!lines.empty()) import_.add(Form::chain, name, std::move(lines));
    }

    Import& import_;
    std::size_t vertices_ = 0;  ///< Of the current geometry, less those that may close a ring.
};

bool is_geojson(const Clues& clues) {
    // It may be the value that a script assigns, which is then refused as bad JSON.
    const std::string_view text = clues.source.text;
    const std::size_t brace =
        std::min(text.find('{', skip_spaces_and_comments(text, 0)), text.size());
    const bool starts_text = !clues.json.members().empty();
    const JsonKeys root = starts_text ? clues.json : JsonKeys(text.substr(brace));
    const std::string_view type = root.type();
    const std::string_view content = is_simple_geometry(type)                ? "coordinates"
                                     : is_word(type, {"feature"})            ? "geometry"
                                     : is_word(type, {"featurecollection"})  ? "features"
                                     : is_word(type, {"geometrycollection"}) ? "geometries"
                                                                             : "";
    const bool is_collection = content == "features" || content == "geometries";
    if (is_collection && clues.json.has({"type"})) return true;
    if (content.empty() || root.value(content).empty()) return false;
    const bool ends_text = root.rest().find_first_not_of("; \t\n") == std::string_view::npos;
    if (root.has({"type", content}) && (starts_text || ends_text)) return true;
    // In source code and logs its polygons are lists of vertices, but these would be closed too.
    return std::ranges::any_of(
        std::array{"LineString'", "LineString\"", "MultiPoint'", "MultiPoint\""},
        [text](std::string_view open) { return has_text(text, open); });
}

Document read_geojson(Import& import) {
    const JsonDocument json = parse_shapes_json(import, JsonDocument::Values::several);
    for (const Json& object : json.records()) GeoJsonReader(import).read(object, "");
    return import.finish("GeoJSON", true);
}

}  // namespace

extern const InputFormat geojson_format{is_geojson, read_geojson};

}  // namespace vecgon::app
