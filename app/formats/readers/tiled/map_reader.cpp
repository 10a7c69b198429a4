#include "formats/readers/tiled/map_reader.hpp"

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "formats/readers/offered_cells.hpp"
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

/// A layer, with what it has from the groups above it.
struct LayerPlace {
    Point offset{};
    std::string name = "object";
    Traits traits{};
    Marks marks{};
    double opacity = 1;  ///< Of its art. A hidden layer's colliders still collide.
};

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
        Tileset tileset = library_.read_tileset(root);
        std::erase_if(tileset.tiles, [](const auto& entry) { return entry.second.shapes.empty(); });
        Point pitch;
        for (const auto& [id, tile] : tileset.tiles)
            pitch = {std::max(pitch.x, 2 * tile.size.x), std::max(pitch.y, 2 * tile.size.y)};
        int placed = 0;
        for (const auto& [id, tile] : tileset.tiles) {
            const auto [row, column] = std::div(placed++, tiles_a_row);
            const std::string name = fmt::format("tile {}", id);
            if (tileset.tiles.size() > 1)
                import_.notes.add("tiles were laid out side by side", name);
            const Affine frame = shifted_by({column * pitch.x, row * pitch.y});
            TileUse{&tileset, &tile, id, id}.add_art(import_.level, 0, frame, 1);
            add_tile(tile, frame, name, {});
        }
    }

    void read_template(const Node& root) {
        const Object object = library_.read_template(root);
        add_object(*root.child("object"), object, {}, object.name);
    }

    /// An object or a layer of them, copied out of a map.
    void read_excerpt(const Node& node) {
        if (node.kind() == "objectgroup")
            return read_objects(node, {node.point("offsetx", "offsety")});
        import_.reach(node.offset());
        const Object object = library_.read_object(node, tilesets_);
        add_object(node, object, {}, object.name);
    }

