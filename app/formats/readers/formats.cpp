#include "base/ascii.hpp"
#include "base/numbers.hpp"
#include "formats/link.hpp"
#include "formats/readers/frames/recording_reader.hpp"
#include "formats/readers/readers.hpp"
#include "formats/recording_file.hpp"
#include "formats/scene_file.hpp"

namespace vecgon::app {

extern const InputFormat csv_format, geojson_format, godot_format, ldtk_format, svg_format,
    tiled_format, tiled_objects_format, vertex_list_format, wkt_format;

namespace {

/// The extension speaks for JSON whose keys are too damaged to.
bool is_json_named(const Clues& clues, std::initializer_list<std::string_view> extensions) {
    return is_word(clues.source.path.extension(), extensions) &&
           std::ranges::any_of(clues.json.members(), &JsonKeys::Member::double_quoted);
}

bool is_scene(const Clues& clues) {
    const JsonKeys& root = clues.json;
    if (is_word(clues.source.path.extension(), {".vecgon"}) || root.has({"version", "items"}))
        return true;
    const std::string_view digits = root.value("version");
    const double version =
        parse_double(digits.substr(0, skip_while(digits, 0, is_digit))).value_or(0);
    // A newer version may have renamed its list. A game's own file may list kinds too.
    const auto lists_items = [&](const JsonKeys::Member& list) {
        return list.value.starts_with('[') && (version > 0 || list.key == "items") &&
               JsonKeys(list.value).has({"kind"});
    };
    return std::ranges::any_of(root.members(), lists_items) &&
           (version > scene_version || has_text(clues.source.text, "\"rings\""));
}

bool is_in_a_list(const Clues& clues) {
    return clues.json.in_list() && (tiled_format.claims(clues) || is_scene(clues));
}

bool is_listed_recording(const Clues& clues) {
    return clues.json.in_list() && clues.json.has({"vecgon_recording"});
}

Document read_scene_document(Import& import) {
    return {read_scene_json(parse_shapes_json(import), import.progress), "scene", false};
}

Document read_link_document(Import& import) {
    Result<Link> link = read_link(import.source.text);
    if (!link) import.fail(link.error().cause);
    return {std::move(link->scene), "link"};
}

bool is_topojson(const Clues& clues) {
    return is_word(clues.json.type(), {"topology"}) && clues.json.has({"type", "arcs"});
}

bool is_tiled_world(const Clues& clues) {
    return JsonKeys(clues.json.value("maps")).has({"fileName"}) ||
           JsonKeys(clues.json.value("patterns")).has({"regexp"});
}

/// Its files are protocol buffers as text.
bool is_defold(const Clues& clues) {
    return clues.a_line_starts_with({"embedded_components {", "embedded_instances {",
                                     "embedded_collision_shape {", "tile_set: \"/",
                                     "scale_along_z:", "convex_hull_points:"}) &&
           is_word(clues.source.path.extension(),
                   {".collection", ".go", ".collisionobject", ".tilemap", ".tilesource"});
}

/// By its header, or by the keys with which Unity begins an object or a .meta file. A polygon
/// collider that was copied out of one is a list of vertices.
bool is_unity(const Clues& clues) {
    if (clues.a_line_starts_with({"%TAG !u!", "--- !u!"})) return true;
    return clues.a_line_starts_with({"fileFormatVersion:", "serializedVersion:",
                                     "m_ObjectHideFlags:", "m_GameObject:", "m_Component:"}) &&
           !clues.a_line_starts_with({"m_Paths:"});
}

/// A polygon element that was copied from a map or a drawing is a list of vertices, unless it is
/// transformed.
bool is_other_xml(const Clues& clues) {
    if (clues.xml_root != "polygon") return clues.xml_root.has_value();
    constexpr std::string_view name = "transform";
    const std::string_view text = clues.source.text;
    for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        // As an attribute, or in a style.
        if (is_among(char_at(text, skip_while(text, at + name.size(), is_space)), "=:"))
            return true;
    }
    return false;
}

std::optional<LoggedFrames> frames_in(Import& import, const InputFormat& format) {
    if (format.read_frames == nullptr) return std::nullopt;
    try {
        return format.read_frames(import);
    } catch (const ReadFailure&) {
        // Read as plain shapes, it is either sound or refused in the usual words.
        return std::nullopt;
    }
}

}  // namespace

Document read_any_format(Import& import) {
    // The stricter a format's structure, the earlier it comes. The last one claims any text.
    const InputFormat formats[] = {
        {[](const Clues& clues) { return is_link(clues.source.text); }, read_link_document},
        {[](const Clues& clues) { return is_recording(clues.source.text); },
         [](Import& same) { return read_recording(same.source.text, same.progress); }},
        {is_listed_recording, nullptr,
         "a recording has one object to a line, with no [ ] or commas around them"},
        {is_in_a_list, nullptr, "a map or a scene cannot be in a list; remove the [ ] around it"},
        tiled_format,
        svg_format,
        {is_other_xml, nullptr,
         "of XML and HTML, only Tiled's files and SVG are read; copy the points"},
        geojson_format,
        {is_scene, read_scene_document},
        tiled_objects_format,
        {is_topojson, nullptr, "this is TopoJSON; convert it to GeoJSON"},
        {is_tiled_world, nullptr, "this is a Tiled world, which only lists maps; open one of them"},
        ldtk_format,
        {[](const Clues& clues) { return is_json_named(clues, {".ldtk", ".ldtkl"}); },
         ldtk_format.read},
        {is_defold, nullptr, "Defold's files are not read; copy the points of a shape"},
        {[](const Clues& clues) { return is_json_named(clues, {".geojson"}); },
         geojson_format.read},
        {[](const Clues& clues) { return is_json_named(clues, {".tmj", ".tsj"}); },
         tiled_format.read},
        csv_format,
        godot_format,
        {is_unity, nullptr,
         "Unity's files are not read; copy the points under a collider's m_Paths"},
        wkt_format,
        vertex_list_format,
    };
    const Clues clues(import.source);
    const InputFormat& format =
        *std::ranges::find_if(formats, [&](const InputFormat& each) { return each.claims(clues); });
    if (format.read == nullptr) import.fail(std::string(format.refusal));
    std::optional<LoggedFrames> frames =
        import.options().no_frames ? std::nullopt : frames_in(import, format);
    if (!frames) return format.read(import);
    if (import.options().flatten_logs) {
        Document flat = format.read(import);
        if (flat.scene.items.size() >= frames->shapes_given) return flat;
    }
    return document_of(std::move(frames->recording), std::move(frames->format),
                       std::move(frames->warnings));
}

}  // namespace vecgon::app
