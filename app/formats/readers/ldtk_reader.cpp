#include <map>
#include <ranges>

#include <fmt/format.h>

#include "base/ascii.hpp"
#include "formats/raw_text.hpp"
#include "formats/readers/offered_cells.hpp"
#include "formats/readers/placement.hpp"
#include "formats/readers/readers.hpp"

namespace vecgon::app::ldtk {
namespace {

/// What the editor leaves between the levels of a linear layout.
constexpr double level_spacing = 48;

/// LDtk writes null for what is not set.
std::optional<Json> given(const Json& object, std::string_view key) {
    const auto value = object.find(key);
    return value && value->type() != Json::Type::null ? value : std::nullopt;
}

double number_at(const Json& object, std::string_view key, double otherwise = 0) {
    const auto value = given(object, key);
    return value ? value->as_double() : otherwise;
}

std::string text_at(const Json& object, std::string_view key) {
    const auto value = given(object, key);
    return value ? value->as_string().substr(0, max_name_bytes) : "";
}

std::vector<Json> list_at(const Json& object, std::string_view key) {
    const auto value = given(object, key);
    return value ? value->elements() : std::vector<Json>{};
}

Point pair_at(const Json& object, std::string_view key) {
    const Json pair = object.at(key);
    if (pair.size() != 2) pair.fail("expected two numbers");
    return {pair.element(0).as_double(), pair.element(1).as_double()};
}

/// A level, or one of its layers.
struct Place {
    const Source* source;
    Point origin;
    std::string name;
    LayerId layer = 0;
};

class ProjectReader {
public:
    explicit ProjectReader(Import& import) : import_(import) {}

    void read(const Json& root) {
        if (root.find("layerInstances")) {
            // On its own, a level has neither the project's names nor its folder.
            folder_ = import_.source.path.parent().parent();
            return read_level(root, {&import_.source, {}, {}});
        }
        folder_ = import_.source.path.parent();
        if (const auto definitions = given(root, "defs")) read_definitions(*definitions);
        const std::vector<Json> worlds = list_at(root, "worlds");
        read_world(root, 0);
        for (const Json& world : worlds) {
            const std::string name = text_at(world, "identifier");
            if (worlds.size() > 1)
                import_.notes.add("worlds lie on each other, each in a layer of its own", name);
            read_world(world, worlds.size() > 1 ? import_.level.layer(name) : 0);
        }
    }

private:
    void read_definitions(const Json& definitions) {
        for (const Json& layer : list_at(definitions, "layers")) {
            const double uid = number_at(layer, "uid");
            for (const Json& value : list_at(layer, "intGridValues"))
                value_names_[{uid, number_at(value, "value")}] = text_at(value, "identifier");
        }
        for (const Json& entity : list_at(definitions, "entities"))
            is_ellipse_[number_at(entity, "uid")] = text_at(entity, "renderMode") == "Ellipse";
    }

    void read_world(const Json& world, LayerId layer) {
        const std::string layout = text_at(world, "worldLayout");
        const std::vector<Json> levels = list_at(world, "levels");
        Point next;
        for (const Json& level : levels) {
            import_.reach(level.offset());
            const std::string name = text_at(level, "identifier");
            Place place{&import_.source, next, levels.size() > 1 ? name + "/" : "", layer};
            if (layout == "LinearHorizontal")
                next.x += number_at(level, "pxWid") + level_spacing;
            else if (layout == "LinearVertical")
                next.y += number_at(level, "pxHei") + level_spacing;
            else
                place.origin = {number_at(level, "worldX"), number_at(level, "worldY")};
            if (const double depth = number_at(level, "worldDepth"); depth != 0) {
                import_.notes.add(
                    "levels at other depths may overlap, and have layers of their own", name);
                place.layer = import_.level.layer(fmt::format("Depth {}", depth), layer);
            }
            given(level, "layerInstances") ? read_level(level, place) : follow(level, place);
        }
    }

    void follow(const Json& level, Place place) {
        const std::string file = level.at("externalRelPath").as_string();
        const FilePath path = import_.find(folder_ / file);
        if (path.empty())
            return import_.notes.add("levels whose file is missing were skipped", file);
        place.source = &import_.include(path, import_.source, level.offset());
        place.source->while_reading(
            [&] { read_level(JsonDocument(place.source->text).root(), place); });
    }

    void read_level(const Json& level, const Place& whole) {
        const std::vector<Json> layers = level.at("layerInstances").elements();
        const auto place_of = [&](const Json& layer) {
            const Point offset{number_at(layer, "__pxTotalOffsetX"),
                               number_at(layer, "__pxTotalOffsetY")};
            return Place{whole.source, whole.origin + offset, whole.name,
                         import_.level.layer(text_at(layer, "__identifier"), whole.layer)};
        };
        for (const Json& layer : layers) {
            const Place place = place_of(layer);
            if (text_at(layer, "__type") == "IntGrid") {
                read_int_grid(layer, place);
            } else {
                offer_tiles(layer, place);
            }
            for (const Json& entity : list_at(layer, "entityInstances")) read_entity(entity, place);
        }
        // The first layer is on top.
        for (const Json& layer : std::views::reverse(layers)) add_art(layer, place_of(layer));
    }

    static double grid_size_of(const Json& layer) {
        const Json size = layer.at("__gridSize");
        if (size.as_double() <= 0) size.fail("the grid's size must be above zero");
        return size.as_double();
    }

