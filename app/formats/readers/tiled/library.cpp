#include "formats/readers/tiled/library.hpp"

#include <fmt/format.h>

namespace vecgon::app::tiled {
namespace {

constexpr std::uint32_t flipped_horizontally = 1U << 31U;
constexpr std::uint32_t flipped_vertically = 1U << 30U;
constexpr std::uint32_t flipped_diagonally = 1U << 29U;
constexpr std::uint32_t gid_without_flags = (1U << 28U) - 1;

Point size_of_tile(const Node& tile, Point usual) {
    Point size = tile.point("width", "height");
    if (size == Point{}) size = tile.point("imagewidth", "imageheight");
    if (const auto image = tile.child("image");
        size == Point{} && image && tile.text("image").empty())
        size = image->point("width", "height");
    return size.x > 0 && size.y > 0 ? size : usual;
}

}  // namespace

Affine Grid::projection() const {
    if (!isometric) return {};
    // Both of an object's coordinates are measured in tile heights, along the diamond's sides.
    const double across = cell.x / cell.y / 2;
    return {{across, 0.5}, {-across, 0.5}, {rows * cell.x / 2, 0}};
}

Affine TileUse::fitted_to(Point size) const {
    Point scale{size.x / tile->size.x, size.y / tile->size.y};
    if (tileset->keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    Point centre = size * 0.5 + scaled_by(scale)(tileset->offset);
    Affine frame = scaled_by(scale) * shifted_by(tile->size * -0.5);
    if ((gid & flipped_diagonally) != 0) {
        frame = Affine{{0, 1}, {1, 0}, {}} * frame;
        // The turned tile keeps its bottom left corner.
        centre = centre + Point{1, 1} * ((size.y - size.x) / 2);
    }
    const Point mirror{(gid & flipped_horizontally) != 0 ? -1.0 : 1.0,
                       (gid & flipped_vertically) != 0 ? -1.0 : 1.0};
    return shifted_by(centre) * scaled_by(mirror) * frame;
}

TileUse look_up(const Tilesets& tilesets, std::uint32_t gid) {
    const std::uint32_t id = gid & gid_without_flags;
    const auto after = tilesets.upper_bound(id);
    if (after == tilesets.begin() || std::prev(after)->second == nullptr) return {};
    const auto [first_gid, tileset] = *std::prev(after);
    const auto tile = tileset->tiles.find(id - first_gid);
    return {tileset, tile == tileset->tiles.end() ? nullptr : &tile->second, gid};
}

std::optional<LocalShape> Object::collider() const {
    if (tile || outline == Outline::text || outline == Outline::unknown) return std::nullopt;
    if (outline == Outline::polygon) return LocalShape{Form::polygon, {vertices}};
    if (outline == Outline::polyline) return LocalShape{Form::chain, {vertices}};
    // Before Tiled had points, people placed rectangles of no size.
    if (outline == Outline::point || size == Point{}) return LocalShape{Form::point, {{Point{}}}};
    if (outline == Outline::ellipse) return ellipse_collider({}, size);
    return outline == Outline::capsule ? capsule_collider({}, size) : box_collider({}, size);
}

Affine Object::frame_on(const Grid& grid) const {
    return shifted_by(grid.projection()(position)) * turned_by_degrees(rotation);
}

Affine Object::collider_frame_on(const Grid& grid) const {
    const Affine projection = grid.projection();
    return frame_on(grid) * Affine{projection.x_axis, projection.y_axis, {}};
}

template <class Content, class Read>
const Content* Library::follow(Includes<Content>& files, const Node& from, const std::string& file,
                               std::string_view kind, Read read) {
    std::string portable = file;
    std::ranges::replace(portable, '\\', '/');
    const auto read_file = [&](const Source& source) {
        try {
            const Tree tree(source);
            if (tree.root().kind() != kind)
                from.fail(fmt::format("{} is not a Tiled {}", in_quotes(file), kind));
            return read(tree.root());
        } catch (ReadFailure& failure) {
            // A JSON value knows its line, but not its file.
            if (failure.error.file.empty()) failure.error.file = source.path.text();
            throw;
        }
    };
    return files.get(from.source().path.parent() / portable, from.source(), from.offset(),
                     read_file);
}

Tilesets Library::tilesets_of(const Node& parent) {
    std::vector<Node> nodes = parent.children("tileset");
    if (const auto only = parent.child("tileset"); nodes.empty() && only) nodes.push_back(*only);
    if (nodes.size() > max_included_files) parent.fail(past_limit(max_included_files, "tilesets"));
    Tilesets tilesets;
    for (const Node& node : nodes) {
        const Tileset*& entry = tilesets[node.whole("firstgid").value_or(1)];
        const std::string file = node.text("source");
        if (file.empty()) {
            entry = &embedded_.emplace_back(read_tileset(node));
            continue;
        }
        entry = follow(tilesets_, node, file, "tileset",
                       [&](const Node& root) { return read_tileset(root); });
        if (entry == nullptr)
            import_.notes.add("tilesets are missing, so their tiles have no shapes", file);
    }
    return tilesets;
}

Tileset Library::read_tileset(const Node& node) {
    if (const std::string file = node.text("source"); !file.empty()) {
        const Tileset* other = follow(tilesets_, node, file, "tileset",
                                      [&](const Node& root) { return read_tileset(root); });
        node.fail(other == nullptr ? "the tileset " + in_quotes(file) + " is missing"
                                   : "a tileset file cannot stand for another; name that one");
    }
    Tileset tileset;
    tileset.name = node.text("name");
    tileset.alignment = node.text("objectalignment");
    tileset.fills_cell = node.text("tilerendersize") == "grid";
    tileset.keeps_aspect = node.text("fillmode") == "preserve-aspect-fit";
    if (const auto offset = node.child("tileoffset")) tileset.offset = offset->point("x", "y");
    Grid grid;
    if (const auto given = node.child("grid"); given && given->text("orientation") == "isometric")
        grid = {true, given->point("width", "height")};
    const Point usual_size = node.point("tilewidth", "tileheight");
    for (const Node& tile : node.children("tile")) {
        if (const auto group = tile.child("objectgroup"))
            tileset.tiles[tile.id()] =
                read_tile(tile, *group, grid, size_of_tile(tile, usual_size));
    }
    std::erase_if(tileset.tiles, [](const auto& entry) { return entry.second.shapes.empty(); });
    return tileset;
}

Tile Library::read_tile(const Node& tile, const Node& group, const Grid& grid, Point size) {
    if (size.x <= 0 || size.y <= 0) tile.fail("this tile has no size: tilewidth is missing");
    Tile result{size, {}};
    const Affine to_tile = shifted_by({0, grid.isometric ? size.y - grid.cell.y : 0});
    for (const Node& node : group.children("object")) {
        const Object object = read_object(node, {});
        std::optional<LocalShape> collider = object.collider();
        if (!collider || collider->paths[0].empty()) {
            import_.notes.add("objects on tiles that are not shapes were skipped", object.name);
            continue;
        }
        import_.allow_vertices(vertices_ += collider->paths[0].size());
        if (++shapes_ > max_document_items) node.fail(past_limit(max_document_items, "shapes"));
        result.shapes.push_back(
            {object.name, std::move(*collider), to_tile * object.collider_frame_on(grid)});
    }
    return result;
}

Object Library::read_template(const Node& root) {
    const auto node = root.child("object");
    if (!node) root.fail("this template has no object");
    Object object = read_object(*node, tilesets_of(root));
    import_.allow_vertices(vertices_ += object.vertices.size());
    object.position = {};
    return object;
}

Object Library::read_object(const Node& node, const Tilesets& tilesets) {
    using enum Object::Outline;
    Object object;
    if (const std::string file = node.text("template"); !file.empty()) {
        const Object* model = follow(templates_, node, file, "template",
                                     [&](const Node& root) { return read_template(root); });
        if (model != nullptr) object = *model;
        if (model == nullptr) {
            object.outline = unknown;
            import_.notes.add("objects lack their template, which is missing", file);
        }
    }
    for (const char* key : {"name", "type", "class"}) {
        const std::string given = node.text(key).substr(0, max_name_bytes + 1);
        if (!given.empty() && (object.name.empty() || key[0] == 'n')) object.name = given;
    }
    object.position = node.point("x", "y");
    object.size = {node.number("width").value_or(object.size.x),
                   node.number("height").value_or(object.size.y)};
    object.rotation = node.number("rotation").value_or(object.rotation);
    if (const std::uint32_t gid = node.whole("gid").value_or(0); gid != 0)
        object.tile = look_up(tilesets, gid);

    constexpr std::pair<const char*, Object::Outline> outlines[] = {
        {"ellipse", ellipse}, {"capsule", capsule},   {"point", point},
        {"polygon", polygon}, {"polyline", polyline}, {"text", text}};
    for (const auto& [name, outline] : outlines) {
        const auto child = node.child(name);
        if (child) object.outline = outline;
        if (child && (outline == polygon || outline == polyline))
            object.vertices = child->vertices(import_);
    }
    return object;
}

}  // namespace vecgon::app::tiled
