#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "items/item.hpp"
#include "scene/imported_level.hpp"

namespace vecgon::app {

/// A group of items. A layer comes after its parent.
struct SceneLayer {
    std::string name;
    LayerId parent = 0;
    bool hidden = false;  ///< Hiding it hides its items too, each by its own `visible`.
    bool locked = false;  ///< Its items cannot be picked on the canvas.

    friend bool operator==(const SceneLayer&, const SceneLayer&) = default;
};

/// The frame of a recording that a scene shows. No scene file holds it.
struct ShownFrame {
    std::uint32_t index = 0;
    std::vector<ItemPtr> items;  ///< As they were put into the scene.
    bool may_grow = false;       ///< It was the last, and its file may have gained lines since.
    bool experiment = false;
};

/// A plain value. Copies share their items, so a copy for each undo step is cheap.
struct Scene {
    std::string title;
    std::string notes;
    SceneSettings settings;
    std::optional<Aabb> frame;  ///< What the camera shows at first; everything, if empty.
    std::vector<ItemPtr> items;
    ItemId last_id = 0;
    /// The keys that it replays when it opens, or null. Those pressed since are the timeline's.
    std::shared_ptr<const KeyRecording> recording{};
    std::vector<SceneLayer> layers{};
    std::shared_ptr<const ImportedLevel> level{};     ///< Null unless it was read from a level.
    std::shared_ptr<const ShownFrame> shown_frame{};  ///< Null unless it shows a recording.

    friend bool operator==(const Scene&, const Scene&) = default;
};

ItemId add_item(Scene&, std::string name, Content, bool visible = true);
/// With all of its header but the id.
ItemId add_item(Scene&, Item);
/// Null if there is none.
ItemPtr find_item(const Scene&, ItemId);

/// Also of an item that it does not have just now.
ItemId hue_of(const Scene&, ItemId);
/// Replaces each of the items with an edited copy.
void edit_items(Scene&, std::span<const ItemId>, const std::function<void(Item&)>& edit);
void edit_item(Scene&, ItemId, const std::function<void(Item&)>& edit);
void edit_polygon(Scene&, ItemId, const std::function<void(Polygon&)>& edit);
void remove_items(Scene&, std::span<const ItemId>);
/// What follows or names the item goes on doing so.
void rename_item(Scene&, ItemId, const std::string& name);

/// `wanted`, or that and a number if it is taken.
std::string unused_name(const Scene&, const std::string& wanted);
/// The first free one of A to Z, and then "Polygon 2" and so on.
std::string unused_shape_name(const Scene&);

/// In order. Hidden items have none.
std::vector<SceneCollider> colliders_among(std::span<const ItemPtr>);
inline Colliders colliders_of(const Scene& scene) {
    return Colliders(colliders_among(scene.items));
}
/// The body of the first player, whose mask says what stops movers. Null if it has none.
BodyPtr walker_of(const Scene&);
/// Those colliders that stop movers.
std::vector<SceneCollider> walls_among(std::span<const ItemPtr>, const BodyPtr& walker);
inline Colliders walls_of(const Scene& scene) {
    return Colliders(walls_among(scene.items, walker_of(scene)));
}
std::vector<ActorPtr> actors_of(const Scene&);

Rect extent_of(const Scene&);
/// What to show when the scene opens. Never empty.
Rect first_frame(const Scene&);

/// The items that are only in the older list, and those only in the newer. An edited item is in
/// both. Each list is in order of id.
struct Changes {
    std::vector<ItemPtr> before, after;
};
Changes changes_between(const std::vector<ItemPtr>& before, const std::vector<ItemPtr>& after);

}  // namespace vecgon::app