    static std::vector<Json> tiles_of(const Json& layer) {
        std::vector<Json> tiles = list_at(layer, "gridTiles");
        for (const Json& tile : list_at(layer, "autoLayerTiles")) tiles.push_back(tile);
        return tiles;
    }

    static std::string_view text_of(const Json& value, const Place& place) {
        return leading_markup(std::string_view(place.source->text).substr(value.offset()));
    }

    void read_int_grid(const Json& layer, const Place& place) {
        const Json list = layer.at("intGridCsv");
        const std::vector<Json> cells = list.elements();
        const double width = layer.at("__cWid").as_double(), size = grid_size_of(layer);
        if (width * layer.at("__cHei").as_double() != static_cast<double>(cells.size()) ||
            width != std::floor(width) || width < 0)
            list.fail(fmt::format("{} do not fill the layer's width and height",
                                  counted(cells.size(), "cell")));
        const double uid = number_at(layer, "layerDefUid");
        const std::string layer_name = text_at(layer, "__identifier");
        LocalShape square = box_collider({}, {size, size});
        square.source = import_.level.cite_fixed(*place.source, text_of(list, place));
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const double value = cells[i].as_double(), index = static_cast<double>(i);
            if (value == 0) continue;
            const auto named = value_names_.find({uid, value});
            const std::string name = named != value_names_.end() && !named->second.empty()
                                         ? named->second
                                         : fmt::format("{} {}", layer_name, value);
            const Point cell{std::fmod(index, width), std::floor(index / width)};
            add_collider(import_, square, shifted_by(place.origin + cell * size),
                         fmt::format("{}{} ({}, {})", place.name, name, cell.x, cell.y),
                         {.layer = import_.level.layer(name, place.layer)});
        }
    }

    void offer_tiles(const Json& layer, const Place& place) {
        const std::vector<Json> tiles = tiles_of(layer);
        if (tiles.empty()) return;
        const std::string name = text_at(layer, "__identifier");
        import_.skip_tile_layer(name);
        const std::optional<OfferId> offer = import_.level.offer(name, false);
        if (!offer) return;
        const double size = grid_size_of(layer);
        const Traits traits{.layer = place.layer, .offers = {*offer}};
        OfferedCells cells(import_);
        for (const Json& tile : tiles) {
            const Point at = pair_at(tile, "px") * (1 / size);
            cells.add(traits, {std::round(at.x), std::round(at.y)});
        }
        cells.finish(shifted_by(place.origin) * scaled_by({size, size}), place.name + name,
                     *place.source, text_of(layer, place));
    }

    void read_entity(const Json& entity, const Place& place) {
        const Point size{entity.at("width").as_double(), entity.at("height").as_double()};
        const Point corner = pair_at(entity, "px") - scaled_by(size)(pair_at(entity, "__pivot"));
        const Point rounded{std::floor(corner.x + 0.5), std::floor(corner.y + 0.5)};
        LocalShape shape = is_ellipse_[number_at(entity, "defUid")]
                               ? ellipse_collider(rounded, size)
                               : box_collider(rounded, size);
        shape.source = import_.level.cite_fixed(*place.source, text_of(entity, place));
        const std::string name = text_at(entity, "__identifier");
        // An entity only marks where the game is to put something.
        add_collider(import_, shape, shifted_by(place.origin), place.name + name,
                     {.layer = import_.level.layer(name, place.layer), .trigger = true});
    }

    void add_art(const Json& layer, const Place& place) {
        const std::string file = text_at(layer, "__tilesetRelPath");
        const auto visible = given(layer, "visible");
        if (!import_.level.for_window() || file.empty() || (visible && !visible->as_bool())) return;
        const ImagePtr image = import_.level.image(import_.find(folder_ / file));
        if (!image) return;
        const Point half = Point{0.5, 0.5} * grid_size_of(layer);
        const double opacity = number_at(layer, "__opacity", 1);
        for (const Json& tile : tiles_of(layer)) {
            const double flips = number_at(tile, "f");
            const Point mirror{flips == 1 || flips == 3 ? -1.0 : 1.0, flips >= 2 ? -1.0 : 1.0};
            const Point corner = pair_at(tile, "src");
            import_.level.add_sprite(place.layer, image, {corner, corner + half * 2},
                                     shifted_by(place.origin + pair_at(tile, "px") + half) *
                                         scaled_by(mirror) * shifted_by(half * -1),
                                     opacity * number_at(tile, "a", 1));
        }
    }

    Import& import_;
    FilePath folder_;
    std::map<std::pair<double, double>, std::string> value_names_;  ///< By layer and value.
    std::map<double, bool> is_ellipse_;
};

bool is_ldtk(const Clues& clues) {
    return clues.json.has({"jsonVersion", "levels"}) || clues.json.has({"layerInstances"}) ||
           has_text(JsonKeys(clues.json.value("__header__")).value("fileType").substr(0, 8),
                    "LDtk");
}

Document read_ldtk(Import& import) {
    const JsonDocument json(import.source.text, import.progress);
    ProjectReader(import).read(json.root());
    return import.finish("LDtk", false);
}

}  // namespace
}  // namespace vecgon::app::ldtk

namespace vecgon::app {
extern const InputFormat ldtk_format{ldtk::is_ldtk, ldtk::read_ldtk};
}