private:
    void require_cell_size(const Node& place) const {
        if (grid_.cell.x <= 0 || grid_.cell.y <= 0)
            place.fail("the map needs a tilewidth and a tileheight above zero");
    }

    LayerPlace place_of(const Node& layer, const LayerPlace& parent) {
        LayerPlace place = parent;
        place.offset = parent.offset + layer.point("offsetx", "offsety");
        place.name = layer.text("name").substr(0, max_name_bytes);
        place.marks.read(layer);
        place.traits = place.marks.applied_to(parent.traits);
        place.traits.layer = import_.level.layer(place.name, parent.traits.layer);
        if (import_.level.for_window())
            place.opacity *= layer.is_off("visible") ? 0 : layer.number("opacity").value_or(1);
        return place;
    }

    void read_layers(const Node& parent, const LayerPlace& above, std::size_t depth) {
        if (depth > max_nesting) parent.fail(past_limit(max_nesting, "levels of nesting"));
        for (const Node& layer : parent.layers()) {
            const std::string kind = layer.kind();
            if (!is_word(kind, {"group", "objectgroup", "layer"})) continue;
            import_.reach(layer.offset());
            LayerPlace place = place_of(layer, above);
            if (kind == "group") {
                read_layers(layer, place, depth + 1);
            } else if (kind == "layer" && staggered_) {
                import_.notes.add("tile layers of a staggered or hexagonal map are not read",
                                  place.name);
            } else {
                if (place.name.empty()) place.name = kind == "layer" ? "tile" : "object";
                kind == "layer" ? read_tile_layer(layer, place) : read_objects(layer, place);
            }
        }
    }

    void read_objects(const Node& layer, const LayerPlace& place) {
        for (const Node& node : layer.children("object")) {
            import_.reach(node.offset());
            const Object object = library_.read_object(node, tilesets_);
            // Copying a template's vertices is work even where no shape comes of it.
            if (!object.collider())
                import_.allow_vertices(unused_vertices_ += object.vertices.size());
            add_object(
                node, object, place,
                object.name.empty() ? fmt::format("{} {}", place.name, node.id()) : object.name);
        }
    }

    void add_object(const Node& node, const Object& object, const LayerPlace& place,
                    const std::string& name) {
        if (std::optional<LocalShape> collider = object.collider()) {
            collider->source = library_.cite(node, object, grid_);
            add_collider(import_, *collider,
                         shifted_by(place.offset) * object.collider_frame_on(grid_), name,
                         object.marks.applied_to(place.traits));
        } else if (object.tile) {
            add_tile_object(node, object, place, name);
        } else if (object.outline == Object::Outline::text) {
            import_.notes.add("text objects were skipped", name);
        }
    }

    void add_tile_object(const Node& node, const Object& object, const LayerPlace& place,
                         const std::string& name) {
        const TileUse& use = *object.tile;
        const Point own = use.tile != nullptr ? use.tile->size : Point{};
        const Point size{object.size.x != 0 ? object.size.x : own.x,
                         object.size.y != 0 ? object.size.y : own.y};
        const Point anchor = anchor_of(use.tile != nullptr ? use.tileset->alignment : "", grid_);
        const Point corner = scaled_by(size)(anchor) * -1;
        const Affine frame = shifted_by(place.offset) * object.frame_on(grid_);
        Traits traits = object.marks.applied_to(place.traits);
        if (use.tile != nullptr) {
            const Affine pixels = frame * shifted_by(corner) * use.fitted_to(size);
            if (!node.is_off("visible"))
                use.add_art(import_.level, traits.layer, pixels, place.opacity);
            if (use.has_shapes()) return add_tile(*use.tile, pixels, name, traits);
        }
        import_.notes.add("tile objects whose tile has no collision shape were skipped", name);
        if (size.x == 0 || size.y == 0) return;
        traits = object.marks.applied_to(offered_traits(place, use));
        object.marks.offer(import_.level, traits.offers);
        if (traits.offers.empty()) return;
        LocalShape box = box_collider(corner, size);
        box.source = library_.cite(node, object, grid_, anchor);
        add_collider(import_, box, frame, name, traits);
    }

    /// Of a tile that has no shapes.
    Traits offered_traits(const LayerPlace& place, const TileUse& use) {
        Traits traits = place.traits;
        if (const auto id = import_.level.offer(place.name, false)) traits.offers.push_back(*id);
        place.marks.offer(import_.level, traits.offers);
        if (use.tile == nullptr) return traits;
        use.tile->marks.offer(import_.level, traits.offers);
        return use.tile->marks.applied_to(traits);
    }

    void add_tile(const Tile& tile, const Affine& frame, const std::string& name,
                  const Traits& traits) {
        for (const TileShape& shape : tile.shapes) {
            add_collider(import_, shape.collider, frame * shape.frame,
                         shape.name.empty() ? name : name + "/" + shape.name,
                         shape.marks.applied_to(tile.marks.applied_to(traits)));
        }
    }

    void read_tile_layer(const Node& layer, const LayerPlace& place) {
        const std::optional<Node> data = layer.data();
        if (!data) layer.fail("this tile layer has no data");
        require_cell_size(layer);
        TileLayer tiles{place, OfferedCells(import_)};
        const std::vector<Node> chunks = data->children("chunk");
        for (const Node& chunk : chunks)
            read_cells(chunk, chunk, *data, chunk.point("x", "y"), tiles);
        // An infinite map leaves out the chunks that have no tiles, which may be all of them.
        if (chunks.empty() && !(infinite_ && data->lacks_cells()))
            read_cells(layer, *data, *data, {}, tiles);
        if (!tiles.has_shapes) import_.skip_tile_layer(place.name);
        const Affine cells = grid_.isometric
                                 ? grid_.projection() * scaled_by({grid_.cell.y, grid_.cell.y})
                                 : scaled_by(grid_.cell);
        const std::string_view heading =
            std::string_view(layer.source().text).substr(layer.offset());
        tiles.offered.finish(shifted_by(place.offset) * cells, place.name, layer.source(),
                             layer.is_xml() ? layer.markup() : heading.substr(0, 1));
    }

    struct TileLayer {
        const LayerPlace& place;
        OfferedCells offered;
        std::map<const Tile*, Traits> traits{};
        bool has_shapes = false;
    };

    void read_cells(const Node& sized, const Node& holder, const Node& data, Point first,
                    TileLayer& layer) {
        const std::uint64_t width = sized.whole("width").value_or(0);
        const std::uint64_t count = width * sized.whole("height").value_or(0);
        if (count > max_tile_cells - cells_) sized.fail(past_limit(max_tile_cells, "tile cells"));
        cells_ += count;
        const std::vector<std::uint32_t> gids =
            decode_cells(holder, data, static_cast<std::size_t>(count));
        TileUse use;
        const Traits* offered = nullptr;
        std::uint32_t last_gid = 0;
        for (std::size_t i = 0; i < gids.size(); ++i) {
            if (i % 4096 == 0) import_.reach(holder.offset());
            if (gids[i] == 0) continue;
            if (gids[i] != last_gid) {
                use = look_up(tilesets_, last_gid = gids[i]);
                const auto [known, is_new] = layer.traits.try_emplace(use.tile);
                if (is_new && !use.has_shapes()) known->second = offered_traits(layer.place, use);
                offered = &known->second;
            }
            if (!use.has_shapes() && offered->offers.empty() && !import_.level.for_window())
                continue;
            const std::size_t row = i / width;
            const Point cell =
                first + Point{static_cast<double>(i % width), static_cast<double>(row)};
            layer.offered.add(*offered, cell);
            if (use.tile != nullptr) add_cell(use, cell, layer);
        }
    }

    void add_cell(const TileUse& use, Point cell, TileLayer& layer) {
        if (!use.has_shapes() && !use.tile->image && !use.tileset->image) return;
        const LayerPlace& place = layer.place;
        const Point size = use.tileset->fills_cell ? grid_.cell : use.tile->size;
        const Point top_left = place.offset + bottom_left_of(cell) - Point{0, size.y};
        const Affine frame = shifted_by(top_left) * use.fitted_to(size);
        use.add_art(import_.level, place.traits.layer, frame, place.opacity);
        if (!use.has_shapes()) return;
        add_tile(*use.tile, frame, fmt::format("{} ({}, {})", place.name, cell.x, cell.y),
                 place.traits);
        layer.has_shapes = true;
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
    std::size_t cells_ = 0, unused_vertices_ = 0;
};

}  // namespace

void read_map(Import& import, const Node& root) { MapReader(import).read_map(root); }
void read_tileset(Import& import, const Node& root) { MapReader(import).read_tileset(root); }
void read_template(Import& import, const Node& root) { MapReader(import).read_template(root); }

void read_excerpts(Import& import, std::span<const Json> records) {
    MapReader reader(import);
    for (const Json& record : records) reader.read_excerpt({import.source, record});
}

}  // namespace vecgon::app::tiled
