#include "base/ascii.hpp"
#include "formats/readers/readers.hpp"

namespace vecgon::app {

extern const InputFormat csv_format, geojson_format, godot_format, tiled_format,
    tiled_objects_format, vertex_list_format, wkt_format;

namespace {

bool is_scene(const Clues& clues) {
    const JsonKeys& root = clues.json;
    if (is_word(clues.source.path.extension(), {".vecgon"})) return true;
    return root.has({"items"}) &&
           (root.has({"version"}) || JsonKeys(root.value("items")).has({"kind", "rings"}));
}

Document read_scene_document(Import& import) {
    return {read_scene_json(parse_shapes_json(import), import.progress), "scene", false};
}

bool is_topojson(const Clues& clues) { return is_word(clues.json.type(), {"topology"}); }

bool is_tiled_world(const Clues& clues) {
    return JsonKeys(clues.json.value("maps")).has({"fileName"}) ||
           JsonKeys(clues.json.value("patterns")).has({"regexp"});
}

bool is_ldtk(const Clues& clues) {
    return clues.json.has({"jsonVersion"}) || clues.json.has({"layerInstances"});
}

/// By its header, or by the keys with which Unity begins an object or a .meta file.
bool is_unity(const Clues& clues) {
    return clues.a_line_starts_with({"%TAG !u!", "--- !u!",
                                     "fileFormatVersion:", "serializedVersion:",
                                     "m_ObjectHideFlags:", "m_GameObject:", "m_Component:"});
}

bool is_svg(const Clues& clues) { return clues.xml_root == "svg"; }

/// A polygon element that was copied from a map or a drawing is a list of vertices, unless it is
/// transformed.
bool is_other_xml(const Clues& clues) {
    return clues.xml_root &&
           (clues.xml_root != "polygon" || has_text(clues.source.text, "transform"));
}

}  // namespace

Document read_any_format(Import& import) {
    // The stricter a format's structure, the earlier it comes. The last one claims any text.
    const InputFormat formats[] = {
        tiled_format,
        {is_svg, nullptr, "SVG is not read; copy one polygon element, or its points"},
        {is_other_xml, nullptr, "of XML and HTML, only Tiled's files are read; copy the points"},
        geojson_format,
        {is_scene, read_scene_document},
        tiled_objects_format,
        {is_topojson, nullptr, "this is TopoJSON; convert it to GeoJSON"},
        {is_tiled_world, nullptr, "this is a Tiled world, which only lists maps; open one of them"},
        {is_ldtk, nullptr, "LDtk's files are not read; have LDtk export Tiled maps"},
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
    return format.read(import);
}

}  // namespace vecgon::app
