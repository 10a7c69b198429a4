#include "formats/readers/godot/tile_map.hpp"

#include <fmt/format.h>

#include "formats/readers/offered_cells.hpp"

namespace vecgon::app::godot {
namespace {

/// Transposes first, and then mirrors.
Affine mirrored(bool flip_x, bool flip_y, bool transpose) {
    return scaled_by({flip_x ? -1.0 : 1.0, flip_y ? -1.0 : 1.0}) *
           (transpose ? Affine{{0, 1}, {1, 0}, {}} : Affine{});
}

class TileLayerReader {
public:
    TileLayerReader(Import& import, const PlacedTileMap& placed, std::string name, LayerId layer)
        : import_(import),
          placed_(placed),
          set_(*placed.map.tile_set),
          name_(std::move(name)),
          traits_(placed.traits),
          offered_(import) {
        traits_.layer = layer;
        traits_.late = true;
    }

    void read(const TileMap::Cells& layer, const std::vector<Cell>& cells) {
        for (const Cell& cell : cells) {
            import_.allow_vertices(0);
            const auto source = set_.sources.find(cell.source);
            if (source == set_.sources.end()) {
                import_.notes.add("cells whose tile is not in the tile set were skipped", name_);
            } else if (source->second == nullptr) {
                import_.notes.add("cells that hold a scene were skipped", name_);
            } else if (set_.godot_3) {
                add_old_cell(cell, *source->second);
            } else {
                add_cell(cell, *source->second);
            }
        }
        if (!collides_) import_.skip_tile_layer(name_);
        offered_.finish(
            placed_.frame * scaled_by(set_.godot_3 ? placed_.map.cell_size : set_.tile_size), name_,
            *layer.source, layer.value.substr(0, layer.value.find('(')));
    }

private:
    void add_cell(const Cell& cell, const Atlas& atlas) {
        const auto found = atlas.tiles.find({cell.atlas_x, cell.atlas_y, cell.alternative});
        const auto base = atlas.tiles.find({cell.atlas_x, cell.atlas_y, 0});
        if (found == atlas.tiles.end() || base == atlas.tiles.end())
            return import_.notes.add("cells whose tile is not in the tile set were skipped", name_);
        const Tile& tile = found->second;
        const Affine centre = placed_.frame * shifted_by(centre_of(set_, cell.at));
        const Point size =
            scaled_by(atlas.tile_size + atlas.separation)(base->second.cells) - atlas.separation;
        add_art(cell, atlas, size,
                centre * shifted_by(tile.texture_origin * -1) *
                    mirrored(cell.flip_x != tile.flip_x, cell.flip_y != tile.flip_y,
                             cell.transpose != tile.transpose) *
                    shifted_by(size * -0.5));
        if (tile.colliders.empty() && set_.shape == 0) offer(cell, tile.marks);
        add_colliders(cell, tile, centre * mirrored(cell.flip_x, cell.flip_y, cell.transpose));
    }

    void add_old_cell(const Cell& cell, const Atlas& atlas) {
        // A tile with no texture has no collision either.
        if (!atlas.texture) return;
        const TileMap& map = placed_.map;
        const Point size = atlas.tile_size;
        const Point turned = cell.transpose ? Point{size.y, size.x} : size;
        const bool flips = cell.flip_x || cell.flip_y;
        if (size == Point{} && (flips || map.centred))
            import_.notes.add("mirrored or centred tiles with no region may be misplaced", name_);
        if (map.compatible && !map.centred && (flips || cell.transpose || map.tile_origin != 0))
            import_.notes.add("tiles in compatibility mode may be misplaced", name_);
        // The engine halves both sizes as whole numbers.
        const auto half = [](Point p) { return Point{std::trunc(p.x / 2), std::trunc(p.y / 2)}; };
        const Point inset = map.centred ? half(map.cell_size) - half(turned) : Point{};
        const Point middle = corner_of(map, cell.at) + inset + turned * 0.5;
        const Affine frame = placed_.frame * shifted_by(middle) *
                             mirrored(cell.flip_x, cell.flip_y, cell.transpose) *
                             shifted_by(size * -0.5);
        const Cell subtile = atlas.has_subtiles ? cell : Cell{cell.at};
        add_art(subtile, atlas, size, frame * shifted_by(atlas.texture_offset));
        const auto found = atlas.tiles.find({subtile.atlas_x, subtile.atlas_y, 0});
        if (found != atlas.tiles.end())
            add_colliders(cell, found->second, frame);
        else if (map.mode == 0 && map.half_offset == 2)
            offer(cell, {});
    }

