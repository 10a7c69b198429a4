#include <fmt/format.h>

#include "base/ascii.hpp"
#include "formats/readers/readers.hpp"
#include "formats/readers/tiled/library.hpp"

namespace vecgon::app::tiled {
namespace {

/// Where a tile object's position is on it, as fractions of its size.
Point anchor_of(const std::string& alignment, const Grid& grid) {
    if (alignment.empty() || alignment == "unspecified") return {grid.isometric ? 0.5 : 0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

class MapReader {
public:
    explicit MapReader(Import& import) : import_(import), library_(import) {}

    void read_map(const Node& map) {
        const std::string orientation = lowered(map.text("orientation"));
        // On these two, only the cells are laid out differently: objects are in plain pixels.
        staggered_ = is_word(orientation, {"staggered", "hexagonal"});
        if (!staggered_ && !is_word(orientation, {"", "orthogonal", "isometric"}))
            map.fail("maps of the orientation " + in_quotes(orientation) + " are not read");
        grid_ = {orientation == "isometric", map.point("tilewidth", "tileheight"),
                 map.number("height").value_or(0)};
        if (grid_.isometric) require_cell_size(map);
        infinite_ = map.text("infinite") == "1" || map.child("infinite");
        tilesets_ = library_.tilesets_of(map);
        read_layers(map, {}, 0);
    }

    /// Side by side, with room between them, so that different tiles do not seem to collide.
    void read_tileset(const Node& root) {
        constexpr int tiles_a_row = 16;
        const Tileset tileset = library_.read_tileset(root);
        Point pitch;
        for (const auto& [id, tile] : tileset.tiles)
            pitch = {std::max(pitch.x, 2 * tile.size.x), std::max(pitch.y, 2 * tile.size.y)};
        int placed = 0;
        for (const auto& [id, tile] : tileset.tiles) {
            const auto [row, column] = std::div(placed++, tiles_a_row);
            const std::string name = fmt::format("tile {}", id);
            if (tileset.tiles.size() > 1)
                import_.notes.add("tiles were laid out side by side", name);
            add_tile(tile, shifted_by({column * pitch.x, row * pitch.y}), name);
        }
    }

    void read_template(const Node& root) {
        const Object object = library_.read_template(root);
        add_object(object, {}, object.name);
    }

    /// An object or a layer of them, copied out of a map.
    void read_excerpt(const Node& node) {
        if (node.kind() == "objectgroup")
            return read_objects(node, node.point("offsetx", "offsety"), "object");
        import_.reach(node.offset());
        const Object object = library_.read_object(node, tilesets_);
        add_object(object, {}, object.name);
    }

private:
    void require_cell_size(const Node& place) const {
        if (grid_.cell.x <= 0 || grid_.cell.y <= 0)
            place.fail("the map needs a tilewidth and a tileheight above zero");
    }

    void read_layers(const Node& parent, Point parent_offset, std::size_t depth) {
        if (depth > max_nesting) parent.fail(past_limit(max_nesting, "levels of nesting"));
        for (const Node& layer : parent.layers()) {
            const std::string kind = layer.kind();
            if (!is_word(kind, {"group", "objectgroup", "layer"})) continue;
            import_.reach(layer.offset());
            const Point offset = parent_offset + layer.point("offsetx", "offsety");
            const std::string name = layer.text("name").substr(0, max_name_bytes);
            if (kind == "group") {
                read_layers(layer, offset, depth + 1);
            } else if (kind == "objectgroup") {
                read_objects(layer, offset, name.empty() ? "object" : name);
            } else if (staggered_) {
                import_.notes.add("tile layers of a staggered or hexagonal map are not read", name);
            } else {
                read_tile_layer(layer, offset, name.empty() ? "tile" : name);
            }
        }
    }

    void read_objects(const Node& layer, Point offset, const std::string& layer_name) {
        for (const Node& node : layer.children("object")) {
            import_.reach(node.offset());
            const Object object = library_.read_object(node, tilesets_);
            // Copying a template's vertices is work even where no shape comes of it.
            if (!object.collider())
                import_.allow_vertices(unused_vertices_ += object.vertices.size());
            add_object(
                object, offset,
                object.name.empty() ? fmt::format("{} {}", layer_name, node.id()) : object.name);
        }
    }

    void add_object(const Object& object, Point offset, const std::string& name) {
        if (const std::optional<LocalShape> collider = object.collider()) {
            add_collider(import_, *collider, shifted_by(offset) * object.collider_frame_on(grid_),
                         name);
        } else if (object.tile && object.tile->tile != nullptr) {
            const TileUse& use = *object.tile;
            const Point size{object.size.x != 0 ? object.size.x : use.tile->size.x,
                             object.size.y != 0 ? object.size.y : use.tile->size.y};
            const Point anchor = scaled_by(size)(anchor_of(use.tileset->alignment, grid_));
            add_tile(*use.tile,
                     shifted_by(offset) * object.frame_on(grid_) * shifted_by(anchor * -1) *
                         use.fitted_to(size),
                     name);
        } else if (object.tile) {
            import_.notes.add("tile objects whose tile has no collision shape were skipped", name);
        } else if (object.outline == Object::Outline::text) {
            import_.notes.add("text objects were skipped", name);
        }
    }

    void add_tile(const Tile& tile, const Affine& frame, const std::string& name) {
        for (const TileShape& shape : tile.shapes) {
            add_collider(import_, shape.collider, frame * shape.frame,
                         shape.name.empty() ? name : name + "/" + shape.name);
        }
    }

    void read_tile_layer(const Node& layer, Point offset, const std::string& name) {
        const std::optional<Node> data = layer.data();
        if (!data) layer.fail("this tile layer has no data");
        require_cell_size(layer);
        const std::size_t before = tiles_with_shapes_;
        const std::vector<Node> chunks = data->children("chunk");
        for (const Node& chunk : chunks)
            read_cells(chunk, chunk, *data, chunk.point("x", "y"), offset, name);
        // An infinite map leaves out the chunks that have no tiles, which may be all of them.
        if (chunks.empty() && !(infinite_ && data->lacks_cells()))
            read_cells(layer, *data, *data, {}, offset, name);
        if (tiles_with_shapes_ == before)
            import_.notes.add("tile layers with no collision shapes were skipped", name);
    }

    void read_cells(const Node& sized, const Node& holder, const Node& data, Point first,
                    Point offset, const std::string& name) {
        const std::uint64_t width = sized.whole("width").value_or(0);
        const std::uint64_t count = width * sized.whole("height").value_or(0);
        if (count > max_tile_cells - cells_) sized.fail(past_limit(max_tile_cells, "tile cells"));
        cells_ += count;
        const std::vector<std::uint32_t> gids =
            decode_cells(holder, data, static_cast<std::size_t>(count));
        TileUse use;
        std::uint32_t last_gid = 0;
        for (std::size_t i = 0; i < gids.size(); ++i) {
            if (i % 4096 == 0) import_.reach(holder.offset());
            if (gids[i] == 0) continue;
            if (gids[i] != last_gid) use = look_up(tilesets_, last_gid = gids[i]);
            if (use.tile == nullptr) continue;
            const std::size_t row = i / width;
            const Point cell =
                first + Point{static_cast<double>(i % width), static_cast<double>(row)};
            const Point size = use.tileset->fills_cell ? grid_.cell : use.tile->size;
            const Point top_left = offset + bottom_left_of(cell) - Point{0, size.y};
            add_tile(*use.tile, shifted_by(top_left) * use.fitted_to(size),
                     fmt::format("{} ({}, {})", name, cell.x, cell.y));
            ++tiles_with_shapes_;
        }
    }

    [[nodiscard]] Point bottom_left_of(Point cell) const {
        if (!grid_.isometric) return scaled_by(grid_.cell)(cell + Point{0, 1});
        const Point top = grid_.projection()(cell * grid_.cell.y);
        return top + Point{-grid_.cell.x / 2, grid_.cell.y};
    }

    Import& import_;
    Library library_;
    Grid grid_;
    Tilesets tilesets_;
    bool infinite_ = false, staggered_ = false;
    std::size_t cells_ = 0, tiles_with_shapes_ = 0, unused_vertices_ = 0;
};

bool is_tiled(const Clues& clues) {
    // XML that breaks off before its root is claimed too, so that the parser says where.
    if (clues.xml_root) return is_word(*clues.xml_root, {"map", "tileset", "template", ""});
    const JsonKeys& root = clues.json;
    const std::string_view type = root.type();
    if (type == "template") return root.has({"type", "object"});
    if (!is_word(type, {"map", "tileset", ""})) return false;
    if (root.has({"tilewidth"}) || root.has({"tilewidth", "tileheight"})) return true;
    const std::string_view list = type == "map" ? "layers" : "tiles";
    return !type.empty() && root.has({"type", list}) &&
           (root.has({"version"}) || is_word(JsonKeys(root.value(list)).type(), {"objectgroup"}));
}

Document read_tiled(Import& import) {
    const Tree tree(import.source, import.progress);
    const std::string kind = tree.root().kind();
    MapReader reader(import);
    if (kind == "map") {
        reader.read_map(tree.root());
    } else if (kind == "tileset") {
        reader.read_tileset(tree.root());
    } else if (kind == "template") {
        reader.read_template(tree.root());
    } else {
        tree.root().fail("expected a Tiled map, tileset or template, but found " + in_quotes(kind));
    }
    return import.finish("Tiled " + kind, false);
}

/// A game's own records have a place and a size too, so it takes the keys that Tiled always writes,
/// and nothing nested that Tiled does not.
bool is_excerpt(const Clues& clues) {
    const JsonKeys& root = clues.json;
    if (root.type() == "objectgroup") return root.has({"type", "objects"});
    bool has_shape = root.has({"width", "height", "visible"});
    for (const JsonKeys::Member& member : root.members()) {
        if (!is_among(char_at(member.value, 0), "[{") ||
            is_word(member.key, {"properties", "text"}))
            continue;
        has_shape =
            is_word(member.key, {"polygon", "polyline"}) && JsonKeys(member.value).in_list();
        if (!has_shape) return false;
    }
    return has_shape && root.has({"id", "x", "y", "rotation"});
}

Document read_excerpts(Import& import) {
    const JsonDocument json = parse_shapes_json(import, JsonDocument::Values::several);
    MapReader reader(import);
    for (const Json& record : json.records()) reader.read_excerpt({import.source, record});
    return import.finish("Tiled objects", false);
}

}  // namespace
}  // namespace vecgon::app::tiled

namespace vecgon::app {
extern const InputFormat tiled_format{tiled::is_tiled, tiled::read_tiled};
extern const InputFormat tiled_objects_format{tiled::is_excerpt, tiled::read_excerpts};
}  // namespace vecgon::app
