#pragma once

#include <optional>

#include "formats/json.hpp"
#include "formats/readers/import.hpp"

// One reader for each format. One that returns an optional first looks whether the text is in its
// format at all, and adds nothing if it is not.
namespace vecgon::app {

Scene read_scene_json(const JsonDocument&, Progress*);
std::optional<Document> try_read_wkt(Import&);
/// One cell of a table.
void read_wkt_cell(Import&, std::string_view cell, std::string_view name);
std::optional<Document> try_read_csv(Import&);
std::optional<Document> try_read_geojson(Import&, const Json& root);
std::optional<Document> try_read_tiled_json(Import&, const Json& root);
std::optional<Document> try_read_tiled_xml(Import&);
std::optional<Document> try_read_godot(Import&);
Document read_vertex_lists(Import&);

}  // namespace vecgon::app