    void add_art(const Cell& cell, const Atlas& atlas, Point size, const Affine& frame) {
        if (!import_.level.for_window() || !placed_.shown || !atlas.texture) return;
        const auto [image, is_new] = images_.try_emplace(&atlas);
        if (is_new) image->second = import_.level.image(import_.find(*atlas.texture));
        const Point corner = atlas.margin + scaled_by(atlas.tile_size + atlas.separation)(
                                                {1.0 * cell.atlas_x, 1.0 * cell.atlas_y});
        import_.level.add_sprite(traits_.layer, image->second, {corner, corner + size}, frame);
    }

    void add_colliders(const Cell& cell, const Tile& tile, const Affine& frame) {
        if (!placed_.map.collides) return;
        for (const TileCollider& collider : tile.colliders) {
            Traits traits = traits_;
            if (!set_.godot_3) traits.body = body_for(collider.physics_layer);
            const Affine whole = frame * collider.frame;
            // In Godot 4, mirroring a tile does not change which way is down.
            if (collider.one_way)
                traits.one_way = side_against((set_.godot_3 ? whole : placed_.frame).y_axis);
            std::string name = fmt::format("{} ({}, {})", name_, cell.at.x, cell.at.y);
            if (tile.colliders.size() > 1)
                name += fmt::format(" {}", &collider - tile.colliders.data() + 1);
            add_collider(import_, *collider.shape, whole, name, traits);
            collides_ = true;
        }
    }

    BodyPtr body_for(std::uint32_t physics_layer) {
        BodyPtr& body = bodies_[physics_layer];
        if (!body) {
            const auto found = set_.physics.find(physics_layer);
            const auto physics = found != set_.physics.end() ? found->second : TileSet::Physics{};
            body = std::make_shared<const PhysicsBody>(
                PhysicsBody{traits_.body->name, true, physics.layers, physics.mask});
        }
        return body;
    }

    void offer(const Cell& cell, const std::vector<std::uint32_t>& marks) {
        const auto [offers, is_new] = offers_.try_emplace(marks, traits_);
        const auto add = [&, &ids = offers->second.offers](std::string_view name,
                                                           bool is_property) {
            if (const auto id = import_.level.offer(name, is_property)) ids.push_back(*id);
        };
        if (is_new) {
            add(name_, false);
            for (const std::uint32_t mark : marks) {
                if (const auto name = set_.mark_names.find(mark); name != set_.mark_names.end())
                    add(name->second, true);
            }
        }
        offered_.add(offers->second, cell.at);
    }

    Import& import_;
    const PlacedTileMap& placed_;
    const TileSet& set_;
    std::string name_;
    Traits traits_;
    OfferedCells offered_;
    std::map<const Atlas*, ImagePtr> images_;
    std::map<std::uint32_t, BodyPtr> bodies_;
    std::map<std::vector<std::uint32_t>, Traits> offers_;
    bool collides_ = false;
};

}  // namespace

void add_tile_map(Import& import, const PlacedTileMap& placed, std::size_t& cells_left) {
    const TileMap& map = placed.map;
    if (map.tile_set == nullptr)
        return import.notes.add("tile maps whose tile set is missing were skipped", placed.name);
    for (const auto& [index, layer] : map.layers) {
        if (layer.source == nullptr) continue;
        const bool one_of_several = map.layers.size() > 1;
        const std::string own = layer.name.empty()
                                    ? fmt::format("Layer {}", index)
                                    : std::string(layer.name.substr(0, max_name_bytes));
        const std::string name = one_of_several ? placed.name + "/" + own : placed.name;
        if (!layer.enabled) {
            import.notes.add("tile layers that are not enabled were skipped", name);
        } else if (map.tile_set->godot_3 != (map.format < 2)) {
            import.notes.add("tile maps that Godot 4 has yet to save again were skipped", name);
        } else {
            // Decoding is work for each instance, even of text that is mostly blank.
            const std::size_t most = layer.value.size() / 16 + 1;
            const std::vector<Cell> cells = decode_cells(layer, map.format);
            if (std::max(most, cells.size()) > cells_left)
                import.fail(past_limit(max_tile_cells, "tile cells"));
            cells_left -= std::max(most, cells.size());
            if (cells.empty()) continue;
            TileLayerReader(import, placed, name,
                            one_of_several ? import.level.layer(own, placed.layer) : placed.layer)
                .read(layer, cells);
        }
    }
}

}  // namespace vecgon::app::godot
