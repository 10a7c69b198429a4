#include "base/ascii.hpp"
#include "formats/readers/godot/tree.hpp"
#include "formats/readers/readers.hpp"

namespace vecgon::app::godot {
namespace {

/// Only a canvas item passes its transform on to its children.
bool is_canvas_item(std::string_view type) {
    return !type.ends_with("3D") && !type.starts_with("Multiplayer") &&
           !is_word(type, {"node", "canvaslayer", "parallaxbackground", "viewport", "subviewport",
                           "window", "timer", "tween", "animationplayer", "animationtree",
                           "audiostreamplayer", "navigationagent2d", "httprequest",
                           "resourcepreloader", "worldenvironment", "spatial"});
}

Affine local_frame(const Node& node) {
    const double y_turn = node.rotation + node.skew;
    return {Point{std::cos(node.rotation), std::sin(node.rotation)} * node.scale.x,
            Point{-std::sin(y_turn), std::cos(y_turn)} * node.scale.y, node.position};
}

/// Its path from the root, as far back as fits in a name.
std::string path_of(const std::vector<Node>& nodes, const Node& node) {
    std::string path(node.name.substr(0, max_name_bytes + 1));
    for (std::uint32_t at = node.parent; at != Node::no_parent && at != 0; at = nodes[at].parent) {
        if (path.size() + nodes[at].name.size() >= max_name_bytes / 2) break;
        path.insert(0, std::string(nodes[at].name) + '/');
    }
    return path;
}

struct Placed {
    Affine frame;
    bool guessed = false, laid_out = false;
};

void add_node_collider(Import& import, const Node& node, const Placed& placed,
                       const std::string& name) {
    if (node.collider == nullptr)
        return import.notes.add(
            "colliders with no shape, or a ray or an endless line, were skipped", name);
    if (placed.guessed)
        return import.notes.add("colliders under a node that is missing were skipped", name);
    if (placed.laid_out)
        import.notes.add("colliders under a Control ignore its anchors and its container", name);
    if (node.disabled) import.notes.add("disabled colliders are hidden", name);
    LocalShape collider = *node.collider;
    if (node.edges_only && collider.form == Form::polygon && !collider.paths[0].empty()) {
        collider.form = Form::chain;
        collider.paths[0].push_back(collider.paths[0][0]);
    }
    add_collider(import, collider, placed.frame, name, !node.disabled);
}

void add_nodes(Import& import, const std::vector<Node>& nodes) {
    std::vector<Placed> passed_on;
    passed_on.reserve(nodes.size());
    for (const Node& node : nodes) {
        import.reach(node.offset);
        const bool inherits = node.parent != Node::no_parent && !node.top_level;
        const Placed parent = inherits ? passed_on[node.parent] : Placed{};
        const Placed placed{parent.frame * local_frame(node), parent.guessed || node.guessed,
                            parent.laid_out || node.laid_out};
        passed_on.push_back(is_canvas_item(node.type) ? placed : Placed{});

        if (node.type == "CollisionPolygon2D" || node.type == "CollisionShape2D") {
            add_node_collider(import, node, placed, path_of(nodes, node));
        } else if (node.type.starts_with("TileMap")) {
            import.notes.add("tile maps are not read", path_of(nodes, node));
        } else if (node.type == "Polygon2D") {
            import.notes.add("Polygon2D nodes only draw, and were skipped", path_of(nodes, node));
        }
    }
}

/// Other text before the heading is refused with its place, not misread as a list of vertices.
bool is_godot(const Clues& clues) {
    return clues.a_line_starts_with(
        {"[gd_scene", "[gd_resource", "[node name=", "[sub_resource type="});
}

Document read_godot(Import& import) {
    Project project(import);
    const File file = project.read(import.source);
    if (file.resource != nullptr) {
        add_collider(import, *file.resource, {}, import.source.path.stem());
    } else if (!file.resource_type.empty()) {
        import.source.fail(0, "of Godot's resources, only 2D shapes are read; this is a " +
                                  in_quotes(file.resource_type));
    }
    add_nodes(import, file.nodes);
    return import.finish(file.resource != nullptr ? "Godot shape" : "Godot scene", false);
}

}  // namespace
}  // namespace vecgon::app::godot

namespace vecgon::app {
extern const InputFormat godot_format{godot::is_godot, godot::read_godot};
}
