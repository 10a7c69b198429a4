#include "edit/commands.hpp"

#include <vecgon/validate.hpp>

#include "base/ascii.hpp"
#include "base/numbers.hpp"
#include "edit/groups.hpp"
#include "scene/editable.hpp"
#include "scene/layers.hpp"
#include "scene/sticking.hpp"

namespace vecgon::app {
namespace {

/// Leaves alone the shapes for which `edit` returns false, so that it can amount to no step at all.
void edit_selected_shapes(Editor& editor, std::string label,
                          const std::function<bool(Polygon&)>& edit) {
    editor.history.apply(std::move(label), [&](Scene& scene) {
        for (ItemPtr& item : scene.items) {
            if (!roles_of(item->content).outline || !editor.view.selection.holds(item->id))
                continue;
            auto copy = std::make_shared<Item>(*item);
            if (edit(*outline_of(copy->content))) item = std::move(copy);
        }
    });
}

/// The name of the first visible item that will do, which is added at `place` if there is none.
std::string find_or_add(Scene& scene, const Companion<Content>& needed, Point place) {
    Content wanted = needed.item;
    for (const ItemPtr& item : scene.items) {
        const bool will_do = needed.or_any_followed ? can_be_followed(item->content)
                                                    : item->content.index() == wanted.index();
        if (item->visible && will_do) return item->name;
    }
    std::string name = unused_name(scene, std::string(kind_of(wanted).label));
    shift(wanted, place);
    add_item(scene, name, std::move(wanted));
    return name;
}

/// The selected shapes, and then the first of the others.
void name_first_shapes(const Editor& editor, const std::vector<std::string*>& names) {
    if (names.empty()) return;
    std::vector<SceneCollider> shapes = colliders_among(editor.scene().items);
    std::ranges::stable_partition(shapes, [&](const SceneCollider& shape) {
        return editor.view.selection.holds(shape.id());
    });
    for (std::size_t i = 0; i < std::min(names.size(), shapes.size()); ++i)
        *names[i] = shapes[i].item->name;
}

void nudge_vertices(Polygon& polygon, const std::vector<std::size_t>& vertices, Point direction,
                    double step) {
    for (const std::size_t index : vertices) {
        const Vec2 from = polygon.vertex(index);
        const auto next_float = [](float value, double way) {
            return way == 0 ? value : std::nextafter(value, way > 0 ? HUGE_VALF : -HUGE_VALF);
        };
        const Vec2 neighbour{next_float(from.x, direction.x), next_float(from.y, direction.y)};
        Point by = step > 0 ? direction * step : widen(neighbour) - widen(from);
        // Under a transform the local floats can be coarser, so try further until the vertex moves.
        for (int tries = 0; tries < 300 && polygon.vertex(index) == from && std::isfinite(norm(by));
             ++tries, by = by * 2) {
            place_vertex(polygon, index, narrow(widen(from) + by));
        }
    }
}

/// The least step along `direction` that moves all of an item.
double float_step_of(const Content& content, Point direction) {
    const Rect box = shifted_numbers(content);
    if (box.empty()) return 0;
    return float_spacing(narrow(direction.x != 0 ? std::max(-box.min.x, box.max.x)
                                                 : std::max(-box.min.y, box.max.y)));
}

/// Empty for any other kind.
std::optional<Shape> body_of_player(const Content& content) {
    if (!roles_of(content).actor) return std::nullopt;
    const auto item = std::make_shared<Item>();
    item->content = content;
    const ActorPtr actor = actor_of(item);
    return actor && actor->player ? std::optional(actor->player->shape()) : std::nullopt;
}

}  // namespace

void add_new_item(Editor& editor, Content content) {
    const Camera& camera = editor.view.camera;
    const double unit = camera.major_step();
    Point place{tidy(camera.centre.x, unit / 2), tidy(camera.centre.y, unit / 2)};
    const auto taken = [&](const ItemPtr& item) {
        return anchor_of(item->content) == narrow(place);
    };
    for (int tries = 0; tries < 10 && std::ranges::any_of(editor.scene().items, taken); ++tries)
        place = place + Point{unit, unit} * 0.25;
    // In a level, a player is of the level's size and not of the view's. It is a fifth of a unit
    // wide.
    const bool joins_level = !editor.scene().layers.empty() && body_of_player(content);
    size_new_item(content, joins_level ? 5 * guessed_player(editor.scene()).size.x : narrow(unit));
    stand_new_item_upright(content, camera.y_up);
    if (const auto body = body_of_player(content); body && joins_level)
        place = standing_place(editor.scene(), *body, place);
    shift(content, place);
    name_first_shapes(editor, shape_names_of(content));

    const std::string label(kind_of(content).label);
    editor.history.apply("Add " + label, [&](Scene& scene) {
        if (const auto other = companion_of(content))
            *other->name = find_or_add(scene, *other, place + Point{2 * unit, -unit});
        const std::string name = roles_of(content).collider && !roles_of(content).actor
                                     ? unused_shape_name(scene)
                                     : unused_name(scene, label);
        editor.view.selection = {{add_item(scene, name, content)}, {}};
    });
}

void add_drawn_polygon(Editor& editor, const Ring& world) {
    Rect box;
    for (const Vec2 vertex : world) box.add(widen(vertex));
    const std::optional<Polygon> polygon =
        centred_polygon(world, narrow(tidied(box.centre(), editor.view.camera)));
    if (!polygon) return;
    editor.history.apply("Draw polygon", [&](Scene& scene) {
        editor.view.selection = {{add_item(scene, unused_shape_name(scene), PolygonItem{*polygon})},
                                 {}};
    });
}

bool add_items_of(Editor& editor, const Scene& other, std::string label) {
    constexpr std::size_t max_renamed = 100;
    Selection added;
    const bool made = editor.history.apply(std::move(label), [&](Scene& scene) {
        if (scene.items.empty()) {
            scene.settings.y_up = other.settings.y_up;
            if (scene.settings.pieces == PieceSettings{})
                scene.settings.pieces = other.settings.pieces;
        }
        const std::vector<LayerId> layers = merge_layers(scene, other);
        for (const ItemPtr& item : other.items) {
            Item copy = *item;
            copy.layer = layers[copy.layer];
            added.items.push_back(add_item(scene, std::move(copy)));
        }
        // Of a great many, only those that a mover could follow are worth the time.
        std::vector<ItemId> renamed;
        for (std::size_t i = 0; i < other.items.size(); ++i) {
            if (other.items.size() <= max_renamed || can_be_followed(other.items[i]->content))
                renamed.push_back(added.items[i]);
        }
        if (renamed.size() > max_renamed) return;
        // Renamed apart from the rest, so that the copies follow each other and not the originals.
        Scene copies;
        copies.items.assign(scene.items.end() - std::ssize(other.items), scene.items.end());
        Scene named = editor.scene();
        for (const ItemId id : renamed) {
            const std::string name = find_item(copies, id)->name;
            if (unused_name(named, name) != name) rename_item(copies, id, unused_name(scene, name));
            named.items.push_back(find_item(copies, id));
            std::ranges::copy(copies.items, scene.items.end() - std::ssize(copies.items));
        }
    });
    if (made) editor.view.selection = added;
    return made;
}

void convert_item(Editor& editor, ItemId id, const Conversion<Content>& into) {
    editor.history.apply("Make it: " + std::string(into.label), [&](Scene& scene) {
        edit_item(scene, id, [&](Item& item) {
            item.content = converted(item.content, into);
            stand_new_item_upright(item.content, scene.settings.y_up);
        });
    });
}

void toggle_one_way(Editor& editor) {
    editor.history.apply("Change One-way", [&](Scene& scene) {
        const Side top = scene.settings.y_up ? Side::plus_y : Side::minus_y;
        std::optional<Side> chosen;
        edit_items(scene, editor.view.selection.items, [&](Item& item) {
            Side* side = one_way_of(item.content);
            if (side == nullptr) return;
            if (!chosen) chosen = *side == Side::none ? top : Side::none;
            *side = *chosen;
        });
    });
}

void start_from_here(Editor& editor, const LiveBody& body) {
    editor.history.apply("Start from here", [&](Scene& scene) {
        edit_polygon(scene, body.item, [&](Polygon& polygon) { polygon.set_position(body.at); });
    });
}

void select_all(Editor& editor, std::string_view filter) {
    editor.view.selection = {};
    const Locks locked(editor.scene());
    for (const ItemPtr& item : editor.scene().items) {
        if (!locked(*item) && holds_text(item->name, filter))
            editor.view.selection.items.push_back(item->id);
    }
}

void delete_selection(Editor& editor) {
    Selection& selection = editor.view.selection;
    const ItemPtr only = find_item(editor.scene(), selection.only());
    if (!selection.vertices.empty() && selection.vertices.size() < only->polygon().vertex_count()) {
        edit_selected_shapes(editor, "Remove vertex", [&](Polygon& polygon) {
            remove_vertices(polygon, selection.vertices);
            return true;
        });
        selection.vertices.clear();
    } else {
        editor.history.apply("Delete", [&](Scene& scene) { remove_items(scene, selection.items); });
    }
    editor.prune_selection();
}

void duplicate_selection(Editor& editor) {
    const double step = editor.view.camera.minor_step();
    Scene copies;
    copies.layers = editor.scene().layers;
    for (const ItemId id : editor.view.selection.items) {
        Item copy = *find_item(editor.scene(), id);
        shift(copy.content, {step, step});
        add_item(copies, std::move(copy));
    }
    add_items_of(editor, copies, "Duplicate");
}

void toggle_hidden(Editor& editor, std::span<const ItemId> ids) {
    if (ids.empty()) return;
    const bool show = !find_item(editor.scene(), ids[0])->visible;
    editor.history.apply(show ? "Show" : "Hide", [&](Scene& scene) {
        edit_items(scene, ids, [&](Item& item) { item.visible = show; });
    });
}

void toggle_locked(Editor& editor, std::span<const ItemId> ids) {
    if (ids.empty()) return;
    const bool lock = !find_item(editor.scene(), ids[0])->locked;
    editor.history.apply(lock ? "Lock" : "Unlock", [&](Scene& scene) {
        edit_items(scene, ids, [&](Item& item) { item.locked = lock; });
    });
}

void nudge(Editor& editor, Point direction, Nudge size) {
    const Camera& camera = editor.view.camera;
    const Selection& selection = editor.view.selection;
    if (camera.y_up) direction.y = -direction.y;
    const double fine = std::pow(10.0, std::floor(std::log10(camera.minor_step() / 2) + 1e-9));
    const double step = size == Nudge::float_step ? 0 : size == Nudge::fine ? fine : 10 * fine;
    editor.history.apply("Nudge", [&](Scene& scene) {
        edit_items(scene, selection.items, [&](Item& item) {
            if (selection.vertices.empty()) {
                shift(item.content,
                      direction * std::max(step, float_step_of(item.content, direction)));
            } else {
                nudge_vertices(*outline_of(item.content), selection.vertices, direction, step);
            }
        });
    });
}

void flip(Editor& editor, bool horizontally) {
    if (const Rect group = group_bounds(editor.scene(), editor.view.selection); !group.empty()) {
        const Transform mirror{
            narrow(group.centre()), {}, horizontally ? Vec2{-1, 1} : Vec2{1, -1}};
        editor.history.apply("Flip", [&](Scene& scene) {
            edit_items(scene, editor.view.selection.items,
                       [&](Item& item) { transform_about(item.content, mirror); });
        });
        return;
    }
    edit_selected_shapes(editor, "Flip", [&](Polygon& polygon) {
        const Vec2 to_pivot = pivot(polygon) - polygon.transform().translation;
        const bool flipped = horizontally ? polygon.flip_horizontal() : polygon.flip_vertical();
        return flipped && polygon.translate(to_pivot * (horizontally ? Vec2{2, 0} : Vec2{0, 2}));
    });
}

void reset_transform(Editor& editor) {
    edit_selected_shapes(editor, "Reset", [](Polygon& polygon) {
        const bool changes = polygon.transform() != Transform{};
        polygon.reset();
        return changes;
    });
}

std::size_t clean_up(Editor& editor) {
    std::size_t dropped = 0;
    edit_selected_shapes(editor, "Clean up", [&](Polygon& polygon) {
        const std::vector<std::size_t> redundant = redundant_vertices(polygon);
        if (!redundant.empty()) remove_vertices(polygon, redundant);
        dropped += redundant.size();
        return !redundant.empty();
    });
    editor.view.selection.vertices.clear();
    return dropped;
}

void add_vertex(Editor& editor) {
    Selection& selection = editor.view.selection;
    if (selection.only() == 0) return;
    edit_selected_shapes(editor, "Add vertex", [&](Polygon& polygon) {
        const auto length_of = [&](std::size_t i) {
            return distance(polygon.edge(i).a, polygon.edge(i).b);
        };
        std::size_t edge = selection.vertices.empty() ? 0 : selection.vertices.back();
        for (std::size_t i = 0; selection.vertices.empty() && i < polygon.vertex_count(); ++i) {
            if (length_of(i) > length_of(edge)) edge = i;
        }
        insert_vertex(polygon, edge, lerp(polygon.edge(edge).a, polygon.edge(edge).b, 0.5F));
        selection.vertices = {edge + 1};
        return true;
    });
    editor.prune_selection();
}

}  // namespace vecgon::app
