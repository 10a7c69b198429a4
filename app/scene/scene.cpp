#include "scene/scene.hpp"

#include <algorithm>
#include <unordered_set>

#include "queries/filtering.hpp"

namespace vecgon::app {
namespace {

std::unordered_set<std::string_view> names_in(const Scene& scene) {
    std::unordered_set<std::string_view> names;
    for (const ItemPtr& item : scene.items) names.insert(item->name);
    return names;
}

ItemId id_of_item(const ItemPtr& item) { return item->id; }

std::vector<ItemId> sorted_ids(std::span<const ItemId> ids) {
    std::vector<ItemId> sorted(ids.begin(), ids.end());
    std::ranges::sort(sorted);
    return sorted;
}

/// One that none of the last few items has, or else that which was used longest ago.
std::uint8_t least_used_color(const Scene& scene) {
    constexpr std::size_t colors = item_colors.size() - 1;
    std::array<std::size_t, colors> last_use{};
    const std::size_t count = scene.items.size();
    for (std::size_t i = count - std::min(count, colors); i < count; ++i) {
        if (const ItemId hue = scene.items[i]->hue(); hue < first_layer_hue)
            last_use[(hue - 1) % colors] = i + 1;
    }
    return static_cast<std::uint8_t>(std::ranges::min_element(last_use) - last_use.begin() + 1);
}

/// The first visible item of that name that can be followed, or null.
ItemPtr find_followed(const Scene& scene, std::string_view name) {
    if (name.empty()) return nullptr;
    for (const ItemPtr& item : scene.items) {
        if (item->visible && can_be_followed(item->content) && item->name == name) return item;
    }
    return nullptr;
}

}  // namespace

ItemId add_item(Scene& scene, std::string name, Content content, bool visible) {
    return add_item(scene, {{0, std::move(name), visible}, std::move(content)});
}

ItemId add_item(Scene& scene, Item item) {
    item.id = ++scene.last_id;
    item.usual_color = least_used_color(scene);
    scene.items.push_back(std::make_shared<const Item>(std::move(item)));
    return scene.last_id;
}

ItemPtr find_item(const Scene& scene, ItemId id) {
    // Items are kept in order of id.
    const auto found = std::ranges::lower_bound(scene.items, id, {}, id_of_item);
    return found != scene.items.end() && (*found)->id == id ? *found : nullptr;
}

ItemId hue_of(const Scene& scene, ItemId id) {
    const ItemPtr item = find_item(scene, id);
    return item ? item->hue() : id;
}

void edit_items(Scene& scene, std::span<const ItemId> ids, const std::function<void(Item&)>& edit) {
    std::vector<ItemId> wanted = sorted_ids(ids);
    wanted.erase(std::unique(wanted.begin(), wanted.end()), wanted.end());
    for (const ItemId id : wanted) {
        const auto item = std::ranges::lower_bound(scene.items, id, {}, id_of_item);
        if (item == scene.items.end() || (*item)->id != id) continue;
        auto copy = std::make_shared<Item>(**item);
        edit(*copy);
        *item = std::move(copy);
    }
}

void edit_item(Scene& scene, ItemId id, const std::function<void(Item&)>& edit) {
    edit_items(scene, std::span(&id, 1), edit);
}

void edit_polygon(Scene& scene, ItemId id, const std::function<void(Polygon&)>& edit) {
    edit_item(scene, id, [&](Item& item) {
        if (Polygon* outline = outline_of(item.content)) edit(*outline);
    });
}

void remove_items(Scene& scene, std::span<const ItemId> ids) {
    const std::vector<ItemId> unwanted = sorted_ids(ids);
    std::erase_if(scene.items, [&](const ItemPtr& item) {
        return std::ranges::binary_search(unwanted, item->id);
    });
}

void rename_item(Scene& scene, ItemId id, const std::string& name) {
    const ItemPtr old = find_item(scene, id);
    if (!old || old->name == name) return;
    const bool followed = find_followed(scene, old->name) == old;
    const bool named_as_shape = *std::ranges::find_if(scene.items, [&](const ItemPtr& item) {
        return item == old || (item->name == old->name && collider_of(item));
    }) == old && roles_of(old->content).collider;
    edit_item(scene, id, [&](Item& item) { item.set_name(name); });
    for (ItemPtr& item : scene.items) {
        if (names_shapes(item->content) ? !named_as_shape
                                        : !(followed && roles_of(item->content).actor))
            continue;
        Item copy = *item;
        if (redirect(copy.content, old->name, name))
            item = std::make_shared<const Item>(std::move(copy));
    }
}

std::string unused_name(const Scene& scene, const std::string& wanted) {
    const auto taken = names_in(scene);
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + " " + std::to_string(number);
    return name;
}

std::string unused_shape_name(const Scene& scene) {
    const auto taken = names_in(scene);
    for (std::string name = "A"; name[0] <= 'Z'; ++name[0]) {
        if (!taken.contains(name)) return name;
    }
    return unused_name(scene, "Polygon");
}

std::vector<SceneCollider> colliders_among(std::span<const ItemPtr> items) {
    std::vector<SceneCollider> colliders;
    for (const ItemPtr& item : items) {
        if (auto collider = collider_of(item)) colliders.push_back(std::move(*collider));
    }
    return colliders;
}

BodyPtr walker_of(const Scene& scene) {
    for (const ItemPtr& item : scene.items) {
        // An outline that nothing runs into is a player's.
        if (visible_outline(*item) != nullptr && !roles_of(item->content).collider)
            return item->body;
    }
    return nullptr;
}

std::vector<SceneCollider> walls_among(std::span<const ItemPtr> items, const BodyPtr& walker) {
    std::vector<SceneCollider> walls = colliders_among(items);
    std::erase_if(walls, [&](const SceneCollider& each) { return !stops(each, walker.get()); });
    return walls;
}

std::vector<ActorPtr> actors_of(const Scene& scene) {
    std::vector<ActorPtr> actors;
    for (const ItemPtr& item : scene.items) {
        if (ActorPtr actor = actor_of(item)) actors.push_back(std::move(actor));
    }
    return actors;
}

Rect extent_of(const Scene& scene) {
    Rect box;
    for (const ItemPtr& item : scene.items) {
        if (item->visible) box.add(extent_of(item->content));
    }
    return box.empty() && scene.level ? scene.level->art_bounds : box;
}

Rect first_frame(const Scene& scene) {
    const Rect box =
        scene.frame ? rect_of(widen(scene.frame->min), widen(scene.frame->max)) : extent_of(scene);
    if (box.empty()) return square_about({}, 200);
    return box.size() == Point{} ? box.padded(200) : box;
}

Changes changes_between(const std::vector<ItemPtr>& before, const std::vector<ItemPtr>& after) {
    Changes changes;
    auto older = before.begin();
    auto newer = after.begin();
    while (older != before.end() && newer != after.end()) {
        if (*older == *newer) {
            ++older, ++newer;
        } else if ((*older)->id <= (*newer)->id) {
            changes.before.push_back(*older++);
        } else {
            changes.after.push_back(*newer++);
        }
    }
    changes.before.insert(changes.before.end(), older, before.end());
    changes.after.insert(changes.after.end(), newer, after.end());
    return changes;
}

}  // namespace vecgon::app
